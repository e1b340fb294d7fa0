"""The connection to one room: taking the seat, listening, and coming back after any break."""

import json
from contextlib import suppress
from typing import NamedTuple

from game.app.network import MOST_UNREAD, Exchange
from game.app.together.calls import Answer, Errand, Line, Steps, answer_in, object_in
from game.engine.board import TITLE_LIMIT, one_line
from game.engine.seeded_random import SeededRandom
from game.names.cleaning import clean_name
from game.play.clock import Now
from game.play.rooms import Advance, RoomView
from game.puzzles import is_puzzle
from game.storage.codec import Unreadable, read_as
from game.storage.records import Ticket
from game.text.messages import Wording, _

_RETRY_SECONDS = (0.5, 0.7, 0.9, 1.1, 1.3, 1.5)  # at random, so that a hall does not ask as one
_REFUSED_SECONDS = 5
_LONGEST_NAME = 30
_NO_HOST = _("There is no host at that address. Open the address that the wall shows.")
_GONE = _("The room has been deleted, or you have been taken out of it.")


class Rejection(NamedTuple):
    reason: Wording
    is_of_the_name: bool = False


class _Advances(NamedTuple):
    each: tuple[Advance, ...]


class RoomLine:
    def __init__(self, line: Line, ticket: Ticket, now: Now) -> None:
        self.ticket = ticket
        self.player = 0  # until the host has said
        self.view: RoomView | None = None
        self.viewed_at = now
        self.advances: dict[int, Advance] = {}
        self.is_away = False  # the host has failed to answer, and has not answered since
        self.rejection: Rejection | None = None
        self.news = 0  # counts all that has been heard
        self._line = line
        self._now = now
        self._stream: Exchange | None = None
        self._rng = SeededRandom(ticket.token)
        self._errand = Errand(self._stay_connected())

    def update(self, now: Now) -> None:
        self._now = now
        self._errand.update(now)

    def close(self) -> None:
        self._errand.cancel()
        if self._stream:
            self._stream.cancel()

    def post(self, what: str, body: dict[str, object]) -> Exchange:
        return self._line.post(self._url(what), self.ticket.token, body)

    def ask_for_the_seat(self) -> Exchange:
        body = {"name": self.ticket.name, "token": self.ticket.token}
        return self._line.post(self._url("players"), "", body)

    def _url(self, what: str) -> str:
        return f"{self.ticket.host}/api/rooms/{self.ticket.code}/{what}"

    def _stay_connected(self) -> Steps:
        while not self.rejection:
            yield from self._listen() if self.player else self._join()

    def _join(self) -> Steps:
        yield (exchange := self.ask_for_the_seat())
        answer = answer_in(exchange)
        if answer.is_good and type(player := answer.data.get("player")) is int:
            self.player = player
        elif answer.problem and answer.status < 500:
            self._reject(Rejection(answer.detail, is_of_the_name=answer.status == 422))
        elif answer.status in (404, 405, 501) or (answer.is_good and answer.data):
            self._reject(Rejection(_NO_HOST))
        else:
            yield self._missed(answer)

    def _listen(self) -> Steps:
        stream = self._stream = self._line.listen(
            self._url("events?history=false"), self.ticket.token
        )
        unread = ""
        last_event = 0  # a restored host may know less than the last one did
        while True:
            is_over = stream.is_over
            unread += stream.take()
            *events, unread = unread.split("\n\n")
            last_event = self._take(events, last_event)
            if is_over or len(unread) > MOST_UNREAD:
                break
            yield 0
        stream.cancel()
        answer = Answer(stream.status, object_in(unread))
        if answer.is_final:
            self._reject(Rejection(_GONE))
        else:
            yield self._missed(answer)

    def _take(self, events: list[str], last_event: int) -> int:
        """Stored events are passed over, since `room` says all that they lead to."""
        heard = [event.removeprefix("event: ").partition("\ndata: ") for event in events]
        latest_view = max((at for at, one in enumerate(heard) if one[0] == "room"), default=None)
        for at, (name, _between, data) in enumerate(heard):
            with suppress(Unreadable, ValueError, RecursionError):
                if name == "progress":
                    self._advance(read_as(_Advances, {"each": json.loads(data)}).each)
                elif name == "room" and at in (0, latest_view):
                    view = read_as(RoomView, json.loads(data))
                    if view.last_event >= last_event and _makes_sense(view):
                        last_event = view.last_event
                        self._show(view)
        return last_event

    def _show(self, view: RoomView) -> None:
        if self.view and self.view.edition != view.edition:
            self.advances = {}
        players = tuple(
            one._replace(name=clean_name(one.name, _LONGEST_NAME)) for one in view.players
        )
        self.view = view._replace(title=one_line(view.title, TITLE_LIMIT), players=players)
        self.viewed_at = self._now
        self.is_away = False
        self._advance(view.progress)

    def _advance(self, advances: tuple[Advance, ...]) -> None:
        self.advances |= {advance.player: advance for advance in advances}
        self.news += 1

    def _missed(self, answer: Answer) -> float:
        """Returns the seconds until the next try."""
        self.is_away = True
        self.news += 1
        return _REFUSED_SECONDS if answer.status == 429 else self._rng.choice(_RETRY_SECONDS)

    def _reject(self, rejection: Rejection) -> None:
        self.rejection = rejection
        self.news += 1


def _makes_sense(view: RoomView) -> bool:
    legs = 1 if view.style == "rush" else len(view.grades)
    fits = view.board < legs and len(view.boards or ()) <= len(view.grades)
    are_known = bool(view.grades) and all(is_puzzle(grade.puzzle) for grade in view.grades)
    return fits and are_known and all(len(entrant.times) == legs for entrant in view.players)
