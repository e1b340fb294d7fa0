"""One file a mode, named by its key. `match.Mode` says what each must offer."""
