"""Tables, and looking back on a round."""
