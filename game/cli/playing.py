"""The options of the game itself. All of them are checked before a window opens."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from game import __version__
from game.app.network import RoomAddress
from game.cli import arguments
from game.cli.errors import BadUsage, MachineFault
from game.cli.terminal import complain
from game.config import TITLE_MODES
from game.config.folders import default_data_dir
from game.engine.errors import BadBoard, Undecided
from game.names.cleaning import LONGEST_NAME, clean_name
from game.platforms.desktop.lasting import making_to_last
from game.puzzles.addresses import KIND_OPTIONS
from game.ui.options import NoDisplay, Options, checked_mode
from game.ui.toolkit.metrics import LONG_SIDE, SHORT_SIDE

LONGEST_SIDE = 8192


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--version", action="version", version=f"doppelblock {__version__}")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--fullscreen", action="store_true", help="fill the screen")
    add("--window", type=_window_size, metavar="WxH", help="open a window of this size")
    add = parser.add_argument
    add("--kiosk", action="store_true", help="run unattended, with no way to quit")
    add("--cage", action="store_true", help="on a bare console, start cage and play inside it")
    add("--touch-test", action="store_true", help="open the screen that shows where touches land")
    add("--board", metavar="FILE|LINK", help="play a board or a set from outside")
    add("--mode", choices=TITLE_MODES, help="skip the title and wait at Start in this mode")
    add("--join", type=_room, metavar="ADDRESS", help="play in a host's room")
    add("--name", type=_name, metavar="NAME", help="join under this name, and go to the lobby")
    arguments.add_board_kind(parser)
    arguments.add_device(parser)
    arguments.add_files(parser)


def run(args: Namespace) -> int:
    options = _options(args)
    if not args.cage:
        return _play(options)
    from game.cli.cage import inside_cage

    with inside_cage():
        return _play(options)


def _play(options: Options) -> int:
    try:
        with making_to_last():
            from game.platforms.desktop.launch import play
    except ImportError as error:
        raise MachineFault(f"{error}; try: pip install -r requirements.txt") from None
    try:
        return play(options)
    except NoDisplay as error:
        raise MachineFault(str(error)) from None


def _window_size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch("([0-9]{1,9})[xX×]([0-9]{1,9})", text)):
        raise ArgumentTypeError(f"{text!r} is not a size such as 800x480")
    size = int(match[1]), int(match[2])
    if min(size) < SHORT_SIDE or max(size) < LONG_SIDE:
        least = f"{LONG_SIDE}x{SHORT_SIDE} or {SHORT_SIDE}x{LONG_SIDE}"
        raise ArgumentTypeError(f"{text} is too small; the least is {least}")
    if max(size) > LONGEST_SIDE:
        raise ArgumentTypeError(f"{text} is too large; a side is at most {LONGEST_SIDE}")
    return size


def _room(text: str) -> RoomAddress:
    from game.app.together.addresses import BadAddress, room_in

    try:
        return room_in(text)
    except BadAddress as error:
        raise ArgumentTypeError(f"{text[:80]!r} is not a room's address: {error}") from None


def _name(text: str) -> str:
    name = clean_name(text, len(text)).strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise ArgumentTypeError(f"it must have 1 to {LONGEST_NAME} characters")
    return name


def _options(args: Namespace) -> Options:
    given = {name.replace("_", "-") for name, value in vars(args).items() if value is not None}
    ordered = [f"--{name}" for name in (*KIND_OPTIONS, "mode") if name in given]
    outside = ["--board"] if args.board is not None else []
    openings = outside + ordered[:1] + (["--touch-test"] if args.touch_test else [])
    openings += ["--join"] if args.join else []
    if args.name and not args.join:
        raise BadUsage("--name goes with --join")
    if len(openings) > 1:
        raise BadUsage(f"{openings[0]} cannot be combined with {openings[1]}")
    kind = arguments.kind_from_arguments(args) if ordered else None
    config = arguments.config_from(args)
    try:
        mode = checked_mode(vars(args), config)
    except BadBoard as error:
        raise BadUsage(f"--mode: {error}") from None
    options = Options(
        data_dir=args.data_dir or default_data_dir(),
        config=config if args.idle is None else config._replace(idle=args.idle),
        window=args.window,
        fullscreen=args.fullscreen or ((args.kiosk or args.cage) and not args.window),
        rotate=args.rotate,
        turn_touch=config.turn_touch and not args.touch_turned,
        kiosk=args.kiosk,
        mute=args.mute,
        language=args.language or "",
        theme=args.theme or "",
        touch_test=args.touch_test,
        mode=mode,
        kind=kind,
        seed=args.seed,
        room=args.join,
        name=args.name or "",
    )
    return _with_outside_board(options, args.board) if outside else options


def _with_outside_board(options: Options, source: str) -> Options:
    from game.cli.source import boards_from
    from game.jobs.tasks import first_set
    from game.puzzles.reading import playable

    boards = boards_from(source)
    first = boards[0]
    try:
        if board_set := first_set(boards):
            return options._replace(board_set=board_set)
        dealt = playable(first)
    except BadBoard as error:
        raise BadUsage(f"--board: {error}") from None
    except Undecided as error:
        raise MachineFault(f"--board: {error}") from None
    if boards[1:]:
        complain(f"--board: playing the first of {len(boards)} boards")
    return options._replace(
        board=dealt, entries=first.written, own_rules=first.own_rules, challenge=first.challenge
    )
