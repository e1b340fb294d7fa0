"""Sets of boards: playing one, passing it on, and finding it again."""
