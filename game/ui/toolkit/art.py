"""The arcade's pictures, each put together from sprites."""

from functools import lru_cache
from typing import Literal, TypeAlias

from game.names.cleaning import avatar_number
from game.ui.toolkit import images, styles
from game.ui.toolkit.images import Image, Layer, Pattern, Sprite, image_of
from game.ui.toolkit.rect import Size
from game.ui.toolkit.styles import Style
from game.ui.toolkit.theme import Blend, Colour

Face: TypeAlias = Literal["smile", "blink", "laugh", "fierce"]

AVATARS = (
    *(styles.ONE, styles.TWO, styles.RUSH, styles.EMBER),
    *(styles.SHADED, styles.GIVEN, styles.PAPER, styles.RIBBON),
)
METALS = (styles.GIVEN, styles.SILVER, styles.BRONZE)


def picture(name: str, side: float, style: Style = styles.GIVEN) -> Image:
    return images.sprite(f"sprites/{name}", round(side), style.face, style.edge)


def arranged(side: int, *parts: tuple[Image, float, float]) -> Image:
    """A square, with each part's middle given in shares of its side."""
    return images.stack(side, side, *((part, x * side, y * side) for part, x, y in parts))


def badge(sign: str, side: int, face: Colour, ink: Colour = "shine") -> Image:
    """An icon on a disc, such as the tick of what fits or the cross of what fails."""
    disc = images.disc(side, face, ink)
    return arranged(side, (disc, 0.5, 0.5), (images.icon(sign, side * 3 // 4, ink), 0.5, 0.5))


def avatar(number: int) -> Style:
    return AVATARS[number % len(AVATARS)]


def avatar_for(name: str) -> Style:
    return avatar(avatar_number(name))


@lru_cache(maxsize=64)
def twin(side: int, style: Style, face: Face = "smile", tilt: int = 0) -> Image:
    parts = (picture(name, side, style) for name in ("twin", f"face-{face}"))
    return images.tilted(arranged(side, *((part, 0.5, 0.5) for part in parts)), tilt)


@lru_cache(maxsize=16)
def cheering(side: int, style: Style, crowned: bool = False) -> Image:
    parts = [(picture("arms", side), 0.5, 0.6), (twin(side * 3 // 5, style, "laugh"), 0.5, 0.69)]
    crown = images.tilted(picture("crown", side * 0.42), 8)
    return arranged(side, *parts, *([(crown, 0.52, 0.27)] if crowned else []))


@lru_cache(maxsize=16)
def medal(side: int, style: Style, text: str = "") -> Image:
    mark = images.sprite("sprites/star", round(side * 0.46), "shine", style.edge)
    if text:
        mark = images.line(text, "BlackIt", round(side * 0.46), style.ink)
    return arranged(side, (picture("medal", side, style), 0.5, 0.5), (mark, 0.5, 0.5))


@lru_cache(maxsize=16)
def flame(side: int, text: str) -> Image:
    """The number keeps within the pale heart of it."""
    size = round(side * (0.42, 0.42, 0.36, 0.27, 0.21)[min(len(text), 4)])
    number = images.line(text, "BlackIt", size, "ink")
    return arranged(side, (picture("flame", side), 0.5, 0.5), (number, 0.49, 0.69))


def ribbon(size: Size) -> Image:
    """Its middle, less a height at each end, is free for words."""
    width, height = size
    style = styles.RIBBON
    tail = images.sprite("sprites/tail", height, style.edge, style.edge)
    band = (width - height, height * 5 // 6)
    x = width / 2
    y = height * 0.45
    return images.stack(
        *size,
        (tail, height / 2, height * 0.6),
        (images.tilted(tail, 180), width - height / 2, height * 0.6),
        (images.plate((band[0] + 4, band[1] + 4), height // 10, "outline"), x, y),
        (images.plate(band, height // 12, style.face), x, y),
        (images.ring((band[0] - 6, band[1] - 6), height // 12, "gold"), x, y),
    )


def sunburst(size: Size, radius: int, style: Style) -> Image:
    rays = images.sprite("sprites/rays", max(size), style.face, Blend(style.face, style.edge, 0.7))
    return image_of(Pattern(rays, images.plate(size, radius, style.face)), *size)


@lru_cache(maxsize=16)
def bar(size: Size, style: Style, leftwards: bool = False) -> Image:
    """A full meter, with chevrons."""
    body = images.pill(size, style)
    middle = (size[0] / 2, size[1] / 2)
    chevron = images.sprite("sprites/chevron", size[1], "shine", "shine")
    marks = image_of(Pattern(images.tilted(chevron, 180 * leftwards), body), *size)
    return images.stack(*size, (body, *middle), (marks, *middle))


def part_of(image: Image, left: int, width: int) -> Image:
    layer: Layer = image, image.width / 2 - left, image.height / 2
    return images.stack(width, image.height, layer)


@lru_cache(maxsize=16)
def code(rows: tuple[bytes, ...], room: int) -> Image:
    """A QR code's dark squares, each a whole number of pixels."""
    step = 100 / len(rows)
    shape = "".join(
        f"M{x * step:.3f} {y * step:.3f}h{step:.3f}v{step:.3f}h-{step:.3f}z"
        for y, row in enumerate(rows)
        for x, dark in enumerate(row)
        if dark
    )
    side = max(1, room // len(rows)) * len(rows)
    return image_of(Sprite("sprites/shape", "unlit", "unlit", shape), side, side)


@lru_cache(maxsize=2)
def curve(size: Size, heights: tuple[int, ...], colour: Colour) -> Image:
    """A line from side to side through these heights, from the top, with a wash below it."""
    width, height = size
    side = max(size)
    heights = heights if heights[1:] else heights * 2
    corners = [(width * n / (len(heights) - 1), y) for n, y in enumerate(heights)]

    def layer(name: str, points: list[tuple[float, int]]) -> Layer:
        shape = "M" + "L".join(f"{100 * x / side:.2f} {100 * y / side:.2f}" for x, y in points)
        return image_of(Sprite(name, colour, colour, shape), side, side), side / 2, side / 2

    wash = layer("sprites/wash", [*corners, (width, height), (0, height)])
    return images.stack(*size, wash, layer("sprites/curve", corners))


@lru_cache(maxsize=16)
def stars(side: int, won: int) -> Image:
    """Three in an arch."""
    faces: list[Colour] = ["gold" if index < won else "well" for index in range(3)]
    layers = [
        (
            images.sprite(
                "sprites/star", side * 9 // 10, face, "muted" if face == "well" else "outline"
            ),
            side * (0.5 + 0.85 * index),
            side * (0.45 if index == 1 else 0.55),
        )
        for index, face in enumerate(faces)
    ]
    return images.stack(round(side * 2.7), side, *layers)
