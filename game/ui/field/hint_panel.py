"""A hint's picture: its sentence above its cases, a page at a time."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from game.engine.board import Board
from game.engine.cases import Case
from game.engine.marks import Marks, short_name, value_name, values_in
from game.engine.words import HintPage, technique_title
from game.puzzles import puzzle_named
from game.text.messages import Message, Wording, _, capitals, joined, one_of, say
from game.text.typesetting import pieces
from game.ui.boards.edges import label
from game.ui.boards.look import Coaching, coaching_of, masks
from game.ui.boards.sketches import sketch
from game.ui.boards.view import verdict_layers
from game.ui.toolkit import images
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import Pointer
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.typeface import LINE_PITCH, SMALLEST, SMALLEST_JAPANESE
from game.ui.toolkit.widgets import Announcement, Area, Drawing, Node, Panel, Text, Widget

_MOST_UNPILED = 10
_MOST_ALIKE = 4  # beyond either, cases that fail for the same reason share a place
_WORDS = 14


class _Plan(NamedTuple):
    pitch: int
    places: list[Rect]  # of one page
    beside: bool  # the words stand beside a strip, and otherwise under a picture


class HintPanel:
    def __init__(self, board: Board, written: Marks, page: HintPage) -> None:
        self._board = board
        self.page = page
        self.title = technique_title(puzzle_named(board.puzzle), page.step.technique)
        self.chosen: Case | None = None  # it is laid on the board
        self._first = 0  # of the piles that are shown
        self._targets = dict.fromkeys(masks(page.step.places), 0) | masks(page.step.removes)
        marks = list(written)
        for cell, value in (mark for step in page.earlier for mark in step.places):
            marks[cell] |= 1 << value
        self._written = tuple(marks)
        cases = page.figure.cases
        causes = Counter(case.objection[1:] for case in cases if case.objection)
        crowded = len(cases) > _MOST_UNPILED or max(causes.values(), default=0) > _MOST_ALIKE
        piles: dict[object, list[Case]] = {}
        for index, case in enumerate(cases):
            alike = case.objection and crowded and case.objection[1:]
            piles.setdefault(alike or index, []).append(case)
        self._piles = list(piles.values())
        self._plan = _Plan(0, [], False)
        self._planned: tuple[Metrics, Rect] | None = None

    def coaching(self, answer: bool = True) -> Coaching:
        return coaching_of(self.page, answer, self.chosen)

    @property
    def has_more(self) -> bool:
        """Once it has been laid out."""
        return len(self._piles) > len(self._plan.places)

    def turn(self) -> None:
        after = self._first + len(self._plan.places)
        self._first = after if after < len(self._piles) else 0
        self.chosen = None

    def choose_next(self) -> None:
        """Each case in turn, and then none."""
        order = [None, *(case for pile in self._piles for case in pile)]
        self.chosen = order[(order.index(self.chosen) + 1) % len(order)]
        at = next((n for n, pile in enumerate(self._piles) if self.chosen in pile), 0)
        self._first = at - at % max(1, len(self._plan.places))

    def _shown(self) -> list[tuple[Rect, list[Case]]]:
        return list(zip(self._plan.places, self._piles[self._first :], strict=False))

    def _top(self, pile: list[Case]) -> Case:
        return self.chosen if self.chosen and self.chosen in pile else pile[0]

    def _touch(self, pointer: Pointer) -> None:
        for place, pile in self._shown() if pointer.phase == "down" else ():
            if place.holds(pointer.pos):
                order = [None, *pile, None]
                self.chosen = order[order.index(self.chosen if self.chosen in pile else None) + 1]

    def widgets(
        self, m: Metrics, rect: Rect, caption: Wording, tone: Colour = "focus"
    ) -> list[Widget]:
        sentence = self.page.figure.sentence
        space = m.space(m.padded(rect, 7 if m.compact else 10, 6))
        space.gap = m.px(3)
        heading = space.top(m.type(13) + 1)
        caption = (
            caption if m.fit(capitals(caption), heading, "Bold", m.type(13)).whole else self.title
        )
        room = space.rest._replace(height=space.rest.height * (36 if self._piles else 100) // 100)
        fit = m.fit(
            sentence,
            room._replace(height=max(room.height, m.type(56))),
            "Semibold",
            m.type(18 if self._piles else 24),
        )
        words = space.top(round(len(fit.lines) * fit.size * LINE_PITCH) + m.px(6))
        if self._piles and self._planned != (m, space.rest):
            self._plan = self._lay_out(m, space.rest)
            self._planned = (m, space.rest)
            self._first -= self._first % len(self._plan.places)
        return [
            Panel(rect),
            Text(heading, capitals(caption), 13, tone, "Bold", "left"),
            Drawing(
                lambda canvas: canvas.text(sentence, words, fit.size, "text", "Semibold", "left")
            ),
            Announcement(sentence, caption, tone),
            *([Area("cases", space.rest, self._touch)] if self._piles else []),
            Drawing(partial(self._paint, m), self._describe),
        ]

    def _lay_out(self, m: Metrics, rect: Rect) -> _Plan:
        """The largest tiles at which all fit on a page, or else the smallest that can be read."""
        frame = self._piles[0][0].frame
        gap = m.px(4)
        rows, columns = len(frame), len(frame[0])
        beside = rows == 1
        size = m.type(_WORDS)
        texts = {_words(pile) for pile in self._piles} - {""}
        largest = m.px(52 if rows * columns < 5 else 36)
        least = max(9, m.px(14 if rows > 1 else 19 if columns > 1 else 28))
        longest = max(
            (
                m.width_of(word.rstrip(" "), "Semibold", size)
                for text in texts
                for word in pieces(say(text, m.language))
            ),
            default=0,
        )
        for pitch, room in product(range(largest, 6, -1), (62, 104)):
            head = (size + 2) * (beside and columns > 1)
            wide = max(pitch * columns + gap, 0 if beside else max(m.type(room), longest))
            if beside and texts:
                wide = pitch * columns + max(m.type(92), longest + size + 2 * gap)
            across = (rect.width + gap) // (wide + gap)
            across = min(across, 1 + (len(self._piles) > 5)) if beside and texts else across
            wide = (rect.width + gap) // max(1, min(across, len(self._piles))) - gap
            box = Rect(0, 0, wide - (pitch * columns + 2 * gap + size) * beside, 9 * size)
            lines = max(
                (
                    len(m.fit(text, box, "Semibold", max(SMALLEST, size - 1)).lines)
                    for text in texts
                ),
                default=0,
            )
            below = round(lines * size * LINE_PITCH)
            high = max(pitch, below) if beside else pitch * rows + below
            down = (rect.height - head + gap) // (high + gap)
            if across * down >= (len(self._piles) if pitch > least else 1):
                break
        across, down = max(1, min(across, len(self._piles))), max(1, down)
        high = min(high, rect.height - head)
        spots = [
            (n // down, n % down) if beside else (n % across, n // across)
            for n in range(across * down)
        ]
        places = [
            Rect(rect.left + x * (wide + gap), rect.top + head + y * (high + gap), wide, high)
            for x, y in spots
        ]
        return _Plan(pitch, places, beside)

    def _paint(self, m: Metrics, canvas: Canvas) -> None:
        pitch, places, beside = self._plan
        for place, pile in self._shown():
            case = self._top(pile)
            image = sketch(self._board, self._written, case, pitch, self._targets)
            space = m.space(place)
            space.gap = m.px(4) * beside
            spot = centred(
                space.left(image.width) if beside else space.top(image.height), *image.size
            )
            if case is self.chosen:
                canvas.centre(
                    images.plate(place.inflate(m.px(4), m.px(4)).size, m.px(5), "plate"),
                    *place.center,
                )
                canvas.centre(
                    images.ring(place.inflate(m.px(6), m.px(6)).size, m.px(5), "focus"),
                    *place.center,
                )
            canvas.stamp(image, spot.topleft)
            colour: Colour = "wrong_text" if case.objection else "right_text"
            if beside and not case.objection and (size := m.type(_WORDS)) < space.rest.width:
                tick = images.stack(size, size, *verdict_layers(True, size / 2, size / 2, size))
                canvas.centre(tick, *space.left(size).center)
            canvas.text(
                _words(pile, case),
                space.rest,
                m.type(_WORDS),
                colour,
                "Semibold",
                "left" if beside else "centre",
            )
            if beside and case.frame[0][1:] and place.top == places[0].top:
                self._label(m, canvas, spot, case.frame[0])

    def _label(self, m: Metrics, canvas: Canvas, strip: Rect, cells: Sequence[int]) -> None:
        size = self._board.shape.size
        pitch = self._plan.pitch
        is_column = cells[1] - cells[0] > 1
        for index, cell in enumerate(cells):
            at = divmod(cell, size)[not is_column]
            roomy = pitch >= max(
                m.type(20), m.width_of(label(3, is_column), "Bold", SMALLEST_JAPANESE) + 2
            )
            text = label(at, is_column) if roomy else str(at + 1)
            box = Rect(
                strip.left + index * pitch,
                self._plan.places[0].top - m.type(_WORDS) - 2,
                pitch,
                m.type(_WORDS),
            )
            canvas.text(text, box, m.type(12), "focus" if cell in self._targets else "muted")

    def _describe(self) -> list[Node]:
        nodes = []
        size = self._board.shape.size
        for index, (place, pile) in enumerate(self._shown()):
            case = self._top(pile)
            claims: list[Message] = [
                _(
                    "{square} {values}",
                    square=short_name(size, cell),
                    values=one_of(map(value_name, values_in(mask))),
                )
                for cell, mask in case.marks.items()
                if mask.bit_count() <= 2
            ]
            said = joined(
                [_("Fails") if case.objection else _("Fits"), *claims, _words(pile, case)], ", "
            )
            nodes.append(Node(f"case-{index}", place, said, "button", on=case is self.chosen))
        return nodes


def _words(pile: list[Case], case: Case | None = None) -> Wording:
    case = case or pile[0]
    if not case.objection:
        return case.label or (_("fits") if case.frame[1:] else "")
    said = (
        joined([case.label, case.objection.words], ": ")
        if case.label and not pile[1:]
        else case.objection.words
    )
    return _("{cause} (×{count})", cause=said, count=len(pile)) if pile[1:] else said
