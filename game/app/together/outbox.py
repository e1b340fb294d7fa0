"""Results for rooms. Each waits in the store until its host acknowledges or refuses it."""

import json
from collections.abc import Callable

from game.app.together.calls import Errand, Line, Steps, answer_in
from game.play.clock import MatchClock, Now
from game.play.match import LiveMatch
from game.play.modes.room import Leg, moves_for_the_host
from game.play.one_board import LiveRound
from game.storage.records import Outbox, Posting, Ticket
from game.storage.store import Store
from game.text.messages import Wording, _

MOST_WAITING = 1000
_LONGEST_WAIT = 2**31 - 1  # milliseconds, as the host counts them
_SOON_SECONDS = 1
_SELDOM_SECONDS = 30  # once it has waited a good while
_A_GOOD_WHILE = 600_000


class Postbag:
    def __init__(self, store: Store, line: Line, tell: Callable[[Wording], None]) -> None:
        self._store = store
        self._line = line
        self._tell = tell
        self._now = Now(0, 0)
        self._errands: dict[str, Errand] = {}  # by host, so that a dead one holds up no other

    @property
    def postings(self) -> tuple[Posting, ...]:
        outbox = self._store.get(Outbox)
        return outbox.postings if outbox else ()

    def add(self, ticket: Ticket, leg: Leg, live: LiveMatch, now: Now) -> None:
        posting = Posting(
            id=live.match.id,
            ticket=ticket,
            edition=leg.edition,
            board=leg.board,
            moves=json.dumps(moves_for_the_host(live), separators=(",", ":")),
            hints=live.hints if isinstance(live, LiveRound) else 0,
            waiting=MatchClock(0.0, now),
        )
        self._store.write(Outbox((*self.postings, posting)[-MOST_WAITING:]))
        if errand := self._errands.get(ticket.host):
            errand.hurry()

    def update(self, now: Now) -> None:
        self._now = now
        for host in {posting.ticket.host for posting in self.postings} - self._errands.keys():
            self._errands[host] = Errand(self._deliver(host))
        for errand in self._errands.values():
            errand.update(now)
        self._errands = {host: one for host, one in self._errands.items() if not one.is_over}

    def _deliver(self, host: str) -> Steps:
        while posting := next((one for one in self.postings if one.ticket.host == host), None):
            waited = posting.waiting.read_after_absence(self._now).millis(self._now)
            body = {
                "id": posting.id,
                "edition": posting.edition,
                "board": posting.board,
                "moves": json.loads(posting.moves),
                "hints": posting.hints,
                "waited": min(waited, _LONGEST_WAIT),
            }
            url = f"{host}/api/rooms/{posting.ticket.code}/results"
            yield (exchange := self._line.post(url, posting.ticket.token, body))
            answer = answer_in(exchange)
            if answer.is_final:
                self._tell(_("The host did not take a result. {why}", why=answer.detail))
            elif not (answer.is_good and answer.data.get("id") == posting.id):
                yield _SOON_SECONDS if waited < _A_GOOD_WHILE else _SELDOM_SECONDS
                continue
            self._store.write(Outbox(tuple(one for one in self.postings if one.id != posting.id)))
