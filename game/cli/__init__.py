"""Options and subcommands. Only playing and `doctor` load pygame."""

import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli import terminal
from game.cli.arguments import AnswerPrinted, Parser
from game.cli.errors import BadUsage, MachineFault

# Each is a module here with `add_arguments(parser)` and `run(args)`, imported only when used.
COMMANDS = {
    "generate": "print new boards",
    "solve": "solve, grade and explain boards",
    "print": "make a PDF booklet of boards",
    "scores": "show, export, import or edit the Hall of Fame",
    "players": "list the players, with their stars, streaks and Bests",
    "usage": "count the plays of each day",
    "host": "serve races, contests, classes and a shared Hall of Fame",
    "pair": "join this device to a host's Hall of Fame",
    "doctor": "check the screen, input, sound and data folder",
    "config": "print or install a commented settings file",
    "service": "set this machine up as a kiosk or a host, or undo that",
    "launcher": "print or install the desktop launcher",
}
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    terminal.prepare()
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except BadUsage as error:
        terminal.complain(str(error))
        return 2
    except MachineFault as error:
        terminal.complain(str(error))
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        terminal.abandon_output()
        if terminal.is_closed_pipe(error):  # as in `generate | head`: the reader has all it wants
            return 0
        terminal.complain(f"{error.filename or 'input or output'}: {error.strerror or error}")
        return 1
    return status


def _run(words: list[str]) -> int:
    if words and words[0] in COMMANDS:
        name = words.pop(0)
        parser = Parser(f"doppelblock {name}", COMMANDS[name])
    else:
        name = "playing"
        listing = "".join(f"\n  {command:10}{about}" for command, about in COMMANDS.items())
        epilog = f"commands (each has its own --help):{listing}"
        parser = Parser("doppelblock", "play Doppelblock and Four By Four", epilog)
    command = import_module(f"{__name__}.{name}")
    command.add_arguments(parser)
    try:
        args, strays = parser.parse_known_args(words)
    except AnswerPrinted:
        return 0
    if name == "playing" and (late := next((word for word in strays if word in COMMANDS), None)):
        words.remove(late)  # as in `doppelblock --data-dir DIR scores`
        return _run([late, *words])
    if strays:
        raise BadUsage(_about_stray(strays[0], parser, playing=name == "playing"))
    status: int = command.run(args)
    return status


def _about_stray(word: str, parser: Parser, playing: bool) -> str:
    from difflib import get_close_matches

    if word.startswith("-"):
        kind = "unknown option"
        known = parser.option_names()
    elif not playing:
        kind = "unexpected argument"
        known = []
    elif "/" in word or "." in word:
        return f"unexpected argument {word!r}; to play a file or a link, put --board before it"
    else:
        kind = "unknown command"
        known = list(COMMANDS)
    near = get_close_matches(word.partition("=")[0], known, n=1, cutoff=0.7)
    return f"{kind} {word!r}; " + (
        f"did you mean {near[0]}?" if near else f"see {parser.prog} --help"
    )
