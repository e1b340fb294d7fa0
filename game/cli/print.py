"""`print`: boards as a PDF booklet."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import arguments
from game.cli.errors import BadUsage, MachineFault
from game.cli.source import boards_from
from game.cli.terminal import ProgressLine
from game.engine.board import Deal, ImportedBoard
from game.engine.errors import BadBoard, Undecided
from game.jobs.work import on_progress
from game.printing import GRIDS, PAPERS, Format, make_booklet
from game.puzzles.reading import playable
from game.storage.journal import files


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    usual = Format()
    add("source", metavar="FILE|LINK|-", help="one board or many; - is stdin")
    add("--output", type=arguments.path, required=True, metavar="F.pdf", help="the file to write")
    add(
        "--per-page",
        type=arguments.whole_number,
        choices=GRIDS,
        default=usual.per_page,
        help="default: %(default)s",
    )
    add("--paper", type=str.lower, choices=PAPERS, default=usual.paper, help="default: %(default)s")
    add("--solutions", action="store_true", help="add pages of solutions at the end")
    arguments.add_language(parser)
    add("--config", type=arguments.path, metavar="FILE", help="the codes open its web_address")


def run(args: Namespace) -> int:
    output = Path(args.output).resolve()
    config = arguments.config_from(args)
    if not output.parent.is_dir() or (output.exists() and not output.is_file()):
        raise BadUsage(f"--output: {args.output} is not a file in a folder that exists")
    if output.exists() and Path(args.source[:255]).resolve() == output:
        raise BadUsage("--output: that is the file that holds the boards")
    boards = boards_from(args.source)
    progress = ProgressLine()
    token = on_progress.set(
        lambda number: progress.show(f"Drawing board {number} of {len(boards)}")
    )
    try:
        files.require_writable(output)
        deals = []
        for number, board in enumerate(boards, 1):
            progress.show(f"Checking board {number} of {len(boards)}")
            deals.append(_solved(number, board))
        form = Format(args.per_page, args.paper, args.solutions, config.web_address)
        language = arguments.language_from(args, config.language)
        files.write_whole(output, make_booklet(deals, form, language))
    except ImportError as error:
        raise MachineFault(f"{error}; try: pip install -r requirements.txt") from None
    except OSError as error:
        raise MachineFault(f"{args.output}: {error.strerror}") from None
    finally:
        on_progress.reset(token)
        progress.wipe()
    print(f"Wrote {len(boards)} board{'s' * (len(boards) > 1)} to {args.output}")
    return 0


def _solved(number: int, board: ImportedBoard) -> Deal:
    try:
        return playable(board)
    except BadBoard as error:
        raise BadUsage(f"board {number}: {error}") from None
    except Undecided as error:
        raise MachineFault(f"board {number} is undecided: {error}") from None
