"""Short names for tables, dates and amounts, spelled the same on every screen."""

from datetime import date

from game.play.clock import clock_text
from game.play.round import Round
from game.puzzles import puzzle_named
from game.storage.records import Table

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def table_of(round_: Round) -> Table:
    return Table(round_.board.puzzle, round_.board.shape.size, round_.deal.level, round_.daily)


def size_name(size: int) -> str:
    return f"{size}×{size}"


def table_name(table: Table) -> str:
    puzzle = puzzle_named(table.puzzle)
    if table.daily:
        return f"{puzzle.title} · Daily · {day_name(date.fromisoformat(table.daily))}"
    size = [size_name(table.size)] if len(puzzle.sizes) > 1 else []
    return " · ".join([puzzle.title, *size, table.level.capitalize()])


def day_name(day: date, today: date | None = None) -> str:
    if day == today:
        return "Today"
    year = f" {day.year}" if today and day.year != today.year else ""
    return f"{day.day} {_MONTHS[day.month - 1]}{year}"


def time_or_dash(millis: int | None) -> str:
    return "—" if millis is None else clock_text(millis)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def duration(millis: int) -> str:
    return counted(millis // 1000, "second") if millis < 100_000 else clock_text(millis)


def ordinal(number: int) -> str:
    ending = (
        "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number:,}{ending}"
