"""The `scores` command: prints, exports and prunes the Hall of Fame."""

from __future__ import annotations

import argparse
import io
import json
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.cli.errors import BadUsage, MachineFault
from game.engine.board import CUSTOM, LEVELS
from game.play.clock import clock_text
from game.puzzles import KEYS

if TYPE_CHECKING:
    from game.storage.records import Score, Table
    from game.storage.vault import Vault

COLUMNS = (
    *("rank", "name", "seconds", "puzzle", "size", "level", "daily"),
    *("hints", "repeat", "finished", "link", "id"),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    # With no default of its own, it leaves a --data-dir given before the subcommand in force.
    parser.add_argument(
        "--data-dir", metavar="DIR", default=argparse.SUPPRESS, help="the folder with the scores"
    )
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--json", action="store_true", help="print one JSON object a line")
    action.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet")
    action.add_argument("--delete", metavar="ID", help="delete the entry with this id")
    action.add_argument("--clear", action="store_true", help="back up, then empty the tables")
    parser.add_argument("--yes", action="store_true", help="clear without asking")
    only = parser.add_argument_group("choosing tables to print or clear")
    only.add_argument("--puzzle", choices=KEYS)
    only.add_argument("--size", type=int, metavar="N")
    only.add_argument("--level", choices=(*LEVELS, CUSTOM))
    only.add_argument("--daily", type=_day, metavar="YYYY-MM-DD", help="that day's daily boards")


def run(args: argparse.Namespace) -> int:
    from game.storage import queries
    from game.storage.folders import default_data_dir
    from game.storage.trouble import NEWER, REBUILT, SALVAGED
    from game.storage.vault import Vault

    folder = Path(getattr(args, "data_dir", None) or default_data_dir()).expanduser()
    warnings: list[str] = []
    vault = Vault(folder, warnings.append)
    tables = []
    if vault.has_data():
        vault.read(queries.check_integrity)
        tables = vault.read(queries.tables)
    elif folder.is_file():
        raise BadUsage(f"--data-dir takes a folder, but {folder} is a file")
    if args.clear and vault.has_data():  # a round whose name was skipped leaves only a Best
        tables += [table for table in vault.read(queries.bests) if table not in tables]
    if vault.trouble == NEWER:
        raise MachineFault(f"the scores in {folder} are from a newer version; upgrade to read them")
    if vault.trouble and not tables:
        raise MachineFault(f"no scores could be read from {folder}; {_ADVICE}")
    for warning in {REBUILT, SALVAGED}.intersection(warnings):
        print(warning, file=sys.stderr)

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    chosen = [table for table in tables if _is_chosen(table, args)]
    if args.delete is not None:
        _delete(vault, folder, args.delete)
    elif args.clear:
        _clear(vault, folder, chosen, ask=not args.yes)
    elif args.json:
        for record in _records(vault, chosen):
            print(json.dumps(record))
    elif args.csv:
        _print_csv(_records(vault, chosen))
    else:
        _print_tables(vault, folder, chosen)
    return 0


_ADVICE = "check the folder's permissions and the disk's free space"


def _day(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2026-03-14") from None


def _is_chosen(table: Table, args: argparse.Namespace) -> bool:
    """A size or level means the ordinary table, not every daily that happens to share it."""
    if table.daily and not args.daily and (args.size or args.level):
        return False
    return all(getattr(args, key) in (None, value) for key, value in table._asdict().items())


def _ranked(vault: Vault, table: Table) -> Iterator[tuple[int, Score]]:
    from game.storage import changes, queries

    return enumerate(map(changes.score_from, vault.read(partial(queries.entries, table=table))), 1)


def _records(vault: Vault, tables: Iterable[Table]) -> Iterator[dict[str, Any]]:
    for table in tables:
        for rank, score in _ranked(vault, table):
            result = score.result
            finished = result.finished.isoformat(timespec="seconds")
            values = (rank, score.name, result.millis / 1000, *table, result.hints, result.repeat)
            yield dict(zip(COLUMNS, (*values, finished, result.link, score.id), strict=True))


def _print_csv(records: Iterable[dict[str, Any]]) -> None:
    import csv

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    sys.stdout.write("\ufeff")  # without this mark, Excel garbles accented names
    writer = csv.DictWriter(sys.stdout, COLUMNS)
    writer.writeheader()
    for record in records:
        writer.writerow(record | {key: _defused(record[key]) for key in ("name", "link")})


def _defused(text: str) -> str:
    """Puts an apostrophe wherever a formula could start. Many spreadsheets also split at ";"."""
    return re.sub(r'(^|;)(?=[\s"\u200b-\u200d\u2060\ufeff]*[-=+@－＝＋＠])', r"\1'", text)


def _print_tables(vault: Vault, folder: Path, tables: list[Table]) -> None:
    if not tables:
        print(f"No scores to show in {folder}.")
    for table in tables:
        print(f"\n{_title(table)}" if table != tables[0] else _title(table))
        print(f"{'Rank':>6}  {'Name':24} {'Time':>9}  {'Finished':16}  Id")
        for rank, score in _ranked(vault, table):
            result = score.result
            name = score.name + " " * (24 - _columns(score.name))
            marks = [f"hints: {result.hints}"] * bool(result.hints) + ["repeat"] * result.repeat
            when = f"{result.finished:%Y-%m-%d %H:%M}"
            line = f"{rank:6}  {name} {clock_text(result.millis):>9}  {when}  {score.id}"
            print(f"{line}  {', '.join(marks)}".rstrip())


def _title(table: Table) -> str:
    kind = f"daily of {table.daily}" if table.daily else table.level
    return f"{table.puzzle.replace('-', ' ').title()} {table.size}×{table.size}, {kind}"


def _columns(text: str) -> int:
    """The width of text on a terminal."""
    visible = (char for char in text if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in visible)


def _delete(vault: Vault, folder: Path, score_id: str) -> None:
    from game.storage import changes, queries

    findable = score_id.isprintable() and vault.has_data()
    entry = vault.read(partial(queries.entry, score_id=score_id)) if findable else None
    if entry is None:
        raise BadUsage(f"no entry in {folder} has the id {score_id!r}; `scores` lists the ids")
    vault.add(("delete", score_id))
    if not vault.save():
        raise MachineFault(f"nothing was deleted, as {folder} cannot be written to; {_ADVICE}")
    score = changes.score_from(entry)
    print(
        f"Deleted {score.name}, {clock_text(score.result.millis)}, "
        f"from {_title(score.result.table)}."
    )


def _clear(vault: Vault, folder: Path, tables: list[Table], ask: bool) -> None:
    from game.storage.ranking import Ranking

    if not tables:
        print(f"No scores to clear in {folder}.")
        return
    counts = vault.read(lambda db: [Ranking(db, table).total() for table in tables])
    entries = "1 entry" if sum(counts) == 1 else f"{sum(counts):,} entries"
    if ask:
        for table, count in zip(tables, counts, strict=True):
            print(f"{count:8,}  {_title(table)}", file=sys.stderr)
        if not _agrees(f"Clear {entries} and reset Best?"):
            print("Nothing was cleared.")
            return
    backup = vault.clear(tables)
    if backup is None:
        raise MachineFault(f"nothing was cleared, as no backup can be made in {folder}; {_ADVICE}")
    print(f"Cleared {entries}. The backup is {backup}")


def _agrees(question: str) -> bool:
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not answer:
        print(file=sys.stderr)
        raise BadUsage("nothing was cleared, as nobody answered; add --yes to clear without asking")
    return answer.strip().lower() in ("y", "yes")
