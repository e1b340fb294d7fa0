"""`launcher`: the entry in a Linux desktop's menu."""

import re
from argparse import ArgumentParser, Namespace

import platformdirs

from game.cli import arguments
from game.cli.installing import install, own_command
from game.engine.assets import asset

ENTRY = """\
[Desktop Entry]
Type=Application
Name=Doppelblock
GenericName=Logic puzzle
Comment=Shade and number a grid against the clock
Exec={command}
Icon={icon}
Terminal=false
Categories=Game;LogicGame;
Keywords=puzzle;sudoku;four by four;
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--install",
        nargs="?",
        const=platformdirs.user_data_path() / "applications",
        type=arguments.folder,
        metavar="DIR",
        help="write doppelblock.desktop to your applications folder, or to DIR",
    )


def run(args: Namespace) -> int:
    entry = ENTRY.format(
        command=_escaped(" ".join(map(_quoted, own_command()))),
        icon=_escaped(str(asset("sprites/app-icon.svg"))),
    )
    if args.install is None:
        print(entry, end="")
    else:
        install(entry, args.install / "doppelblock.desktop")
    return 0


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w/.+-]+", word):
        return word
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%") + '"'


def _escaped(value: str) -> str:
    """Every value is unescaped once more, before Exec's own quoting is undone."""
    return value.replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t")
