"""The list of rooms, one room's page, and what can be done there."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Response

from game.app import room_labels
from game.host import clock, limits, problems
from game.host.problems import Refused
from game.host.rooms import events, rules
from game.host.rooms.events import Event
from game.host.rooms.room import Room, Seat
from game.host.rooms.view import view_of
from game.host.web import wall
from game.host.web.addresses import host_address
from game.host.web.callers import room_code
from game.host.web.desk import grid
from game.host.web.desk.board_picture import picture_of
from game.host.web.desk.session import Desk, Reader, Typed, Writer, back_to, csv_file, download
from game.host.web.desk.step_cards import card_of
from game.host.web.pages import language_code
from game.play.rooms import join_address
from game.printing import Format, make_booklet
from game.printing.paper import usual_paper
from game.text.messages import Message

router = APIRouter(include_in_schema=False)

PageNumber = Annotated[int, Query(ge=0, le=100_000)]
_ON_A_PAGE = 20


@router.get("/desk")
def list_rooms(desk: Reader, page: PageNumber = 0) -> Response:
    rooms = desk.host.rooms.newest(page * _ON_A_PAGE, _ON_A_PAGE + 1)
    return desk.page(
        "rooms",
        rooms=rooms[:_ON_A_PAGE],
        on_the_wall=[room.code for room in desk.host.on_the_wall(clock.now())[:1]],
        page=page,
        has_more=len(rooms) > _ON_A_PAGE,
        is_local=not desk.host.settings.address,
        has_site=bool(desk.host.settings.site),
    )


@router.get("/desk/rooms/{code}")
def show_room(code: str, desk: Reader, player: int | None = None) -> Response:
    return _room_page(desk, code, player)


def _room_page(
    desk: Desk, code: str, player: int | None, complaint: Message | None = None
) -> Response:
    room = desk.host.rooms.get(room_code(code))
    rows = _rows(desk, room)
    chosen = next((row for row in rows if row.standing.seat.player == player), None)
    shown = chosen or next((row for row in rows if row.written), None)
    view = view_of(room, clock.now())
    return desk.page(
        "room",
        422 if complaint else 200,
        room=room,
        rows=rows,
        figures={one.player: room_labels.standing(view, one) for one in view.players},
        chosen=chosen,
        shown=shown,
        waits=grid.where_they_wait(rows),
        join=join_address(host_address(desk.request), room.code),
        longest_name=limits.NAME_LETTERS,
        complaint=complaint,
        **_board_of(room, shown),
    )


def _board_of(room: Room, row: grid.PlayerRow | None) -> dict[str, Any]:
    """A pupil's board as a picture, and as text for a screen reader."""
    if row is None or row.board is None or not row.written:
        return {"picture": None}
    board = room.boards[row.board].deal.board
    return {
        "picture": picture_of(board, row.written, row.step.cells if row.step else ()),
        "position": board.picture(row.written),
    }


def _rows(desk: Desk, room: Room) -> list[grid.PlayerRow]:
    return grid.rows_of(room, desk.host.positions.of(room), clock.now())


@router.get("/desk/rooms/{code}/players/{player}/step")
def show_step(code: str, player: int, desk: Reader) -> Response:
    """This page stands still, so that a teacher can talk it through."""
    room = desk.host.rooms.get(room_code(code))
    row = next((one for one in _rows(desk, room) if one.standing.seat.player == player), None)
    if row is None or row.board is None or row.step is None:
        return back_to(f"/desk/rooms/{room.code}?player={player}")
    board = room.boards[row.board].deal.board
    cards = [card_of(board, row.written, page) for page in row.step.pages]
    return desk.page("step", room=room, shown=row, cards=cards, **_board_of(room, row))


@router.get("/desk/rooms/{code}/wall")
def show_code(code: str, desk: Reader) -> Response:
    room = desk.host.rooms.get(room_code(code))
    return wall.room_page(desk.host, desk.request, room, clock.now())


@router.get("/desk/rooms/{code}/results.csv")
def results(code: str, desk: Reader) -> Response:
    room = desk.host.rooms.get(room_code(code))
    return csv_file(room.code, grid.csv_columns(room), map(grid.csv_row, _rows(desk, room)))


@router.get("/desk/rooms/{code}/boards.pdf")
def worksheet(code: str, desk: Reader) -> Response:
    room = desk.host.rooms.get(room_code(code))
    locale = desk.request.headers.get("accept-language", "").partition(",")[0]
    form = Format(paper=usual_paper([locale]), title=room.plan.title, name_line=True, par=False)
    booklet = make_booklet([one.deal for one in room.boards], form, language_code(desk.request))
    return download(f"{room.code}.pdf", booklet.boards, "application/pdf")


@router.post("/desk/rooms/{code}/{action}")
def act(
    code: str, action: Literal["start", "end", "lock", "unlock", "delete"], desk: Writer
) -> Response:
    rooms = desk.host.rooms
    code = room_code(code)
    match action:
        case "start":
            desk.host.start(code)
        case "end":
            rooms.change(code, lambda room, now: rules.end(room))
        case "lock" | "unlock":
            rooms.change(code, lambda room, now: [events.Locked(action == "lock")])
        case "delete":
            rooms.delete(code)
            return back_to("/desk")
    return back_to(f"/desk/rooms/{code}")


@router.post("/desk/rooms/{code}/players/{player}/rename")
def rename(code: str, player: int, desk: Writer, name: Typed = "") -> Response:
    try:
        checked = desk.host.names.checked(name)
    except Refused as refused:
        return _room_page(desk, code, player, refused.problem.message)
    return _change_seat(desk, code, player, lambda room, seat: rules.rename(room, seat, checked))


@router.post("/desk/rooms/{code}/players/{player}/remove")
def remove(code: str, player: int, desk: Writer) -> Response:
    response = _change_seat(desk, code, player, lambda room, seat: [events.Removed(seat.player)])
    desk.host.database.scrub()
    return response


def _change_seat(
    desk: Desk, code: str, player: int, rule: Callable[[Room, Seat], list[Event]]
) -> Response:
    def for_the_seat(room: Room, now: int) -> list[Event]:
        if player not in room.seats:
            raise Refused(problems.NO_SEAT)
        return rule(room, room.seats[player])

    changed = desk.host.rooms.change(room_code(code), for_the_seat)
    return back_to(f"/desk/rooms/{changed.room.code}?player={player}")
