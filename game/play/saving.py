"""Boards and rounds as JSON records, for the store to keep."""

from datetime import date
from typing import Any, TypeAlias, get_args

from game.engine.board import Deal
from game.engine.marks import Mark
from game.play.clock import Now
from game.play.position import Move, Verb
from game.play.round import Round
from game.puzzles import puzzle_named

Record: TypeAlias = dict[str, Any]

VERSION = 1
MALFORMED = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


def deal_record(deal: Deal) -> Record:
    board = deal.board.to_json()
    return {"version": VERSION, "board": board, "solution": deal.solution, "level": deal.level}


def deal_from(record: Record) -> Deal:
    """Raises one of MALFORMED."""
    if record["version"] != VERSION:
        raise ValueError("a record of another version")
    board = puzzle_named(record["board"]["puzzle"]).from_json(record["board"]).board
    solution = tuple(int(mask) for mask in record["solution"])
    if len(solution) != len(board.givens) or not board.review(solution).complete:
        raise ValueError("the solution does not fit the board")
    return Deal(board, solution, str(record["level"]))


def round_record(round_: Round, now: Now) -> Record:
    return {
        **deal_record(round_.deal),
        "daily": round_.daily,
        "moves": tuple(round_.moves),
        "hints": round_.hints,
        "repeat": round_.repeat,
        "bridged": round_.bridged,
        "millis": round_.millis(now),
        "saved": now,
    }


def round_from(record: Record, now: Now) -> Round | None:
    """The round, with the time away added; None for a record that makes no sense."""
    try:
        daily = date.fromisoformat(record["daily"]).isoformat() if record["daily"] else None
        round_ = Round(deal_from(record), daily)
        for millis, verb, marks, joined in record["moves"]:
            if verb not in get_args(Verb):
                return None
            round_.make(Move(int(millis), verb, tuple(Mark(*m) for m in marks), bool(joined)))
        saved = Now(*record["saved"])
        rebooted = not now.same_boot_as(saved)
        away = max(0.0, now.wall - saved.wall) if rebooted else now.steady - saved.steady
        round_.origin = now.steady - int(away * 1000 + record["millis"]) / 1000
        round_.hints, round_.repeat = int(record["hints"]), bool(record["repeat"])
        round_.bridged = (rebooted and not round_.finished) or bool(record["bridged"])
    except MALFORMED:
        return None
    return round_
