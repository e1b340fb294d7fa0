"""Images, as recipes. A platform turns each into pixels when it first needs them."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from game.text.typesetting import has_japanese
from game.ui.toolkit.rect import Size
from game.ui.toolkit.styles import Style
from game.ui.toolkit.theme import Blend, Colour

Weight: TypeAlias = Literal["Semibold", "Bold", "Black", "BlackIt"]
Layer: TypeAlias = tuple["Image", float, float]  # and where its middle goes

CAP_HEIGHT = 0.655  # of the type size
_JAPANESE_MIDDLE = 0.385  # above the baseline, likewise
_WORDS = ("text", "muted", "accent", "focus", "right_text", "wrong_text")  # dark, in a light theme


class Sprite(NamedTuple):
    """A square SVG of assets/, with its `var(--face)` and `var(--edge)` filled in."""

    name: str
    face: Colour
    edge: Colour
    shape: str = ""  # a path, for its `var(--shape)`


class Stretched(NamedTuple):
    """The sprite's quarters become the corners, and its middle lines stretch between them."""

    sprite: "Image"


class Words(NamedTuple):
    """One line, with its capitals, or its kana and kanji, centred on the image's middle."""

    text: str
    weight: Weight
    size: int
    colour: Colour

    @property
    def drop(self) -> float:
        """From that middle down to the baseline."""
        return self.size * (_JAPANESE_MIDDLE if has_japanese(self.text) else CAP_HEIGHT / 2)


class Stack(NamedTuple):
    layers: tuple[Layer, ...]


class Pattern(NamedTuple):
    tile: "Image"
    mask: "Image"  # the pattern shows where this is opaque


class Scaled(NamedTuple):
    image: "Image"
    smooth: bool = False


class Turned(NamedTuple):
    image: "Image"
    degrees: int  # clockwise


class Dimmed(NamedTuple):
    image: "Image"


class Fill(NamedTuple):
    colour: Colour
    opacity: float


class Picture(NamedTuple):
    """The venue's logo, which the platform has loaded."""

    file: str


Recipe: TypeAlias = (
    Sprite | Stretched | Words | Stack | Pattern | Scaled | Turned | Dimmed | Fill | Picture
)


class Image:
    """Made by `image_of`, so that the same picture is the same object, and quick to compare."""

    __slots__ = ("height", "recipe", "size", "width")

    def __init__(self, recipe: Recipe, size: Size) -> None:
        self.recipe = recipe
        self.size = size
        self.width, self.height = size


@lru_cache(maxsize=2048, typed=True)
def image_of(recipe: Recipe, width: int, height: int) -> Image:
    return Image(recipe, (max(1, width), max(1, height)))


def sprite(name: str, size: int, face: Colour, edge: Colour) -> Image:
    return image_of(Sprite(name, face, edge), size, size)


def icon(name: str, size: int, colour: Colour) -> Image:
    return sprite(f"icons/{name}", size, colour, colour)


def disc(size: int, face: Colour, edge: Colour | None = None) -> Image:
    return sprite("sprites/disc", size, face, edge or face)


def line(text: str, weight: Weight, size: int, colour: Colour, width: int = 0) -> Image:
    """As a layer it is centred whatever its width, and so need not be measured."""
    return image_of(Words(text, weight, size, colour), width, 2 * round(size * 0.6))


def stack(width: int, height: int, *layers: Layer) -> Image:
    return image_of(Stack(layers), width, height)


def dimmed(image: Image) -> Image:
    return image_of(Dimmed(image), *image.size)


def tilted(image: Image, degrees: int) -> Image:
    sine, cosine = (abs(f(math.radians(degrees))) for f in (math.sin, math.cos))
    width, height = image.size
    size = round(width * cosine + height * sine), round(width * sine + height * cosine)
    return image_of(Turned(image, degrees), *size) if degrees else image


@lru_cache(maxsize=256)
def shout(text: str, size: int, colour: Colour, width: int) -> Image:
    """Lettering with a gradient face, a lower edge and an outline."""
    colour = "gold" if colour == "accent" and size > 48 else colour
    rim: Colour = "plate" if colour in _WORDS else "outline"
    top: Colour = "text" if colour in _WORDS else "shine"
    reach = depth = max(1, round(size * 0.07))
    width, height = width + size // 4 + 2 * reach, 2 * round(size * 0.6) + 4 * reach
    x, y = width / 2, height / 2

    def plain(ink: Colour, dx: float = 0, dy: float = 0) -> Layer:
        return line(text, "BlackIt", size, ink), x + dx, y + dy

    spokes = 8 if reach < 4 else 16
    angles = [math.tau * spoke / spokes for spoke in range(spokes)]
    around = (plain(rim, reach * math.cos(a), reach * math.sin(a)) for a in angles)
    outline = stack(width, height, *around)
    sheen = image_of(Scaled(sprite("sprites/sheen", 32, colour, top), True), height, height)
    face = image_of(Pattern(sheen, stack(width, height, plain("shine"))), width, height)
    edge = Blend("shade" if colour == "text" else colour, rim, 0.4)
    layers = (outline, x, y), (outline, x, y + depth), plain(edge, 0, depth), (face, x, y)
    return stack(width, height, *layers)


def _stretched(name: str, size: Size, radius: int, face: Colour, edge: Colour) -> Image:
    side = 4 * max(1, min(radius, size[0] // 4, size[1] // 4))
    return image_of(Stretched(sprite(name, side, face, edge)), *size)


@lru_cache(maxsize=256)
def plate(size: Size, radius: int, colour: Colour) -> Image:
    return _stretched("sprites/plate", size, radius, colour, colour)


@lru_cache(maxsize=128)
def card(size: Size, radius: int, colour: Colour) -> Image:
    """A plate with the theme's rim."""
    return _stretched("sprites/card", size, radius, colour, colour)


@lru_cache(maxsize=256)
def ring(size: Size, radius: int, colour: Colour) -> Image:
    return _stretched("sprites/ring", size, radius, colour, colour)


@lru_cache(maxsize=8)
def dashed(size: Size, radius: int, colour: Colour) -> Image:
    stripes = sprite("sprites/stripes", 2 * radius, colour, colour)
    return image_of(Pattern(stripes, ring(size, radius, colour)), *size)


@lru_cache(maxsize=32)
def halo(size: Size, reach: int, colour: Colour) -> Image:
    """A glow that reaches beyond a rectangle of this size."""
    whole = size[0] + 2 * reach, size[1] + 2 * reach
    return _stretched("sprites/halo", whole, reach, colour, colour)


@lru_cache(maxsize=32)
def pill(size: Size, style: Style, pressed: bool = False) -> Image:
    name = "sprites/pill-down" if pressed else "sprites/pill"
    return image_of(Stretched(sprite(name, min(size) // 2 * 2, style.face, style.edge)), *size)


def edge_depth(radius: int) -> int:
    """How much of a slab's height is its darker lower edge."""
    return round(radius / 2)


def sinking(radius: int) -> int:
    """How far a pressed slab's face drops."""
    return round(radius * 3 / 8)


@lru_cache(maxsize=256)
def slab(size: Size, radius: int, style: Style, pressed: bool) -> Image:
    """A chunky tile or key."""
    name = "sprites/tile-down" if pressed else "sprites/tile"
    plain = _stretched(name, size, radius, style.face, style.edge)
    if not style.stripe:
        return plain
    width, height = size
    face = size[1] - edge_depth(radius)
    tile = sprite("sprites/stripes", max(8, round(radius * 2.2)), style.stripe, style.stripe)
    stripes = image_of(Pattern(tile, plate((width, face), radius, style.face)), width, face)
    sunk = sinking(radius) * pressed
    return stack(*size, (plain, width / 2, height / 2), (stripes, width / 2, face / 2 + sunk))


def veil(size: Size) -> Image:
    """Dims whatever lies under a dialog."""
    return image_of(Fill("sky_bottom", 0.863), *size)


@lru_cache(maxsize=2)
def sky(size: Size) -> Image:
    square = sprite("sprites/background", 64, "sky_top", "sky_bottom")
    return image_of(Scaled(image_of(Scaled(square, smooth=True), 1, size[1])), *size)


@lru_cache(maxsize=4)
def backdrop(size: Size, glow: Colour, corner: Colour, name: str = "backdrop") -> Image:
    """A loud one. It is soft, so a small picture scales up well."""
    return image_of(Scaled(sprite(f"sprites/{name}", 360, glow, corner), smooth=True), *size)
