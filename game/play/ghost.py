"""A round that plays itself: when each square was written in, by a person or by the computer."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.engine.board import Deal
from game.engine.effort import SquareChange, marks_left
from game.engine.marks import UNSHADED_BIT, Marks
from game.engine.symmetry import turned_cell

LONGEST_TRACE = 4000  # characters; an entry with more moves is saved without them


class Ghost(NamedTuple):
    name: str
    beats: tuple[SquareChange, ...]  # the last finishes the board

    @property
    def millis(self) -> int:
        return self.beats[-1].millis

    def written(self, givens: Marks, millis: int) -> Marks:
        masks = list(givens)
        for beat in self.beats:
            if beat.millis <= millis:
                masks[beat.cell] = beat.mask | givens[beat.cell]
        return tuple(masks)

    def turned(self, size: int, way: int) -> "Ghost":
        beats = (beat._replace(cell=turned_cell(beat.cell, size, way)) for beat in self.beats)
        return self._replace(beats=tuple(beats))


def trace_of(beats: Iterable[SquareChange]) -> str:
    """As text: the milliseconds since the last beat, the square and what it holds, all in hex."""
    words, last = [], 0
    for millis, cell, mask in beats:
        words.append(f"{millis - last:x}.{cell:x}.{mask:x}")
        last = millis
    return trace if len(trace := " ".join(words)) <= LONGEST_TRACE else ""


def ghost_from(name: str, trace: str, deal: Deal) -> Ghost | None:
    """None for a trace that is not of this board being solved."""
    beats, millis = [], 0
    try:
        for word in trace.split():
            wait, cell, mask = (abs(int(part, 16)) for part in word.split("."))
            beats.append(
                SquareChange(millis := millis + wait, cell, mask & deal.board.shape.values)
            )
        ghost = Ghost(name, tuple(beats))
        return None if marks_left(deal, ghost.written(deal.board.givens, ghost.millis)) else ghost
    except (ValueError, IndexError):
        return None


class Completion(NamedTuple):
    """Marks made, right or wrong, so that it gives nothing away."""

    made: int
    out_of: int

    @property
    def share(self) -> float:
        return self.made / self.out_of


@lru_cache(maxsize=4)
def progress(deal: Deal, written: Marks) -> Completion:
    """Givens count too, so a head start shows."""
    made, out_of = (
        sum((mask & ~UNSHADED_BIT).bit_count() for mask in marks)
        for marks in (written, deal.solution)
    )
    return Completion(min(made, out_of), out_of)
