"""The rules of a round, a Rush and a Duel: moves, history, clock and score. No screen."""

CLASSIC, DAILY, RUSH, DUEL = MODES = ("classic", "daily", "rush", "duel")
