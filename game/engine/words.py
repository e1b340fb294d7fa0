"""A hint, told one picture at a time. Each puzzle's `Words` draws the steps of its own ladder."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.engine.board import Board
from game.engine.cases import Case, Figure, Place, conclusion, in_strip, in_windows, or_else
from game.engine.conclusions import conclusion_of
from game.engine.grid import Grid
from game.engine.marks import (
    SHADED_BIT,
    UNSHADED,
    Marks,
    Mask,
    Shape,
    short_name,
    value_name,
    values_in,
)
from game.engine.premises import Premises
from game.engine.puzzle import Puzzle
from game.engine.steps import MISTAKE, REVEAL, WHAT_IF, WRONG_NOTE, Step
from game.text.messages import Message, Wording, _, all_of, joined, one_of, plural

TITLES = {
    MISTAKE: _("A mistake"),
    WRONG_NOTE: _("A wrong note"),
    REVEAL: _("Reveal a square"),
    WHAT_IF: _("What if"),
}
_NO_REASON = _(
    "The coach has found no reasoning here that a person could follow, but it can reveal a square."
)
_MOST_NAMED = 4  # squares in one sentence


class HintPage(NamedTuple):
    step: Step
    figure: Figure
    earlier: tuple[Step, ...]  # whose marks it takes as found
    supposing: bool = False  # it is part of a what-if

    def known(self, written: Marks) -> Marks:
        """What is written, with all that the earlier pages have placed."""
        marks = list(written)
        for cell, value in (mark for step in self.earlier for mark in step.places):
            marks[cell] |= 1 << value
        return tuple(marks)


def technique_title(puzzle: Puzzle, key: str) -> Wording:
    titles = (page.title for page in puzzle.guide().techniques if page.technique == key)
    return TITLES.get(key) or next(titles, _("A dead end"))


def pages(board: Board, known: Premises, steps: Iterable[Step]) -> list[HintPage]:
    return list(_pages(board, known.grid(board.shape), steps, ()))


def _pages(
    board: Board, grid: Grid, steps: Iterable[Step], earlier: tuple[Step, ...], within: bool = False
) -> Iterator[HintPage]:
    for step in steps:
        if step.technique == WHAT_IF:
            mark = step.removes[0]
            supposed = grid.copy()
            supposed.write(*mark)
            supposition = Step(WHAT_IF, places=(mark,), cells=(mark.cell,))
            facts = {
                "square": short_name(board.shape.size, mark.cell),
                "value": value_name(mark.value),
            }
            opening = Figure(_("Suppose that {square} is {value}.", **facts))
            yield HintPage(supposition, opening, earlier, True)
            yield from _pages(board, supposed, step.chain, (*earlier, supposition), True)
        yield HintPage(step, why(board, step, grid), earlier, within)
        grid.apply(step)
        earlier = (*earlier, step)


def where(board: Board, step: Step) -> Place:
    if step.technique == MISTAKE:
        sentence = plural(
            "One square is wrong, so the board cannot be finished as it stands.",
            "{count} squares are wrong, so the board cannot be finished as it stands.",
            len(step.cells),
        )
        return Place(sentence, ())
    if step.technique == WRONG_NOTE:
        sentence = plural(
            "In one square, your notes rule out the right answer.",
            "In {count} squares, your notes rule out the right answer.",
            len(step.cells),
        )
        return Place(sentence, ())
    if step.technique == REVEAL:
        return Place(_NO_REASON, ())
    if step.technique == WHAT_IF:
        cell = step.removes[0].cell
        square = short_name(board.shape.size, cell)
        return Place(_("Try a value in {square}, and see where it leads.", square=square), (cell,))
    return board.words.where(step.parts[0] if step.parts else step)


def why(board: Board, step: Step, grid: Grid) -> Figure:
    """Its sentence gives the reason, and then what to write."""
    size = board.shape.size
    if step.technique == MISTAKE:
        return Figure(_mistake(size, step))
    if step.technique == WRONG_NOTE:
        named = squares(size, step.cells)
        return Figure(_("Your notes rule out the right answer in {squares}.", squares=named))
    figure = _reason(board, step._replace(places=()) if step.removes else step, grid)
    if not (step.places or step.removes):
        return figure
    # Translators: two whole sentences, and what stands between them.
    both = _("{reason} {conclusion}", reason=figure.sentence, conclusion=conclusion_of(step, grid))
    return figure._replace(sentence=both)


def _reason(board: Board, step: Step, grid: Grid) -> Figure:
    if step.technique == REVEAL:
        return Figure(_("No reasoning that a person could follow helps here."))
    if step.technique == WHAT_IF:
        cell, value = step.removes[0]
        sentence = _(
            "If this square were {value}, you would reach a dead end.", value=value_name(value)
        )
        return in_strip(sentence, [cell], or_else(grid, step, _("a dead end")))
    return _run(board, step, grid) if step.parts else board.words.why(step, grid)


def _run(board: Board, step: Step, grid: Grid) -> Figure:
    """A case for each of its steps, with that step's reason in a few words."""
    cases = [Case(conclusion(grid, part), label=board.words.brief(part)) for part in step.parts]
    sentence = _("Take these in order: each is the only digit or the only place left.")
    if step.places[0].value == UNSHADED:
        sentence = _("Each of these is beside a finished piece, or at a circle that is full.")
        pairs = zip(cases, step.parts, strict=True)
        cases = [case._replace(frame=(part.cells,)) for case, part in pairs]
    return in_windows(sentence, board.shape.size, (), cases)


def _mistake(size: int, step: Step) -> Message:
    cell, value = step.removes[0]
    facts = {"square": short_name(size, cell), "value": value_name(value)}
    if others := len(step.removes) - 1:
        return plural(
            "{square} isn't {value}, and one more entry is wrong. Erase them both.",
            "{square} isn't {value}, and {count} more entries are wrong. Erase them all.",
            others,
            **facts,
        )
    return _("{square} isn't {value}. Erase it.", **facts)


def squares(size: int, cells: Iterable[int]) -> Message:
    """By name, or else by their number."""
    named = sorted(set(cells))
    if len(named) > _MOST_NAMED:
        return plural("{count} marked square", "{count} marked squares", len(named))
    return all_of(short_name(size, cell) for cell in named)


def claims(shape: Shape, case: Case) -> list[Message]:
    """For a screen reader: whether a case fits, and what it supposes."""
    supposed = [
        _("{square} {values}", square=short_name(shape.size, cell), values=_values(shape, mask))
        for cell, mask in case.marks.items()
        if all((mask & facet).bit_count() <= 2 for facet in shape.facets)
    ]
    return [_("Fails") if case.objection else _("Fits"), *supposed]


def _values(shape: Shape, mask: Mask) -> Message:
    """Values of one facet are alternatives; a digit and its shading both hold."""
    facets = sorted(shape.facets, key=lambda facet: not facet & SHADED_BIT)
    choices = (values_in(mask & facet) for facet in facets if mask & facet)
    return joined([one_of(map(value_name, values)) for values in choices], ", ")


class Telling(NamedTuple):
    """A step for a terminal, which has no pictures."""

    sentence: Message  # as on the screen
    cases: int  # that its picture shows
    fitting: list[Wording]  # the labels of those that fit
    because: list[Message]  # why the rest fail; of a what-if, its way to the dead end
    is_a_story: bool  # those are whole sentences, each leading to the next


def telling(board: Board, step: Step, grid: Grid) -> Telling:
    *chain, page = _pages(board, grid.copy(), [step], ())
    cases = page.figure.cases
    causes = [words for case in cases if case.objection for words in case.objection.story]
    return Telling(
        sentence=page.figure.sentence,
        cases=len(cases),
        fitting=list(dict.fromkeys(case.label for case in page.figure.fitting if case.label)),
        because=[link.figure.sentence for link in chain] or list(dict.fromkeys(causes)),
        is_a_story=bool(chain or page.figure.traced),
    )
