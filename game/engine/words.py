"""A hint, told one picture at a time. Each puzzle's `Words` draws the steps of its own ladder."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.engine.board import Board
from game.engine.cases import Figure, Objection, Place, in_strip, or_else
from game.engine.grid import Grid
from game.engine.marks import SHADED, UNSHADED, Marks, short_name, square_name, value_name
from game.engine.puzzle import Puzzle
from game.engine.steps import MISTAKE, REVEAL, WHAT_IF, Hint, Step
from game.text.messages import Message, Wording, _, all_of, joined, plural

TITLES = {MISTAKE: _("A mistake"), REVEAL: _("Reveal a square"), WHAT_IF: _("What if")}
_MOST_NAMED = 4  # squares in one sentence


class HintPage(NamedTuple):
    step: Step
    figure: Figure
    earlier: tuple[Step, ...]  # whose marks it takes as found
    supposing: bool = False  # it is part of a what-if


def technique_title(puzzle: Puzzle, key: str) -> Wording:
    titles = (page.title for page in puzzle.guide().techniques if page.technique == key)
    return TITLES.get(key) or next(titles, _("A dead end"))


def pages(board: Board, written: Marks, steps: Iterable[Step]) -> list[HintPage]:
    return list(_pages(board, Grid(board.shape, written), steps, ()))


def _pages(
    board: Board, grid: Grid, steps: Iterable[Step], earlier: tuple[Step, ...], within: bool = False
) -> Iterator[HintPage]:
    for step in steps:
        if step.technique == WHAT_IF:
            (mark,) = step.removes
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


def hint_pages(board: Board, written: Marks, hint: Hint) -> list[HintPage]:
    """Where the last groundwork already shows what the square is, its picture is the reason."""
    *groundwork, last = pages(board, written, hint.steps)
    if groundwork and len(last.step.places) == 1:
        before = groundwork[-1]
        cell, value = last.step.places[0]
        facet = board.shape.facet_of(value)
        shown = {case.marks.get(cell, 0) & facet for case in before.figure.fitting}
        if shown == {1 << value} and not (before.step.places or before.step.chain):
            step = before.step._replace(places=last.step.places, removes=())
            if len(board.shape.facets) > 1:  # such a step has no wording that places a value
                return [*groundwork[:-1], before._replace(step=step)]
            return pages(board, written, [*hint.groundwork[:-1], step])
    return [*groundwork, last]


def where(board: Board, step: Step) -> Place:
    if step.technique == MISTAKE:
        sentence = plural(
            "One square is wrong, so the board cannot be finished as it stands.",
            "{count} squares are wrong, so the board cannot be finished as it stands.",
            len(step.cells),
        )
        return Place(sentence, ())
    if step.technique == REVEAL:
        return Place(why(board, step, Grid(board.shape)).sentence, ())
    return board.words.where(step)


def why(board: Board, step: Step, grid: Grid) -> Figure:
    if step.technique == REVEAL:
        return Figure(
            _(
                "The coach has found no reasoning here that a person could follow, "
                "but it can reveal a square."
            )
        )
    if step.technique not in (MISTAKE, WHAT_IF):
        return board.words.why(step, grid)
    cell, value = step.removes[0]
    facts = {"square": short_name(board.shape.size, cell), "value": value_name(value)}
    if step.technique == WHAT_IF:
        cases = or_else(grid, step, lambda mark: Objection(cell, _("a dead end")))
        sentence = _("That is a dead end, so {square} is not {value}.", **facts)
        return in_strip(sentence, [cell], cases)
    if others := len(step.removes) - 1:
        return Figure(
            plural(
                "In the solution {square} is not {value}, and one more entry is wrong.",
                "In the solution {square} is not {value}, and {count} more entries are wrong.",
                others,
                **facts,
            )
        )
    return Figure(_("In the solution {square} is not {value}.", **facts))


def squares(size: int, cells: Iterable[int]) -> Message:
    """By name, or else by their number."""
    named = sorted(set(cells))
    if len(named) > _MOST_NAMED:
        return plural("{count} marked square", "{count} marked squares", len(named))
    return all_of(short_name(size, cell) for cell in named)


def what(board: Board, step: Step) -> list[Message]:
    """A sentence for each value that it writes, or for what it has to be erased."""
    sentences = []
    for cell, value in step.removes if step.technique == MISTAKE else step.places:
        square = square_name(board.shape.size, cell)
        if step.technique == MISTAKE:
            sentences.append(_("Erase {square}.", square=square))
        elif value == SHADED:
            sentences.append(_("Shade {square}.", square=square))
        elif value == UNSHADED:
            sentences.append(_("Mark {square} as unshaded.", square=square))
        else:
            sentences.append(_("Write {digit} in {square}.", digit=value, square=square))
    return list(dict.fromkeys(sentences))


def full_text(board: Board, step: Step, grid: Grid) -> Message:
    """For a terminal, which has no pictures."""
    sentences = []
    for page in _pages(board, grid.copy(), [step], ()):
        sentences.append(page.figure.sentence)
        if step.technique != WHAT_IF:
            labels = dict.fromkeys(case.label for case in page.figure.fitting if case.label)
            causes = dict.fromkeys(
                one.objection.words for one in page.figure.cases if one.objection
            )
            if labels:
                sentences.append(_("What fits: {cases}.", cases=joined(labels, "; ")))
            if causes:
                sentences.append(_("The rest fail: {causes}.", causes=joined(causes, "; ")))
    return joined([*sentences, *what(board, step)], " ")
