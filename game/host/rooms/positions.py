"""Where a player is on a board, as their device last said, and what they wait on there."""

from functools import lru_cache
from typing import NamedTuple

from game.engine import words
from game.engine.board import Deal
from game.engine.hints import next_hint
from game.engine.marks import Cell, Marks
from game.engine.premises import Premises
from game.engine.steps import FAULTS, Step
from game.host.clock import MINUTE
from game.host.problems import invalid
from game.host.rooms.room import Room, Seat
from game.play.opponents import completion
from game.play.rooms import Advance
from game.puzzles import puzzle_named
from game.text.messages import Message, Wording, _

STUCK_AFTER = 2 * MINUTE  # with no entry
AWAY_AFTER = MINUTE  # with no word from the device, which reports four times as often
_HINT_SECONDS = 0.5


class Whereabouts(NamedTuple):
    advance: Advance
    edition: int
    written: Marks  # kept only in a set, for the desk
    hints: int
    moved_at: int
    heard_at: int


class Report(NamedTuple):
    """As a device sends it."""

    board: int
    written: Marks
    edition: int | None = None
    hints: int = 0
    idle: int = 0  # since the last entry
    points: int = 0


def whereabouts(room: Room, now: int, seat: Seat, report: Report) -> Whereabouts | None:
    """None for a board that is not in play. Raises Refused."""
    if report.edition not in (None, room.edition) or report.board >= room.open_boards(now):
        return None
    deal = room.boards[report.board].deal
    written = report.written
    if len(written) != len(deal.solution) or not all(map(deal.board.shape.holds, written)):
        raise invalid(_("That position does not fit the board."))
    written = tuple(_with_givens(deal, written))
    made, out_of = completion(deal, written)
    return Whereabouts(
        advance=Advance(seat.player, report.board, made, out_of, report.points),
        edition=room.edition,
        written=written if room.plan.kind == "set" else (),
        hints=report.hints,
        moved_at=max(0, now - report.idle),
        heard_at=now,
    )


def _with_givens(deal: Deal, written: Marks) -> list[int]:
    facets = deal.board.shape.facets
    return [
        given | mask & ~sum(facet for facet in facets if facet & given)
        for given, mask in zip(deal.board.givens, written, strict=True)
    ]


class NextStep(NamedTuple):
    technique: Wording  # the hardest that the next square needs
    where: Message
    pages: tuple[words.HintPage, ...]
    cells: tuple[Cell, ...]
    is_mistake: bool


@lru_cache(maxsize=1024)
def next_step(deal: Deal, written: Marks) -> NextStep | None:
    board = deal.board
    known = Premises(written)
    if not (hint := next_hint(board, deal.solution, known, _HINT_SECONDS)):
        return None
    ladder = [technique.key for technique in board.techniques()]

    def hardness(step: Step) -> int:
        return ladder.index(step.technique) if step.technique in ladder else len(ladder)

    hardest = max((part for step in hint.steps for part in step.parts or [step]), key=hardness)
    place = words.where(board, hint.step)
    is_mistake = hint.step.technique in FAULTS
    return NextStep(
        technique=words.technique_title(puzzle_named(board.puzzle), hardest.technique),
        where=place.sentence,
        pages=tuple(words.pages(board, known, hint.steps)),
        cells=hint.step.cells if is_mistake else place.cells,
        is_mistake=is_mistake,
    )
