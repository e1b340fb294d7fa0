"""How a player is getting on: their rating, times, pace and past rounds."""
