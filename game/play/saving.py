"""A round as a JSON record, for the store to keep."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, get_args

from game.engine.marks import Mark
from game.play.clock import Now
from game.play.position import Move, Verb
from game.play.round import Round
from game.puzzles.records import MALFORMED, Record, deal_from, deal_record

_VERBS = get_args(Verb)


def round_record(round_: Round, now: Now) -> Record:
    """All but its moves, which are stored one by one."""
    return {
        **deal_record(round_.deal),
        "daily": round_.daily,
        "hints": round_.hints,
        "repeat": round_.repeat,
        "guest": round_.guest,
        "bridged": round_.bridged,
        "millis": round_.millis(now),
        "saved": now,
    }


def move_from(fields: Sequence[Any]) -> Move:
    """Raises one of MALFORMED."""
    millis, verb, marks, joined = fields
    if verb not in _VERBS:
        raise ValueError(f"no such move as {verb}")
    return Move(int(millis), verb, tuple(Mark(*mark) for mark in marks), bool(joined))


def round_from(record: Record, moves: Iterable[Sequence[Any]], now: Now) -> Round | None:
    """The round, with the time away added; None for a record that makes no sense."""
    try:
        daily = date.fromisoformat(record["daily"]).isoformat() if record["daily"] else None
        round_ = Round(deal_from(record), daily)
        for move in moves:
            round_.make(move_from(move))
        saved = Now(*record["saved"])
        rebooted = not now.same_boot_as(saved)
        away = max(0.0, now.wall - saved.wall) if rebooted else now.steady - saved.steady
        round_.origin = now.steady - int(away * 1000 + record["millis"]) / 1000
        round_.hints, round_.repeat = int(record["hints"]), bool(record["repeat"])
        round_.guest = bool(record.get("guest"))
        round_.bridged = (rebooted and not round_.finished) or bool(record["bridged"])
    except MALFORMED:
        return None
    return round_
