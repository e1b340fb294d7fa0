"""The `scores` command: prints, exports, imports and prunes the Hall of Fame."""

import argparse
import io
import json
import sys
from contextlib import closing, redirect_stdout
from functools import partial
from pathlib import Path

from game.app.hall import Hall, last_filter
from game.app.lookups import Lookups
from game.app.reporting import RUSH_COLUMNS, TIMED_COLUMNS
from game.app.transfer import Transfer, account
from game.cli import arguments, listing
from game.cli.data_folder import ADVICE, add_data_dir, check_reading, folder_from
from game.cli.errors import BadUsage, MachineFault
from game.cli.installing import install
from game.cli.listing import figure, title
from game.engine.board import CUSTOM, LEVELS
from game.play.results import CLASSIC, RUSH, Table
from game.puzzles import KEYS
from game.storage.store import Store
from game.storage.trouble import NEWER, BadFile, Unsaved

_TABLE_OPTIONS = ("puzzle", "size", "level", "daily", "missing_clues")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_dir(parser)
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--json", action="store_true", help="print one JSON object a line")
    action.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet")
    action.add_argument("--delete", metavar="ID", help="delete the entry with this id")
    action.add_argument("--clear", action="store_true", help="back up, then empty the tables")
    add = partial(action.add_argument, type=arguments.path, metavar="FILE")
    add("--export", help="write all the scores to one file")
    add("--import", dest="merge", help="merge in the scores of such a file")
    action.add_argument("--hidden", action="store_true", help="list entries hidden for their names")
    parser.add_argument(
        "--scores-only",
        action="store_true",
        help="import the Hall of Fame and the counts of plays, and nothing of any player",
    )
    parser.add_argument(
        "--config", type=arguments.path, metavar="FILE", help="whose blocked words --import applies"
    )
    parser.add_argument(
        "--output", type=arguments.path, metavar="FILE", help="print to FILE, as UTF-8"
    )
    parser.add_argument("--yes", action="store_true", help="clear without asking")
    only = parser.add_argument_group("choosing tables to print or clear")
    only.add_argument("--mode", choices=(CLASSIC, RUSH), help="default: timed rounds")
    only.add_argument("--puzzle", choices=KEYS)
    only.add_argument("--size", type=int, metavar="N")
    only.add_argument("--level", choices=(*LEVELS, CUSTOM))
    only.add_argument("--missing-clues", action="store_true", default=None)
    only.add_argument(
        "--daily", type=arguments.day, metavar="YYYY-MM-DD", help="that day's daily boards"
    )


def run(args: argparse.Namespace) -> int:
    folder = folder_from(args)
    _check(args)
    blocked_words = arguments.config_from(args).blocked_words if args.merge else ()
    with closing(Store(folder)) as store:
        scores = _Scores(store, folder, blocked_words)
        if args.merge:
            scores.import_(args.merge, args.scores_only)
        elif args.delete is not None:
            scores.delete(args.delete)
        elif args.export:
            scores.export(args.export)
        elif args.hidden:
            scores.print_hidden()
        elif args.clear:
            scores.clear(args)
        elif args.output:
            with redirect_stdout(io.StringIO(newline="")) as text:
                scores.print(args)
            install(text.getvalue(), args.output, "name another file after --output")
        else:
            scores.print(args)
    return 0


def _check(args: argparse.Namespace) -> None:
    moves_a_file = args.export or args.merge
    if args.output and (args.clear or args.delete is not None or moves_a_file or args.hidden):
        raise BadUsage("--output goes with a listing, --json or --csv")
    if args.output and not args.output.parent.is_dir():
        raise BadUsage(f"--output: there is no folder {args.output.parent}")
    if moves_a_file and any(getattr(args, option) for option in (*_TABLE_OPTIONS, "mode")):
        raise BadUsage("--export and --import take every table, so none can be chosen")
    if args.scores_only and not args.merge:
        raise BadUsage("--scores-only goes with --import")


def _is_chosen(table: Table, args: argparse.Namespace) -> bool:
    """A size or level means the ordinary table, not every daily or variant that shares it."""
    if table.mode != (args.mode or CLASSIC):
        return False
    is_ordinary = bool(table.daily) == bool(args.daily) and table.missing_clues == bool(
        args.missing_clues
    )
    if (args.size or args.level) and not is_ordinary:
        return False
    return all(getattr(args, key) in (None, getattr(table, key)) for key in _TABLE_OPTIONS)


class _Scores:
    """One folder's. Only an import makes a folder that is not there."""

    def __init__(self, store: Store, folder: Path, blocked_words: tuple[str, ...]) -> None:
        self._store = store
        self._folder = folder
        self._hall = Hall(store, Lookups(store), last_filter(store, blocked_words))
        self._transfer = Transfer(store, self._hall)

    def _tables(self, with_bests: bool = False) -> list[Table]:
        """After comparing the two files whole."""
        if self._store.is_new:
            return []
        self._store.verify()
        tables = self._hall.every_table(with_bests).result()
        check_reading(self._store, self._folder, found_any=bool(tables))
        return tables

    def print(self, args: argparse.Namespace) -> None:
        tables = [table for table in self._tables() if _is_chosen(table, args)]
        records = listing.records(self._hall, tables)
        if args.json:
            for record in records:
                print(json.dumps(record))
        elif args.csv:
            listing.print_csv(RUSH_COLUMNS if args.mode == RUSH else TIMED_COLUMNS, records)
        else:
            listing.print_tables(self._hall, self._folder, tables)

    def print_hidden(self) -> None:
        self._tables()
        for entry in [] if self._store.is_new else self._hall.hidden().result():
            print(f"{entry.id}  {title(entry.table)}: {entry.name}")

    def export(self, file: Path) -> None:
        if file.is_dir() or not file.parent.is_dir():
            raise BadUsage(f"--export takes a file in a folder that exists, not {file}")
        if file.resolve().parent == self._folder.resolve() and file.stem == "doppelblock":
            raise BadUsage(f"--export: {file} is one of the game's own files")
        self._tables()
        try:
            exported = self._transfer.export(file).result()
        except BadFile as error:
            raise MachineFault(f"--export: {file}: {error}") from None
        print(f"Wrote {_entries(exported.entries)} to {file}")

    def import_(self, file: Path, scores_only: bool) -> None:
        try:
            incoming = self._transfer.read(file).result()
        except Unsaved as error:
            raise MachineFault(f"--import: {file}: {error}; nothing was changed") from None
        except BadFile as error:
            raise BadUsage(f"--import: {file}: {error}; nothing was changed") from None
        try:
            print(account(self._transfer.merge(incoming, scores_only).result()))
        except Unsaved:
            is_newer = self._store.trouble == NEWER
            cause = "holds scores of a newer version" if is_newer else "cannot be written"
            raise MachineFault(f"nothing was imported, as {self._folder} {cause}") from None

    def delete(self, id_: str) -> None:
        folder = self._folder
        findable = id_.isprintable() and not self._store.is_new
        entry = self._hall.entry(id_).result() if findable else None
        check_reading(self._store, folder, found_any=bool(entry))
        if entry is None:
            raise BadUsage(f"no entry in {folder} has the id {id_!r}; `scores` lists the ids")
        if not self._hall.delete(id_).result():
            raise MachineFault(f"nothing was deleted, as {folder} cannot be written to; {ADVICE}")
        print(f"Deleted {entry.name}, {figure(entry)}, from {title(entry.table)}.")

    def clear(self, args: argparse.Namespace) -> None:
        folder = self._folder
        tables = [table for table in self._tables(with_bests=True) if _is_chosen(table, args)]
        if not tables:
            print(f"No scores to clear in {folder}.")
            return
        counts = [self._hall.page(table, limit=0).result().total for table in tables]
        entries = _entries(sum(counts))
        if not args.yes:
            for table, count in zip(tables, counts, strict=True):
                print(f"{count:8,}  {title(table)}", file=sys.stderr)
            if not _agrees(f"Clear {entries} and reset Best?"):
                print("Nothing was cleared.")
                return
        try:
            backup = self._hall.clear(*tables).result()
        except Unsaved:
            cause = f"no backup can be made in {folder}; {ADVICE}"
            raise MachineFault(f"nothing was cleared, as {cause}") from None
        print(f"Cleared {entries}. The backup is {backup}")


def _entries(count: int) -> str:
    return "1 entry" if count == 1 else f"{count:,} entries"


def _agrees(question: str) -> bool:
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not answer:
        print(file=sys.stderr)
        raise BadUsage("nothing was cleared, as nobody answered; add --yes to clear without asking")
    return answer.strip().lower() in ("y", "yes")
