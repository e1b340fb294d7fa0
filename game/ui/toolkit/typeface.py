"""Text: wrapped and shrunk to fit its box, by a platform's measure of it."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.text.typesetting import has_japanese, pieces, wrapped
from game.ui.toolkit.images import Weight

SMALLEST = 11  # pixels to the em; below this a small panel cannot be read
SMALLEST_JAPANESE = 12
LINE_PITCH = 1.2
_REFERENCE = 40  # the size at which words are measured
_LONGEST_LABEL = 24
_HOPE = 1.03  # hinting can make small type this much narrower than its scaled width


class Fit(NamedTuple):
    lines: tuple[str, ...]
    size: int
    whole: bool  # False where even the smallest type had to be cut short


class Typeface:
    def __init__(self, measure: Callable[[str, Weight, int], int]) -> None:
        self.width_of = lru_cache(maxsize=4096)(measure)
        self.fit = lru_cache(maxsize=512)(self._fit)
        self.longest_word = lru_cache(maxsize=256)(self._longest_word)
        self._wrapped = lru_cache(maxsize=256)(self._wrap)

    def count_lines(self, text: str, width: int, weight: Weight, size: int) -> int:
        """Without measuring them, and so for type a little larger."""
        return len(self._wrapped(text, width, weight, size + 1, measured=False))

    def _longest_word(self, text: str, weight: Weight) -> float:
        """The width, in type sizes, of the longest piece that no line breaks within."""
        widths = (self.width_of(piece, weight, _REFERENCE) for piece in pieces(text))
        return max(widths, default=0) / _REFERENCE

    def _fit(self, text: str, width: int, height: int, weight: Weight, size: int) -> Fit:
        """The largest type up to `size` at which `text` fits the box."""
        japanese = has_japanese(text)
        smallest = SMALLEST_JAPANESE if japanese else SMALLEST

        def holds(lines: tuple[str, ...]) -> bool:
            widths = (self.width_of(row, weight, size) for row in lines)
            return len(lines) <= room and max(widths) <= width

        is_label = smallest < size <= height and text.isprintable() and text == text.strip()
        if is_label and len(text) < _LONGEST_LABEL and self.width_of(text, weight, size) <= width:
            return Fit((text,), size, True)  # which spares measuring each of its words
        while size > smallest:
            room = _lines_in(height, size)
            hopeful = len(self._wrapped(text, width, weight, size, measured=False)) <= room
            if hopeful and holds(lines := self._wrapped(text, width, weight, size)):
                return Fit(lines, size, True)
            size -= max(1, size // 12)
        size = smallest
        room = _lines_in(height, SMALLEST)
        for cramped in (False, True) if japanese else (False,):
            if holds(lines := self._wrapped(text, width, weight, size, cramped=cramped)):
                return Fit(lines, size, True)
        kept = lines[: max(1, room)]
        shortened = [self._cut(row, width, weight, size) for row in kept[:-1]]
        last = self._cut(" ".join(lines[len(kept) - 1 :]), width, weight, size)
        return Fit((*shortened, last), size, False)

    def _wrap(
        self,
        text: str,
        width: int,
        weight: Weight,
        size: int,
        measured: bool = True,
        cramped: bool = False,
    ) -> tuple[str, ...]:
        """Measuring is slow, so breaks are estimated, hopefully, from widths at one size."""

        def estimate(piece: str) -> int:
            return self.width_of(piece, weight, _REFERENCE)

        def fits(line: str) -> bool:
            return self.width_of(line, weight, size) <= width

        room = width * _REFERENCE / size * _HOPE
        return tuple(wrapped(text, room, estimate, fits if measured else None, cramped))

    def _cut(self, text: str, width: int, weight: Weight, size: int) -> str:
        if self.width_of(text, weight, size) <= width:
            return text
        text = text[: width // 2]
        while text and self.width_of(text + "…", weight, size) > width:
            text = text[:-1]
        return text + "…"


def _lines_in(height: int, size: int) -> int:
    return int((height - size) / (size * LINE_PITCH) + 1)
