"""Frames, as one batch of JSON each. The shell is told each image's recipe only once."""

import json
import pkgutil
from functools import cache
from typing import Any

from game.platforms.web.browser import Browser
from game.ui.toolkit import images
from game.ui.toolkit.canvas import Frame
from game.ui.toolkit.images import Image
from game.ui.toolkit.rect import Size
from game.ui.toolkit.themes import NIGHT

MOST_IMAGES = 6000  # then both sides forget them all


class CanvasDisplay:
    fullscreen = False
    has_desktop = False
    closable = False

    def __init__(self, browser: Browser, size: Size) -> None:
        self.size = size
        self.measure = browser.measure
        self._paint = browser.paint
        self._theme = NIGHT
        self._numbers: dict[Image, int] = {}
        self._news: list[list[Any]] = []

    def toggle_fullscreen(self) -> None:
        """That is the browser's business."""

    def show(self, frame: Frame) -> None:
        if frame.theme is not self._theme or len(self._numbers) > MOST_IMAGES:
            self._theme = frame.theme
            self._numbers = {}
        afresh = not self._numbers
        self._news = []
        stamps = [
            (self._number(image), x, y)
            for image, (x, y) in [(frame.backdrop, (0, 0)), *frame.stamps]
        ]
        self._paint(json.dumps({"afresh": afresh, "images": self._news, "stamps": stamps}))

    def _number(self, image: Image) -> int:
        if (number := self._numbers.get(image)) is None:
            described = self._described(image.recipe)
            number = self._numbers[image] = len(self._numbers)
            self._news.append([type(image.recipe).__name__, *image.size, described])
        return number

    def _described(self, recipe: images.Recipe) -> dict[str, Any]:
        colour = self._theme.hex
        match recipe:
            case images.Sprite(name, face, edge, shape):
                return {"svg": self._theme.paint(_source(name), face, edge, shape)}
            case images.Words(text, weight, size, ink):
                return {
                    "text": text,
                    "colour": colour(ink),
                    "weight": weight,
                    "size": size,
                    "drop": recipe.drop,
                }
            case images.Stack(layers):
                return {"layers": [(self._number(layer), x, y) for layer, x, y in layers]}
            case images.Pattern(tile, mask):
                return {"image": self._number(tile), "mask": self._number(mask)}
            case images.Dimmed(image):
                return {
                    "image": self._number(image),
                    "times": colour("dim"),
                    "plus": colour("dusk"),
                }
            case images.Turned(image, degrees):
                return {"image": self._number(image), "degrees": degrees}
            case images.Stretched(image) | images.Scaled(image):
                return {"image": self._number(image)}
            case images.Picture():
                return {}
            case images.Fill(ground, opacity):
                return {"colour": colour(ground), "opacity": opacity}


@cache
def _source(name: str) -> str:
    """The site packs the sprites into the game's archive."""
    return (pkgutil.get_data("game", f"assets/{name}.svg") or b"").decode()
