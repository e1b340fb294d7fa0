"""In a set that does not rank, how a pupil does is between them and their teacher."""

from collections.abc import Iterable
from typing import NamedTuple

from game.host.rooms.room import Room
from game.play.rooms import Advance


class Audience(NamedTuple):
    """Those who may read the same of a room."""

    pupil: int | None = None  # the only one whose play they may see

    def may_see(self, player: int) -> bool:
        return self.pupil in (None, player)

    def advances(self, advances: Iterable[Advance]) -> list[Advance]:
        return [advance for advance in advances if self.may_see(advance.player)]

    def room(self, room: Room) -> Room:
        """The others are there by name alone."""
        seats = {
            player: seat if self.may_see(player) else seat._replace(finishes={})
            for player, seat in room.seats.items()
        }
        return room._replace(seats=seats)

    def streamed_room(self, room: Room) -> Room:
        """A stream makes one for each pupil at every change, so it leaves the others out."""
        seats = {player: seat for player, seat in room.seats.items() if self.may_see(player)}
        return room._replace(seats=seats)


def audience_of(room: Room, player: int | None, now: int) -> Audience:
    """The key has no player, and before a set opens there is nothing to hide."""
    is_private = not room.plan.ranked and room.state(now) != "countdown"
    return Audience(player if is_private else None)
