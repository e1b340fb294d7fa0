"""Tables, statistics and looking back on a round."""
