"""The scores file, which carries a data folder to another device."""

STEM = "doppelblock-scores"  # begins the name of a file that the game makes or offers
