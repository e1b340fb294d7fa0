"""A page: the game under Pyodide, with `shell/` for its canvas, input, sound and storage."""
