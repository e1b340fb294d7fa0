"""Measures of a frame's pixels: the contrast of its words, and its look to other eyes."""

from functools import cache

import pygame
from PIL import Image

from game.platforms.desktop import fonts
from game.platforms.desktop.raster import Raster
from game.ui.toolkit import images

# Machado, Oliveira and Fernandes (2009) at full severity, on linear light; and luminance alone.
EYES = {
    "protanopia": (0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052),
    "deuteranopia": (0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969),
    "tritanopia": (1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304),
    "grey": (0.2126, 0.7152, 0.0722) * 3,
}
_THUMBNAIL = 7  # type this small is only the texture of a board's miniature
_LINEAR = [c / 3294.6 if c < 11 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in range(256)]


@cache
def luminance(rgb):
    return sum(share * _LINEAR[c] for share, c in zip(EYES["grey"], rgb, strict=False))


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def seen_with(eyes, surface):
    picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    linear = picture.point([round(255 * c) for c in _LINEAR] * 3)
    rows = [x for at in (0, 3, 6) for x in (*EYES[eyes][at : at + 3], 0)]
    return linear.convert("RGB", rows).point(lambda c: round(255 * (c / 255) ** (1 / 2.2)))


class Gauge(Raster):
    def contrasts(self, game):
        """Each line of the top scene, against the worst sixth of the pixels that lie behind it."""
        size, found = game.ctx.platform.display.size, []
        ground = self.drawn(game.ctx.stage.visible[0].backdrop(size))
        for image, place in game.app.canvas.stamps:
            found = [] if image is images.veil(size) else found
            found += self._laid(ground, image, pygame.Rect(place, image.size))
        return found

    def _laid(self, ground, image, rect):
        """Puts all of it on the ground but its words, which it measures."""
        match image.recipe:
            case images.Stack(((rim, _, _), *_, (face, _, _))) if shouted := _shouted(face):
                behind = rim.recipe.layers[0][0].recipe.colour
                yield shouted, contrast(self._rgb(shouted.colour), self._rgb(behind))
            case images.Stack(layers):
                clip = ground.get_clip()
                ground.set_clip(clip.clip(rect))
                for layer, x, y in layers:
                    place = pygame.Rect((0, 0), layer.size).move_to(center=(x, y))
                    yield from self._laid(ground, layer, place.move(rect.topleft))
                ground.set_clip(clip)
            case images.Words(text, weight, size, colour):
                box = pygame.Rect(0, 0, fonts.measure(text, weight, size), size * images.CAP_HEIGHT)
                if size > _THUMBNAIL and (
                    box := box.move_to(center=rect.center).clip(ground.get_clip())
                ):
                    sample = pygame.transform.scale(ground.subsurface(box), (11, 6))
                    pixels, ink = pygame.image.tobytes(sample, "RGB"), self._rgb(colour)
                    behind = (pixels[at : at + 3] for at in range(0, len(pixels), 3))
                    yield image.recipe, sorted(contrast(ink, one) for one in behind)[11]
            case _:
                ground.blit(self.surface(image), rect)

    def _rgb(self, colour):
        return bytes.fromhex(self.theme.hex(colour)[1:])


def _shouted(image):
    """The words of which it is the face, in that face's colour. They stand on their outline."""
    match image.recipe:
        case images.Pattern(sheen, mask) if isinstance(sheen.recipe, images.Scaled):
            words = mask.recipe.layers[0][0].recipe
            return words._replace(colour=sheen.recipe.image.recipe.face)
    return None
