"""`generate`: new boards, each with its level, solution and link."""

import json
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from itertools import count

from game.cli import arguments
from game.cli.errors import BadUsage, MachineFault
from game.cli.terminal import ProgressLine
from game.engine.board import Deal
from game.engine.dealing import deals
from game.engine.effort import par
from game.engine.errors import BadBoard, NoBoardFound
from game.jobs.tasks import make_board, make_rush_board
from game.play.modes.daily import daily_request
from game.play.results import CLASSIC, RUSH
from game.puzzles import puzzle_named, set_link
from game.text.messages import clock_text


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_board_kind(parser)
    parser.add_argument(
        "--count", type=arguments.whole_number, default=1, metavar="N", help="default: 1"
    )
    parser.add_argument("--solution", action="store_true", help="draw each solution as well")
    parser.add_argument(
        "--mode", choices=(CLASSIC, RUSH), help="rush: the boards of that seed's run"
    )
    parser.add_argument(
        "--daily", type=arguments.day, metavar="YYYY-MM-DD", help="that date's board"
    )
    parser.add_argument("--set", action="store_true", help="print one link that holds them all")
    parser.add_argument("--title", type=arguments.title, metavar="TEXT", help="of that set")
    arguments.add_json(parser)


def run(args: Namespace) -> int:
    if args.count < 1:
        raise BadUsage("--count: it must be at least 1")
    _check_set(args)
    in_set = []
    progress = ProgressLine()

    def on_attempt(attempts: int) -> None:
        progress.show(f"Making board {number} of {args.count}, attempt {attempts}")

    boards = _boards(args, on_attempt)
    for number in range(1, args.count + 1):  # noqa: B007 (the progress reads it)
        try:
            dealt = next(boards)
        except NoBoardFound as error:
            raise MachineFault(f"{error}; try another seed") from None
        finally:
            progress.wipe()
        if args.set:
            in_set.append(dealt)
        else:
            print(_as_json(dealt) if args.json else _as_text(dealt, args.solution), flush=True)
    if args.set:
        _print_set(args, in_set)
    return 0


def _check_set(args: Namespace) -> None:
    if args.title is not None and not args.set:
        raise BadUsage("--title goes only with --set")
    if args.set and args.solution:
        raise BadUsage("--set cannot be combined with --solution")
    if args.set and args.count > set_link.MOST_IN_A_SET:
        raise BadUsage(f"--count: {set_link.TOO_MANY}")


def _print_set(args: Namespace, boards: list[Deal]) -> None:
    title = args.title or ""
    try:
        link = set_link.write(title, boards)
    except BadBoard as error:
        raise BadUsage(f"--count: {error}; ask for fewer boards") from None
    print(json.dumps({"title": title, "count": len(boards), "link": link}) if args.json else link)


def _boards(args: Namespace, on_attempt: Callable[[int], None]) -> Iterator[Deal]:
    key, size, level = arguments.kind_from_arguments(args)
    puzzle = puzzle_named(key)
    seed = os.urandom(6).hex() if args.seed is None else args.seed
    if args.daily:
        _refuse(args, "--daily", "size", "level", "seed", "mode")
        if args.count > 1:
            raise BadUsage("--count: a date has only one board")
        day = daily_request(key, args.daily)
        return iter([make_board(day.kind, str(day.seed), (), day.efforts)])
    if args.mode == RUSH:
        _refuse(args, "--mode rush", "size", "level")
        return (make_rush_board(key, seed, number) for number in count())
    if args.count > (most := puzzle.board_count(size, level) or args.count):
        raise BadUsage(f"--count: there are only {most} different {level} {size}×{size} boards")
    return deals(puzzle, size, level, seed, on_attempt)


def _refuse(args: Namespace, option: str, *others: str) -> None:
    for other in others:
        if getattr(args, other) is not None:
            raise BadUsage(f"{option} cannot be combined with --{other}")


def _as_json(dealt: Deal) -> str:
    board, solution, level, effort, _byline = dealt
    extras = {"level": level, "solution": board.solution_json(solution), "link": board.link()}
    return json.dumps(board.to_json() | extras | {"effort": effort, "par": par(dealt)})


def _as_text(dealt: Deal, with_solution: bool) -> str:
    board, solution, level, *_rest = dealt
    size = board.shape.size
    parts = [
        f"{puzzle_named(board.puzzle).title}, {size}×{size}, {level}{work_text(dealt)}",
        board.picture(board.givens),
    ]
    if with_solution:
        parts += ["Solution", board.picture(solution)]
    return "\n".join([*parts, board.link(), ""])


def work_text(dealt: Deal) -> str:
    seconds = par(dealt)
    return f", effort {dealt.effort}, par {clock_text(1000 * seconds)}" if seconds else ""
