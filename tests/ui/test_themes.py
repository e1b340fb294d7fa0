"""Every colour on the screen comes from the theme, words stand out, and states differ in shape."""

from itertools import combinations

import pygame
import pytest
from PIL import ImageChops, ImageFilter

from game import config
from game.engine.marks import SHADED, digit_in
from game.platforms.desktop.raster import Raster
from game.ui.boards.look import Look
from game.ui.boards.tiles import Tile, tile_image
from game.ui.toolkit import styles
from game.ui.toolkit.themes import CONTRAST, NIGHT, PAPER, THEMES, theme_named
from tests.tools.driver import Game
from tests.tools.sight import EYES, Gauge, contrast, seen_with
from tests.tools.tour import tour

SIZE = 800, 480


@pytest.mark.sweep
def test_on_every_screen_each_theme_colours_every_pixel_and_its_words_stand_out(tmp_path):
    """By WCAG: 4.5 to 1, and in High contrast 7 to 1 for all but large type."""
    blueless = {role: f"#{rgb[5:]}{rgb[3:5]}00" for role, rgb in NIGHT.colours.items()}
    plain, faint, least = Raster(NIGHT._replace(colours=blueless), SIZE), {}, {}
    gauges = {name: Gauge(theme, SIZE) for name, theme in THEMES.items()}
    for screen, game in tour(Game, tmp_path, SIZE, every_page=False):
        picture = plain.drawn(game.ctx.stage.visible[0].backdrop(SIZE))
        picture.fblits([(plain.surface(image), at) for image, at in game.app.canvas.stamps])
        assert max(pygame.image.tobytes(picture, "RGB")[2::3]) == 0, screen
        for name, gauge in gauges.items():
            for words, ratio in gauge.contrasts(game):
                least[name] = min(ratio, least.get(name, 21))
                if ratio < (7 if name == "contrast" and words.size < 24 else 4.5):
                    faint[name, words.colour] = screen, words.text, round(ratio, 2)
    print(least)
    assert faint == {} and tuple(least) == config.THEMES


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("accent", ["", "#ffff00", "#101060", "#777777"])
def test_pairs_that_the_tour_may_miss_stand_out_with_any_accent(name, accent):
    s, theme = styles, theme_named(name, accent)
    pairs = [(style.ink, style.face) for style in vars(s).values() if isinstance(style, s.Style)]
    lights = ("text", "muted", "accent", "focus", "right_text", "wrong_text")
    grounds = ("sky_top", "card", "well", "plate", s.KEY.face)
    pairs += [(ink, ground) for ink in lights for ground in grounds]
    papers = (s.PAPER, *s.TINTS, s.UNSHADED, s.WRONG_PAPER, s.COACH_SHADED, s.PIECE)
    pairs += [(ink, paper.face) for paper in papers for ink in (paper.pencil, paper.coach)]
    pairs += [("ink", "heat"), ("gold", "outline")]
    measured = {pair: [bytes.fromhex(theme.hex(one)[1:]) for one in pair] for pair in pairs}
    assert [pair for pair, colours in measured.items() if contrast(*colours) < 4.5] == []


def test_a_theme_is_chosen_in_the_middle_of_a_round_and_kept(known, launch):
    known.tap("menu", "settings", "access", "theme-paper", "back", "back", "back")
    assert known.at == "Play" and PAPER.hex(styles.PAPER.face) in known.cell_colours(7)
    assert NIGHT.hex(styles.PAPER.face) not in known.cell_colours(7)
    assert launch().ctx.viewport.theme is PAPER
    assert launch(theme="contrast").ctx.viewport.theme is CONTRAST


def outline_of(picture):
    """Where it has edges, which colour alone does not move."""
    edges = picture.convert("L").filter(ImageFilter.FIND_EDGES)
    return edges.point(lambda value: 255 * (value > 60)).filter(ImageFilter.MaxFilter(3))


def differ_in_shape(one, other):
    apart = ImageChops.difference(outline_of(one), outline_of(other)).histogram()[255]
    return apart > 0.04 * one.width * one.height


@pytest.mark.parametrize("theme", THEMES)
def test_states_differ_in_shape_to_colour_blind_eyes_and_in_grey(started, theme):
    game = started(theme=theme)
    view, board = game.scene.field.view, game.round.board
    shots = {}

    def shoot(kind, state, rect):
        game.settle()
        shot = game.picture.subsurface(rect.inflate(4, 4)).copy()
        shots.setdefault(kind, {})[state] = shot

    row = [(cell, value) for cell, value in game.missing() if cell < board.size]
    shaded = next(cell for cell, value in row if value == SHADED)
    plain, digit = next(mark for mark in row if mark[1] != SHADED)
    away = len(view.cells) - 1
    shoot("clue", "open", view.clues[0])
    for mark in row:
        game.put(*mark)
    game.tap_cell(away)
    shoot("clue", "right", view.clues[0])
    for kind, cell in (("shaded", shaded), ("number", plain)):
        shoot(kind, "plain", view.cells[cell])
    game.put(next(cell for cell, value in row if value != SHADED and cell != plain), digit)
    game.put(next(cell for cell, value in row if value != SHADED and cell != plain), SHADED)
    game.tap_cell(away)
    shoot("clue", "wrong", view.clues[0])
    for kind, cell in (("shaded", shaded), ("number", plain)):
        shoot(kind, "wrong", view.cells[cell])
    game.tap("menu", "restart", "yes", "hint", "hint")
    game.settle()
    target, *_ = game.scene.coach.view()[1].ringed
    shoot("square", "hint", view.cells[target])
    game.tap("hint-close")
    game.tap_cell(target)
    shoot("square", "selected", view.cells[target])
    game.tap_cell(away if target != away else 0)
    shoot("square", "plain", view.cells[target])
    alike = [
        (eyes, kind, one, other)
        for eyes in EYES
        for kind, states in shots.items()
        for one, other in combinations(states, 2)
        if not differ_in_shape(seen_with(eyes, states[one]), seen_with(eyes, states[other]))
    ]
    assert alike == []


@pytest.mark.parametrize("eyes", EYES)
def test_a_given_differs_in_shape_and_a_mere_colour_does_not(known, eyes):
    view, raster = known.scene.field.view, Raster(NIGHT, SIZE)
    cell = next(cell for cell, mask in enumerate(view.board.givens) if digit_in(mask))
    given = view.tile(cell, Look(view.board.givens), False)
    tiles = given, given._replace(frame=None), Tile(styles.PAPER, given.text)
    framed, gold, plain = (seen_with(eyes, raster.surface(tile_image(x, 60))) for x in tiles)
    assert differ_in_shape(framed, plain) and not differ_in_shape(gold, plain)
