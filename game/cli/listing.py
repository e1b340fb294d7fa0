"""The Hall of Fame as text: for a terminal, as records, and as CSV."""

import io
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from game.app.hall import Hall
from game.app.reporting import entry_json, write_csv
from game.play.results import Result, Table
from game.text.messages import clock_text

_NAME_COLUMNS = 24


def figure(result: Result) -> str:
    return str(result.points) if result.table.by_points else clock_text(result.millis)


def _ranked(hall: Hall, table: Table) -> Iterator[tuple[int, Result]]:
    return enumerate(hall.page(table).result().entries, 1)


def records(hall: Hall, tables: Iterable[Table]) -> Iterator[dict[str, Any]]:
    for table in tables:
        for rank, entry in _ranked(hall, table):
            yield entry_json(rank, entry)


def print_csv(columns: Sequence[str], records: Iterable[dict[str, Any]]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    write_csv(sys.stdout, columns, records)


def print_tables(hall: Hall, folder: Path, tables: list[Table]) -> None:
    if not tables:
        print(f"No scores to show in {folder}.")
    for table in tables:
        print(f"\n{title(table)}" if table != tables[0] else title(table))
        measure = "Score" if table.by_points else "Time"
        print(f"{'Rank':>6}  {padded('Name')} {measure:>9}  {'Finished':16}  Id")
        for rank, entry in _ranked(hall, table):
            marks = [f"hints: {entry.hints}"] if entry.hints else []
            marks += ["repeat"] if entry.repeat else []
            when = f"{entry.finished:%Y-%m-%d %H:%M}"
            line = f"{rank:6}  {padded(entry.name)} {figure(entry):>9}  {when}  {entry.id}"
            print(f"{line}  {', '.join(marks)}".rstrip())


def title(table: Table) -> str:
    puzzle = table.puzzle.replace("-", " ").title()
    if table.by_points:
        return f"{puzzle}, Rush"
    kind = f"daily of {table.daily}, {table.level}" if table.daily else table.level
    return f"{puzzle} {table.size}×{table.size}, {kind}" + ", missing clues" * table.missing_clues


def padded(name: str) -> str:
    """To the same width on a terminal, whatever its letters."""
    visible = (char for char in name if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    columns = sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in visible)
    return name + " " * (_NAME_COLUMNS - columns)
