"""The typeface's files, opened as they are needed."""

from functools import cache

import pygame

from game.engine.assets import JAPANESE_FONT, asset, latin_font
from game.text.typesetting import runs
from game.ui.toolkit.images import Weight

# Of each file. One costs 170 KB, and forgets its glyphs whenever it is set to another size.
_COPIES = 3


@cache
def _face(weight: Weight | None, copy: int) -> pygame.Font:
    """The Japanese one has a single weight."""
    return pygame.Font(asset(latin_font(weight) if weight else JAPANESE_FONT), 1)


def _font(weight: Weight | None, size: int) -> pygame.Font:
    """It holds until the next call."""
    font = _face(weight, size % _COPIES)
    if font.point_size != max(1, size):
        font.point_size = max(1, size)
    return font


def set_in_type(text: str, weight: Weight, size: int) -> list[tuple[str, pygame.Font]]:
    parts = runs(_drawable(text))
    return [(run, _font(None if japanese else weight, size)) for run, japanese in parts]


def measure(text: str, weight: Weight, size: int) -> int:
    return sum(font.size(run)[0] for run, font in set_in_type(text, weight, size))


def _drawable(text: str) -> str:
    """The font raises on NUL and on lone surrogates."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)
