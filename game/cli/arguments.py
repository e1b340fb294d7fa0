"""A parser whose errors are one line, and the options that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from datetime import date
from itertools import islice
from pathlib import Path
from typing import NoReturn

from game.cli.errors import BadUsage
from game.config import MOST_IDLE_SECONDS, THEMES, BadConfig, Config
from game.config.settings_file import load_config
from game.engine.board import LEVELS, TITLE_LIMIT, one_line
from game.engine.dealing import BoardKind
from game.engine.errors import BadBoard
from game.puzzles import KEYS
from game.puzzles.addresses import kind_from
from game.text.languages import SOURCE, first_known, languages, system_languages


class AnswerPrinted(Exception):
    """--help or --version has printed its answer."""


class Parser(ArgumentParser):
    def __init__(self, prog: str, about: str, epilog: str | None = None) -> None:
        super().__init__(
            prog,
            description=f"{about[0].upper()}{about[1:]}.",
            epilog=epilog,
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )

    def option_names(self) -> list[str]:
        return [name for action in self._actions for name in action.option_strings]

    def error(self, message: str) -> NoReturn:
        raise BadUsage(message.removeprefix("argument "))

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        raise AnswerPrinted


def whole_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 0 to 999999999")
    return int(text)


def day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a date such as 2026-03-14") from None


def title(text: str) -> str:
    line = one_line(text, len(text))
    if len(line) > TITLE_LIMIT:
        raise ArgumentTypeError(f"it has {len(line)} characters, and the limit is {TITLE_LIMIT}")
    return line


def path(text: str) -> Path:
    """Expands the ~ that a shell leaves alone in `--option=~/x`."""
    if not text:
        raise ArgumentTypeError("the path is empty")
    try:
        return Path(text).expanduser().absolute()
    except RuntimeError:
        raise ArgumentTypeError(f"{text!r} names the home of an unknown user") from None


def folder(text: str) -> Path:
    """It need not exist yet."""
    named = path(text)
    try:
        taken = named.exists() and not named.is_dir()
    except OSError:  # not ours to look at, which the command will report in its own terms
        taken = False
    if taken:
        raise ArgumentTypeError(f"{text!r} is a file, not a folder")
    return named


def _idle_seconds(text: str) -> float:
    try:
        if 0 < float(text) <= MOST_IDLE_SECONDS:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(
        f"{text!r} is not a number of seconds above 0, up to {MOST_IDLE_SECONDS}"
    )


def _language(text: str) -> str:
    if not (code := first_known([text])):
        raise ArgumentTypeError(f"{text!r} is not one of {', '.join(languages())}")
    return code


def add_language(parser: ArgumentParser) -> None:
    about = "such as en, de, es, fr or ja; default: the system's"
    parser.add_argument("--language", type=_language, metavar="CODE", help=about)


def language_from(args: Namespace, configured: str = "") -> str:
    return args.language or configured or first_known(system_languages()) or SOURCE


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def add_board_kind(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("a generated board").add_argument
    add("--puzzle", choices=KEYS, help=f"default: {KEYS[0]}")
    add("--size", type=whole_number, metavar="N", help="4 to 8, default 6; Four By Four is 9")
    add(
        "--level", choices=LEVELS, help="default: medium; size 4 is always easy, master starts at 6"
    )
    add("--missing-clues", action="store_true", default=None, help="leave out two clues or more")
    add("--seed", metavar="TEXT", help="the same seed gives the same board")


def kind_from_arguments(args: Namespace) -> BoardKind:
    options = {
        "puzzle": args.puzzle,
        "size": None if args.size is None else str(args.size),
        "level": args.level,
        "missing-clues": "" if args.missing_clues else None,
    }
    # One more at a time, to name the option that does not go with those before it.
    for count, name in enumerate(options, 1):
        try:
            kind = kind_from(dict(islice(options.items(), count)))
        except BadBoard as error:
            raise BadUsage(f"--{name}: {error}") from None
    return kind


def add_files(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("files").add_argument
    add("--data-dir", type=folder, metavar="DIR", help="where scores and the round are kept")
    add("--config", type=path, metavar="FILE", help="the settings file")


def config_from(args: Namespace) -> Config:
    try:
        return load_config(args.config)
    except BadConfig as error:
        raise BadUsage(str(error)) from None


def add_device(parser: ArgumentParser) -> None:
    add_language(parser)
    add = parser.add_argument_group("the device").add_argument
    add(
        "--rotate",
        type=whole_number,
        choices=(0, 90, 180, 270),
        default=0,
        help="turn the picture clockwise, and touch with it",
    )
    add("--touch-turned", action="store_true", help="the panel's touch is already turned")
    add("--theme", type=str.lower, choices=THEMES, help="default: night")
    add("--mute", action="store_true", help="play no sound")
    add(
        "--idle",
        type=_idle_seconds,
        metavar="SECONDS",
        help="how long a kiosk waits on an untouched round",
    )
