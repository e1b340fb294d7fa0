"""Text: measured, wrapped and shrunk to fit its box."""

import re
from bisect import bisect
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

import font_source_sans_pro
import pygame
from pygame import Surface

from game.ui.drawing.cache import cached
from game.ui.drawing.palette import STRIPE_TEXT, Colour
from game.ui.drawing.sprites import blank

Weight: TypeAlias = Literal["Semibold", "Bold", "Black"]

SMALLEST = 11  # pixels to the em; below this a small panel cannot be read
LINE_PITCH = 1.2
CAP_HEIGHT = 0.655
SHADED_SQUARE = "■"  # as hints spell it; drawn in the colour of the stripes
_REFERENCE = 40  # the size at which words are measured
_HOPE = 1.03  # hinting can make small type this much narrower than its scaled width


class Fit(NamedTuple):
    lines: tuple[str, ...]
    size: int
    whole: bool  # False where even the smallest type had to be cut short


@lru_cache(maxsize=32)
def _font(weight: Weight, size: int) -> pygame.Font:
    folder = Path(font_source_sans_pro.font_directory)
    return pygame.Font(folder / f"SourceSansPro-{weight}.ttf", max(1, size))


@lru_cache(maxsize=4096)
def width_of(text: str, weight: Weight, size: int) -> int:
    return _font(weight, size).size(_drawable(text))[0]


def _drawable(text: str) -> str:
    """The font raises on NUL and on lone surrogates."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


@cached
def line(text: str, weight: Weight, size: int, colour: Colour) -> Surface:
    """One line, with its capitals centred on the surface's middle."""
    font = _font(weight, size)
    if not width_of(text, weight, size):
        return blank(1, 1)
    image = font.render(_drawable(text), True, colour)
    for block in re.finditer(SHADED_SQUARE, text):
        left, right = (width_of(text[:end], weight, size) for end in block.span())
        image.fill(STRIPE_TEXT, (left, 0, right - left, image.height), pygame.BLEND_RGB_MIN)
    middle = round(font.get_ascent() - size * CAP_HEIGHT / 2)
    reach = min(middle, image.height - middle)
    return image.subsurface(0, middle - reach, image.width, 2 * reach).copy()


@lru_cache(maxsize=512)
def fit(text: str, width: int, height: int, weight: Weight, size: int) -> Fit:
    """The largest type up to `size` at which `text` fits the box."""
    while True:
        room = int((height - size) / (size * LINE_PITCH) + 1)
        if size <= SMALLEST or len(_wrapped(text, width, weight, size, measured=False)) <= room:
            lines = _wrapped(text, width, weight, size, measured=True)
            if len(lines) <= room and all(width_of(row, weight, size) <= width for row in lines):
                return Fit(lines, size, True)
        if size <= SMALLEST:
            kept = lines[: max(1, room)]
            shortened = [_cut(row, width, weight, size) for row in kept[:-1]]
            last = _cut(" ".join(lines[len(kept) - 1 :]), width, weight, size)
            return Fit((*shortened, last), size, False)
        size -= max(1, size // 12)


def _wrapped(text: str, width: int, weight: Weight, size: int, measured: bool) -> tuple[str, ...]:
    """Breaks are estimated, hopefully, from each word's width at one size, as measuring is slow."""
    room, space = width * _REFERENCE / size * _HOPE, width_of(" ", weight, _REFERENCE)
    lines = []
    for paragraph in text.split("\n"):
        words = paragraph.split(" ")
        ends = [0, *accumulate(width_of(word, weight, _REFERENCE) + space for word in words)]
        start = 0
        while start < len(words):
            stop = max(start + 1, bisect(ends, ends[start] + room + space) - 1)
            while measured and stop > start + 1:
                if width_of(" ".join(words[start:stop]), weight, size) <= width:
                    break
                stop -= 1
            lines.append(" ".join(words[start:stop]))
            start = stop
    return tuple(lines)


def _cut(text: str, width: int, weight: Weight, size: int) -> str:
    if width_of(text, weight, size) <= width:
        return text
    text = text[: width // 2]
    while text and width_of(text + "…", weight, size) > width:
        text = text[:-1]
    return text + "…"
