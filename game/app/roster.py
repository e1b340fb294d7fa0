"""The players of a device: who there is, and adding, joining and deleting them."""

from collections.abc import Iterable
from typing import NamedTuple

from game.app.player import latest_of
from game.names.cleaning import name_key
from game.play.clock import Now
from game.play.match import Match
from game.storage.records import (
    DEVICE,
    Deletion,
    Draft,
    KeptSet,
    Memo,
    Player,
    Preference,
    SamePlayer,
    Star,
    edit_time,
    new_id,
)
from game.storage.store import Store

MOST_PLAYERS = 8  # that can be added on one device; imports can bring more
_FIRST_PLAYER = "first player"


class Profile(NamedTuple):
    """One person, who has several ids if several players were declared one."""

    id: str  # the one that has their latest name
    ids: tuple[str, ...]
    name: str  # empty until one is given
    avatar: int
    number: int  # from 1, in the order of joining


class Roster:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def seated(self) -> str | None:
        """The id of whoever played last on this device."""
        preference = self._store.get(Preference, DEVICE, "player")
        return str(preference.value) if preference else None

    def profiles(self) -> list[Profile]:
        """Another device's player is left out if they have no name and have done nothing."""
        first = self._store.get(Memo, _FIRST_PLAYER)
        listed = {*self._used_ids(), self.seated, first and first.value}
        groups = [
            group for group in self._groups() if any(one.name or one.id in listed for one in group)
        ]
        return [_profile(group, number) for number, group in enumerate(groups, 1)]

    def profile_of(self, id_: str | None) -> Profile | None:
        return next((one for one in self.profiles() if id_ in one.ids), None)

    def named(self, name: str) -> Profile | None:
        return next((one for one in self.profiles() if name_key(one.name) == name_key(name)), None)

    def is_unused(self, profile: Profile) -> bool:
        return not profile.name and self._used_ids().isdisjoint(profile.ids)

    def seat(self, now: Now, id_: str | None = None) -> str:
        """That player from now on; or else whoever played last, or anybody, or a new one."""
        known = [player.id for group in self._groups() for player in group]
        listed = [profile.id for profile in self.profiles()]
        id_ = next((one for one in (id_, self.seated, *listed, *known) if one in known), None)
        if id_ is None:
            id_ = self.add("", now)
            self._store.write(Memo(_FIRST_PLAYER, id_))
        if id_ != self.seated:
            self._store.write(Preference(DEVICE, "player", id_))
        return id_

    def add(self, name: str, now: Now) -> str:
        taken = {profile.avatar for profile in self.profiles()}
        last_joined = max((player.joined for player in self._store.all(Player)), default=0)
        player = Player(
            id=new_id(),
            name=name,
            avatar=min(set(range(len(taken) + 1)) - taken),
            joined=edit_time(now, last_joined),
            edited=edit_time(now),
        )
        self._store.write(player)
        return player.id

    def give_way(self, unused: Profile, heir: str) -> None:
        """A player who has done nothing hands their seat and their settings to another."""
        settings = [one for one in self._store.all(Preference) if one.player in unused.ids]
        self._store.write(
            *(setting._replace(player=heir) for setting in settings),
            Preference(DEVICE, "player", heir),
            Memo(_FIRST_PLAYER, heir),
        )

    def make_one(self, keeper: Profile, other: Profile, now: Now) -> None:
        """All that either has is then both's. The keeper's name and avatar stay, if named."""
        if not keeper.name:
            keeper, other = other, keeper
        players = [one for one in self._store.all(Player) if one.id in keeper.ids + other.ids]
        edited = edit_time(now, max(player.edited for player in players))
        kept = next(player for player in players if player.id == keeper.id)
        self._store.write(
            SamePlayer(*sorted((keeper.id, other.id))),
            kept._replace(edited=edited),
        )

    def delete(self, profile: Profile) -> None:
        self._store.write(*(Deletion("player", id_) for id_ in profile.ids))

    def _used_ids(self) -> set[str | None]:
        store = self._store
        used: set[str | None] = {one.id for one in store.all(Player) if store.has_results(one.id)}
        used.update(star.player for star in store.all(Star))
        used.update(draft.player for draft in store.all(Draft))
        used.update(kept.player for kept in store.all(KeptSet) if kept.boards)
        used.update(match.player for match in store.all(Match))
        return used

    def _groups(self) -> list[list[Player]]:
        """Each person's records, the first to join first."""
        leaders = _leaders(self._store.all(SamePlayer))
        groups: dict[str, list[Player]] = {}
        for player in sorted(self._store.all(Player), key=lambda one: (one.joined, one.id)):
            groups.setdefault(leaders.get(player.id, player.id), []).append(player)
        return list(groups.values())


def _leaders(links: Iterable[SamePlayer]) -> dict[str, str]:
    """For each linked id, one that stands for all that it is linked to."""
    neighbours: dict[str, set[str]] = {}
    for link in links:
        neighbours.setdefault(link.one, set()).add(link.other)
        neighbours.setdefault(link.other, set()).add(link.one)
    leaders: dict[str, str] = {}
    for leader in neighbours:
        reached = [leader]
        while reached:
            if (id_ := reached.pop()) not in leaders:
                leaders[id_] = leader
                reached += neighbours[id_]
    return leaders


def _profile(group: list[Player], number: int) -> Profile:
    latest = latest_of(group)
    ids = tuple(player.id for player in group)
    return Profile(latest.id, ids, latest.name, latest.avatar, number)
