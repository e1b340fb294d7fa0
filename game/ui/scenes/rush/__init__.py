"""A Rush: the run, its gauges, and looking back at it."""
