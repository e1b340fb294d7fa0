"""A room as its players are shown it."""

from collections.abc import Iterable

from game.host.rooms import timing
from game.host.rooms.room import Room
from game.host.rooms.standings import Standing, standings
from game.play.rooms import Advance, Entrant, Grading, RoomView, join_address


def view_of(room: Room, now: int, advances: Iterable[Advance] = (), host: str = "") -> RoomView:
    plan = room.plan
    state = room.state(now)
    opened = room.boards[: room.open_boards(now)]
    start = room.starts[-1] if state == "countdown" else timing.start_without_the_rest(room)
    close = timing.closing_time(room) if state in ("countdown", "running") else None
    return RoomView(
        code=room.code,
        kind=plan.kind,
        title=plan.title,
        state=state,
        players=tuple(_entrant(room, standing) for standing in standings(room)),
        boards=tuple(board.link for board in opened) or None,
        grades=tuple(
            Grading(board.puzzle, board.deal.board.shape.size, board.level, board.effort)
            for board in room.boards
        ),
        style=plan.style,
        edition=room.edition,
        board=room.heat,
        ranked=plan.ranked,
        players_start=plan.players_start,
        locked=room.locked,
        progress=tuple(advance for advance in advances if advance.player in room.seats),
        starts_in=None if start is None else max(0, start - now),
        elapsed=max(0, now - room.starts[-1]) if room.starts and state != "countdown" else None,
        closes_in=None if close is None else max(0, close - now),
        join=host and join_address(host, room.code),
        last_event=room.last_event,
    )


def _entrant(room: Room, standing: Standing) -> Entrant:
    seat = standing.seat
    finishes = map(seat.finishes.get, range(room.legs))
    return Entrant(
        player=seat.player,
        name=seat.name,
        times=tuple(finish.millis if finish else None for finish in finishes),
        millis=standing.millis,
        rank=standing.rank,
        wins=standing.wins,
        points=standing.points,
        ready=seat.ready,
        left=seat.left,
    )
