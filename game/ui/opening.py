"""Whether the venue is closed, by a clock that can be believed."""

from datetime import date

from game.config.hours import is_open
from game.ui.context import Context

_SANE_YEARS = range(2026, 2060)


def is_closed(ctx: Context) -> bool:
    return not is_open(ctx.config.hours, ctx.now.local) and _clock_is_believable(ctx)


def note_the_date(ctx: Context) -> None:
    today = ctx.now.today
    if ctx.config.hours and today.year in _SANE_YEARS and today > _latest_date(ctx):
        ctx.store.keep("latest date", today.toordinal())


def _clock_is_believable(ctx: Context) -> bool:
    today = ctx.now.today
    right = ctx.clock_is_right()
    gone_back = (_latest_date(ctx) - today).days > 1  # a day may be a change of time zone
    return today.year in _SANE_YEARS and (not gone_back if right is None else right)


def _latest_date(ctx: Context) -> date:
    return date.fromordinal(ctx.store.kept("latest date", 1))
