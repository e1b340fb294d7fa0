"""The rules of playing: a round, a match, and the modes that a match can be in. No screen."""
