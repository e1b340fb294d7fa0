"""Everything that decides how a board looks at one moment."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from game.engine.cases import Case
from game.engine.marks import DIGITS, SHADING, Cell, Clue, Mark, Marks, Mask, differing
from game.engine.steps import Review, Step
from game.engine.words import HintPage
from game.play.position import Position

NO_REVIEW = Review((), frozenset(), False)


class Coaching(NamedTuple):
    """The coach's own marks, drawn over the player's without touching them."""

    lit: Collection[Cell] = ()  # all other squares are dimmed, if there are any of these
    clues: Collection[Clue] = ()
    ringed: Collection[Cell] = ()
    outlined: Collection[Cell] = ()
    asked: Collection[Cell] = ()  # drawn with a question mark
    wrong: Collection[Cell] = ()
    placed: Mapping[Cell, Mask] = MappingProxyType({})
    struck: Mapping[Cell, Mask] = MappingProxyType({})
    arrows: Sequence[tuple[Cell, Cell]] = ()


NO_COACHING = Coaching()


class Look(NamedTuple):
    written: Marks
    notes: Marks = ()
    review: Review = NO_REVIEW
    face_down: bool = False
    selected: Cell | None = None
    pressed: Collection[Cell] = ()
    read_clue: Clue | None = None
    coaching: Coaching = NO_COACHING
    heat: Mapping[Cell, float] | None = None  # from 0 to 1
    also_selected: Collection[Cell] = ()
    news: Collection[Cell] = ()  # the squares that a screen reader reads out
    spells_out_clues: bool = False  # even those that are met, and would step back
    pencil: Position | None = None  # for all else that the pencil case has left

    def notes_in(self, cell: Cell) -> Mask:
        return self.notes[cell] if self.notes else 0

    def faulty(self) -> set[Cell]:
        return {cell for fault in self.review.faults for cell in (*fault.cells, *fault.culprits)}

    def cells_unlike(self, other: "Look") -> Collection[Cell]:
        """At least those whose tile or description differs between the two."""
        if not (self._is_plain() and other._is_plain()):
            return range(len(self.written))
        cells = {*self.pressed, *other.pressed}
        if self.review is not other.review:
            cells |= self.faulty() | other.faulty()
        for layer, other_layer in zip(self._layers(), other._layers(), strict=True):
            if layer is not other_layer:
                cells.update(differing(layer, other_layer))
        if digits := (self._selected_mask() ^ other._selected_mask()) & DIGITS:
            cells.update(cell for cell, mask in enumerate(self.written) if mask & digits)
        return cells

    def _is_plain(self) -> bool:
        """As in a round, with nothing laid over the player's marks."""
        return self.pencil is not None and self.coaching is NO_COACHING and self.heat is None

    def _layers(self) -> tuple[Sequence[int], ...]:
        assert self.pencil
        pencil = self.pencil
        bookmarked = (pencil.bookmark or pencil).written
        return self.written, self.notes, pencil.corners, pencil.crosses, pencil.colours, bookmarked

    def _selected_mask(self) -> Mask:
        return 0 if self.selected is None else self.written[self.selected]


def masks(marks: Iterable[Mark]) -> dict[Cell, Mask]:
    result: dict[Cell, Mask] = {}
    for cell, value in marks:
        result[cell] = result.get(cell, 0) | 1 << value
    return result


def coaching_for(step: Step, earlier: Iterable[Step] = (), answer: bool = True) -> Coaching:
    """Lights a step, over the marks of those before it. Without `answer` it asks its square."""
    shown = [*earlier, step] if answer else list(earlier)
    changed = [mark.cell for mark in step.places or step.removes]
    return Coaching(
        lit={*step.cells, *changed},
        clues=step.clues,
        ringed=changed if step.places else (),
        asked=() if answer else changed,
        placed=masks(mark for each in shown for mark in each.places),
        struck=masks(mark for each in shown for mark in each.removes),
    )


def coaching_of(page: HintPage, answer: bool = True, case: Case | None = None) -> Coaching:
    """Lights all that a page's picture rests on, and lays one of its cases on the board."""
    case = case or page.figure.traced
    plain = coaching_for(page.step, page.earlier, answer and not case)
    changed = [mark.cell for mark in page.step.places or page.step.removes]
    plain = plain._replace(outlined=page.figure.subject, ringed=changed)
    cases = [case] if case else page.figure.cases
    lit = {
        *plain.lit,
        *(cell for one in cases if one is case or not one.objection for cell in one.marks),
    }
    lit |= {cell for one in cases if one.objection for cell in one.objection.witnesses}
    if case is None:
        return plain._replace(lit=lit)
    sure = {
        c: sum(part for part in (m & DIGITS, m & SHADING) if part.bit_count() == 1)
        for c, m in case.marks.items()
        if not page.figure.traced or m.bit_count() == 1
    }
    placed = {**plain.placed, **{cell: mask for cell, mask in sure.items() if mask}}
    wrong = case.objection.cells if case.objection else ()
    arrows = case.objection.arrows if case.objection else ()
    struck = dict(plain.struck)
    for arrow in arrows:
        struck[arrow.cell] = struck.get(arrow.cell, 0) | arrow.lost
    return plain._replace(
        lit={*lit, *wrong},
        placed=placed,
        struck=struck,
        wrong=wrong,
        arrows=[(arrow.source, arrow.cell) for arrow in arrows],
    )
