"""Who the duellists are, and how two boards share one screen."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from game.engine.board import Board
from game.names.cleaning import clean_name
from game.play.modes.duel import Side
from game.text.messages import Wording, _
from game.ui.boards import view_of
from game.ui.field.geometry import Squeezed, squeezed
from game.ui.field.pad import key_counts
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect

Posture: TypeAlias = Literal["wall", "table"]  # side by side, or face to face

STYLES = (styles.ONE, styles.TWO)
INSTRUMENTS = ("mallet", "pluck")


class Seat(NamedTuple):
    rect: Rect
    turns: int = 0


class Seating(NamedTuple):
    band: Seat  # the tug of war, and the menu
    seats: tuple[Seat, ...]
    badged: bool = False  # each seat shows its own player, since the band would be upside down


def name_of(seat: int, side: Side) -> Wording:
    if side.strength is not None:
        return _("Computer")
    return clean_name(side.name) or _("Player {number}", number=seat + 1)


def alone(m: Metrics) -> Seating:
    space = m.space()
    space.gap = m.px(2)
    return Seating(
        Seat(space.top(m.touch)), (Seat(space.rest.inflate(m.px(8), m.px(8)).move(0, m.px(4))),)
    )


def together(m: Metrics, posture: Posture) -> list[Seating]:
    """The better first."""
    if posture == "wall":
        space = m.space(m.inside.inflate(m.px(16), m.px(16)))
        space.gap = m.px(2)
        band = space.top(m.touch + m.px(26) * (not m.compact))
        halves = m.along(space.rest, 2)
        return [Seating(Seat(band), tuple(map(Seat, halves if m.landscape else halves[::-1])))]
    across, along = (m.space(m.screen.inflate(-m.gap, -m.gap)) for _way in range(2))
    across.gap = 0
    along.gap = 0
    high, wide = ((length - m.touch) // 2 for length in across.rest.size[::-1])
    rows = Seat(across.bottom(high)), Seat(across.top(high), 2)
    ends = Seat(along.left(wide), 1), Seat(along.right(wide), 3)
    return [Seating(Seat(across.rest), rows, True), Seating(Seat(along.rest, 1), ends, True)]


def field_in(m: Metrics, size: tuple[int, int], board: Board, badged: bool) -> Squeezed:
    digits, others = key_counts(board)
    room = Rect(0, 0, *size).inflate(-m.px(12), -m.px(12))
    return squeezed(m, room, digits, others + 1, m.type(40) * badged)


def square_side(m: Metrics, seating: Seating, board: Board) -> int:
    rect, turns = seating.seats[0]
    at = field_in(m, rect.turned(turns, rect.size).size, board, seating.badged)
    return view_of(board.puzzle)(board, at.board).pitch if at.keys else 0


@lru_cache(maxsize=4)
def best_seating(m: Metrics, posture: Posture, board: Board) -> tuple[Seating, bool]:
    """And whether its squares are large enough for a finger."""
    least = 28 if m.compact else 42
    choices = together(m, posture)
    seating = max(choices, key=lambda one: min(least, square_side(m, one, board)))
    return seating, square_side(m, seating, board) >= least
