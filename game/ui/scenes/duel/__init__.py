"""A Duel: setting it up, sharing the screen, and each bout."""
