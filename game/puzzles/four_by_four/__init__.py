"""Four By Four: sudoku with tetrominoes, to rules by IcyFruit."""
