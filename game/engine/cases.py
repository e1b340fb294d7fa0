"""A reason as a picture: all the ways that things could be, and what crosses some of them out."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias

from game.engine.grid import Grid
from game.engine.marks import (
    DIGITS,
    SHADED_BIT,
    SHADING,
    UNSHADED_BIT,
    Cell,
    Mask,
    digit_in,
    short_name,
    values_in,
)
from game.engine.steps import Step
from game.text.messages import Message, Wording, _, all_of, as_sentence, one_of

Frame: TypeAlias = Sequence[Sequence[Cell]]  # rows of squares, as they are drawn
Suppositions: TypeAlias = Mapping[Cell, Mask]  # a facet of which a mask has no value is left open

MOST_CASES = 8  # what a person can take in from one picture
_COMMON_FRAME = 5  # squares; cases that spread further each get a frame of their own


class Arrow(NamedTuple):
    """One square's value takes some from another."""

    source: Cell
    cell: Cell
    lost: Mask
    words: Message


class Objection(NamedTuple):
    cell: Cell  # where the case breaks
    words: Message  # a few
    witnesses: tuple[Cell, ...] = ()  # the written squares that it rests on
    also: tuple[Cell, ...] = ()  # further squares that are crossed out
    arrows: tuple[Arrow, ...] = ()  # how it comes to break
    is_obvious: bool = False  # the square already has something else written in it

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.cell, *self.also

    @property
    def story(self) -> list[Message]:
        return [*(arrow.words for arrow in self.arrows), self.words]


class Case(NamedTuple):
    marks: Suppositions
    objection: Objection | None = None
    label: Wording = ""
    frame: Frame = ()


class Figure(NamedTuple):
    """The cases that fit come first, and they all bear the sentence out."""

    sentence: Message
    cases: tuple[Case, ...] = ()
    subject: tuple[Cell, ...] = ()  # outlined, where no clue or line stands for it

    @property
    def fitting(self) -> list[Case]:
        return [case for case in self.cases if not case.objection]

    @property
    def traced(self) -> Case | None:
        """A case with arrows. It is its figure's only one, and is drawn on the board itself."""
        return next((one for one in self.cases if one.objection and one.objection.arrows), None)


class Place(NamedTuple):
    """Where to look. It holds the square that will be written, and gives nothing else away."""

    sentence: Message
    cells: tuple[Cell, ...]


def in_strip(sentence: Message, cells: Sequence[Cell], cases: Iterable[Case]) -> Figure:
    return _sorted(sentence, (case._replace(frame=(cells,)) for case in cases))


def in_windows(
    sentence: Message, size: int, context: Iterable[Cell], cases: Iterable[Case]
) -> Figure:
    """Each case is drawn on a piece of the board that holds it, its own frame and `context`."""
    listed = list(cases)
    context = set(context)
    shown = [
        {*context, *one.marks, *chain(*one.frame), *(one.objection.cells if one.objection else ())}
        for one in listed
    ]
    whole = _bounds(size, set[Cell]().union(*shown))
    boxes = [_bounds(size, cells) for cells in shown]
    if max(map(len, whole)) <= _COMMON_FRAME:
        boxes = [whole] * len(boxes)
    high, wide = (max(len(box[axis]) for box in boxes) for axis in (0, 1))

    def frame(rows: range, columns: range) -> Frame:
        top, left = min(rows.start, whole[0].stop - high), min(columns.start, whole[1].stop - wide)
        cells = [[(top + r) * size + left + c for c in range(wide)] for r in range(high)]
        return [*zip(*cells, strict=True)] if wide == 1 else cells

    framed = (case._replace(frame=frame(*box)) for case, box in zip(listed, boxes, strict=True))
    return _sorted(sentence, framed)


def _bounds(size: int, cells: set[Cell]) -> tuple[range, range]:
    rows, columns = [cell // size for cell in cells], [cell % size for cell in cells]
    return range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)


def _sorted(sentence: Message, cases: Iterable[Case]) -> Figure:
    """A long list does without the cases that nobody would think of."""
    listed = sorted(cases, key=lambda one: bool(one.objection))
    if len(listed) > MOST_CASES:
        listed = [
            one for one in listed if not (one.objection and one.objection.is_obvious)
        ] or listed
    return Figure(as_sentence(sentence), tuple(listed))


def tried(grid: Grid, marks: Suppositions, label: Wording = "") -> Case:
    """Crossed out if a square cannot be as supposed; a written square is named before any other."""
    cells = sorted(marks, key=lambda cell: not grid.written[cell])
    objections = (_clash(grid, cell, marks[cell] & f) for cell in cells for f in grid.shape.facets)
    return Case(marks, next(filter(None, objections), None), label)


def _clash(grid: Grid, cell: Cell, wanted: Mask) -> Objection | None:
    if not wanted or wanted & grid.options[cell]:
        return None
    size = grid.shape.size
    square = short_name(size, cell)
    facet = grid.shape.facet_of(values_in(wanted)[0])
    if held := grid.written[cell] & facet & ~wanted:
        words = {
            SHADED_BIT: _("{square} is shaded", square=square),
            UNSHADED_BIT: _("{square} is unshaded", square=square),
        }.get(held, _("{square} is {digit}", square=square, digit=digit_in(held)))
        return Objection(cell, words, is_obvious=True)
    if wanted == UNSHADED_BIT:
        return Objection(cell, _("{square} must be shaded", square=square))
    if wanted == SHADED_BIT:
        dotted = _("{square} is a number", square=square)
        return Objection(
            cell, dotted if facet & DIGITS else _("{square} cannot be shaded", square=square)
        )
    digits = values_in(wanted & DIGITS)
    seen = tuple(peer for peer in grid.shape.peers[cell] if grid.written[peer] & wanted & DIGITS)
    if wanted.bit_count() > 1:
        words = _("{square} cannot be {digits}", square=square, digits=one_of(digits))
    elif seen:
        words = _("sees the {digit} in {square}", digit=digits[0], square=short_name(size, seen[0]))
    else:
        words = _("{digit} is crossed out", digit=digits[0])
    return Objection(cell, words, seen if wanted.bit_count() > 1 else seen[:1])


def each_value(grid: Grid, cell: Cell, facet: Mask, column_first: bool = False) -> list[Case]:
    """The digits that one square's row rules out are one case, and so on."""
    size = grid.shape.size
    peers = grid.shape.peers[cell]
    houses = (
        (_("already in its row: {digits}"), [one for one in peers if one // size == cell // size]),
        (_("already in its column: {digits}"), [one for one in peers if one % size == cell % size]),
        (_("already in its box: {digits}"), peers),
    )
    lost = facet & grid.shape.values & DIGITS & ~grid.options[cell]
    cases = [tried(grid, {cell: 1 << v}) for v in values_in(facet & grid.shape.values & ~lost)]
    for words, house in (houses[1], houses[0]) if column_first else houses:
        seen = {digit_in(grid.written[one]): one for one in house if grid.written[one] & lost}
        if digits := sum(1 << digit for digit in seen if digit):
            said = _(words.template, digits=all_of(values_in(digits)))
            cases.append(Case({cell: digits}, Objection(cell, said, tuple(seen.values()))))
            lost ^= digits
    if lost:
        said = _("crossed out: {digits}", digits=all_of(values_in(lost)))
        cases.append(Case({cell: lost}, Objection(cell, said)))
    return cases


def each_home(grid: Grid, cells: Iterable[Cell], mask: Mask) -> list[Case]:
    """A digit in each of the squares that holds no other. Those that see one copy are one case."""
    digit = values_in(mask & DIGITS)[0]
    facet = grid.shape.facet_of(digit)
    homes = [cell for cell in cells if not grid.written[cell] & facet & ~mask]
    copies = [cell for cell, held in enumerate(grid.written) if held >> digit & 1]
    cases = []
    while copies:
        sights = {one: [c for c in homes if c in grid.shape.peers[one]] for one in copies}
        copy = max(copies, key=lambda one: len(sights[one]))
        if not (seeing := sights[copy]):
            break
        words = _(
            "sees the {digit} in {square}", digit=digit, square=short_name(grid.shape.size, copy)
        )
        objection = Objection(seeing[0], words, (copy,), also=tuple(seeing[1:]))
        cases.append(Case(dict.fromkeys(seeing, 1 << digit), objection))
        homes = [cell for cell in homes if cell not in seeing]
    rest = [tried(grid, {cell: mask}) for cell in homes]
    crossed = [cell for cell in homes if not grid.options[cell] >> digit & 1]
    if crossed[1:]:
        words = _("crossed out: {digits}", digits=digit)
        objection = Objection(crossed[0], words, also=tuple(crossed[1:]))
        cases.append(Case(dict.fromkeys(crossed, 1 << digit), objection))
        rest = [case for case, cell in zip(rest, homes, strict=True) if cell not in crossed]
    return rest + cases


def conclusion(grid: Grid, step: Step) -> dict[Cell, Mask]:
    marks: dict[Cell, Mask] = {}
    for cell, value in step.places:
        marks[cell] = marks.get(cell, 0) | 1 << value
    for cell, value in step.removes:
        facet = grid.shape.facet_of(value) & grid.shape.values
        gone = sum(1 << mark.value for mark in step.removes if mark.cell == cell)
        marks[cell] = grid.options[cell] & facet & ~gone or facet & ~gone
    return marks


def or_else(grid: Grid, step: Step, words: Message, witnesses: tuple[Cell, ...] = ()) -> list[Case]:
    """The conclusion, and its opposite: in one square, standing for the others."""
    first, *others = dict.fromkeys(mark.cell for mark in step.places or step.removes)
    denied = sum(1 << value for cell, value in step.removes if cell == first)
    if step.places:
        denied = SHADING ^ 1 << step.places[0].value
    objection = Objection(first, words, witnesses, also=tuple(others))
    return [Case(conclusion(grid, step)), Case({first: denied}, objection)]


class Combination(NamedTuple):
    """One set of numbers that makes a clue."""

    numbers: Mask
    label: Wording
    places: tuple[Case, ...]  # where it still fits
    obstacle: Message | None = None  # why it fits nowhere
