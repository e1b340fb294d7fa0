"""A player's seat in a room: what they should be playing, and telling the host how it goes."""

from collections.abc import Iterable
from math import ceil

from game.app.referee import Referee
from game.app.together.calls import Errand, Steps, answer_in
from game.app.together.room_line import RoomLine
from game.engine.dealing import digest
from game.engine.errors import Refusal
from game.jobs.work import Job, Promise, done
from game.play.clock import Now
from game.play.match import LiveMatch, Mode
from game.play.modes.room import InClass, InRoom, Leg, RacedRush, RoomBoard, leg_of
from game.play.modes.rush import LiveRush
from game.play.one_board import LiveRound
from game.play.opponents import completion
from game.play.rooms import Advance, Entrant, Lane, RoomView, lanes_of
from game.storage.records import Posting, Ticket

_REPORT_SECONDS = 0.3  # between two reports, at the least
_QUIET_SECONDS = 15  # and at the most


def is_of(ticket: Ticket, leg: Leg | None) -> bool:
    return bool(leg and (leg.code, leg.seat) == (ticket.code, digest(ticket.token)))


class Seat:
    def __init__(self, line: RoomLine, referee: Referee, unsent: Iterable[Posting]) -> None:
        self.line = line
        self.in_hand: LiveMatch | None = None  # whose progress is reported
        self.wants_to_start: bool | None = None  # until the host has heard
        self._referee = referee
        self._now = line.viewed_at
        # What has been finished here, by edition and board. The host may not know it yet.
        self._finished: dict[tuple[int, int], int] = {
            (one.edition, one.board): 0 for one in unsent if one.ticket.token == line.ticket.token
        }
        self._errands = [Errand(self._report())]

    # The room

    @property
    def view(self) -> RoomView | None:
        return self.line.view

    @property
    def me(self) -> Entrant | None:
        players = self.view.players if self.view else ()
        return next((one for one in players if one.player == self.line.player), None)

    def since_view(self, now: Now) -> int:
        return round(1000 * (now.steady - self.line.viewed_at.steady))

    def starts_in(self, now: Now) -> int | None:
        wait = self.view and self.view.starts_in
        return None if wait is None else max(0, wait - self.since_view(now))

    def closes_in(self, now: Now) -> int | None:
        left = self.view and self.view.closes_in
        return None if left is None else max(0, left - self.since_view(now))

    @property
    def heat_ends_in(self) -> int | None:
        """In whole seconds, once somebody has finished. Other races' boards can be played out."""
        left = self.closes_in(self._now) if self.view and self.view.style == "heats" else None
        return None if left is None else ceil(left / 1000)

    def elapsed(self, now: Now) -> int:
        return ((self.view and self.view.elapsed) or 0) + self.since_view(now)

    def lanes(self) -> list[Lane]:
        """Their own does not wait for the host's echo."""
        if not (view := self.view):
            return []
        own = self._own_advance()
        return lanes_of(view, [*self.line.advances.values(), *([own] if own else [])])

    def _own_advance(self) -> Advance | None:
        live = self.in_hand
        if not (live and live.round and (leg := leg_of(live))):
            return None
        made, out_of = completion(live.round.deal, live.round.position.written)
        return Advance(self.line.player, leg.board, made, out_of, _points(live))

    # What to play

    def time_of(self, board: int) -> int | None:
        """None while it is unsolved; 0 for one that is solved, in a time that is not known."""
        if not (self.view and (me := self.me)):
            return None
        known = me.times[board]
        return self._finished.get((self.view.edition, board)) if known is None else known

    def open_boards(self) -> list[int]:
        """Those that they could play now, in order."""
        view = self.view
        if not (view and view.state == "running" and (me := self.me)):
            return []
        opened = range(min(len(view.boards or ()), len(me.times)))
        boards = opened[view.board :] if view.style == "heats" else opened
        return [board for board in boards if self.time_of(board) is None]

    def may_go_on(self, live: LiveMatch) -> bool:
        """With no word from the host they may. A race's last boards outlast its end."""
        view = self.view
        leg = leg_of(live)
        if self.line.rejection or leg is None:
            return False
        if view is None:
            return True
        if leg.edition != view.edition:
            return False
        outlasts_the_end = view.kind == "race" and view.style != "heats" and live is self.in_hand
        return leg.board in self.open_boards() or (outlasts_the_end and view.state == "over")

    def unfinished(self) -> list[LiveMatch]:
        """The one played last comes first."""
        return [live for live in self._referee.shelf if is_of(self.line.ticket, leg_of(live))]

    def match_for(self, board: int) -> Job[LiveMatch]:
        """Of an open board: the one under way, or a new one. Its job raises a Refusal."""
        mode = self._mode_for(board)
        if under_way := next((one for one in self.unfinished() if one.match.mode == mode), None):
            return done(under_way)
        try:
            is_rush = isinstance(mode, RacedRush)
            return done(self._referee.prepare(mode)) if is_rush else self._referee.deal(mode)
        except Refusal as error:
            return Promise[LiveMatch]().settle(error, raised=True)

    def _mode_for(self, board: int) -> Mode:
        view = self.view
        ticket = self.line.ticket
        assert view and view.boards
        leg = Leg(ticket.host, ticket.code, digest(ticket.token), view.edition, board)
        boards = tuple(
            RoomBoard(grade.puzzle, link, grade.level, grade.effort)
            for link, grade in zip(view.boards, view.grades, strict=False)
        )
        if view.style == "rush":
            return RacedRush(boards[0].puzzle, f"{ticket.code} {view.edition}", leg, boards)
        return (InClass if view.kind == "set" else InRoom)(leg, boards[board])

    def begin(self, live: LiveMatch, now: Now) -> None:
        """A race's clock has run since the start, however late this device is."""
        self.in_hand = live
        if not live.started:
            is_racing = self.view and self.view.kind == "race" and isinstance(live, LiveRound)
            late = self.elapsed(now) / 1000 if is_racing else 0
            self._referee.start(live, now._replace(steady=now.steady - late, wall=now.wall - late))

    def note_time(self, now: Now) -> None:
        """A pupil is leaving a board, and their teacher is to hear of all their time at it."""
        live = self.in_hand
        if live and isinstance(live.match.mode, InClass) and live in self.unfinished():
            self._referee.note_thinking(live, now)

    def note_finish(self, leg: Leg, live: LiveMatch) -> None:
        self._finished[leg.edition, leg.board] = live.last_move_millis

    def drop_stale_matches(self, now: Now) -> None:
        for live in self.unfinished():
            if not self.may_go_on(live):
                self._referee.give_up(live, now)

    # Telling the host

    def get_ready(self, is_ready: bool) -> None:
        if self.wants_to_start is None:
            self._errands.append(Errand(self._say_ready()))
        self.wants_to_start = is_ready

    @property
    def is_ready(self) -> bool:
        if self.wants_to_start is None:
            return bool(self.me and self.me.ready)
        return self.wants_to_start

    def _say_ready(self) -> Steps:
        """Until the room shows it, or has moved on."""
        asked_in = self.view and (self.view.edition, self.view.state)
        while self.view and self.me and (self.view.edition, self.view.state) == asked_in:
            if self.me.ready == self.wants_to_start:
                break
            yield (exchange := self.line.post("ready", {"ready": self.wants_to_start}))
            if answer_in(exchange).is_final:
                break
            yield _REPORT_SECONDS
        self.wants_to_start = None
        self.line.news += 1

    def _report(self) -> Steps:
        told: object = None
        while True:
            yield _REPORT_SECONDS
            live = self.in_hand
            if not (live and live.round) or live.over or self.line.is_away:
                continue
            facts = (live.match.id, len(live.match.moves), self._now.steady // _QUIET_SECONDS)
            if facts != told:
                if self._has_come_back():
                    yield self.line.ask_for_the_seat()
                yield (exchange := self.line.post("progress", _progress(live, self._now)))
                told = facts if answer_in(exchange).status else None

    def _has_come_back(self) -> bool:
        """The race was started without them, and they are playing after all."""
        own = self._own_advance()
        return bool(self.me and self.me.left and own and own.made)

    def update(self, now: Now) -> None:
        self._now = now
        self.line.update(now)
        for errand in self._errands:
            errand.update(now)
        self._errands = [errand for errand in self._errands if not errand.is_over]

    def close(self) -> None:
        self.line.close()
        for errand in self._errands:
            errand.cancel()


def _points(live: LiveMatch) -> int:
    return live.tally.points if isinstance(live, LiveRush) else 0


def _progress(live: LiveMatch, now: Now) -> dict[str, object]:
    mode = live.match.mode
    leg = leg_of(live)
    assert leg and live.round
    return {
        "edition": leg.edition,
        "board": (live.boards_dealt - 1) % len(mode.boards)
        if isinstance(mode, RacedRush)
        else leg.board,
        "written": live.round.position.written,
        "hints": live.hints if isinstance(live, LiveRound) else 0,
        "idle": max(0, live.millis(now) - live.last_move_millis),
        "points": _points(live),
    }
