"""`generate`: new boards, each with its level, solution and link."""

import json
import os
from argparse import ArgumentParser, Namespace

from game.cli import arguments
from game.cli.errors import BadUsage, MachineFault
from game.cli.terminal import Progress
from game.engine.board import Deal
from game.engine.dealing import deals
from game.engine.effort import par
from game.engine.errors import NoBoardFound
from game.play.clock import clock_text
from game.puzzles import puzzle_named


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_order(parser)
    parser.add_argument(
        "--count", type=arguments.whole_number, default=1, metavar="N", help="default: 1"
    )
    parser.add_argument("--solution", action="store_true", help="draw each solution as well")
    arguments.add_json(parser)


def run(args: Namespace) -> int:
    order = arguments.order_from(args)
    if args.count < 1:
        raise BadUsage("--count: it must be at least 1")
    puzzle, size, level = puzzle_named(order.puzzle), order.size, order.level
    if args.count > (most := puzzle.board_count(size, level) or args.count):
        raise BadUsage(f"--count: there are only {most} different {level} {size}×{size} boards")
    seed = os.urandom(6).hex() if args.seed is None else args.seed
    progress = Progress()

    def on_attempt(attempts: int) -> None:
        progress.show(f"Making board {number} of {args.count}, attempt {attempts}")

    boards = deals(puzzle, size, level, seed, on_attempt)
    for number in range(1, args.count + 1):  # noqa: B007 (the progress reads it)
        try:
            dealt = next(boards)
        except NoBoardFound as error:
            raise MachineFault(f"{error}; try another seed") from None
        finally:
            progress.wipe()
        print(_as_json(dealt) if args.json else _as_text(dealt, args.solution), flush=True)
    return 0


def _as_json(dealt: Deal) -> str:
    board, solution, level, effort = dealt
    extras = {"level": level, "solution": board.solution_json(solution), "link": board.link()}
    return json.dumps(board.to_json() | extras | {"effort": effort, "par": par(dealt)})


def _as_text(dealt: Deal, with_solution: bool) -> str:
    board, solution, level, _effort = dealt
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
