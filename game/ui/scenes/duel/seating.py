"""Who the duellists are, and how two boards share one screen."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from game.engine.board import Board
from game.names.cleaning import clean_name
from game.play.modes.duel import Side
from game.text.messages import Wording, _
from game.ui.boards import view_of
from game.ui.field.frames import RaceFrame, tightest_frame
from game.ui.field.pad import key_counts
from game.ui.toolkit import styles
from game.ui.toolkit.button import KeySized
from game.ui.toolkit.layout import Column, Row, Slot
from game.ui.toolkit.metrics import Metrics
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


@lru_cache(maxsize=2)
def alone(m: Metrics) -> Seating:
    band = Slot(KeySized())
    seat = Slot()
    Column(band, seat, gap=2).place(m, m.page.inflate(m.px(8), m.px(8)))
    return Seating(Seat(band.rect), (Seat(seat.rect),))


def together(m: Metrics, posture: Posture) -> list[Seating]:
    """The better first."""
    band = Slot(KeySized())
    one = Slot()
    two = Slot()
    whole = m.screen.inflate(-m.gap, -m.gap)
    if posture == "wall":
        halves = Row(one, two) if m.landscape else Column(two, one)
        Column(band.tall(52 if m.compact else 78), halves, gap=2).place(m, whole)
        return [Seating(Seat(band.rect), (Seat(one.rect), Seat(two.rect)))]
    Column(two, band, one, gap=0).place(m, whole)
    across = Seating(Seat(band.rect), (Seat(one.rect), Seat(two.rect, 2)), badged=True)
    Row(one, band.wide(52), two, gap=0).place(m, whole)
    at_the_ends = Seating(Seat(band.rect, 1), (Seat(one.rect, 1), Seat(two.rect, 3)), badged=True)
    return [across, at_the_ends]


def field_in(m: Metrics, size: tuple[int, int], board: Board, badged: bool) -> RaceFrame:
    digits, others = key_counts(board)
    room = Rect(0, 0, *size).inflate(-m.px(12), -m.px(12))
    return tightest_frame(m, room, digits, others + 1, spare=34 if badged else 0)


def square_side(m: Metrics, seating: Seating, board: Board) -> int:
    rect, turns = seating.seats[0]
    at = field_in(m, rect.turned(turns, rect.size).size, board, seating.badged)
    return view_of(board.puzzle)(board, at.board).pitch if at.keys else 0


@lru_cache(maxsize=4)
def best_seating(m: Metrics, posture: Posture, board: Board) -> tuple[Seating, bool]:
    """And whether its squares are large enough for a finger."""
    least = 28 if m.compact else 42
    enough = m.px(80) if m.roomy else least
    choices = together(m, posture)
    seating = max(choices, key=lambda one: min(enough, square_side(m, one, board)))
    return seating, square_side(m, seating, board) >= least
