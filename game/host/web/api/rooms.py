"""Making rooms, and playing in them."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Header, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse

from game.host import clock
from game.host.live.wire import as_json
from game.host.problems import invalid
from game.host.rooms import boards, positions, rules
from game.host.rooms.events import Finished, Plan
from game.host.rooms.privacy import audience_of
from game.host.rooms.standings import standings
from game.host.rooms.view import view_of
from game.host.tokens import hashed, new_token
from game.host.web.addresses import host_address
from game.host.web.api import shapes
from game.host.web.callers import Anyone, Bearer, KeyHolder, room_code
from game.play.rooms import join_address, plain_code
from game.text.messages import _

router = APIRouter(prefix="/api/rooms", tags=["rooms"])

_STREAM = "text/event-stream"
_A_REPEAT: dict[int | str, dict[str, Any]] = {200: {"description": "A repeat"}}


@router.post("", status_code=201)
def create_room(asked: shapes.NewRoom, caller: KeyHolder, request: Request) -> shapes.RoomMade:
    plan = Plan(
        kind=asked.kind,
        title=asked.title,
        style=asked.style,
        ranked=asked.ranked,
        players_start=asked.players_start,
        on_wall=asked.on_wall,
        closes_at=clock.moment_of(asked.closes) if asked.closes else None,
    )
    is_rush = asked.kind == "race" and asked.style == "rush"
    if is_rush == bool(asked.boards):
        raise invalid(_("A Rush makes its own boards, and every other room needs at least one."))
    dealt = boards.for_a_rush(asked.puzzle) if is_rush else boards.pasted(asked.boards)
    opens_at = clock.moment_of(asked.opens) if asked.opens else None
    room = caller.host.open_room(plan, dealt, opens_at)
    caller.host.code_guesses.note_right(caller.address, room.code)
    return shapes.RoomMade(code=room.code, join=join_address(host_address(request), room.code))


@router.delete("/{code}", status_code=204)
def delete_room(code: str, caller: KeyHolder) -> None:
    room, _seat = caller.room(code)
    caller.host.rooms.delete(room.code)


@router.post("/{code}/start")
def start(code: str, caller: KeyHolder) -> Any:
    """Starts a race after its countdown, or a rematch once it is over. It opens an event early."""
    return as_json(view_of(caller.host.start(room_code(code)), clock.now()))


@router.post("/{code}/players", status_code=201, responses=_A_REPEAT)
def join(code: str, asked: shapes.NewPlayer, caller: Anyone, response: Response) -> shapes.Seated:
    host = caller.host
    token = asked.token or new_token()
    with caller.guessing(plain_code(code)):
        seat = host.rooms.get(room_code(code)).seat_of(hashed(token))
    name = seat.name if seat else host.names.checked(asked.name)
    changed = host.rooms.change(
        room_code(code), lambda room, now: rules.join(room, now, name, hashed(token))
    )
    response.status_code = 200 if seat else 201
    seat = changed.room.seat_of(hashed(token))
    assert seat
    return shapes.Seated(player=seat.player, token=token, name=seat.name)


@router.get("/{code}")
def read_room(code: str, caller: Bearer) -> Response:
    host = caller.host
    room, seat = caller.room(code)
    now = clock.now()
    audience = audience_of(room, seat.player if seat else None, now)
    advances = audience.advances(host.positions.of(room).advances)
    view = view_of(audience.room(room), now, advances, host.settings.address)
    return JSONResponse(as_json(view))


@router.get(
    "/{code}/events", response_class=StreamingResponse, responses={200: {"content": {_STREAM: {}}}}
)
async def listen(
    code: str,
    caller: Bearer,
    last_event_id: Annotated[shapes.Count | None, Header()] = None,
    history: bool = True,
) -> Response:
    """Stored events have an id. `room` and `progress` say how things stand, and have none."""
    room, seat = await asyncio.to_thread(caller.room, code)
    player = seat.player if seat else None
    caller.host.hub.check_room_for(room.code, player)
    since = last_event_id or (0 if history else room.last_event)
    stream = caller.host.hub.stream(room, player, since)
    return StreamingResponse(stream, headers={"x-accel-buffering": "no"}, media_type=_STREAM)


@router.post("/{code}/results", status_code=201, responses=_A_REPEAT)
def finish(code: str, asked: shapes.NewResult, caller: Bearer, response: Response) -> shapes.Taken:
    """It is answered only once it is on the disk."""
    claim = rules.Claim(
        asked.id, asked.board, asked.entries(), asked.edition, asked.hints, asked.waited
    )
    changed = caller.act(code, lambda room, now, seat: rules.finish(room, now, seat, claim))
    is_new = any(isinstance(logged.event, Finished) for logged in changed.logged)
    response.status_code = 201 if is_new else 200
    return shapes.Taken(id=asked.id)


@router.get("/{code}/results")
def read_standings(code: str, caller: Bearer) -> list[shapes.StandingRow]:
    """Of those who have a result. In a set that does not rank, a seat gets only its own."""
    room, seat = caller.room(code)
    audience = audience_of(room, seat.player if seat else None, clock.now())
    return [
        shapes.StandingRow(
            rank=one.rank,
            name=one.seat.name,
            solved=one.solved,
            seconds=one.millis / 1000,
            player=one.seat.player,
            hints=one.hints,
            wins=one.wins,
            points=one.points,
        )
        for one in standings(audience.room(room))
        if one.seat.finishes
    ]


@router.post("/{code}/progress", status_code=204)
def report_progress(code: str, asked: shapes.Progress, caller: Bearer) -> None:
    room, seat = caller.room(code)
    report = positions.Report(**asked.model_dump())._replace(written=tuple(asked.written))
    if found := positions.whereabouts(room, clock.now(), seat or caller.seat_in(room), report):
        caller.host.positions.note(room.code, found)


@router.post("/{code}/ready", status_code=204)
def get_ready(code: str, asked: shapes.Readiness, caller: Bearer) -> None:
    """For the start, or for a rematch, where the players start the race."""
    changed = caller.act(code, lambda room, now, seat: rules.ready(room, now, seat, asked.ready))
    if asked.ready:
        caller.host.prepare_rematch(changed.room.code)


@router.post("/{code}/leave", status_code=204)
def leave(code: str, caller: Bearer) -> None:
    caller.act(code, rules.leave)
