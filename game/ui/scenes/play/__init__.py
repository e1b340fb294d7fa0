"""A round, from the deal to the name."""
