"""The Hall of Fame as text: for a terminal, as records, and as CSV."""

import io
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from game.storage.records import Result, Score, Table
from game.storage.store import Store
from game.text.messages import clock_text

COLUMNS = (
    *("rank", "name", "seconds", "puzzle", "size", "level", "daily"),
    *("hints", "repeat", "finished", "link", "id"),
)
RUSH_COLUMNS = ("score", "squares", "boards")


def figure(result: Result) -> str:
    return str(result.points) if result.table.by_points else clock_text(result.millis)


def _ranked(store: Store, table: Table) -> Iterator[tuple[int, Score]]:
    return enumerate(store.page(table).result().scores, 1)


def records(store: Store, tables: Iterable[Table]) -> Iterator[dict[str, Any]]:
    for table in tables:
        for rank, score in _ranked(store, table):
            result = score.result
            finished = result.finished.isoformat(timespec="seconds")
            values = (
                rank,
                score.name,
                result.millis / 1000,
                *(part or None for part in table[:4]),
                result.hints,
                result.repeat,
            )
            record = dict(zip(COLUMNS, (*values, finished, result.link, score.id), strict=True))
            counts = zip(RUSH_COLUMNS, (result.points, result.squares, result.boards), strict=True)
            yield record | dict(counts if table.by_points else ())


def print_csv(records: Iterable[dict[str, Any]], rush: bool) -> None:
    import csv

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    sys.stdout.write("\ufeff")  # without this mark, Excel garbles accented names
    writer = csv.DictWriter(sys.stdout, COLUMNS + RUSH_COLUMNS * rush)
    writer.writeheader()
    for record in records:
        writer.writerow(record | {key: _defused(record[key]) for key in ("name", "link")})


def _defused(text: str) -> str:
    """Puts an apostrophe wherever a formula could start. Many spreadsheets also split at ";"."""
    return re.sub(r'(^|;)(?=[\s"\u200b-\u200d\u2060\ufeff]*[-=+@－＝＋＠])', r"\1'", text)


def print_tables(store: Store, folder: Path, tables: list[Table]) -> None:
    if not tables:
        print(f"No scores to show in {folder}.")
    for table in tables:
        print(f"\n{title(table)}" if table != tables[0] else title(table))
        measure = "Score" if table.by_points else "Time"
        print(f"{'Rank':>6}  {'Name':24} {measure:>9}  {'Finished':16}  Id")
        for rank, score in _ranked(store, table):
            result = score.result
            name = score.name + " " * (24 - _columns(score.name))
            marks = [f"hints: {result.hints}"] * bool(result.hints) + ["repeat"] * result.repeat
            when = f"{result.finished:%Y-%m-%d %H:%M}"
            line = f"{rank:6}  {name} {figure(result):>9}  {when}  {score.id}"
            print(f"{line}  {', '.join(marks)}".rstrip())


def title(table: Table) -> str:
    if table.by_points:
        return f"{table.puzzle.replace('-', ' ').title()}, Rush"
    kind = f"daily of {table.daily}" if table.daily else table.level
    return f"{table.puzzle.replace('-', ' ').title()} {table.size}×{table.size}, {kind}"


def _columns(text: str) -> int:
    """The width of text on a terminal."""
    visible = (char for char in text if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in visible)
