"""The game with no screen: who is playing, what counts, and what is saved when."""
