"""Records: what they are, how two of them merge, and keeping them."""
