"""Images, as recipes. A platform turns each into pixels when it first needs them."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from game.ui.toolkit.rect import Size
from game.ui.toolkit.styles import Style
from game.ui.toolkit.theme import Colour

Weight: TypeAlias = Literal["Semibold", "Bold", "Black"]
Layer: TypeAlias = tuple["Image", float, float]  # and where its middle goes

CAP_HEIGHT = 0.655  # of the type size
SHADED_SQUARE = "■"  # as hints spell it; drawn in "shade_text"


class Sprite(NamedTuple):
    """A square SVG of assets/, with its `var(--face)` and `var(--edge)` filled in."""

    name: str
    face: Colour
    edge: Colour


class Stretched(NamedTuple):
    """The sprite's quarters become the corners, and its middle lines stretch between them."""

    sprite: "Image"


class Words(NamedTuple):
    """One line, with its capitals centred on the image's middle."""

    text: str
    weight: Weight
    size: int
    colour: Colour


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
    turns: int  # quarters, clockwise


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
        self.recipe, self.size = recipe, size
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


def _stretched(name: str, size: Size, radius: int, face: Colour, edge: Colour) -> Image:
    side = 4 * max(1, min(radius, size[0] // 4, size[1] // 4))
    return image_of(Stretched(sprite(name, side, face, edge)), *size)


@lru_cache(maxsize=256)
def plate(size: Size, radius: int, colour: Colour) -> Image:
    return _stretched("sprites/plate", size, radius, colour, colour)


@lru_cache(maxsize=256)
def ring(size: Size, radius: int, colour: Colour) -> Image:
    return _stretched("sprites/ring", size, radius, colour, colour)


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
    (width, height), face = size, size[1] - edge_depth(radius)
    tile = sprite("sprites/stripes", max(8, round(radius * 2.2)), style.stripe, style.stripe)
    stripes = image_of(Pattern(tile, plate((width, face), radius, style.face)), width, face)
    sunk = sinking(radius) * pressed
    return stack(*size, (plain, width / 2, height / 2), (stripes, width / 2, face / 2 + sunk))


def veil(size: Size) -> Image:
    """Dims whatever lies under a dialog."""
    return image_of(Fill("sky_bottom", 0.863), *size)


def sky(size: Size) -> Image:
    square = sprite("sprites/background", 64, "sky_top", "sky_bottom")
    return image_of(Scaled(image_of(Scaled(square, smooth=True), 1, size[1])), *size)
