"""The wall: the race or event that is on, and otherwise the venue's tables."""

from typing import Any, NamedTuple

from fastapi import APIRouter, Request, Response

from game.host import clock, problems
from game.host.clock import SECOND
from game.host.parts import Host
from game.host.problems import Refused
from game.host.rooms.room import Room
from game.host.rooms.view import view_of
from game.host.web.addresses import host_address
from game.host.web.callers import Anyone, room_code
from game.host.web.pages import page
from game.play.results import Result, Table
from game.play.rooms import join_address, lanes_of, plain_code

router = APIRouter(include_in_schema=False)

_TURN = 12 * SECOND  # for each table
_PLACES = 8
_TODAYS_PLACES = 4


class TableShown(NamedTuple):
    table: Table
    entries: list[Result]
    todays: list[Result]


@router.get("/wall")
def wall(caller: Anyone, request: Request) -> Response:
    now = clock.now()
    if rooms := caller.host.on_the_wall(now):
        return room_page(caller.host, request, rooms[0], now)
    return page(
        request,
        "wall/tables.html",
        shown=_table_in_turn(caller.host, now),
        today=clock.local(now).date(),
        **_addresses(caller.host, request),
    )


@router.get("/wall/{code}")
def wall_of_a_room(code: str, caller: Anyone, request: Request) -> Response:
    """Of a room that the wall may show anyway. The desk can show any."""
    with caller.guessing(plain_code(code)):
        room = caller.host.rooms.get(room_code(code))
        if not room.plan.on_wall:
            raise Refused(problems.NO_ROOM)
    return room_page(caller.host, request, room, clock.now())


def room_page(host: Host, request: Request, room: Room, now: int) -> Response:
    view = view_of(room, now)
    facts = _addresses(host, request)
    return page(
        request,
        "wall/room.html",
        room=room,
        view=view,
        lanes=lanes_of(view, host.positions.of(room).advances),
        leaders=[one for one in view.players if one.rank],
        join=join_address(facts["address"], room.code),
        **facts,
    )


def _addresses(host: Host, request: Request) -> dict[str, Any]:
    return {"address": host_address(request), "has_site": bool(host.settings.site)}


def _table_in_turn(host: Host, now: int) -> TableShown | None:
    today = clock.local(now).date()
    if not (tables := [*host.hall.tables(today), *host.hall.tables()]):
        return None
    table = tables[now // _TURN % len(tables)]
    return TableShown(
        table=table,
        entries=host.hall.entries(table, count=_PLACES),
        todays=host.hall.entries(table, on=today, count=_TODAYS_PLACES),
    )
