"""The form that makes a race, an event or a set."""

from datetime import datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response
from pydantic import BaseModel

from game.app import labels, room_labels
from game.engine.board import TITLE_LIMIT
from game.engine.dealing import BoardKind, kind_teaching
from game.engine.words import technique_title
from game.host import clock, limits
from game.host.problems import Refused, invalid
from game.host.rooms import boards
from game.host.rooms.events import Plan
from game.host.web.desk.session import Desk, Reader, Writer, back_to
from game.play.results import Table
from game.play.rooms import RoomKind, Style
from game.puzzles import KEYS, puzzle_named
from game.puzzles.stored_deal import StoredDeal
from game.text.messages import Message, Wording, _, joined

router = APIRouter(include_in_schema=False)

_RACES: dict[str, tuple[Style, int]] = {
    "one": ("through", 1),
    "three": ("heats", 3),
    "five": ("heats", 5),
    "rush": ("rush", 0),
}
_USUAL_COUNTS = {"race": 1, "event": 3, "set": 6}


class RoomForm(BaseModel):
    title: str = ""
    race: Literal["one", "three", "five", "rush"] = "one"
    source: Literal["level", "technique", "pasted"] = "level"
    level: str = f"{KEYS[0]} 5 easy"
    technique: str = ""
    pasted: str = ""
    puzzle: str = KEYS[0]
    count: int = 1
    opens: str = ""
    closes: str = ""
    players_start: bool = False
    ranked: bool = False
    on_wall: bool = False


@router.get("/desk/new/{kind}")
def blank_form(kind: RoomKind, desk: Reader) -> Response:
    return _form(desk, kind, RoomForm(count=_USUAL_COUNTS[kind], on_wall=True))


@router.post("/desk/new/{kind}")
def create(kind: RoomKind, form: Annotated[RoomForm, Form()], desk: Writer) -> Response:
    style, count = _RACES[form.race] if kind == "race" else ("through", form.count)
    try:
        plan = Plan(
            kind=kind,
            title=form.title,
            style=style,
            ranked=form.ranked,
            players_start=form.players_start,
            on_wall=form.on_wall,
            closes_at=_moment(form.closes),
        )
        opens_at = _moment(form.opens)
        dealt = boards.for_a_rush(form.puzzle) if style == "rush" else _boards(form, count)
        if style == "heats" and len(dealt) != count:
            raise invalid(_("A best of {count} needs that many boards.", count=count))
        room = desk.host.open_room(plan, dealt, opens_at)
    except Refused as refused:
        return _form(desk, kind, form, refused.problem.message)
    return back_to(f"/desk/rooms/{room.code}")


def _form(desk: Desk, kind: RoomKind, form: RoomForm, complaint: Message | None = None) -> Response:
    return desk.page(
        "new_room",
        422 if complaint else 200,
        kind=kind,
        form=form,
        complaint=complaint,
        races={name: room_labels.race_format(*race) for name, race in _RACES.items()},
        puzzles={key: puzzle_named(key).title for key in KEYS},
        levels={name: labels.table_name(Table.of(one)) for name, one in _by_level().items()},
        techniques={name: _technique_name(one) for name, one in _by_technique().items()},
        most_boards=limits.BOARDS,
        longest_title=TITLE_LIMIT,
    )


def _by_level() -> dict[str, BoardKind]:
    return {
        f"{puzzle.key} {size} {level}": BoardKind(puzzle.key, size, level)
        for puzzle in map(puzzle_named, KEYS)
        for size in puzzle.sizes
        for level in puzzle.levels(size)
    }


def _by_technique() -> dict[str, BoardKind]:
    return {
        f"{puzzle.key} {technique}": kind_teaching(puzzle, technique)
        for puzzle in map(puzzle_named, KEYS)
        for technique in puzzle.guide().by_technique
    }


def _technique_name(kind: BoardKind) -> Wording:
    puzzle = puzzle_named(kind.puzzle)
    title = technique_title(puzzle, kind.technique or "")
    return joined([puzzle.title, title, labels.KINDS[kind.level]])


def _boards(form: RoomForm, count: int) -> list[StoredDeal]:
    if form.source == "pasted":
        return boards.pasted([form.pasted])
    by_level = form.source == "level"
    kind = _by_level().get(form.level) if by_level else _by_technique().get(form.technique)
    if kind is None or count < 1:
        raise invalid(_("Choose which boards, and how many."))
    return boards.made(kind, count)


def _moment(text: str) -> int | None:
    try:
        return clock.moment_of(datetime.fromisoformat(text)) if text else None
    except ValueError:
        raise invalid(_("Write a time like this: {example}", example="2030-03-14 14:00")) from None
