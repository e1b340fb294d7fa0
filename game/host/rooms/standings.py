"""Who stands where in a room."""

from collections import Counter
from typing import NamedTuple

from game.host.rooms.room import Room, Seat


class Standing(NamedTuple):
    seat: Seat
    rank: int | None
    solved: int
    millis: int
    hints: int
    wins: int
    points: int | None


def finish_millis(room: Room, seat: Seat) -> int | None:
    """From the latest start, once they have done all that it asks."""
    if room.plan.style == "heats":
        finish = seat.finishes.get(room.heat)
        return finish.millis if finish else None
    return _total(room, seat) if len(seat.finishes) == room.legs else None


def _total(room: Room, seat: Seat) -> int:
    """From one start, each time includes those before it."""
    times = [finish.millis for finish in seat.finishes.values()]
    has_one_start = room.plan.kind == "race" and room.plan.style != "heats"
    return max(times, default=0) if has_one_start else sum(times)


def heat_wins(room: Room) -> Counter[int]:
    wins: Counter[int] = Counter()
    for board in range(len(room.starts) if room.plan.style == "heats" else 0):
        finishes = [seat.finishes[board] for seat in room.seats.values() if board in seat.finishes]
        if finishes:
            wins[min(finishes, key=lambda finish: finish.millis).player] += 1
    return wins


def standings(room: Room) -> list[Standing]:
    """Of every seat. Equals share a rank."""
    wins = heat_wins(room)
    unranked = [_standing(room, seat, wins[seat.player]) for seat in room.seats.values()]
    if not room.plan.ranked:
        return sorted(unranked, key=lambda one: one.seat.name.casefold())
    ranks: dict[tuple[int, ...], int] = {}
    ranked = []
    for place, one in enumerate(sorted(unranked, key=_merit), 1):
        rank = ranks.setdefault(_merit(one), place)
        ranked.append(one._replace(rank=rank if one.seat.finishes else None))
    return ranked


def _standing(room: Room, seat: Seat, wins: int) -> Standing:
    finishes = seat.finishes.values()
    return Standing(
        seat=seat,
        rank=None,
        solved=sum(finish.boards for finish in finishes),
        millis=_total(room, seat),
        hints=sum(finish.hints for finish in finishes),
        wins=wins,
        points=next((finish.points for finish in finishes), None),
    )


def _merit(one: Standing) -> tuple[int, ...]:
    """The lowest ranks first."""
    if not one.seat.finishes:
        return (1,)
    if one.points is not None:
        return 0, -one.points
    return 0, -one.wins, -one.solved, one.hints, one.millis
