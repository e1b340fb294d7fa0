"""A player's unfinished matches, of every mode. Only those that are asked for are played over."""

from collections.abc import Iterator

from game.app.player import CurrentPlayer
from game.play.clock import Now
from game.play.match import LiveMatch, Match, resumed
from game.play.results import Result
from game.puzzles.stored_deal import MALFORMED
from game.storage.records import Deletion


class Shelf:
    def __init__(self, player: CurrentPlayer, room: int, now: Now) -> None:
        self.room = room
        self._player = player
        self._opened_at = now
        self._resumed: dict[str, LiveMatch | None] = {}  # None for one that makes no sense
        self._set_aside: set[str] = set()  # another board has ended since these were played

    def __iter__(self) -> Iterator[LiveMatch]:
        """The one played last comes first."""
        for match in reversed(self.stored()):
            if match.id not in self._resumed:
                self._resumed[match.id] = _resume(match, self._opened_at)
            if live := self._resumed[match.id]:
                yield live

    def __len__(self) -> int:
        return sum(self._resumed.get(match.id, True) is not None for match in self.stored())

    def stored(self) -> list[Match]:
        return [one for one in self._player.records.all(Match) if one.player in self._player.ids]

    @property
    def latest(self) -> LiveMatch | None:
        return next(iter(self), None)

    @property
    def in_hand(self) -> LiveMatch | None:
        """The one that Continue goes on with."""
        return next((live for live in self if live.match.id not in self._set_aside), None)

    def pick_up(self, live: LiveMatch) -> None:
        self._set_aside.discard(live.match.id)

    def is_outdated(self) -> bool:
        """Whether an import has ended or taken further any match that was resumed from here."""
        lengths = {match.id: len(match.moves) for match in self.stored()}
        resumed_ = (live.match for live in self._resumed.values() if live)
        return any(lengths.get(match.id) != len(match.moves) for match in resumed_)

    def at_risk(self) -> LiveMatch | None:
        """The board that starting another would cost: on a full shelf, the least played."""
        if len(self) < self.room:
            return None
        boards = [live for live in self if live.match.mode.is_one_board]
        if len(boards) < self.room:
            return None
        return min(reversed(boards), key=_moves_made)

    def not_worth_keeping(self, now: Now) -> list[LiveMatch]:
        """Boards with nothing written in them, unless they are dailies or cost a rating to lose."""
        boards = (live for live in self._resumed.values() if live and live.match.mode.is_one_board)
        empty = [live for live in boards if not (_moves_made(live) or live.table.daily)]
        return [live for live in empty if not self.loss_of(live, now)]

    def loss_of(self, live: LiveMatch, now: Now) -> Result | None:
        """What would count against their rating if it were given up now. A visitor has none."""
        return live.given_up(now) if self._player.credit else None

    def put(self, live: LiveMatch) -> None:
        self._resumed[live.match.id] = live
        self._player.records.write(live.match)

    def take(self, live: LiveMatch) -> None:
        """It is over, and its result takes its place."""
        self._resumed.pop(live.match.id, None)
        if live.match.mode.is_one_board:
            self._set_aside = {match.id for match in self.stored() if match.mode.is_one_board}

    def drop(self, live: LiveMatch) -> None:
        """It leaves no result."""
        self.take(live)
        self._player.records.write(Deletion("match", live.match.id))


def _resume(match: Match, now: Now) -> LiveMatch | None:
    try:
        live = resumed(match)
        if match.clock is None or live.over or not live.table:
            return None
    except MALFORMED:
        return None
    clock = match.clock.read_after_absence(now)
    if live.due(clock.millis(now)):  # it ran out meanwhile, so no wrong clock gave it extra time
        clock = clock._replace(bridged=match.clock.bridged)
    live.match = match._replace(clock=clock)
    return live


def _moves_made(live: LiveMatch) -> int:
    return len(live.round.moves) if live.round else 0
