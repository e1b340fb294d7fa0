"""Medals, against a board's par."""

from typing import NamedTuple

from game.play.results import CLASSIC, Result

GOLD, SILVER, BRONZE, NONE = range(4)
_PARS = (1, 1.5, 2)


class Award(NamedTuple):
    medal: int
    limits: tuple[int, ...]  # the seconds for gold, silver and bronze
    margin: int  # seconds: under par with gold, or else to save for the next medal


def award(par: int, millis: int) -> Award:
    """By the time as it is shown, in whole seconds."""
    limits = tuple(int(par * share) for share in _PARS)
    seconds = millis // 1000
    medal = sum(seconds > limit for limit in limits)
    return Award(medal, limits, margin=abs(seconds - limits[max(0, medal - 1)]))


def medal_of(result: Result, par: int | None) -> int:
    """Only a timed round that was solved with no help wins one."""
    is_contested = result.table.mode == CLASSIC and not (result.assisted or result.gave_up)
    return award(par, result.millis).medal if par and is_contested else NONE
