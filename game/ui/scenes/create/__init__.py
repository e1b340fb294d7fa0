"""Setting a board: the drafts, the editor and its verdict."""
