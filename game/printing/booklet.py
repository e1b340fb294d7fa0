"""A booklet's pages: the rules, the boards, and the solutions at the back."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.board import LEVELS, Deal
from game.engine.effort import LEVEL_NAMES, par
from game.engine.marks import UNSHADED_BIT
from game.engine.puzzle import Puzzle
from game.jobs.tasks import make_boards
from game.jobs.work import report_progress
from game.printing import GRIDS, Batch, Format
from game.printing.diagram import code_of, draw_board, draw_code
from game.printing.paper import PAPERS
from game.printing.pen import Box, Pen
from game.puzzles import foreign, puzzle_named
from game.puzzles.addresses import web_link
from game.text.messages import Language, Wording, _, capitals, clock_text, joined, say

MARGIN = 13
GAP = 7
LEAST_MODULE = 0.5  # a code's smallest square that a copy keeps apart
_RULES_HEIGHT = 27
_QUIET = 3.5  # the white round a code
_NAME_HEIGHT = 7
_SOLUTIONS = 3, 4


class _Heading(NamedTuple):
    """What stands at the top of each page."""

    subject: Wording
    title: str = ""
    name_line: bool = False


def graded(source: Sequence[Deal] | Batch) -> list[Deal]:
    """Each with its own level, where it came as a custom one."""
    if isinstance(source, Batch):
        return make_boards(source.kind, source.seed, source.boards)
    grades = (
        None if deal.level in LEVELS or not deal.effort else deal.board.grade() for deal in source
    )
    return [
        deal._replace(level=grade.level) if grade else deal
        for deal, grade in zip(source, grades, strict=True)
    ]


def booklet(boards: Sequence[Deal], form: Format, language: Language) -> bytes:
    pen = Pen(PAPERS[form.paper], language)
    puzzles = [puzzle_named(key) for key in dict.fromkeys(one.board.puzzle for one in boards)]
    names = " · ".join(puzzle.title for puzzle in puzzles)
    only_title = "" if boards[1:] else boards[0].byline.title
    pen.pdf.set_title(form.title or only_title or names)
    pen.pdf.set_author(", ".join(filter(None, dict.fromkeys(x.byline.setter for x in boards))))
    heading = _Heading(names, form.title, form.name_line)
    places = _places(pen, heading, GRIDS[form.per_page], puzzles)
    for number, (deal, place) in enumerate(zip(boards, places, strict=False), 1):
        _board(pen, place, number, deal, form, named=len(puzzles) > 1)
        report_progress(number)
    if form.solutions:
        _solutions(pen, boards, form.title)
    return bytes(pen.pdf.output())


def answer_sheets(boards: Sequence[Deal], form: Format, language: Language) -> bytes:
    pen = Pen(PAPERS[form.paper], language)
    pen.pdf.set_title(say(joined(filter(None, [form.title, _("Solutions")])), language))
    _solutions(pen, boards, form.title)
    return bytes(pen.pdf.output())


def _solutions(pen: Pen, boards: Sequence[Deal], title: str) -> None:
    places = _places(pen, _Heading(_("Solutions"), title), _SOLUTIONS)
    for number, (deal, place) in enumerate(zip(boards, places, strict=False), 1):
        side = min(place.width, place.height - 7.5)
        _badge(pen, place.left, place.top, 5.5, number)
        pen.text(deal.byline.title, place.left + 7.5, place.top + 2.75, 3.6, "Bold", 0, side - 7.5)
        draw_board(pen, Box(place.left, place.top + 7.5, side, side), deal.board, deal.solution)
        report_progress(number)


def _places(
    pen: Pen, heading: _Heading, grid: tuple[int, int], puzzles: Sequence[Puzzle] = ()
) -> Iterator[Box]:
    """Begins a page whenever one more is wanted. The rules make the first page's smaller."""
    while True:
        pen.pdf.add_page()
        box = Box(MARGIN, MARGIN, pen.pdf.w - 2 * MARGIN, pen.pdf.h - 2 * MARGIN - 4)
        pen.text(str(pen.pdf.page), pen.pdf.w / 2, box.bottom + 6, 3.4)
        high = 12 if puzzles else 8
        _banner(pen, box._replace(height=high), heading)
        box = box.below(high + 4)
        if heading.name_line:  # on every page, since sheets come apart
            _name_line(pen, box._replace(height=_NAME_HEIGHT))
            box = box.below(_NAME_HEIGHT + 4)
        for puzzle in puzzles:
            _rules(pen, box._replace(height=_RULES_HEIGHT), puzzle, named=len(puzzles) > 1)
            box = box.below(_RULES_HEIGHT + 3)
        if puzzles:
            pen.line(box.left, box.top, box.right, box.top, 0.6)
            box = box.below(4)
            puzzles = ()
        yield from box.grid(*grid, GAP)


def _banner(pen: Pen, box: Box, heading: _Heading) -> None:
    pen.block(box, 1.5)
    left = box.left + 4
    room = box.width - 8
    middle = box.top + box.height / 2
    subject = capitals(heading.subject)
    if not heading.title:
        pen.text(subject, left, middle, box.height * 0.72, "BlackIt", 0, room, white=True)
        return
    pen.text(subject, left + room, middle, 3.8, "BlackIt", 1, white=True)
    room -= pen.width(subject, 3.8, "BlackIt") + 6
    # Upright, since the italic face has only Latin letters.
    pen.text(heading.title, left, middle, box.height * 0.62, "Bold", 0, room, white=True)


def _name_line(pen: Pen, box: Box) -> None:
    size = 4.2
    label = _("Name")
    pen.text(label, box.left, box.bottom - size / 3, size, "Bold", 0)
    pen.line(box.left + pen.width(label, size) + 2, box.bottom, box.right, box.bottom, 0.3)


def _rules(pen: Pen, box: Box, puzzle: Puzzle, named: bool) -> None:
    example = puzzle.guide().example
    side = box.height
    words = box._replace(width=box.width - side - 50)
    caption = Box(box.right - 39, box.top, 39, box.height)
    heading = joined([puzzle.title, _("How to solve")]) if named else _("How to solve")
    for place, head, text in (
        (words, heading, puzzle.rules),
        (caption, _("Example"), example.caption),
    ):
        pen.text(capitals(head), place.left, place.top + 1.6, 3.6, "BlackIt", 0)
        pen.paragraph(text, place.below(4.6), 3.7)
    picture = Box(caption.left - side - 4, box.top, side, side)
    draw_board(pen, picture, example.board, example.written, example.window)


def _board(pen: Pen, box: Box, number: int, deal: Deal, form: Format, named: bool) -> None:
    """The label and the code go beside the board or below it, whichever leaves it larger."""
    title, setter = deal.byline
    words: list[Wording] = [title] if title else []
    if setter:
        words.append(_("by {name}", name=setter))
    if words:
        head = box._replace(height=min(9, box.height / 8))
        box = box.below(1.5 + pen.paragraph(joined(words), head, box.width / 24, "Bold"))
    code = min(50.0, max(21.0, min(box.width, box.height) * 0.3))
    beside = min(box.height, box.width - code - _QUIET)
    below = min(box.width, box.height - code - _QUIET)
    if beside >= below:
        side = beside
        column = min(box.width - beside - _QUIET, 60)
        left = box.left + (box.width - side - _QUIET - column) / 2
        code = min(column, 50, side - 30)
        label = Box(left + side + _QUIET, box.top, column, side - code - _QUIET)
        spot = Box(label.left, box.top + side - code, code, code)
    else:
        side = below
        left = box.left + (box.width - below) / 2
        spot = Box(left + side - code, box.top + side + _QUIET, code, code)
        label = Box(left, spot.top, side - code - _QUIET, code)
    draw_board(pen, Box(left, box.top, side, side), deal.board, deal.board.givens)
    _label(pen, label, number, deal, named, form.par)
    link = deal.board.link()
    site = form.site
    playable = [web_link(site, link)] if site else foreign.addresses(deal.board, deal.byline)[:1]
    draw_code(pen, spot, code_of([*playable, link], code, LEAST_MODULE))


def _label(pen: Pen, box: Box, number: int, deal: Deal, named: bool, with_par: bool) -> None:
    unit = min(1.5, max(1, box.width / 45), box.height / 20)
    board = deal.board
    badge = 8 * unit
    _badge(pen, box.left, box.top, badge, number)
    x = box.left + badge + 2 * unit
    room = box.width - badge - 2 * unit
    name = LEVEL_NAMES.get(deal.level, _("Beyond master"))
    pen.text(capitals(name), x, box.top + 1.7 * unit, 4 * unit, "BlackIt", 0, room)
    step = min(3.6 * unit, room / len(LEVELS))
    for index in range(len(LEVELS)):
        lit = deal.level not in LEVELS[:index]
        pen.disc(x + (index + 0.4) * step, box.top + 6.2 * unit, step * 0.33, 0.3, white=not lit)
    facts: list[Wording] = [puzzle_named(board.puzzle).title] if named else []
    if with_par and (seconds := par(deal)):
        facts.append(_("Par {time}", time=clock_text(1000 * seconds)))
    if not board.shape.boxes:
        facts.append(_("Numbers 1 to {highest}", highest=board.shape.size - 2))
    if any(mask & UNSHADED_BIT for mask in board.givens):
        facts.append(_("A dot means unshaded"))
    rest = box.below(badge + 1.2 * unit)
    if facts:
        pen.paragraph(joined(facts, " · " if box.width > 40 else "\n"), rest, 3.3 * unit)


def _badge(pen: Pen, x: float, y: float, side: float, number: int) -> None:
    pen.block(Box(x, y, side, side), side / 5)
    pen.text(str(number), x + side / 2, y + side / 2, side * 0.75, room=side * 0.85, white=True)
