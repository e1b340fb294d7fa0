"""Putting a name to a result, and deciding from the name whose the result is."""

from game.app.hall import Hall
from game.app.lookups import Lookups
from game.app.player import CurrentPlayer
from game.app.roster import Roster
from game.names.cleaning import clean_name, fitted, name_key
from game.play.clock import Now
from game.play.results import Result, Table
from game.storage import own_results
from game.storage.records import Deletion, UnnamedGuests, edit_time
from game.storage.rows import merit_of
from game.storage.store import Store
from game.text.languages import language_of
from game.text.messages import _, say

_NO_NAME = _("PLAYER")
_NO_INITIALS = "---"
_MOST_WAITING = 20


class Naming:
    def __init__(
        self,
        *,
        store: Store,
        player: CurrentPlayer,
        roster: Roster,
        hall: Hall,
        lookups: Lookups,
        initials: bool,
    ) -> None:
        self.initials = initials  # the venue asks for these, rather than a name
        self._store = store
        self._player = player
        self._roster = roster
        self._hall = hall
        self._lookups = lookups

    @property
    def placeholder(self) -> str:
        """What the name field holds for somebody who has not said who they are."""
        language = language_of(self._player.settings.language)
        return _NO_INITIALS if self.initials else say(_NO_NAME, language)

    @property
    def own_name(self) -> str:
        return fitted(self._player.name, self.initials)

    def offer_for(self, result: Result) -> str:
        return ("" if self._is_guests(result) else self.own_name) or self.placeholder

    def look_ahead(self, table: Table, id_: str) -> None:
        """Asks now for what naming that match's result will need at once."""
        self._hall.has_had_a_go(self._player.name, table, but=id_)

    def would_repeat(self, result: Result, name: str) -> bool:
        """A daily's table takes one first go under each name."""
        taken = self._hall.has_had_a_go(name, result.table, but=result.id)
        has_seen_it = self._is_own(name) and self._player.seen.has(result.link)
        posing = self._is_guests(result) and has_seen_it
        return (taken or posing) and not self._is_placeholder(name)

    def would_give_away(self, result: Result, name: str) -> bool:
        """The first name saved names its player. A different name after that is a guest's."""
        is_anonymous = not self._player.name and self._is_placeholder(name)
        is_own = self._is_own(name) or self._names_the_player(name) or is_anonymous
        return bool(result.player) and not is_own

    def name_unasked(self, result: Result, now: Now) -> Result | None:
        """At the finish: a player who has a name has already said who they are."""
        name = self.own_name
        if result.player and name and result.figure and not self._hall.refuses(name):
            return self.name(result, name, now)
        if not result.player and result.figure:
            self._keep_waiting([*self._waiting(), result])
        return None

    def name(self, result: Result, name: str, now: Now) -> Result:
        name = clean_name(name).strip()
        if not name or not result.ranked:
            raise ValueError("only a ranked result can be named, and only with a name")
        entry = result._replace(
            name=name,
            named_at=edit_time(now, result.named_at),
            repeat=result.repeat or self.would_repeat(result, name),
        )
        if self.would_give_away(result, name):
            entry = entry._replace(player=None)
            self._store.write(Deletion("credit", entry.id))
        elif not self._is_guests(result) and self._names_the_player(name):
            self._player.rename(name, now)
        self._store.write(entry if entry.player or entry.ghost else entry._replace(trace=None))
        self._keep_waiting([one for one in self._waiting() if one.id != entry.id])
        self._lookups.outdate()
        return entry

    def unnamed_in(self, table: Table) -> Result | None:
        """The best result there that whoever is playing could still put their name to."""
        found = [result for result in self._waiting() if result.table == table]
        if self._player.credit:
            own = self._lookups.get(own_results.best_unnamed, self._player.ids, table)
            found += [own] if own else []
        return min(found, key=merit_of, default=None)

    def _waiting(self) -> list[Result]:
        """A device's outlast a restart and a change of player. A visitor's go with them."""
        guests = self._player.records.get(UnnamedGuests)
        return list(guests.results) if guests else []

    def _keep_waiting(self, results: list[Result]) -> None:
        if results != self._waiting():
            self._player.records.write(UnnamedGuests(tuple(results[-_MOST_WAITING:])))

    def _is_guests(self, result: Result) -> bool:
        """Somebody else played it on this player's device."""
        return bool(self._player.credit) and not result.player

    def _names_the_player(self, name: str) -> bool:
        """A visitor is offered again whatever they last typed."""
        if not self._player.credit:
            return True
        return not (self._player.name or self._is_placeholder(name) or self._roster.named(name))

    def _is_own(self, name: str) -> bool:
        return name_key(name) in (name_key(self._player.name), name_key(self.own_name))

    def _is_placeholder(self, name: str) -> bool:
        return name_key(name) == name_key(self.placeholder)
