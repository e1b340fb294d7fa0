"""`config`: the commented settings file."""

import os
from argparse import ArgumentParser, Namespace

from game.cli import arguments
from game.cli.errors import BadUsage
from game.cli.installing import install
from game.config.example import EXAMPLE
from game.config.folders import default_config_path


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--install",
        nargs="?",
        const=default_config_path(),
        type=arguments.path,
        metavar="FILE",
        help="write it where the game looks for it, or to FILE; never overwrites",
    )


def run(args: Namespace) -> int:
    if args.install is None:
        print(EXAMPLE, end="")
    elif os.path.lexists(args.install):
        raise BadUsage(f"{args.install} already exists and is left alone; edit it, or remove it")
    else:
        install(EXAMPLE, args.install)
    return 0
