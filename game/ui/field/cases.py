"""How the cases of one hint share their cells between a picture and its words."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.engine.marks import Cell, line_label
from game.text.messages import Wording
from game.ui.boards.sheet import MARGIN
from game.ui.toolkit import art
from game.ui.toolkit.box import UNLIMITED, Box, Extent
from game.ui.toolkit.layout import Column, FirstFit, Grid, Layers, Row, Slot
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.typeface import SMALLEST_JAPANESE
from game.ui.toolkit.widgets import Paragraph, Text, emblem

_LARGEST_PITCH = 150
_GOOD_PITCH = 27  # smaller words, and no card, are worth it only to get this far
_WORDS = 19
_COMFORTABLE = 15
_PADDING = 8
_TALL_WORDS = 84  # room for a large tick above them


class CasePlan(NamedTuple):
    """Its places are from the cell's corner."""

    pitch: int
    picture: Rect
    words: Rect
    has_card: bool


class _Picture(Box):
    def __init__(self, width: int, height: int) -> None:
        self._width = width
        self._height = height

    def width(self, m: Metrics, height: int) -> Extent:
        return Extent(self._width, self._width, share=1)

    def height(self, m: Metrics, width: int) -> Extent:
        return Extent(self._height, self._height, share=1)


class CaseLayout:
    """All of a hint's cases get the same one, so that their pictures line up."""

    def __init__(
        self, m: Metrics, frame: Sequence[Sequence[Cell]], texts: Iterable[Wording], room: Rect
    ) -> None:
        self._m = m
        self._rows = len(frame) + 2 * MARGIN
        self._columns = len(frame[0]) + 2 * MARGIN
        self.is_strip = len(frame) == 1 and len(frame[0]) > 1
        self._is_one_square = len(frame) == len(frame[0]) == 1
        self.label_height = m.type(13) + 2 if self.is_strip else 0
        self._texts = list(dict.fromkeys(texts))
        readable = max(17, m.px(22 if self.is_strip else 26))
        if m.roomy:  # a few large cases, and the rest on further pages
            readable = m.px(36 if self.is_strip else 52)
        pitch = min(readable, 0.9 * room.width / self._columns, room.height * 0.4 / self._rows)
        self._picture = _Picture(int(pitch * self._columns), int(pitch * self._rows))
        words = self._words(_COMFORTABLE if m.roomy else 0)
        beside = Row(
            self._picture, words.wide(0, up_to=UNLIMITED, least=90 if m.roomy else 0), gap=4
        )
        padding = _PADDING + 1 if m.roomy else 1  # a plan is made for a cell that is a pixel less
        self.least = FirstFit(beside, Column(self._picture, words, gap=0)).padded(padding, padding)
        self.plan = lru_cache(maxsize=4)(self._plan)

    def most_height(self, width: int) -> int:
        """Of a cell so wide that its picture can grow no further."""
        m = self._m
        pitch = min(m.px(_LARGEST_PITCH), width / self._columns)
        return int(pitch * self._rows) + self.label_height + m.px(_TALL_WORDS + 3 * _PADDING)

    def _words(self, smallest: float) -> Box:
        """As large as the longest of them, and never too small for a tick."""
        paragraphs = (Paragraph(text, _WORDS, smallest=smallest) for text in self._texts)
        return Layers(Box().wide(18, least=18).tall(18, least=18), *paragraphs)

    def _plan(self, size: Size) -> CasePlan:
        cell = Rect(0, 0, *size)
        best = CasePlan(4, cell, cell, has_card=False)
        for has_card, smallest in ((True, _COMFORTABLE), (False, _COMFORTABLE), (False, 0)):
            plans = self._plans(cell, has_card, smallest)
            best = max(plans, key=lambda plan: plan.pitch, default=best)
            if best.pitch >= self._m.px(_GOOD_PITCH):
                break
        return best

    def _plans(self, cell: Rect, has_card: bool, smallest: float) -> Iterator[CasePlan]:
        m = self._m
        picture = Slot(self._picture)
        words = Slot(self._words(smallest))
        beside = [Row(picture.grows(share), words.grows(), gap=4) for share in (0.3, 1, 1.8, 3)]
        has_height = cell.height >= self.most_height(cell.width) - m.px(30)
        below = Column(picture, words.tall(_TALL_WORDS if has_height else 26), gap=0)
        padding = _PADDING if has_card else 0
        labels = self.label_height if has_card else 0
        for tree in (one.padded(padding, padding) for one in (*beside, below)):
            if tree.fits(m, cell):
                tree.place(m, cell)
                room = picture.rect._replace(
                    top=picture.rect.top + labels, height=picture.rect.height - labels
                )
                pitch = min(room.width / self._columns, room.height / self._rows)
                yield CasePlan(
                    max(4, min(int(pitch), m.px(_LARGEST_PITCH))), room, words.rect, has_card
                )

    def verdict(self, words: Wording, fits: bool, rect: Rect) -> Box:
        """A case's words, with a tick or a cross as large as the longest words leave room for."""
        colour: Colour = "right_text" if fits else "wrong_text"
        sign = emblem(
            lambda side: art.badge("tick" if fits else "cross", side, "right" if fits else "wrong")
        )
        if not words:
            return sign.at_most(44, 44)
        if self._is_one_square and not fits:  # it wears its cross
            return Text(words, _WORDS, colour)

        def above(text: Box) -> Box:
            return Column(sign.tall(44, least=36), text, gap=4)

        def beside(text: Box) -> Box:
            return Row(sign.wide(24, least=18), text, gap=4)

        longest = self._words(_COMFORTABLE)
        if above(longest).fits(self._m, rect):
            return above(Paragraph(words, _WORDS, colour))
        if beside(longest).fits(self._m, rect):
            return beside(Paragraph(words, _WORDS, colour, align="left"))
        return Text(words, _WORDS, colour)


def strip_labels(
    m: Metrics, size: int, cells: Sequence[Cell], lit: Container[Cell], pitch: int
) -> Box:
    """The row or column of each square of a strip."""
    is_column = cells[1] - cells[0] > 1
    is_roomy = pitch >= max(
        m.type(20), m.width_of(line_label(3, is_column), "Bold", SMALLEST_JAPANESE) + 2
    )
    names = []
    for cell in cells:
        index = divmod(cell, size)[not is_column]
        name = line_label(index, is_column) if is_roomy else str(index + 1)
        names.append(Text(name, 12, "focus" if cell in lit else "muted", "Bold"))
    return Grid(*names, columns=len(names), gap=0)
