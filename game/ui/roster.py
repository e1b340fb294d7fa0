"""The players of a personal device."""

import os
from typing import NamedTuple

from game.names.cleaning import clean_name
from game.play.clock import Now
from game.storage.records import DEVICE
from game.storage.store import Store
from game.text.messages import Wording, _
from game.ui.player import Owner
from game.ui.toolkit.art import AVATARS, avatar_for
from game.ui.toolkit.styles import Style

MOST_PLAYERS = 8


class Profile(NamedTuple):
    id: str
    name: str  # empty until one is given
    avatar: Style
    number: int

    @property
    def title(self) -> Wording:
        return self.name or _("Player {number}", number=self.number)


def profiles(store: Store) -> list[Profile]:
    return [
        Profile(
            player,
            clean_name(store.setting("name", "", player)),
            AVATARS[store.setting("avatar", 0, player) % len(AVATARS)],
            number,
        )
        for number, player in enumerate(store.players(), 1)
    ]


def profile_of(store: Store, player: str) -> Profile:
    return next(one for one in profiles(store) if one.id == player)


def avatar_of(store: Store, name: str) -> Style:
    """A player's own, or else one that the name always gets."""
    own = (one.avatar for one in profiles(store) if one.name.casefold() == name.casefold())
    return next(own, avatar_for(name))


def add_player(store: Store, now: Now, name: str = "") -> str:
    """Ids sort in the order of joining, and differ between devices."""
    player = f"{int(now.wall):09x}{os.urandom(2).hex()}"
    taken = [x.avatar for x in profiles(store)]
    free = (index for index, avatar in enumerate(AVATARS) if avatar not in taken)
    store.set_setting("avatar", next(free, 0), player)
    store.set_setting("name", name, player)
    return player


def at_the_controls(store: Store, now: Now, player: str | None = None) -> Owner:
    """That player, from now on; or whoever played last."""
    known = store.players() or [add_player(store, now)]
    last = store.setting("player", "", DEVICE)
    player = next(one for one in (player, last, known[0]) if one is not None and one in known)
    if player != last:
        store.set_setting("player", player, DEVICE)
    return Owner(store, now, player)
