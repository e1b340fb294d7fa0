"""Whoever is raced against: an entry's ghost, the computer, or the person in the other seat."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from game.engine.board import Deal
from game.engine.effort import SquareChange, marks_left
from game.engine.marks import UNSHADED_BIT, Cell, Marks, Mask
from game.engine.symmetry import turned_cell
from game.play.round import Round

LONGEST_TRACE = 700  # changes; of a round with more, only each square's last is kept


class Opponent(Protocol):
    @property
    def finish_millis(self) -> int | None:
        """Their time for the board, once it is known."""

    def written_at(self, millis: int) -> Marks:
        """Their board, so long after their start."""


class Trace(NamedTuple):
    """When each square of a board changed, and to what. The last change finishes the board.

    It is kept as three columns, since every result has one.
    """

    millis: tuple[int, ...]
    cells: tuple[Cell, ...]
    masks: tuple[Mask, ...]

    @classmethod
    def of(cls, changes: Sequence[SquareChange]) -> "Trace":
        return cls(
            millis=tuple(change.millis for change in changes),
            cells=tuple(change.cell for change in changes),
            masks=tuple(change.mask for change in changes),
        )

    @property
    def changes(self) -> list[SquareChange]:
        return list(map(SquareChange, self.millis, self.cells, self.masks))

    def turned(self, size: int, way: int) -> "Trace":
        return self._replace(cells=tuple(turned_cell(cell, size, way) for cell in self.cells))


def trace_of(round_: Round) -> Trace:
    changes = round_.changes
    if len(changes) > LONGEST_TRACE:
        changes = sorted({change.cell: change for change in changes}.values())
    return Trace.of(changes)


class Ghost:
    """A round that plays itself."""

    def __init__(self, deal: Deal, changes: Iterable[SquareChange]) -> None:
        self._board = deal.board
        self._changes = list(changes)
        self.finish_millis = self._changes[-1].millis

    def written_at(self, millis: int) -> Marks:
        givens = self._board.givens
        masks = list(givens)
        for change in self._changes:
            if change.millis <= millis:
                masks[change.cell] = change.mask & self._board.shape.values | givens[change.cell]
        return tuple(masks)


def ghost_of(deal: Deal, trace: Trace) -> Ghost | None:
    """None for a trace that is not of this board being solved."""
    if not trace.changes or max(trace.cells) >= len(deal.solution):
        return None
    ghost = Ghost(deal, trace.changes)
    return None if marks_left(deal, ghost.written_at(ghost.finish_millis)) else ghost


class Person:
    """Somebody at this screen. Once they have finished, their round plays again as a ghost."""

    def __init__(self, round_: Round) -> None:
        self._round = round_
        self._ghost: Ghost | None = None

    @property
    def finish_millis(self) -> int | None:
        return self._round.times[-1] if self._round.finished else None

    def written_at(self, millis: int) -> Marks:
        if self.finish_millis is None or millis >= self.finish_millis:
            return self._round.position.written
        self._ghost = self._ghost or Ghost(self._round.deal, self._round.changes)
        return self._ghost.written_at(millis)


class Completion(NamedTuple):
    """Marks made, right or wrong, so that it gives nothing away."""

    made: int
    out_of: int

    @property
    def share(self) -> float:
        return self.made / max(1, self.out_of)


@lru_cache(maxsize=4)
def completion(deal: Deal, written: Marks, with_givens: bool = False) -> Completion:
    """Givens count only where they are somebody's head start."""
    free = 0 if with_givens else _count(deal.board.givens)
    out_of = _count(deal.solution) - free
    return Completion(made=min(_count(written) - free, out_of), out_of=out_of)


def _count(marks: Marks) -> int:
    return sum((mask & ~UNSHADED_BIT).bit_count() for mask in marks)
