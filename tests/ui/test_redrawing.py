"""What is kept from frame to frame, or drawn ahead, never changes the picture."""

import random

import pygame
import pytest

from game.engine.dealing import BoardKind
from game.platforms.desktop.painter import Painter
from game.platforms.desktop.raster import Raster
from game.ui.toolkit.canvas import Frame

KINDS = [BoardKind("doppelblock", 6, "easy"), BoardKind("four-by-four", 9, "easy")]


def meddle(game, rng):
    """One input of any kind that changes how a square looks."""
    cell, value = rng.choice(game.missing())
    game.tap_at(game.centre(cell))
    match rng.randrange(7):
        case 0:
            game.tap("undo")
        case 1:
            game.tap("notes")
        case 2:
            game.tap(f"key-{rng.randrange(5)}")
        case 3:
            game.scene.entry.colour(rng.randrange(1, 5))
        case 4:
            game.scene.entry.play(rng.choice(["bookmark", "return"]))
        case 5:
            game.scene.entry.take_pencil(rng.choice(["corner", "cross"]))
        case _:
            game.tap(f"key-{value}")


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.puzzle)
def test_a_frame_made_from_the_last_is_the_same_as_one_made_afresh(launch, kind):
    game = launch(kind=kind, seed="redrawing", paints=True)
    game.tap("start")
    rng = random.Random(kind.puzzle)
    for _ in range(60):
        meddle(game, rng)
        game.scene.refresh()
        game.wait(0.5)
        patched = pygame.image.tobytes(game.picture, "RGB")

        described = game.app.outline()
        game.scene.field.view._drawn = None
        game.scene.field.view._described = None
        game.scene.field._keys_are_for = None
        game.scene.refresh()
        game.send(seconds=0)
        painter = Painter(game.picture.copy())
        backdrop = game.scene.backdrop(game.picture.size)
        painter.paint(Frame(game.ctx.viewport.theme, backdrop, game.app.canvas.stamps))
        assert pygame.image.tobytes(painter.surface, "RGB") == patched
        assert game.app.outline() == described


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.puzzle)
def test_tiles_are_made_while_a_round_waits_and_none_is_shown(launch, kind, monkeypatch):
    game = launch(kind=kind, seed="rehearsal", paints=True)
    game.wait(0.3)
    waiting = pygame.image.tobytes(game.picture, "RGB")
    for _ in range(12):
        game.send()
    assert pygame.image.tobytes(game.picture, "RGB") == waiting
    made = []
    draw = Raster.drawn
    monkeypatch.setattr(Raster, "drawn", lambda own, image: made.append(image) or draw(own, image))
    game.loop.rehearse = lambda: None
    game.tap("start")
    tiles = {image for image, _place in game.scene.field.view._stamps.values()}
    assert len(tiles) > 0 and tiles.isdisjoint(made)
