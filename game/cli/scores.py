"""The `scores` command: prints, exports, imports and prunes the Hall of Fame."""

import argparse
import io
import json
import os
import sys
from contextlib import closing, redirect_stdout
from functools import partial
from pathlib import Path

from game.cli import arguments
from game.cli.errors import BadUsage, MachineFault
from game.cli.installing import install
from game.cli.listing import figure, print_csv, print_tables, records, title
from game.config.folders import default_data_dir
from game.engine.board import CUSTOM, LEVELS
from game.play import CLASSIC, RUSH
from game.puzzles import KEYS
from game.storage.backup import BadBackup, Unsaved
from game.storage.records import Table
from game.storage.store import Store
from game.storage.trouble import NEWER, REBUILT, SALVAGED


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
    add = partial(action.add_argument, type=arguments.path, metavar="FILE")
    add("--export", help="write all the scores to one file")
    add("--import", dest="merge", help="merge in the scores of such a file")
    action.add_argument("--hidden", action="store_true", help="list entries hidden for their names")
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
    only.add_argument(
        "--daily", type=arguments.day, metavar="YYYY-MM-DD", help="that day's daily boards"
    )


def run(args: argparse.Namespace) -> int:
    folder = Path(getattr(args, "data_dir", None) or default_data_dir()).expanduser()
    if os.path.isfile(folder):  # noqa: PTH113 (unlike Path's, it never raises)
        raise BadUsage(f"--data-dir takes a folder, but {folder} is a file")
    if args.output and (
        args.clear or args.delete is not None or args.export or args.merge or args.hidden
    ):
        raise BadUsage("--output goes with a listing, --json or --csv")
    if args.output and not args.output.parent.is_dir():
        raise BadUsage(f"--output: there is no folder {args.output.parent}")
    if (args.export or args.merge) and any(getattr(args, key) for key in Table._fields[:5]):
        raise BadUsage("--export and --import take every table, so none can be chosen")
    with closing(Store(folder)) as store:
        if args.merge:
            return _import(store, folder, args.merge, arguments.config_from(args).blocked_words)
        chosen = [table for table in _tables(store, folder, args.clear) if _is_chosen(table, args)]
        if args.delete is not None:
            _delete(store, folder, args.delete)
        elif args.export:
            _export(store, folder, args.export)
        elif args.hidden:
            for score in [] if store.is_new else store.hidden().result():
                print(f"{score.id}  {title(score.result.table)}: {score.name}")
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
        for record in records(store, tables):
            print(json.dumps(record))
    elif args.csv:
        print_csv(records(store, tables), args.mode == RUSH)
    else:
        print_tables(store, folder, tables)


_ADVICE = "check the folder's permissions and the disk's free space"


def _is_chosen(table: Table, args: argparse.Namespace) -> bool:
    """A size or level means the ordinary table, not every daily that happens to share it."""
    if table.mode != (args.mode or CLASSIC):
        return False
    if table.daily and not args.daily and (args.size or args.level):
        return False
    return all(getattr(args, key) in (None, getattr(table, key)) for key in Table._fields[:4])


def _export(store: Store, folder: Path, file: Path) -> None:
    if file.is_dir() or not file.parent.is_dir():
        raise BadUsage(f"--export takes a file in a folder that exists, not {file}")
    if file.resolve().parent == folder.resolve() and file.stem == "doppelblock":
        raise BadUsage(f"--export: {file} is one of the game's own files")
    try:
        _file, count = store.export(file).result()
    except Unsaved as error:
        raise MachineFault(f"--export: {file}: {error}") from None
    print(f"Wrote {_entries(count)} to {file}")


def _import(store: Store, folder: Path, file: Path, words: tuple[str, ...]) -> int:
    try:
        print(store.merge(file, words, own=False).result().report)
    except Unsaved:
        cause = "holds scores of a newer version" if store.trouble == NEWER else "cannot be written"
        raise MachineFault(f"nothing was imported, as {folder} {cause}") from None
    except BadBackup as error:
        raise BadUsage(f"--import: {file}: {error}; nothing was changed") from None
    return 0


def _entries(count: int) -> str:
    return "1 entry" if count == 1 else f"{count:,} entries"


def _delete(store: Store, folder: Path, score_id: str) -> None:
    findable = score_id.isprintable() and not store.is_new
    if (score := store.entry(score_id).result() if findable else None) is None:
        raise BadUsage(f"no entry in {folder} has the id {score_id!r}; `scores` lists the ids")
    if not store.delete_score(score_id).result():
        raise MachineFault(f"nothing was deleted, as {folder} cannot be written to; {_ADVICE}")
    print(f"Deleted {score.name}, {figure(score.result)}, from {title(score.result.table)}.")


def _clear(store: Store, folder: Path, tables: list[Table], ask: bool) -> None:
    if not tables:
        print(f"No scores to clear in {folder}.")
        return
    counts = [store.page(table, limit=0).result().total for table in tables]
    entries = _entries(sum(counts))
    if ask:
        for table, count in zip(tables, counts, strict=True):
            print(f"{count:8,}  {title(table)}", file=sys.stderr)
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
