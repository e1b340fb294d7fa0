"""Opening the data folder, for the commands that read it."""

import os
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path

from game.cli.errors import BadUsage, MachineFault
from game.config.folders import default_data_dir
from game.storage.store import Store
from game.storage.trouble import NEWER, REBUILT, SALVAGED

ADVICE = "check the folder's permissions and the disk's free space"


def add_data_dir(parser: ArgumentParser) -> None:
    # With no default of its own, it leaves a --data-dir given before the subcommand in force.
    parser.add_argument(
        "--data-dir", metavar="DIR", default=SUPPRESS, help="the folder with the scores"
    )


def folder_from(args: Namespace) -> Path:
    folder = Path(getattr(args, "data_dir", None) or default_data_dir()).expanduser()
    if os.path.isfile(folder):  # noqa: PTH113 (unlike Path's, it never raises)
        raise BadUsage(f"--data-dir takes a folder, but {folder} is a file")
    return folder


def check_reading(store: Store, folder: Path, found_any: bool) -> None:
    """After a read: nothing found in a folder that is in trouble is no answer."""
    if store.trouble == NEWER:
        raise MachineFault(f"the scores in {folder} are from a newer version; upgrade to read them")
    if store.trouble and not found_any:
        raise MachineFault(f"no scores could be read from {folder}; {ADVICE}")
    for warning in {REBUILT, SALVAGED}.intersection(iter(store.take_warning, None)):
        print(warning, file=sys.stderr)
