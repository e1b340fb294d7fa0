"""The venue's logo file, which may be anything at all."""

from functools import cache
from pathlib import Path

import pygame

from game.ui.options import LOGO_BYTES, LOGO_PIXELS

_KEPT_SIDE = 1024


class BadLogo(Exception):
    """One line that names the file and the cause."""


@cache
def load_logo(file: Path) -> pygame.Surface:
    import imagesize

    try:
        if not file.is_file():
            raise BadLogo(f"{file}: there is no such file")
        if file.stat().st_size > LOGO_BYTES:
            raise BadLogo(f"{file}: is over the limit of {LOGO_BYTES // 10**6} MB")
        if file.suffix.lower() == ".svg":
            return pygame.image.load_sized_svg(file, (_KEPT_SIDE, _KEPT_SIDE))
        width, height = imagesize.get(file)  # before decoding, which could fill the memory
        if width * height > LOGO_PIXELS:
            limit = f"{LOGO_PIXELS // 10**6} million pixels"
            raise BadLogo(f"{file}: at {width}x{height} it is over the limit of {limit}")
        if min(width, height) < 1:
            raise ValueError
        picture = pygame.image.load(file)
    except OSError as error:
        raise BadLogo(f"{file}: cannot be read: {error.strerror or error}") from None
    except (pygame.error, ValueError):
        raise BadLogo(f"{file}: is not a whole PNG, JPEG or SVG picture") from None
    whole = pygame.Surface(picture.size, pygame.SRCALPHA)  # it may have had a palette
    whole.blit(picture)
    zoom = min(1, _KEPT_SIDE / max(whole.size))
    return pygame.transform.smoothscale(whole, [max(1, side * zoom) for side in whole.size])
