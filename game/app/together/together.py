"""All that the game has to do with hosts. It contacts one only for a seat or a pairing."""

import os
from collections import deque
from collections.abc import Callable

from game.app.hall import Hall
from game.app.network import Outside, RoomAddress
from game.app.player import CurrentPlayer
from game.app.referee import Referee
from game.app.together.calls import Errand, Line
from game.app.together.outbox import Postbag
from game.app.together.pairing import Pair
from game.app.together.room_line import RoomLine
from game.app.together.seat import Seat, is_of
from game.app.venue import Venue
from game.names.cleaning import name_key
from game.play.clock import Now
from game.play.match import LiveMatch
from game.play.modes.room import leg_of
from game.storage.records import Ticket, Tickets
from game.storage.store import Store
from game.text.messages import Wording

MOST_TICKETS = 12


class Together:
    def __init__(
        self,
        *,
        store: Store,
        outside: Outside,
        hall: Hall,
        venue: Venue,
        player: Callable[[], CurrentPlayer],
        referee: Callable[[], Referee],
    ) -> None:
        line = Line(outside.network, lambda: player().settings.language)
        self.notices: deque[Wording] = deque(maxlen=3)
        self.postbag = Postbag(store, line, self.notices.append)
        self.pair = Pair(store, line, hall, venue, outside.free_bytes)
        self.seat: Seat | None = None
        self._line = line
        self._player = player
        self._referee = referee
        self._errands: list[Errand] = []
        self._news: object = None

    # Tickets

    @property
    def tickets(self) -> tuple[Ticket, ...]:
        """The latest last."""
        kept = self._player().records.get(Tickets, self._player().id)
        return kept.tickets if kept else ()

    @property
    def usual_host(self) -> str:
        return self.tickets[-1].host if self.tickets else self.pair.pairing.host

    def ticket_for(self, address: RoomAddress, name: str = "") -> Ticket | None:
        """Their latest there. Another name is another player."""
        theirs = (one for one in self.tickets[::-1] if name_key(name) in ("", name_key(one.name)))
        return next((one for one in theirs if (one.host, one.code) == address), None)

    def new_ticket(self, address: RoomAddress, name: str) -> Ticket:
        return Ticket(address.host, address.code, os.urandom(16).hex(), name)

    def ticket_of(self, live: LiveMatch) -> Ticket | None:
        return next((one for one in self.tickets if is_of(one, leg_of(live))), None)

    def _keep(self, ticket: Ticket, is_kept: bool = True, is_in_room: bool = False) -> None:
        tickets = [one for one in self.tickets if one.token != ticket.token] + [ticket] * is_kept
        player = self._player()
        player.records.write(Tickets(player.id, tuple(tickets[-MOST_TICKETS:]), is_in_room))

    # The seat

    def sit(self, ticket: Ticket, now: Now) -> Seat:
        self._keep(ticket, is_in_room=True)
        line = RoomLine(self._line, ticket, now)
        self.seat = Seat(line, self._referee(), self.postbag.postings)
        return self.seat

    def stand_up(self, seat: Seat, now: Now) -> None:
        """The seat stays theirs, unless the host has said that it is not."""
        line = seat.line
        seat.in_hand = None
        seat.drop_stale_matches(now)
        seat.close()
        self.seat = None if self.seat is seat else self.seat
        if line.ticket.token in (ticket.token for ticket in self.tickets):
            titled = line.ticket._replace(title=line.view.title if line.view else line.ticket.title)
            self._keep(titled, is_kept=not line.rejection)

    def leave(self, seat: Seat, now: Now) -> None:
        """Of a race, so that nobody waits for them."""
        self._errands.append(Errand(iter([seat.line.post("leave", {})])))
        for live in seat.unfinished():
            self._referee().give_up(live, now)

    def note_end(self, live: LiveMatch, now: Now) -> None:
        """Of any match."""
        self.pair.note_round(now)
        if (leg := leg_of(live)) and (ticket := self.ticket_of(live)):
            self.postbag.add(ticket, leg, live, now)
            if self.seat and self.seat.line.ticket.token == ticket.token:
                self.seat.note_finish(leg, live)

    def pair_by(self, host: str, code: str) -> None:
        self._errands.append(Errand(self.pair.pair_by(host, code, self.notices.append)))

    def update(self, now: Now) -> bool:
        """Whether anything has come in that a screen may be showing."""
        self.postbag.update(now)
        self.pair.update(now)
        if self.seat:
            self.seat.update(now)
        for errand in self._errands:
            errand.update(now)
        self._errands = [errand for errand in self._errands if not errand.is_over]
        before = self._news
        self._news = (self.pair.news, self.seat and self.seat.line.news, len(self.postbag.postings))
        return before is not None and before != self._news
