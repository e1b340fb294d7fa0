"""A hint's picture: its sentence above its cases, a page at a time."""

from collections import Counter
from functools import partial

from game.engine.board import Board
from game.engine.cases import Case
from game.engine.marks import Marks
from game.engine.words import HintPage, claims, technique_title
from game.puzzles import puzzle_named
from game.text.messages import Message, Wording, _, capitals, joined
from game.ui.boards.look import Coaching, coaching_of, masks
from game.ui.boards.sketches import sketch
from game.ui.field.cases import CaseLayout, strip_labels
from game.ui.toolkit.box import Box
from game.ui.toolkit.inputs import Pointer
from game.ui.toolkit.layout import At, Column, FirstFit, Fitted, HandedRow, Kept, Layers, Slot
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pager, Pages
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.typeface import SMALLEST_JAPANESE
from game.ui.toolkit.widgets import (
    Announcement,
    Area,
    Drawing,
    Illustration,
    Node,
    Panel,
    Paragraph,
    Text,
)

_MOST_UNPILED = 10
_MOST_ALIKE = 4  # beyond either, cases that fail for the same reason share a place
_WIDE = 2.6  # a panel of this shape has its sentence beside its cases


class HintPanel:
    def __init__(self, board: Board, written: Marks, page: HintPage) -> None:
        self._board = board
        self.page = page
        self.title = technique_title(puzzle_named(board.puzzle), page.step.technique)
        self.chosen: Case | None = None  # it is laid on the board
        self.pages = Pages("cases")
        self._targets = dict.fromkeys(masks(page.step.places), 0) | masks(page.step.removes)
        self._written = page.known(written)
        cases = () if page.figure.traced else page.figure.cases
        causes = Counter(_cause(case) for case in cases if case.objection)
        crowded = len(cases) > _MOST_UNPILED or max(causes.values(), default=0) > _MOST_ALIKE
        piles: dict[object, list[Case]] = {}
        for index, case in enumerate(cases):
            alike = case.objection and crowded and _cause(case)
            piles.setdefault(alike or index, []).append(case)
        self._piles = list(piles.values())
        self._box = Kept(self._build)
        self._layout: tuple[object, CaseLayout] | None = None
        self._cells: dict[int, Rect] = {}  # of the piles that are shown, by number

    def coaching(self, answer: bool = True) -> Coaching:
        return coaching_of(self.page, answer, self.chosen)

    def choose_next(self) -> None:
        """Each case in turn, and then none."""
        order = [None, *(case for pile in self._piles for case in pile)]
        self.chosen = order[(order.index(self.chosen) + 1) % len(order)]
        self.pages.show(next((n for n, pile in enumerate(self._piles) if self.chosen in pile), 0))

    def _top(self, pile: list[Case]) -> Case:
        return self.chosen if self.chosen and self.chosen in pile else pile[0]

    def _touch(self, pointer: Pointer) -> None:
        for number in self.pages.shown if pointer.phase == "down" else ():
            if self._cells[number].holds(pointer.pos):
                pile = self._piles[number]
                order = [None, *pile, None]
                self.chosen = order[order.index(self.chosen if self.chosen in pile else None) + 1]

    # Composing

    def box(self, m: Metrics, caption: Wording, tone: Colour = "focus") -> Box:
        if not any(self.chosen in self._piles[number] for number in self.pages.shown):
            self.chosen = None  # its page was turned
        return self._box.of(m, caption, tone, (self.chosen, self.pages.shown))

    def _build(self, m: Metrics, caption: Wording, tone: Colour, _state: object) -> Box:
        news = Announcement(self.page.figure.sentence, caption, tone)
        return Layers(Fitted(partial(self._panel, m, caption, tone)), news)

    def _panel(self, m: Metrics, caption: Wording, tone: Colour, rect: Rect) -> Box:
        """It shrinks, if its pictures cannot grow to fill it."""
        padding = 14 if m.roomy else 7 if m.compact else 10
        inside = rect.inflate(-2 * m.px(padding), -2 * m.px(padding))
        panel = Panel(self._contents(m, caption, tone, inside).padded(padding, padding * 0.7))
        height = panel.height(m, rect.width).preferred
        if self._piles:
            height += len(self._piles) * self._layout_in(m, inside).most_height(inside.width)
        return At(rect.centred(rect.width, height), panel)

    def _contents(self, m: Metrics, caption: Wording, tone: Colour, rect: Rect) -> Box:
        is_wide = bool(self._piles) and rect.width > _WIDE * rect.height and not m.compact
        name = self._name(m, caption, tone, rect.width * 2 // 5 if is_wide else rect.width)
        if (traced := self.page.figure.traced) and traced.objection:
            return self._story(m, name, traced.objection.story)
        if not self._piles:
            return Column(name, Paragraph(self.page.figure.sentence, 26, align="left"), gap=6)
        is_large = m.roomy or rect.height > m.px(400)
        sentence = Paragraph(self.page.figure.sentence, 23 if is_large else 18, align="left")
        cases = self._cases(m, rect)
        if is_wide:
            return HandedRow(Column(name, sentence, gap=3).grows(2), cases.grows(3))
        return Column(name, sentence, cases, gap=8 if m.roomy else 3)

    def _story(self, m: Metrics, name: Box, story: list[Message]) -> Box:
        """The picture is on the board. Here each arrow is put in words, where there is room."""
        size = 23 if m.roomy else 18
        sentence = Paragraph(self.page.figure.sentence, size, align="left")
        *arrows, ending = story
        told = Column(
            Paragraph(joined(arrows, "\n"), size - 2, align="left"),
            Paragraph(ending, size - 2, "wrong_text", align="left"),
            gap=2,
        )
        whole = Column(name, sentence, Panel(told.padded(8, 4), "plate"), gap=8 if m.roomy else 3)
        return FirstFit(whole, Column(name, sentence, gap=3))

    def _name(self, m: Metrics, caption: Wording, tone: Colour, width: int) -> Box:
        """The technique's alone, if there is no room for more."""
        fits = m.width_of(capitals(caption), "BlackIt", SMALLEST_JAPANESE) <= width
        words = capitals(caption if fits else self.title)
        if m.roomy:
            return Text(words, 26, "accent" if tone == "focus" else tone, "Shout", "left")
        return Text(words, 13, tone, "Bold", "left")

    def _layout_in(self, m: Metrics, panel: Rect) -> CaseLayout:
        if self._layout is None or self._layout[0] != (m, panel):
            texts = [_words(pile) for pile in self._piles]
            self._layout = ((m, panel), CaseLayout(m, self._piles[0][0].frame, texts, panel))
        return self._layout[1]

    def _cases(self, m: Metrics, panel: Rect) -> Box:
        frame = self._piles[0][0].frame
        layout = self._layout_in(m, panel)

        def cell(number: int) -> Box:
            return Layers(Slot(layout.least), Fitted(partial(self._cell, m, layout, number)))

        pager = Pager(
            self.pages,
            range(len(self._piles)),
            cell,
            most_columns=4,
            aspect=(len(frame[0]) + 2.5) / len(frame),
            gap=8 if m.roomy else 4,
        )
        labels_room = layout.label_height / m.unit
        for_labels = Box().tall(labels_room, least=labels_room) if layout.is_strip else None
        cells = Column(for_labels, pager, gap=0)
        return Layers(Area("cases", self._touch), cells, Drawing(describe=self._describe))

    def _cell(self, m: Metrics, layout: CaseLayout, number: int, rect: Rect) -> Box:
        self._cells[number] = rect
        pile = self._piles[number]
        case = self._top(pile)
        first = self._cells[self.pages.shown.start]
        plan = layout.plan((first.width - 1, first.height - 1))  # cells may differ by a pixel
        image = sketch(self._board, self._written, case, plan.pitch, self._targets)
        spot = plan.picture.move(*rect.topleft).centred(*image.size)
        outline: Colour | None = "right_text" if plan.has_card and not case.objection else None
        if case is self.chosen:
            outline = "focus"
        words = plan.words.move(*rect.topleft)
        labels = None
        if layout.is_strip and (plan.has_card or number == self.pages.shown.start):
            cells = case.frame[0]
            bottom = spot.top if plan.has_card else rect.top  # clear of the cell's outline
            above = Rect(spot.left, bottom - layout.label_height, spot.width, layout.label_height)
            names = strip_labels(m, self._board.shape.size, cells, self._targets, plan.pitch)
            labels = At(above.centred(plan.pitch * len(cells), above.height), names)
        return Layers(
            Panel(None, "plate", outline) if plan.has_card or outline else None,
            At(spot, Illustration(lambda size: image)),
            labels,
            At(words, layout.verdict(_words(pile, case), not case.objection, words)),
        )

    def _describe(self, rect: Rect) -> list[Node]:
        nodes = []
        for index, number in enumerate(self.pages.shown):
            pile = self._piles[number]
            case = self._top(pile)
            parts = [*claims(self._board.shape, case), _words(pile, case)]
            said = joined(filter(None, parts), ", ")
            place = self._cells[number]
            nodes.append(Node(f"case-{index}", place, said, "button", on=case is self.chosen))
        return nodes


def _cause(case: Case) -> object:
    return case.objection and (case.objection.words, case.objection.witnesses)


def _words(pile: list[Case], case: Case | None = None) -> Wording:
    case = case or pile[0]
    if not case.objection:
        return case.label or (_("fits") if case.frame[1:] else "")
    said = case.objection.words
    if case.label and not pile[1:]:
        said = joined([case.label, said], ": ")
    return _("{cause} (×{count})", cause=said, count=len(pile)) if pile[1:] else said
