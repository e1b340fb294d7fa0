"""The `usage` command: plays by day, puzzle and mode, over all the devices that a folder knows."""

import json
from argparse import ArgumentParser, Namespace
from contextlib import closing

from game.app.usage import DayOfUsage, usage_by_day
from game.cli.data_folder import add_data_dir, check_reading, folder_from
from game.cli.listing import print_csv
from game.storage.store import Store


def add_arguments(parser: ArgumentParser) -> None:
    add_data_dir(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one JSON object a line")
    form.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet")


def run(args: Namespace) -> int:
    folder = folder_from(args)
    with closing(Store(folder)) as store:
        days = [] if store.is_new else store.ask(usage_by_day).result()
        check_reading(store, folder, found_any=bool(days))
    records = [one._asdict() | {"day": one.day.isoformat()} for one in days]
    if args.json:
        for record in records:
            print(json.dumps(record))
    elif args.csv:
        print_csv(DayOfUsage._fields, records)
    elif not days:
        print(f"No plays are counted in {folder}.")
    else:
        print(f"{'Day':12}{'Puzzle':14}{'Mode':9}{'Started':>9}{'Finished':>10}")
        for one in days:
            print(
                f"{one.day}  {one.puzzle:14}{one.mode or '-':9}{one.started:9,}{one.finished:10,}"
            )
    return 0
