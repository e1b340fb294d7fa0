"""A dealt board as a JSON record, for the store to keep."""

from functools import lru_cache
from typing import Any, TypeAlias

from game.engine.board import Deal, byline_of
from game.puzzles import puzzle_named

Record: TypeAlias = dict[str, Any]

VERSION = 1
MALFORMED = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


@lru_cache(maxsize=2)  # each move saves its round; no caller changes the record
def deal_record(deal: Deal) -> Record:
    board = deal.board.to_json()
    return {
        "version": VERSION,
        "board": board,
        "solution": deal.solution,
        "level": deal.level,
        "effort": deal.effort,
    } | ({"byline": deal.byline} if any(deal.byline) else {})


def deal_from(record: Record) -> Deal:
    """Raises one of MALFORMED."""
    if record["version"] != VERSION:
        raise ValueError("a record of another version")
    board = puzzle_named(record["board"]["puzzle"]).from_json(record["board"]).board
    solution = tuple(int(mask) for mask in record["solution"])
    if len(solution) != len(board.givens) or not board.review(solution).complete:
        raise ValueError("the solution does not fit the board")
    effort = record.get("effort")
    effort = None if effort is None else int(effort)
    byline = record.get("byline", ("", ""))
    return Deal(board, solution, str(record["level"]), effort, byline_of(*byline))
