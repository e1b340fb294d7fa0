"""Putting a name to a result, and deciding from the name whose the result is."""

from game.app.hall import Hall
from game.app.lookups import Lookups
from game.app.player import CurrentPlayer
from game.app.roster import Roster
from game.names.cleaning import clean_name, fitted, name_key
from game.play.clock import Now
from game.play.results import Result, Table
from game.storage import own_results
from game.storage.records import Deletion, edit_time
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
        self._waiting: list[Result] = []  # nobody's results of this sitting, still with no name

    @property
    def placeholder(self) -> str:
        """What the name field holds for somebody who has not said who they are."""
        language = language_of(self._player.settings.language)
        return _NO_INITIALS if self.initials else say(_NO_NAME, language)

    @property
    def own_name(self) -> str:
        return fitted(self._player.name, self.initials)

    def offer_for(self, is_guest: bool) -> str:
        return ("" if is_guest else self.own_name) or self.placeholder

    def would_repeat(self, name: str, table: Table, id_: str, is_guest: bool = False) -> bool:
        """A daily's table takes one first go under each name."""
        taken = self._hall.has_had_a_go(name, table, but=id_)
        posing = is_guest and bool(table.daily) and self._is_own(name)
        return (taken or posing) and not self._is_placeholder(name)

    def name_unasked(self, result: Result, now: Now) -> Result | None:
        """At the finish: a player who has a name has already said who they are."""
        name = self.own_name
        if result.player and name and result.figure and not self._hall.refuses(name):
            return self.name(result, name, now)
        if not result.player and result.figure:
            self._waiting = [*self._waiting, result][-_MOST_WAITING:]
        return None

    def name(self, result: Result, name: str, now: Now, is_guest: bool = False) -> Result:
        """The first name saved names its player. A different name after that is a guest's."""
        name = clean_name(name).strip()
        if not name or not result.ranked:
            raise ValueError("only a ranked result can be named, and only with a name")
        entry = result._replace(
            name=name,
            named_at=edit_time(now, result.named_at),
            repeat=result.repeat or self.would_repeat(name, result.table, result.id, is_guest),
        )
        if not is_guest and self._names_the_player(name):
            self._player.rename(name, now)
        is_own = self._is_own(name) or (not self._player.name and self._is_placeholder(name))
        if entry.player and not is_own:
            entry = entry._replace(player=None)
            self._store.write(Deletion("credit", entry.id))
        self._store.write(entry._replace(trace=None) if entry.assisted else entry)
        self._waiting = [one for one in self._waiting if one.id != entry.id]
        self._lookups.outdate()
        return entry

    def unnamed_in(self, table: Table) -> Result | None:
        """The best result there that whoever is playing could still put their name to."""
        found = [result for result in self._waiting if result.table == table]
        if self._player.credit:
            own = self._lookups.get(own_results.best_unnamed, self._player.ids, table)
            found += [own] if own else []
        return min(found, key=merit_of, default=None)

    def _names_the_player(self, name: str) -> bool:
        """A visitor is offered again whatever they last typed."""
        if not self._player.credit:
            return True
        return not (self._player.name or self._is_placeholder(name) or self._roster.named(name))

    def _is_own(self, name: str) -> bool:
        return name_key(name) in (name_key(self._player.name), name_key(self.own_name))

    def _is_placeholder(self, name: str) -> bool:
        return name_key(name) == name_key(self.placeholder)
