"""What other programs read: an entry as JSON, and any rows as CSV."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import IO, Any

from game.play import challenges
from game.play.results import Result

COLUMNS = (
    *("rank", "name", "seconds", "puzzle", "size", "level", "daily"),
    *("hints", "repeat", "finished", "link", "id"),
)
TIMED_COLUMNS = (*COLUMNS, "missing_clues", "challenge")
RUSH_COLUMNS = (*COLUMNS, "score", "squares", "boards", "challenge")


def entry_json(rank: int, entry: Result) -> dict[str, Any]:
    table = entry.table
    record = {
        "rank": rank,
        "name": entry.name,
        "seconds": entry.millis / 1000,
        "puzzle": table.puzzle,
        "size": table.size or None,
        "level": table.level or None,
        "daily": table.daily and table.daily.isoformat(),
        "hints": entry.hints,
        "repeat": entry.repeat,
        "finished": entry.finished.isoformat(timespec="seconds"),
        "link": entry.link,
        "id": entry.id,
    }
    if table.by_points:
        record |= {"score": entry.points, "squares": entry.squares, "boards": entry.boards}
    else:
        record["missing_clues"] = table.missing_clues
    return record | {"challenge": challenges.link_of(entry, entry.name)}


def write_csv(file: IO[str], columns: Sequence[str], records: Iterable[Mapping[str, Any]]) -> None:
    import csv

    if "name" in columns:
        file.write("\ufeff")  # without this mark, Excel garbles accented names
    writer = csv.DictWriter(file, columns)
    writer.writeheader()
    for record in records:
        writer.writerow({key: _defused(value) for key, value in record.items()})


def _defused(value: object) -> object:
    """Puts an apostrophe wherever a formula could start. Many spreadsheets also split at ";"."""
    if not isinstance(value, str):
        return value
    return re.sub(r'(^|;)(?=[\s"\u200b-\u200d\u2060\ufeff]*[-=+@－＝＋＠])', r"\1'", value)
