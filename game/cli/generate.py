"""`generate`: new boards, each with its level, solution and link."""

import json
import os
from argparse import ArgumentParser, Namespace

from game.cli import arguments
from game.cli.errors import BadUsage, MachineFault
from game.cli.terminal import Progress
from game.engine.board import Deal
from game.engine.dealing import Order, deal
from game.engine.errors import NoBoardFound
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
    seed = os.urandom(6).hex() if args.seed is None else args.seed
    progress = Progress()
    for number in range(args.count):
        dealt = _deal(order, seed, number, args.count, progress)
        print(_as_json(dealt) if args.json else _as_text(dealt, args.solution), flush=True)
    return 0


def _deal(order: Order, seed: str, number: int, count: int, progress: Progress) -> Deal:
    def on_attempt(attempts: int) -> None:
        progress.show(f"Making board {number + 1} of {count}, attempt {attempts}")

    try:
        return deal(puzzle_named(order.puzzle), order.size, order.level, seed, number, on_attempt)
    except NoBoardFound as error:
        raise MachineFault(f"{error}; try another seed") from None
    finally:
        progress.wipe()


def _as_json(dealt: Deal) -> str:
    board, solution, level = dealt
    extras = {"level": level, "solution": board.solution_json(solution), "link": board.link()}
    return json.dumps(board.to_json() | extras)


def _as_text(dealt: Deal, with_solution: bool) -> str:
    board, solution, level = dealt
    size = board.shape.size
    parts = [
        f"{puzzle_named(board.puzzle).title}, {size}×{size}, {level}",
        board.picture(board.givens),
    ]
    if with_solution:
        parts += ["Solution", board.picture(solution)]
    return "\n".join([*parts, board.link(), ""])
