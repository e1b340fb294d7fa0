"""A host's room as its players see it. The host writes these values, and the game reads them."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

RoomKind: TypeAlias = Literal["race", "event", "set"]
# All the boards from one start; a start for each board, until somebody has won most; or a Rush.
Style: TypeAlias = Literal["through", "heats", "rush"]
RoomState: TypeAlias = Literal["lobby", "countdown", "running", "over"]

CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0 or O, and no 1, I or L
CODE_LENGTH = 6


def plain_code(text: str) -> str:
    """As it is stored, however it was typed."""
    return re.sub(r"[\s-]", "", text).upper()


def is_code(text: str, length: int = CODE_LENGTH) -> bool:
    return len(text) == length and all(letter in CODE_LETTERS for letter in text)


def spaced(code: str) -> str:
    """As it is shown."""
    return f"{code[: len(code) // 2]} {code[len(code) // 2 :]}"


def join_address(host: str, code: str) -> str:
    return f"{host}/?join={code}"


def host_in(address: str) -> str:
    """As somebody would type it, from a room's address."""
    return address.partition("/?")[0].removeprefix("http://")


class Entrant(NamedTuple):
    player: int
    name: str
    times: tuple[int | None, ...]  # for each board in milliseconds, once it is solved
    millis: int  # in all
    rank: int | None  # None with nothing solved, and in a set that does not rank
    wins: int  # of heats
    points: int | None  # of a Rush that has ended
    ready: bool
    left: bool

    @property
    def solved(self) -> int:
        return sum(time is not None for time in self.times)


class Advance(NamedTuple):
    """How far a player has come on the board that they are at."""

    player: int
    board: int
    made: int = 0  # marks, right or wrong
    out_of: int = 1
    points: int = 0  # so far, in a Rush


class Grading(NamedTuple):
    puzzle: str
    size: int
    level: str
    effort: int | None


class RoomView(NamedTuple):
    code: str
    kind: RoomKind
    title: str
    state: RoomState
    players: tuple[Entrant, ...]  # in the order of their standing
    boards: tuple[str, ...] | None  # the links of those that have been opened
    grades: tuple[Grading, ...]  # of every board
    style: Style
    edition: int  # each rematch is another
    board: int  # the one that the latest countdown is for
    ranked: bool
    players_start: bool  # a race starts when all are ready, and not only from the desk
    locked: bool
    progress: tuple[Advance, ...]
    # Lengths of time in milliseconds, so that no device's own date matters.
    starts_in: int | None
    elapsed: int | None
    closes_in: int | None
    join: str  # empty where the host knows no address that others can reach
    last_event: int


class Lane(NamedTuple):
    entrant: Entrant
    advance: Advance
    share: float  # of the way to the finish
    millis: int | None  # once they are there
    points: int


def lanes_of(view: RoomView, advances: Iterable[Advance]) -> list[Lane]:
    """The leader first."""
    latest = {advance.player: advance for advance in advances}
    lanes = [_lane(view, entrant, latest.get(entrant.player)) for entrant in view.players]
    if view.style == "rush":
        most = max([1, *(lane.points for lane in lanes)])
        lanes = [lane._replace(share=lane.points / most) for lane in lanes]
    return sorted(lanes, key=lambda lane: (-lane.share, lane.millis or 0, lane.entrant.player))


def _lane(view: RoomView, entrant: Entrant, heard: Advance | None) -> Lane:
    is_heat = view.style == "heats"
    times = entrant.times[view.board : view.board + 1] if is_heat else entrant.times
    boards = enumerate(times, view.board if is_heat else 0)
    unsolved = [board for board, time in boards if time is None]
    advance = Advance(entrant.player, next(iter(unsolved), view.board))
    if heard and (heard.board in unsolved or view.style == "rush"):
        advance = heard
    points = advance.points if entrant.points is None else entrant.points
    if not unsolved:
        return Lane(entrant, advance, 1, times[0] if is_heat and times else entrant.millis, points)
    part = advance.made / (advance.out_of + 1)  # a full board with a mistake in it is not there
    return Lane(entrant, advance, (len(times) - len(unsolved) + part) / len(times), None, points)
