"""The grid, its circles, and the shapes that lie on it."""
