"""Work too slow for a frame."""
