"""A round or a Rush as a JSON record, for the store to keep."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import lru_cache
from typing import Any, get_args

from game.engine.marks import Mark
from game.play.clock import Now
from game.play.ghost import ghost_from, trace_of
from game.play.position import Move, Verb
from game.play.round import Round
from game.play.rush import Rush, Slip, Tally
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
        "ranked": round_.ranked,
        "relaxed": round_.relaxed,
        "stop": round_.stop,
        "rival": round_.rival and (round_.rival.name, trace_of(round_.rival.beats)),
        "millis": round_.millis(now),
        "saved": now,
    }


def move_from(fields: Sequence[Any]) -> Move:
    """Raises one of MALFORMED."""
    millis, verb, marks, joined = fields
    if verb not in _VERBS:
        raise ValueError(f"no such move as {verb}")
    return Move(int(millis), verb, tuple(Mark(*mark) for mark in marks), bool(joined))


def _origin(record: Record, now: Now) -> tuple[float, bool]:
    """The steady clock's reading at 0:00, and whether the wall clock had to bridge a reboot."""
    saved = Now(*record["saved"])
    rebooted = not now.same_boot_as(saved)
    away = max(0.0, now.wall - saved.wall) if rebooted else now.steady - saved.steady
    return now.steady - int(away * 1000 + record["millis"]) / 1000, rebooted


def round_from(record: Record, moves: Iterable[Sequence[Any]], now: Now) -> Round | None:
    """The round, with the time away added; None for a record that makes no sense."""
    try:
        daily = date.fromisoformat(record["daily"]).isoformat() if record["daily"] else None
        round_ = Round(deal_from(record), daily)
        for move in moves:
            round_.make(move_from(move))
        round_.origin, rebooted = _origin(record, now)
        round_.ranked = bool(record.get("ranked", True))
        round_.relaxed, round_.stop = (
            bool(record.get("relaxed")),
            str(record.get("stop") or "") or None,
        )
        if rival := record.get("rival"):
            round_.rival = ghost_from(str(rival[0]), rival[1], round_.deal)
        round_.hints, round_.repeat = int(record["hints"]), bool(record["repeat"])
        round_.guest = bool(record.get("guest"))
        round_.bridged = (rebooted and not round_.finished) or bool(record["bridged"])
    except MALFORMED:
        return None
    return round_


@lru_cache(maxsize=64)
def _slip_record(slip: Slip) -> tuple[object, ...]:
    return deal_record(slip.deal), slip.written, slip.mark


def rush_record(rush: Rush, now: Now) -> Record:
    """With the board in hand, whose moves are stored one by one."""
    assert rush.round
    slips = [*map(_slip_record, rush.slips)]
    own = {"seed": rush.seed, "tally": vars(rush.tally).copy(), "slips": slips, "first": rush.link}
    flags = {"repeat": rush.repeat, "bridged": rush.bridged}
    return deal_record(rush.round.deal) | own | flags | {"millis": rush.millis(now), "saved": now}


def rush_from(record: Record, moves: Iterable[Sequence[Any]], now: Now) -> Rush | None:
    """Its clock has run on meanwhile."""
    try:
        deal = deal_from(record)
        rush = Rush(deal.board.puzzle, str(record["seed"]))
        rush.origin, rebooted = _origin(record, now)
        rush.tally = Tally(**{name: abs(int(value)) for name, value in record["tally"].items()})
        rush.repeat, rush.link = bool(record["repeat"]), str(record["first"])
        rush.bridged = bool(record["bridged"]) or (rebooted and not rush.over(now))
        for dealt, written, mark in record["slips"]:
            slip = Slip(deal_from(dealt), tuple(map(int, written)), Mark(*map(int, mark)))
            slip.deal.board.review(slip.written)
            rush.slips.append(slip)
        round_ = rush.put_up(deal)
        for move in moves:
            round_.make(move_from(move))
    except MALFORMED:
        return None
    return rush
