"""How shaded squares join into pieces: the sprite that each quarter of a square is drawn with."""

from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from game.ui.toolkit import images
from game.ui.toolkit.images import Image, Layer
from game.ui.toolkit.styles import Style
from game.ui.toolkit.theme import Colour

Place: TypeAlias = tuple[int, int]  # across and down, in squares

# Where each quarter lies from a square's middle, clockwise. Sprites are drawn as the first.
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


class Quarter(NamedTuple):
    sprite: str
    turns: int  # clockwise


Outline: TypeAlias = tuple[Quarter, ...]


def outline_of(
    place: Place, shaded: Container[Place], is_torn: bool = False, touching: Container[Place] = ()
) -> Outline:
    """A piece that is too large is torn at its edges, and one that touches another has a spike.

    `touching` are the squares of other pieces that this one may not meet at a corner.
    """
    x, y = place
    torn = "torn-" if is_torn else ""
    quarters = []
    for turns, (dx, dy) in enumerate(_CORNERS):
        joins_across = (x + dx, y) in shaded
        joins_down = (x, y + dy) in shaded
        diagonal = (x + dx, y + dy)
        if joins_across and joins_down:
            quarter = Quarter("middle" if diagonal in shaded else f"{torn}notch", turns)
        elif joins_across:
            quarter = Quarter(f"{torn}side", 0 if dy < 0 else 2)
        elif joins_down:
            quarter = Quarter(f"{torn}side", 3 if dx < 0 else 1)
        else:
            quarter = Quarter("spike" if diagonal in touching else f"{torn}corner", turns)
        quarters.append(quarter)
    return tuple(quarters)


def piece_at(place: Place, shaded: Container[Place]) -> list[Place]:
    """All the squares that are joined to a shaded one."""
    found = [place]
    for x, y in found:
        beside = ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
        found += [one for one in beside if one in shaded and one not in found]
    return found


@lru_cache(maxsize=256)
def piece_image(outline: Outline, style: Style, rim: Colour, side: int) -> Image:
    """One square of a piece. Its stripes run on into those of the next."""
    stripe = style.stripe or style.face
    weave = images.sprite("sprites/weave", side, stripe, "shine")
    within_rim = _joined(outline, style.face, "clear", side)
    stripes = images.image_of(images.Pattern(weave, within_rim), side, side)
    body = _joined(outline, style.face, rim, side)
    return images.stack(side, side, (body, side / 2, side / 2), (stripes, side / 2, side / 2))


def _joined(outline: Outline, face: Colour, rim: Colour, side: int) -> Image:
    half = side // 2 + 1  # the quarters overlap, so that no seam shows between them
    quarters: list[Layer] = []
    for (sprite, turns), (dx, dy) in zip(outline, _CORNERS, strict=True):
        image = images.sprite(f"sprites/piece-{sprite}", half, face, rim)
        x = half / 2 if dx < 0 else side - half / 2
        y = half / 2 if dy < 0 else side - half / 2
        quarters.append((images.tilted(image, 90 * turns), x, y))
    return images.stack(side, side, *quarters)
