"""Options and subcommands. Only playing loads pygame."""
