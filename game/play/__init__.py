"""The rules of a round: moves, history and the clock. No screen."""
