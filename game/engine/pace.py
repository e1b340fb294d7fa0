"""A player's pace at each technique, against their own usual.

An entry is taken to cost a tap, and some time for each thought behind it. Each technique's pace
is the factor on its thoughts that best explains the times.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from game.engine.retracing import TimedEntry

LEAST_STEPS = 5  # of a technique, before it has a pace
LEAST_ROUNDS = 3  # before one is called weak
WEAK = 1.4  # times the usual

_SURE = 2.5  # standard errors
_FADING = 0.9  # what a round weighs, against the one after it
_MOST_MISSED = math.log(2.5)  # an entry further off than this, as a lapse is, counts as this
_HINTED = 4  # an entry that took a hint counts as at least this many times as slow
_CAUTION = 0.3  # holds a technique with few steps near the usual
_LEAST_SCATTER = 0.15  # a few entries that happen to agree are no proof
_DEEP = 10  # in effort
_PASSES = 6
_TAP_WORK = 0.4  # in plain thoughts; each player's own is fitted from there
_CURVES = (
    0,
    0.5,
    1,
)  # how steeply a thought's time may rise with its effort; the best fit is taken
# Light thoughts are so many that they decide that fit, but a deep one takes anybody longer.
_LIGHT = 3  # in effort
_LEAST_DEEP_CURVE = 0.6
_TAP = ""  # stands for a technique, in an entry's work


class Pace(NamedTuple):
    technique: str
    steps: int
    ratio: float  # to the player's usual, so above 1 is slower
    least: float  # that the ratio can well be
    millis_lost: int  # on each board that needed it


class _Sample(NamedTuple):
    age: int  # in rounds
    millis: float
    work: dict[str, float]  # the milliseconds that each technique would take, at the usual pace

    @property
    def weight(self) -> float:
        return _FADING**self.age


def paces(rounds: Sequence[Sequence[TimedEntry]]) -> list[Pace]:
    """From rounds that come newest first."""
    aged = [(age, one) for age, entries in enumerate(rounds) for one in entries if _tells(one)]
    counts = Counter(thought.technique for _age, one in aged for thought in one.thoughts)
    told = [technique for technique, count in counts.items() if count >= LEAST_STEPS]
    if not told:
        return []
    samples = _samples(aged)
    needing = {key: [one for one in samples if key in one.work] for key in (_TAP, *counts)}
    factors = dict.fromkeys(needing, 1.0)
    errors = {}
    for _pass, key in product(range(_PASSES), needing):
        factors[key], errors[key] = _refitted(key, needing[key], factors)
    usual = _middle([factors[key] for key in told])
    tap = factors[_TAP] * samples[0].work[_TAP]

    def pace_of(key: str) -> Pace:
        work = [one.work[key] for one in needing[key]]
        boards = len({one.age for one in needing[key]})

        def slowdown(factor: float) -> float:
            """Of an entry that needs this technique alone."""
            typical = _middle(work)
            return (tap + factor * typical) / (tap + usual * typical)

        return Pace(
            technique=key,
            steps=counts[key],
            ratio=slowdown(factors[key]),
            least=slowdown(factors[key] / math.exp(_SURE * errors[key])),
            millis_lost=round(max(0, factors[key] - usual) * sum(work) / boards),
        )

    return list(map(pace_of, told))


def _tells(entry: TimedEntry) -> bool:
    """A first entry includes reading the board, which only a deep thought outweighs."""
    return entry.began > 0 or any(thought.weight >= _DEEP for thought in entry.thoughts)


def _samples(aged: Sequence[tuple[int, TimedEntry]]) -> list[_Sample]:
    def misfit(curve: float) -> float:
        logs = [math.log(one.millis / sum(_work(one, curve).values())) for _age, one in aged]
        middle = _middle(logs)
        return sum(abs(log - middle) for log in logs)

    curve = min(_CURVES, key=misfit)
    unit = _middle([one.millis / sum(_work(one, curve).values()) for _age, one in aged])
    samples = []
    for age, entry in aged:
        work = {key: unit * amount for key, amount in _work(entry, curve).items()}
        least = _HINTED * sum(work.values()) if entry.is_hinted else 0
        samples.append(_Sample(age, max(entry.millis, least), work))
    return samples


def _work(entry: TimedEntry, curve: float) -> dict[str, float]:
    work = {_TAP: _TAP_WORK}
    for technique, weight in entry.thoughts:
        depth = max(1, weight / _LIGHT) ** max(curve, _LEAST_DEEP_CURVE)
        work[technique] = work.get(technique, 0) + min(weight, _LIGHT) ** curve * depth
    return work


def _refitted(
    key: str, samples: Iterable[_Sample], factors: dict[str, float]
) -> tuple[float, float]:
    """One step of least squares on the logarithms. With it comes that logarithm's error."""
    pull = -_CAUTION * math.log(factors[key])
    evidence = _CAUTION
    scatter = _LEAST_SCATTER
    for sample in samples:
        expected = sum(factors[other] * amount for other, amount in sample.work.items())
        share = sample.weight * factors[key] * sample.work[key] / expected
        miss = min(_MOST_MISSED, max(-_MOST_MISSED, math.log(sample.millis / expected)))
        pull += share * miss
        evidence += share**2 / sample.weight
        scatter += (share * miss) ** 2
    return factors[key] * math.exp(pull / evidence), math.sqrt(scatter) / evidence


def _middle(values: Sequence[float]) -> float:
    ordered = sorted(values)
    return (ordered[len(ordered) // 2] + ordered[~(len(ordered) // 2)]) / 2


def weakest(found: Iterable[Pace]) -> Pace | None:
    """None unless one is slow beyond doubt."""
    weak = (pace for pace in found if pace.ratio >= WEAK and pace.least > 1)
    return max(weak, key=lambda pace: pace.least, default=None)
