"""The `scores` command: prints, exports and prunes the Hall of Fame."""

import argparse
import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import closing, redirect_stdout
from datetime import date
from pathlib import Path
from typing import Any

from game.cli import arguments
from game.cli.errors import BadUsage, MachineFault
from game.cli.installing import install
from game.engine.board import CUSTOM, LEVELS
from game.play.clock import clock_text
from game.puzzles import KEYS
from game.storage.folders import default_data_dir
from game.storage.records import Score, Table
from game.storage.store import Store
from game.storage.trouble import NEWER, REBUILT, SALVAGED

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
    parser.add_argument(
        "--output", type=arguments.path, metavar="FILE", help="print to FILE, as UTF-8"
    )
    parser.add_argument("--yes", action="store_true", help="clear without asking")
    only = parser.add_argument_group("choosing tables to print or clear")
    only.add_argument("--puzzle", choices=KEYS)
    only.add_argument("--size", type=int, metavar="N")
    only.add_argument("--level", choices=(*LEVELS, CUSTOM))
    only.add_argument("--daily", type=_day, metavar="YYYY-MM-DD", help="that day's daily boards")


def run(args: argparse.Namespace) -> int:
    folder = Path(getattr(args, "data_dir", None) or default_data_dir()).expanduser()
    if os.path.isfile(folder):  # noqa: PTH113 (unlike Path's, it never raises)
        raise BadUsage(f"--data-dir takes a folder, but {folder} is a file")
    if args.output and (args.clear or args.delete is not None):
        raise BadUsage("--output goes with a listing, --json or --csv")
    if args.output and not args.output.parent.is_dir():
        raise BadUsage(f"--output: there is no folder {args.output.parent}")
    with closing(Store(folder)) as store:
        chosen = [table for table in _tables(store, folder, args.clear) if _is_chosen(table, args)]
        if args.delete is not None:
            _delete(store, folder, args.delete)
        elif args.clear:
            _clear(store, folder, chosen, ask=not args.yes)
        elif args.output:
            with redirect_stdout(io.StringIO(newline="")) as text:
                _print(store, folder, chosen, args)
            install(text.getvalue(), args.output, "name another file after --output")
        else:
            _print(store, folder, chosen, args)
    return 0


def _tables(store: Store, folder: Path, with_bests: bool) -> list[Table]:
    if store.is_new:
        return []
    store.verify()
    tables = store.tables(every_daily=True).result()
    if with_bests:  # a round whose name was skipped leaves only a Best
        tables += [table for table in store.tables_with_a_best() if table not in tables]
    if store.trouble == NEWER:
        raise MachineFault(f"the scores in {folder} are from a newer version; upgrade to read them")
    if store.trouble and not tables:
        raise MachineFault(f"no scores could be read from {folder}; {_ADVICE}")
    for warning in {REBUILT, SALVAGED}.intersection(iter(store.take_warning, None)):
        print(warning, file=sys.stderr)
    return tables


def _print(store: Store, folder: Path, tables: list[Table], args: argparse.Namespace) -> None:
    if args.json:
        for record in _records(store, tables):
            print(json.dumps(record))
    elif args.csv:
        _print_csv(_records(store, tables))
    else:
        _print_tables(store, folder, tables)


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
    return all(getattr(args, key) in (None, getattr(table, key)) for key in Table._fields[:4])


def _ranked(store: Store, table: Table) -> Iterator[tuple[int, Score]]:
    return enumerate(store.page(table).result().scores, 1)


def _records(store: Store, tables: Iterable[Table]) -> Iterator[dict[str, Any]]:
    for table in tables:
        for rank, score in _ranked(store, table):
            result = score.result
            finished = result.finished.isoformat(timespec="seconds")
            values = (
                rank,
                score.name,
                result.millis / 1000,
                *table[:4],
                result.hints,
                result.repeat,
            )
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


def _print_tables(store: Store, folder: Path, tables: list[Table]) -> None:
    if not tables:
        print(f"No scores to show in {folder}.")
    for table in tables:
        print(f"\n{_title(table)}" if table != tables[0] else _title(table))
        print(f"{'Rank':>6}  {'Name':24} {'Time':>9}  {'Finished':16}  Id")
        for rank, score in _ranked(store, table):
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


def _delete(store: Store, folder: Path, score_id: str) -> None:
    findable = score_id.isprintable() and not store.is_new
    if (score := store.entry(score_id).result() if findable else None) is None:
        raise BadUsage(f"no entry in {folder} has the id {score_id!r}; `scores` lists the ids")
    if not store.delete_score(score_id).result():
        raise MachineFault(f"nothing was deleted, as {folder} cannot be written to; {_ADVICE}")
    print(
        f"Deleted {score.name}, {clock_text(score.result.millis)}, "
        f"from {_title(score.result.table)}."
    )


def _clear(store: Store, folder: Path, tables: list[Table], ask: bool) -> None:
    if not tables:
        print(f"No scores to clear in {folder}.")
        return
    counts = [store.page(table, limit=0).result().total for table in tables]
    entries = "1 entry" if sum(counts) == 1 else f"{sum(counts):,} entries"
    if ask:
        for table, count in zip(tables, counts, strict=True):
            print(f"{count:8,}  {_title(table)}", file=sys.stderr)
        if not _agrees(f"Clear {entries} and reset Best?"):
            print("Nothing was cleared.")
            return
    backup = store.clear(*tables).result()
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
