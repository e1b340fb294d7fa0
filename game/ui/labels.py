"""Short names for tables, dates and amounts, spelled the same on every screen."""

from datetime import date

from game.engine.messages import Message, Wording, _, joined, plural
from game.play.clock import clock_text
from game.play.round import Round
from game.puzzles import puzzle_named
from game.storage.records import Table

_MONTHS = (
    *(_("Jan"), _("Feb"), _("Mar"), _("Apr"), _("May"), _("Jun")),
    *(_("Jul"), _("Aug"), _("Sep"), _("Oct"), _("Nov"), _("Dec")),
)
KINDS = {
    "easy": _("Easy"),
    "medium": _("Medium"),
    "hard": _("Hard"),
    "expert": _("Expert"),
    "daily": _("Daily"),
    "custom": _("Custom"),
}


def table_of(round_: Round) -> Table:
    return Table(round_.board.puzzle, round_.board.shape.size, round_.deal.level, round_.daily)


def size_name(size: int) -> str:
    return f"{size}×{size}"


def table_name(table: Table) -> Message:
    puzzle = puzzle_named(table.puzzle)
    if table.daily:
        return joined([puzzle.title, KINDS["daily"], day_name(date.fromisoformat(table.daily))])
    size = [size_name(table.size)] if len(puzzle.sizes) > 1 else []
    return joined([puzzle.title, *size, KINDS.get(table.level, table.level)])


def day_name(day: date, today: date | None = None) -> Message:
    if day == today:
        return _("Today")
    if today and day.year != today.year:
        return _("{day} {month} {year}", day=day.day, month=_MONTHS[day.month - 1], year=day.year)
    return _("{day} {month}", day=day.day, month=_MONTHS[day.month - 1])


def time_or_dash(millis: int | None) -> str:
    return "—" if millis is None else clock_text(millis)


def seconds(count: int) -> Message:
    return plural("{count} second", "{count:,} seconds", count)


def duration(millis: int) -> Wording:
    return seconds(millis // 1000) if millis < 100_000 else clock_text(millis)


def standing(rank: int, out_of: int) -> Message:
    places = {"rank": rank, "total": out_of}
    return {
        1: _("{rank:,}st of {total:,}", **places),
        2: _("{rank:,}nd of {total:,}", **places),
        3: _("{rank:,}rd of {total:,}", **places),
    }.get(0 if rank // 10 % 10 == 1 else rank % 10, _("{rank:,}th of {total:,}", **places))
