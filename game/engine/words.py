"""The sentences of hints that belong to no one puzzle, and the way in to each puzzle's own."""

from collections.abc import Iterable

from game.engine.board import SENTENCE_LIMIT, Board
from game.engine.marks import SHADED, UNSHADED, Cell, Mark, Value, square_name
from game.engine.messages import Wording, _
from game.engine.puzzle import Puzzle
from game.engine.steps import MISTAKE, REVEAL, WHAT_IF, Step

TITLES = {MISTAKE: _("A mistake"), REVEAL: _("Reveal a square"), WHAT_IF: _("What if")}


def listing(items: Iterable[object], joint: str = "and") -> str:
    """Items as a sentence lists them: "1, 2 and 3"."""
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {joint} {last}" if others else last


def fitting(*sentences: str) -> str:
    """The first wording that fits the card, or else the last."""
    return next((text for text in sentences if len(text) <= SENTENCE_LIMIT), sentences[-1])


def cell_name(board: Board, cell: Cell) -> str:
    return str(square_name(board.shape.size, cell))


def value_name(value: Value) -> str:
    return {SHADED: "shaded", UNSHADED: "unshaded"}.get(value, str(value))


def claim(board: Board, mark: Mark, verb: str = "is") -> str:
    return f"{cell_name(board, mark.cell)} {verb} {value_name(mark.value)}"


def technique_title(puzzle: Puzzle, key: str) -> Wording:
    if key in TITLES:
        return TITLES[key]
    pages = puzzle.guide().techniques
    titles = (page.title for page in pages if page.technique == key)
    return next(titles, key.replace("-", " ").capitalize())


def where(board: Board, step: Step) -> str:
    if step.technique == MISTAKE:
        count = len({mark.cell for mark in step.removes})
        squares = "One square is" if count == 1 else f"{count} squares are"
        return f"{squares} wrong, so the board cannot be finished as it stands."
    if step.technique == REVEAL:
        return "The coach cannot find a reason for any square here, but it can reveal one."
    if step.technique == WHAT_IF:
        return f"Try a value in {cell_name(board, step.removes[0].cell)} and see where it leads."
    return board.words.where(step)


def why(board: Board, step: Step) -> str:
    if step.technique == MISTAKE:
        first, *others = step.removes
        wrong = "; ".join(claim(board, mark, "is not") for mark in step.removes)
        return fitting(
            f"In the solution, {wrong}.",
            f"In the solution, {claim(board, first, 'is not')}, "
            f"and the other {len(others)} marked entries are wrong too.",
        )
    if step.technique == REVEAL:
        return "No step that the coach can explain was found, so this one comes from the solution."
    if step.technique == WHAT_IF:
        supposed, length = step.removes[0], len(step.chain) - 1
        when = "at once" if length == 0 else f"after {length} step{'s' * (length > 1)}"
        return (
            f"If {claim(board, supposed, 'were')}, the board would reach a dead end {when}. "
            f"So it is not {value_name(supposed.value)}."
        )
    return board.words.why(step)


def what(board: Board, step: Step) -> str:
    if step.technique == MISTAKE:
        cells = dict.fromkeys(mark.cell for mark in step.removes)
        names = "; ".join(cell_name(board, cell) for cell in cells)
        return fitting(f"Erase {names}.", f"Erase the {len(cells)} marked squares.")
    if step.technique == REVEAL:
        values = listing(value_name(mark.value) for mark in step.places)
        return f"{cell_name(board, step.places[0].cell).capitalize()} is {values}."
    if step.technique == WHAT_IF:
        return f"So {claim(board, step.removes[0], 'is not')}."
    return board.words.what(step)


def pages(board: Board, step: Step) -> list[tuple[str, Step]]:
    """A step's reasoning, one card at a time, each with the marks to draw beside it."""
    if step.technique != WHAT_IF:
        return [(why(board, step), step)]
    supposed = step.removes[0]
    supposition = Step(WHAT_IF, places=(supposed,), cells=(supposed.cell,))
    conclusion = f"That is a dead end, so {claim(board, supposed, 'is not')}."
    return [
        (f"Suppose {claim(board, supposed)}.", supposition),
        *((fitting(consequence(board, link), why(board, link)), link) for link in step.chain),
        (conclusion, step),
    ]


def consequence(board: Board, link: Step) -> str:
    """A link of a what-if. What it writes is only supposed, so the player is not told to."""
    claims = "; ".join(claim(board, mark) for mark in link.places)
    return f"{why(board, link)} Then {claims}." if claims else why(board, link)


def full_text(board: Board, step: Step) -> str:
    """All that there is to say of a step, for a terminal."""
    if step.technique == WHAT_IF:
        opening, *_, closing = (text for text, _ in pages(board, step))
        return " ".join([opening, *(consequence(board, link) for link in step.chain), closing])
    if step.places or step.technique == MISTAKE:
        return f"{why(board, step)} {what(board, step)}"
    return why(board, step)
