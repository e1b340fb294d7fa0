"""The typeface's files, opened at each size as it is needed."""

from functools import lru_cache
from pathlib import Path

import font_source_sans_pro
import pygame

from game.ui.toolkit.images import Weight


@lru_cache(maxsize=32)
def font(weight: Weight, size: int) -> pygame.Font:
    folder = Path(font_source_sans_pro.font_directory)
    return pygame.Font(folder / f"SourceSansPro-{weight}.ttf", max(1, size))


def measure(text: str, weight: Weight, size: int) -> int:
    return font(weight, size).size(drawable(text))[0]


def drawable(text: str) -> str:
    """The font raises on NUL and on lone surrogates."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)
