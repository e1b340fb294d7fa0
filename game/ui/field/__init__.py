"""A playing field: board, card and pad, drawn into any rectangle."""
