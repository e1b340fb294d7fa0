"""How each kind of animation looks."""

import math

import pygame
from pygame import Rect, Surface

from game.engine.dice import Dice
from game.ui.drawing import palette, sprites
from game.ui.drawing.canvas import Canvas
from game.ui.motion import Effect

_CONFETTI_PIECES = 90


def shake_offset(effect: Effect, width: int) -> int:
    return round(math.sin(effect.progress * math.tau * 2) * (1 - effect.progress) * width * 0.12)


def stamp_moving(
    canvas: Canvas, image: Surface, rect: Rect, effect: Effect, back: Surface | None = None
) -> None:
    """Stamps a tile in mid-animation. `back` is what a flipping tile shows first."""
    x, y = rect.center
    arc = math.sin(effect.progress * math.pi)
    if effect.kind == "shake":
        x += shake_offset(effect, rect.width)
    elif effect.kind == "hop":
        y -= round(arc * rect.height * 0.14)
    elif effect.kind == "pop" and arc:
        image = pygame.transform.smoothscale_by(image, 1 + 0.14 * arc)
    elif effect.kind == "flip":
        if effect.progress < 0.5:
            image = back or sprites.blank(1, 1)
        width = max(1, round(image.width * abs(math.cos(effect.progress * math.pi))))
        image = pygame.transform.scale(image, (width, image.height))
    canvas.stamp(image, (x - image.width // 2, y - image.height // 2))


def confetti(canvas: Canvas, area: Rect, progress: float) -> None:
    """Two bursts from the lower corners."""
    dice = Dice("confetti")
    side = max(6, min(area.size) // 36)
    for piece in range(_CONFETTI_PIECES):
        across, lift, spin = (dice.below(1000) / 1000 for _ in range(3))
        reach = (0.05 + across * 0.8) * (1 - (1 - progress) ** 2)
        height = (2.2 + lift * 1.9) * progress * (1 - progress) - 0.05
        thickness = 2 + round(abs(math.sin((progress * 9 + spin) * math.pi)) * 2) * side // 4
        image = sprites.plate((side, thickness), 1, dice.choice(palette.CONFETTI))
        x = area.left + area.width * (reach if piece % 2 else 1 - reach)
        canvas.centre(image, x, area.bottom - area.height * height)
