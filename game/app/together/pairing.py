"""A paired device: sending its entries and counts to the host, and taking the venue's."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game import __version__
from game.app.hall import Hall
from game.app.network import Exchange
from game.app.together.calls import Answer, Errand, Line, Steps, answer_in
from game.app.venue import Venue
from game.engine.board import TITLE_LIMIT, one_line
from game.names.cleaning import clean_name, name_key
from game.names.screening import NameFilter
from game.play.clock import Now
from game.play.results import Result
from game.play.rooms import is_code
from game.storage import rows, syncing
from game.storage.codec import LARGEST, Unreadable, read_as
from game.storage.records import Pairing, Record, RefusedName
from game.storage.store import Store
from game.storage.syncing import EventPoster, Health, Outgoing
from game.text.messages import Message, Wording, _

SYNC_SECONDS = 5
_UNPAIRED_SECONDS = 60  # between looks at the folder, in which `pair` may have been run
_REVOKED_SECONDS = 300
_POSTER_SECONDS = 60  # that an event stays on the attract loop with no word from the host
_TAKEN = "taken from the host"
_LAST_ROUND = "last round"
_NOT_ANSWERING = _("The host is not answering. Scores wait here until it does.")
_REVOKED = _("The host no longer knows this device. Pair it again.")


class _Reply(NamedTuple):
    received: str
    last: int
    has_more: bool
    event: EventPoster | None


class _Incoming(NamedTuple):
    answer: Answer
    reply: _Reply | None = None
    records: tuple[Record, ...] = ()


def ask_to_pair(line: Line, host: str, code: str) -> Exchange:
    return line.post(f"{host}/api/devices/pair", "", {"code": code})


def pairing_in(answer: Answer, host: str, code: str) -> Pairing | None:
    token = answer.data.get("token")
    is_token = isinstance(token, str) and token.isascii() and token.isalnum()
    return Pairing(host, str(token), code) if answer.is_good and is_token else None


class Pair:
    """It contacts nothing unless the folder holds a pairing."""

    def __init__(
        self,
        store: Store,
        line: Line,
        hall: Hall,
        venue: Venue,
        free_bytes: Callable[[], int | None],
    ) -> None:
        self.pairing = Pairing()
        self.trouble: Message | None = None
        self.news = 0
        self._store = store
        self._line = line
        self._hall = hall
        self._venue = venue
        self._free_bytes = free_bytes
        self._now = Now(0, 0)
        self._poster: EventPoster | None = None
        self._heard_at = 0.0
        self._received: str | None = None  # the host's mark, once it has said
        self._errand = Errand(self._keep_in_step())

    def update(self, now: Now) -> None:
        self._now = now
        self._errand.update(now)

    def hurry(self) -> None:
        self._errand.hurry()

    def note_round(self, now: Now) -> None:
        if self.pairing.host:
            self._venue.note(_LAST_ROUND, max(0, round(now.wall)))
        self.hurry()

    @property
    def event(self) -> EventPoster | None:
        poster = self._poster
        age = self._now.steady - self._heard_at
        if poster is None or age > _POSTER_SECONDS:
            return None
        if poster.closes_in is None:
            return poster
        left = poster.closes_in - round(1000 * age)
        return poster._replace(closes_in=left) if left > 0 else None

    def pair_by(self, host: str, code: str, tell: Callable[[Wording], None]) -> Steps:
        """From a page's address, which has the code in it at every reload."""
        yield (known := self._store.ask(rows.find, Pairing))
        if (known.result() or Pairing()).code == code:
            return
        yield (exchange := ask_to_pair(self._line, host, code))
        answer = answer_in(exchange)
        if pairing := pairing_in(answer, host, code):
            self._store.write(pairing)
            self.hurry()
        tell(_("This device is paired.") if pairing else answer.detail or _NOT_ANSWERING)

    def _keep_in_step(self) -> Steps:
        while True:
            yield (found := self._store.ask(rows.find, Pairing))
            self._follow(found.result() or Pairing())
            if self.pairing.host:
                yield from self._exchange()
            else:
                yield _UNPAIRED_SECONDS

    def _follow(self, pairing: Pairing) -> None:
        if pairing != self.pairing:
            self.pairing = pairing
            self.trouble = None
            self._poster = None
            self._received = None
            self.news += 1

    def _exchange(self) -> Steps:
        """Encoding and decoding are the worker's, so that no frame waits for them."""
        pairing = self.pairing
        since = self._received
        outgoing = Outgoing([], since or "")
        if since is not None:
            yield (reading := self._store.ask(syncing.changes_after, since))
            outgoing = reading.result()
        yield (free := self._store.run(self._free_bytes))
        body = _body(self._health(free.result()), since or "", outgoing, self._taken)
        yield (exchange := self._line.post(f"{pairing.host}/api/devices/sync", pairing.token, body))
        yield (parsing := self._store.run(partial(_incoming, exchange, self._hall.names)))
        answer, reply, records = parsing.result()
        self._set_trouble(
            None if reply else _REVOKED if answer.problem == "needs-token" else _NOT_ANSWERING
        )
        if reply is None:
            yield _REVOKED_SECONDS if self.trouble is _REVOKED else SYNC_SECONDS
            return
        self._take(reply, records)
        has_more = reply.has_more or reply.received != since
        yield 0 if has_more else SYNC_SECONDS

    def _take(self, reply: _Reply, records: tuple[Record, ...]) -> None:
        self._received = reply.received
        self._hall.take(records)
        self._venue.note(_TAKEN, f"{self.pairing.code} {reply.last}")
        poster = reply.event and _tidied(reply.event)
        self.news += _without_time(poster) != _without_time(self._poster)
        self._poster = poster
        self._heard_at = self._now.steady

    @property
    def _taken(self) -> int:
        """The last of this host's changes that is in the store."""
        code, _space, last = self._venue.memo(_TAKEN, "").partition(" ")
        return int(last) if code == self.pairing.code and last.isdecimal() else 0

    def _set_trouble(self, trouble: Message | None) -> None:
        self.news += trouble != self.trouble
        self.trouble = trouble

    def _health(self, free_bytes: int | None) -> Health:
        wall = max(0, self._now.wall)
        last_round = self._venue.memo(_LAST_ROUND, 0)
        return Health(
            version=__version__,
            clock=round(1000 * wall),
            last_round=max(0, round(1000 * (wall - last_round))) if last_round else None,
            free_bytes=free_bytes and min(free_bytes, LARGEST - 1),
            trouble=self._store.trouble.template if self._store.trouble else "",
        )


def _body(health: Health, since: str, outgoing: Outgoing, after: int) -> str:
    """Its records are JSON already."""
    rest = {"health": health._asdict(), "since": since, "until": outgoing.until, "after": after}
    return f'{{"records": [{",".join(outgoing.records)}], {json.dumps(rest)[1:]}'


def _incoming(exchange: Exchange, names: NameFilter) -> _Incoming:
    answer = answer_in(exchange)
    try:
        reply = read_as(_Reply, answer.data)
    except Unreadable:
        return _Incoming(answer)
    sent: Any = answer.data.get("records")
    records: list[Record] = []
    for record in syncing.sound_records(sent if isinstance(sent, list) else ()):
        if isinstance(record, Result) and names.refuses(record.name):
            records.append(RefusedName(name_key(record.name), hidden=True))
        records.append(record)
    return _Incoming(answer, reply, tuple(records))


def _tidied(poster: EventPoster) -> EventPoster | None:
    leaders = tuple(one._replace(name=clean_name(one.name, TITLE_LIMIT)) for one in poster.leaders)
    tidy = poster._replace(title=one_line(poster.title, TITLE_LIMIT), leaders=leaders)
    return tidy if is_code(poster.code) else None


def _without_time(poster: EventPoster | None) -> EventPoster | None:
    return poster and poster._replace(closes_in=None)
