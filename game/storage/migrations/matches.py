"""Format 2's rounds and Rushes in progress, as matches."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from typing import Any

from game.engine.board import LEVELS, Deal, byline_of
from game.engine.dealing import BoardKind, digest
from game.engine.marks import Mark
from game.play.clock import MatchClock, Now
from game.play.match import Match, Mode, resumed
from game.play.modes.classic import Classic
from game.play.modes.custom import Custom
from game.play.modes.daily import Daily
from game.play.modes.race import Race
from game.play.modes.relaxed import Relaxed
from game.play.modes.rush import CarriedOver, MissedBoard, Rush, Tally
from game.play.moves import Begin, Concede, Dealt, Edit, HintTaken, TimedMove
from game.play.results import Table
from game.puzzles import puzzle_named
from game.puzzles.stored_deal import MALFORMED, StoredDeal
from game.storage.codec import decode, encode
from game.storage.migrations.format2 import FIRST_PLAYER, Changes, made_up_id, trace_in
from game.storage.migrations.players import Owners, daily_board
from game.storage.records import Finish, OpenFinish, Record


def match_records(changes: Changes, owners: Owners, with_finishes: bool) -> Iterator[Record]:
    for change in changes.every("Progress"):
        old, slot, record, length = change.fields
        player = owners.id_of(old)
        if not (player and record):
            continue
        with suppress(*MALFORMED):  # the older game passed over a round that made no sense too
            match = _match(player, slot, record, _edits(changes, old, slot, length))
            decode(json.loads(encode(match)))  # raises for a field of the wrong type
            live = resumed(match)
            if isinstance(match.mode, Daily) and live.round:
                yield from daily_board(changes, live.table, live.round.board.link())
            if "finish" in record and with_finishes:
                yield _open_finish(changes, old, player, match, record)
            elif "finish" not in record and not live.over:
                yield match
    yield from _dailies_in_stock(changes)


def deal_in(record: Any) -> StoredDeal:
    board = puzzle_named(record["board"]["puzzle"]).from_json(record["board"]).board
    byline = byline_of(*record.get("byline", ("", "")))
    deal = Deal(board, tuple(record["solution"]), record["level"], record.get("effort"), byline)
    if deal.effort is None and deal.level in LEVELS and (grade := board.grade()):
        deal = deal._replace(effort=grade.effort)  # format 1 kept none
    return StoredDeal.of(deal)


def edit_in(verb: Any, marks: Any, joined: Any) -> Edit:
    return Edit(verb, tuple(Mark(*mark) for mark in marks), bool(joined))


def _edits(changes: Changes, old: str, slot: str, length: int) -> list[TimedMove]:
    """As far as the first that is missing."""
    edits: list[TimedMove] = []
    while len(edits) < length and (row := changes.find("Played", old, slot, f"{len(edits):09}")):
        millis, verb, marks, joined = row.fields[3]
        edits.append(TimedMove(millis, edit_in(verb, marks, joined)))
    return edits


def _match(player: str, slot: str, record: Any, edits: list[TimedMove]) -> Match:
    board = deal_in(record)
    saved = Now(*record["saved"])
    millis = record["millis"]
    moves = [TimedMove(0, Dealt(board))]
    if slot == "rush":
        mode: Mode = Rush(board.puzzle, record["seed"])
        moves += [*edits, TimedMove(millis, _summary(record))]
        id_ = made_up_id("rush", record["seed"], record["first"])
    else:
        mode = _mode(record, board)
        hints = [TimedMove(0, HintTaken())] * min(record["hints"], 1000)
        moves += [TimedMove(0, Begin()), *hints, *edits]
        # These stay the same as a round goes on, and differ between two people on one board.
        id_ = made_up_id("round", board.link, repr(edits[0]) if edits else record["saved"])
    on_its_day = record.get("daily") and record.get("ranked", True)
    return Match(
        id=id_,
        mode=mode,
        player=player,
        clock=MatchClock(millis / 1000, saved, bool(record["bridged"])),
        started_on=date.fromisoformat(record["daily"]) if on_its_day else None,
        repeat=bool(record["repeat"]),
        guest=bool(record.get("guest")),
        moves=tuple(moves),
    )


def _mode(record: Any, board: StoredDeal) -> Mode:
    size = board.deal.board.shape.size
    day = date.fromisoformat(record["daily"]) if record["daily"] else None
    level = next((level for level in LEVELS if level == board.level), None)
    if record.get("relaxed"):
        return Relaxed(BoardKind(board.puzzle, size, level or "easy"), record.get("stop") or None)
    if (rival := record.get("rival")) and (trace := trace_in(rival[1])):
        table = Table(board.puzzle, size, board.level, day)
        return Race(table, board.link, name=rival[0], trace=trace, way=0)  # both are turned already
    if day:
        return Daily(board.puzzle, day)
    return Classic(BoardKind(board.puzzle, size, level)) if level else Custom(board)


def _summary(record: Any) -> CarriedOver:
    missed = (
        MissedBoard(deal_in(board), tuple(written), Mark(*mark))
        for board, written, mark in record["slips"]
    )
    return CarriedOver(Tally(**record["tally"]), tuple(missed), first_link=record["first"])


def _open_finish(changes: Changes, old: str, player: str, match: Match, record: Any) -> OpenFinish:
    """A time that was left at the name field. Unless it was a guest's, it has a solve."""
    finished, old_best = record["finish"]
    moment = datetime.fromisoformat(finished)
    if isinstance(match.mode, Rush):
        match = match._replace(moves=(*match.moves, TimedMove(record["millis"], Concede())))
    solves = changes.every("Solve", "player = ?", old)
    solve = next((one for one in solves if one.fields[2][4] == finished), None)
    match = match._replace(id=solve.fields[0]) if solve else match
    result = resumed(match).result(Now(0, moment.timestamp()))
    result = result._replace(finished=moment, player=player if solve else None)
    old_best = None if old_best is None else abs(int(old_best))
    is_new_best = result.may_set_best and (old_best is None or result.beats(old_best))
    return OpenFinish(player, Finish(match, result, old_best=old_best, is_new_best=is_new_best))


def _dailies_in_stock(changes: Changes) -> Iterator[Record]:
    """A daily of format 1 that was seen and given up is only among the boards made ahead."""
    stock = changes.find("Kept", "stock")
    for record in stock.fields[1] if stock and isinstance(stock.fields[1], list) else ():
        with suppress(*MALFORMED):
            day = date.fromisoformat(record["label"].partition("/daily ")[2])
            board = deal_in(record)
            if changes.find("Shown", FIRST_PLAYER, digest(board.link)):
                table = Table(board.puzzle, board.deal.board.shape.size, board.level, day)
                yield from daily_board(changes, table, board.link)
