"""How each kind of animation looks."""

import math

from game.engine.seeded_random import SeededRandom
from game.ui.toolkit import images
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image, Scaled, image_of
from game.ui.toolkit.motion import Effect, Motion
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.styles import ONE, RUSH, TWO
from game.ui.toolkit.theme import Colour

_CONFETTI_PIECES = 90
_CONFETTI: tuple[Colour, ...] = ("gold", ONE.face, "shade", RUSH.face, TWO.face, "shine")


def shake_offset(effect: Effect, width: int) -> int:
    return round(math.sin(effect.progress * math.tau * 2) * (1 - effect.progress) * width * 0.12)


def stamp_moving(
    canvas: Canvas, image: Image, rect: Rect, effect: Effect, back: Image | None = None
) -> None:
    """Stamps a tile in mid-animation. `back` is what a flipping tile shows first."""
    x, y = rect.center
    arc = math.sin(effect.progress * math.pi)
    if effect.kind == "shake":
        x += shake_offset(effect, rect.width)
    elif effect.kind == "hop":
        y -= round(arc * rect.height * 0.14)
    elif effect.kind == "pop" and arc:
        image = image_of(
            Scaled(image, smooth=True), *(int(n * (1 + 0.14 * arc)) for n in image.size)
        )
    elif effect.kind == "drop":
        y -= round((1 - effect.progress**2) * (rect.centery + image.height))
    elif effect.kind == "stamp":
        zoom = (1 + (1 - effect.progress) ** 2) * (effect.progress > 0)
        image = image_of(Scaled(image), *(int(n * zoom) for n in image.size))
    elif effect.kind == "flip":
        if effect.progress < 0.5:
            image = back or images.stack(1, 1)
        width = max(1, round(image.width * abs(math.cos(effect.progress * math.pi))))
        if width != image.width:
            image = image_of(Scaled(image), width, image.height)
    canvas.stamp(image, (x - image.width // 2, y - image.height // 2))


def throw_confetti(motion: Motion, canvas: Canvas, area: Rect) -> None:
    """Two bursts from the lower corners, while an effect runs under the key "confetti"."""
    if "confetti" not in motion.effects:
        return
    rng = SeededRandom("confetti")
    progress = motion.effects["confetti"].progress
    side = max(6, min(area.size) // 36)
    for piece in range(_CONFETTI_PIECES):
        across, lift, spin = (rng.below(1000) / 1000 for _ in range(3))
        reach = (0.05 + across * 0.8) * (1 - (1 - progress) ** 2)
        height = (2.2 + lift * 1.9) * progress * (1 - progress) - 0.05
        thickness = 2 + round(abs(math.sin((progress * 9 + spin) * math.pi)) * 2) * side // 4
        image = images.plate((side, thickness), 1, rng.choice(_CONFETTI))
        x = area.left + area.width * (reach if piece % 2 else 1 - reach)
        canvas.centre(image, x, area.bottom - area.height * height)
