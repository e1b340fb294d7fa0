"""Glicko-2, from Glickman's description, as the yardstick for our own rating."""

import math

SCALE = 400 / math.log(10)
TAU = 0.5


def rated(rating, deviation, volatility, games):
    """After one period. Each game is the opponent's rating and deviation, and the score."""
    mu = (rating - 1500) / SCALE
    phi = deviation / SCALE
    information = 0
    surprise = 0
    for opponent, their_deviation, score in games:
        g = 1 / math.sqrt(1 + 3 * (their_deviation / SCALE / math.pi) ** 2)
        expected = 1 / (1 + math.exp(-g * (mu - (opponent - 1500) / SCALE)))
        information += g * g * expected * (1 - expected)
        surprise += g * (score - expected)
    volatility = _volatility(phi, volatility, 1 / information, surprise / information)
    phi = 1 / math.sqrt(1 / (phi**2 + volatility**2) + information)
    return 1500 + SCALE * (mu + phi**2 * surprise), SCALE * phi, volatility


def _volatility(phi, sigma, variance, delta):
    start = math.log(sigma**2)

    def slope(x):
        spread = phi**2 + variance + math.exp(x)
        return math.exp(x) * (delta**2 - spread) / (2 * spread**2) - (x - start) / TAU**2

    low, high = start - 8, start + 8
    for _ in range(24):
        middle = (low + high) / 2
        low, high = (middle, high) if slope(middle) > 0 else (low, middle)
    return math.exp(low / 2)
