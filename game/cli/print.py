"""`print`: boards as a PDF booklet."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import arguments
from game.cli.errors import BadUsage, MachineFault
from game.cli.source import boards_from
from game.cli.terminal import ProgressLine
from game.engine.board import Deal, ImportedBoard
from game.engine.errors import BadBoard, Undecided
from game.jobs.work import on_progress
from game.printing import GRIDS, Format, make_booklet
from game.printing.paper import PAPERS, paper_locale, usual_paper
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
    add("--paper", type=str.lower, choices=PAPERS, help="default: the locale's")
    add("--title", type=arguments.title, metavar="TEXT", help="head each page with this")
    add("--name-line", action="store_true", help="add a line for a name to each page")
    add("--no-par", action="store_true", help="leave out the par times")
    add("--solutions", action="store_true", help="add pages of solutions at the end")
    add("--answers", type=arguments.path, metavar="F.pdf", help="write the solutions to this file")
    arguments.add_language(parser)
    add("--config", type=arguments.path, metavar="FILE", help="the codes open its web_address")


def run(args: Namespace) -> int:
    config = arguments.config_from(args)
    output = _destination("--output", args.output, args.source)
    answers = _destination("--answers", args.answers, args.source) if args.answers else None
    if answers and _is_same_file(answers, output):
        raise BadUsage("--answers: that is the same file as --output")
    boards = boards_from(args.source)
    form = Format(
        per_page=args.per_page,
        paper=args.paper or usual_paper([paper_locale()]),
        solutions=args.solutions,
        answers=answers is not None,
        title=_title_of(boards) if args.title is None else args.title,
        name_line=args.name_line,
        par=not args.no_par,
        site=config.web_address,
    )
    progress = ProgressLine()
    token = on_progress.set(
        lambda number: progress.show(f"Drawing board {number} of {len(boards)}")
    )
    try:
        for file in filter(None, [output, answers]):
            files.require_writable(file)
        deals = []
        for number, board in enumerate(boards, 1):
            progress.show(f"Checking board {number} of {len(boards)}")
            deals.append(_solved(number, board))
        made = make_booklet(deals, form, arguments.language_from(args, config.language))
        contents = {output: made.boards}
        if answers and made.answers:
            contents[answers] = made.answers
        files.write_all(contents)
    except ImportError as error:
        raise MachineFault(f"{error}; try: pip install -r requirements.txt") from None
    except OSError as error:
        names = " and ".join(map(str, filter(None, [args.output, args.answers])))
        raise MachineFault(f"{names}: {error.strerror}") from None
    finally:
        on_progress.reset(token)
        progress.wipe()
    also = f", and the answers to {args.answers}" if answers else ""
    print(f"Wrote {len(boards)} board{'s' * (len(boards) > 1)} to {args.output}{also}")
    return 0


def _destination(option: str, named: Path, source: str) -> Path:
    file = named.resolve()
    if not file.parent.is_dir() or (file.exists() and not file.is_file()):
        raise BadUsage(f"{option}: {named} is not a file in a folder that exists")
    if os.path.lexists(source) and _is_same_file(Path(source).resolve(), file):
        raise BadUsage(f"{option}: that is the file that holds the boards")
    return file


def _is_same_file(one: Path, other: Path) -> bool:
    """A folder may not tell capitals apart, so names that differ only by them count as one."""
    if one.exists() and other.exists():
        return one.samefile(other)
    return str(one).casefold() == str(other).casefold()


def _title_of(boards: list[ImportedBoard]) -> str:
    """Of their set, if they all came in one."""
    title, *others = {board.set_title for board in boards}
    return "" if others else title or ""


def _solved(number: int, board: ImportedBoard) -> Deal:
    try:
        return playable(board)
    except BadBoard as error:
        raise BadUsage(f"board {number}: {error}") from None
    except Undecided as error:
        raise MachineFault(f"board {number} is undecided: {error}") from None
