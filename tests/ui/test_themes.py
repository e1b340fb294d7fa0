"""A theme is one value, and every colour on the screen comes from it."""

import pygame
import pytest

from game.ui.toolkit import styles
from game.ui.toolkit.theme import Theme
from game.ui.toolkit.themes import NIGHT
from tests.tools.driver import Game
from tests.tools.tour import tour


def recoloured(change):
    return Theme({role: change(bytes.fromhex(rgb[1:])) for role, rgb in NIGHT.colours.items()})


@pytest.mark.sweep
def test_a_second_theme_colours_every_pixel_of_every_screen(tmp_path):
    no_blue = recoloured(lambda rgb: "#" + bytes([rgb[2], 255 - rgb[1], 0]).hex())
    for screen, _ in tour(Game, tmp_path, (800, 480), every_page=False, theme=no_blue):
        pixels = pygame.image.tobytes(pygame.display.get_surface(), "RGB")
        assert max(pixels[2::3]) == 0, screen
        assert len(set(pixels[1::3])) > 20 or screen == "closed", screen


def test_the_theme_can_change_between_two_frames(known):
    known.ctx.theme = recoloured(lambda rgb: "#" + bytes(255 - value for value in rgb).hex())
    known.tap_cell(0)
    assert known.ctx.theme.hex(styles.PAPER.face) in known.cell_colours(7)
    assert NIGHT.hex(styles.PAPER.face) not in known.cell_colours(7)


def luminance(colour):
    channels = pygame.Color(NIGHT.hex(colour)).normalized
    linear = [c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_text_has_a_contrast_of_at_least_four_and_a_half():
    s = styles
    pairs = [(style.ink, style.face) for style in vars(s).values() if isinstance(style, s.Style)]
    lights = ("text", "muted", "accent", "focus", "right_text", "wrong_text")
    pairs += [
        (ink, ground)
        for ink in lights
        for ground in ("sky_top", "card", "well", "plate", s.KEY.face)
    ]
    papers = (s.PAPER, *s.TINTS, s.UNSHADED, s.WRONG_PAPER, s.COACH_SHADED, s.SOFTLY_SHADED)
    pairs += [(ink, paper.face) for paper in papers for ink in (paper.pencil, paper.coach)]
    pairs += [("ink", ground) for ground in ("heat",)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
