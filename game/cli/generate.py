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
from game.engine.dealing import BoardKind, deals, techniques_of
from game.engine.effort import par
from game.engine.errors import BadBoard, NoBoardFound
from game.jobs.tasks import make_board, make_rush_board
from game.play.modes.daily import daily_levels, daily_request
from game.play.results import CLASSIC, RUSH
from game.puzzles import KEYS, puzzle_named, set_link
from game.puzzles.collection import COLLECTION, boards_in
from game.text.messages import all_of, clock_text


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_board_kind(parser)
    parser.add_argument("--count", type=arguments.whole_number, metavar="N", help="default: 1")
    parser.add_argument("--technique", metavar="KEY", help="boards that need it, and none later")
    parser.add_argument("--collection", action="store_true", help="the built-in boards, in order")
    parser.add_argument("--solution", action="store_true", help="draw each solution as well")
    parser.add_argument(
        "--mode", choices=(CLASSIC, RUSH), help="rush: the boards of that seed's run"
    )
    parser.add_argument(
        "--daily",
        type=arguments.day,
        metavar="YYYY-MM-DD",
        help="that date's board; --level chooses among its three",
    )
    parser.add_argument("--set", action="store_true", help="print one link that holds them all")
    parser.add_argument("--title", type=arguments.title, metavar="TEXT", help="of that set")
    arguments.add_json(parser)


def run(args: Namespace) -> int:
    built_in = _collection(args) if args.collection else []
    if args.count is None:
        args.count = len(built_in) or 1
    if args.count < 1:
        raise BadUsage("--count: it must be at least 1")
    _check_set(args)
    in_set = []
    progress = ProgressLine()

    def on_attempt(attempts: int) -> None:
        progress.show(f"Making board {number} of {args.count}, attempt {attempts}")

    boards = iter(built_in) if built_in else _boards(args, on_attempt)
    for number in range(1, args.count + 1):
        try:
            dealt = next(boards)
        except StopIteration:
            raise BadUsage(f"--count: there are only {number - 1} such boards") from None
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


def _collection(args: Namespace) -> list[Deal]:
    """A puzzle, a size or a level narrows it."""
    _refuse(args, "--collection", "seed", "mode", "daily", "technique", "missing_clues")
    chosen = [
        stored.deal
        for stored in boards_in(COLLECTION)
        if args.puzzle in (None, stored.puzzle)
        and args.level in (None, stored.level)
        and args.size in (None, stored.deal.board.shape.size)
    ]
    if not chosen or len(chosen) < (args.count or 0):
        raise BadUsage(f"--collection: it has {len(chosen) or 'no'} such boards")
    return chosen


def _check_set(args: Namespace) -> None:
    if args.title is not None and not args.set:
        raise BadUsage("--title goes only with --set")
    if args.set and args.solution:
        raise BadUsage("--set cannot be combined with --solution")
    if args.set and args.count > set_link.MOST_IN_A_SET:
        raise BadUsage(f"{'--collection' if args.collection else '--count'}: {set_link.TOO_MANY}")


def _print_set(args: Namespace, boards: list[Deal]) -> None:
    title = args.title or ""
    try:
        link = set_link.write(title, boards)
    except BadBoard as error:
        raise BadUsage(f"--count: {error}; ask for fewer boards") from None
    print(json.dumps({"title": title, "count": len(boards), "link": link}) if args.json else link)


def _boards(args: Namespace, on_attempt: Callable[[int], None]) -> Iterator[Deal]:
    kind = _kind(args)
    key, size, level, *_variant = kind
    puzzle = puzzle_named(key)
    seed = os.urandom(6).hex() if args.seed is None else args.seed
    if args.daily:
        _refuse(args, "--daily", "size", "seed", "mode", "missing_clues", "technique")
        if args.count > 1:
            raise BadUsage("--count: a daily is only one board")
        if args.level not in (None, *(levels := daily_levels(key, args.daily))):
            raise BadUsage(f"--level: that date's dailies are {all_of(levels)}, not {args.level}")
        day = daily_request(key, args.daily, args.level)
        return iter([make_board(day.kind, str(day.seed), (), day.efforts)])
    if args.mode == RUSH:
        _refuse(args, "--mode rush", "size", "level", "missing_clues", "technique")
        return (make_rush_board(key, seed, number) for number in count())
    most = None if kind.missing_clues else puzzle.board_count(size, level)
    if most and args.count > most:
        raise BadUsage(f"--count: there are only {most} different {level} {size}×{size} boards")
    return deals(puzzle, kind, seed, on_attempt)


def _kind(args: Namespace) -> BoardKind:
    """A technique sets the level, and the puzzle too if only one has it."""
    if (technique := args.technique) is None:
        return arguments.kind_from_arguments(args)
    puzzles = [puzzle_named(key) for key in KEYS if args.puzzle in (None, key)]
    taught = {one: one.guide().by_technique for one in puzzles}
    puzzle = next((one for one in puzzles if technique in taught[one]), None)
    if puzzle is None:
        known = ", ".join(dict.fromkeys(key for keys in taught.values() for key in keys))
        raise BadUsage(f"--technique: {technique[:24]!r} is not one of {known}")
    level = puzzle.level_of(technique)
    if args.level not in (None, level):
        raise BadUsage(f"--level: boards that need {technique} are {level}, not {args.level}")
    size = puzzle.default_size if args.size is None else args.size
    if size in puzzle.sizes and technique not in techniques_of(puzzle, size, level):
        raise BadUsage(f"--size: {size}×{size} is too small for boards that need {technique}")
    chosen = Namespace(**vars(args) | {"puzzle": puzzle.key, "level": level})
    return arguments.kind_from_arguments(chosen)._replace(technique=technique)


def _refuse(args: Namespace, option: str, *others: str) -> None:
    for other in others:
        if getattr(args, other) is not None:
            raise BadUsage(f"{option} cannot be combined with --{other.replace('_', '-')}")


def _as_json(dealt: Deal) -> str:
    board, solution, level, effort, byline = dealt
    extras = {"level": level, "solution": board.solution_json(solution), "link": board.link()}
    extras |= {"effort": effort, "par": par(dealt)}
    return json.dumps(board.to_json() | extras | ({"title": byline.title} if byline.title else {}))


def _as_text(dealt: Deal, with_solution: bool) -> str:
    board, solution, level, *_rest = dealt
    size = board.shape.size
    parts = [
        f"{puzzle_named(board.puzzle).title}, {size}×{size}, {level}{work_text(dealt)}",
        board.picture(board.givens),
    ]
    if dealt.byline.title:
        parts.insert(0, dealt.byline.title)
    if with_solution:
        parts += ["Solution", board.picture(solution)]
    return "\n".join([*parts, board.link(), ""])


def work_text(dealt: Deal) -> str:
    seconds = par(dealt)
    return f", effort {dealt.effort}, par {clock_text(1000 * seconds)}" if seconds else ""
