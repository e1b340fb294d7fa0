"""A scene needs no pygame, and a field needs no scene of its own."""

import subprocess
import sys
from functools import partial

import pygame
import pytest

from game.play.round import Round
from game.ui.field.board_input import BoardInput
from game.ui.field.field import Field
from game.ui.scene import Scene
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import At, Layers
from game.ui.toolkit.pane import Inset, Pane
from game.ui.toolkit.rect import Rect
from tests.shared import ROOT
from tests.ui.boards import KNOWN, deal_of


def test_a_round_is_played_to_the_hall_of_fame_with_no_pygame_imported(tmp_path):
    command = [sys.executable, "-m", "tests.ui.bare_platform", tmp_path]
    last_frame = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    assert b"'All time'" in last_frame and b"'Ada'" in last_frame


class Seat(Pane):
    focus_may_rest = True

    def __init__(self, ctx):
        super().__init__(ctx)
        self.round = Round(deal_of(KNOWN))
        self.round.started_at = 0
        self.field = Field(BoardInput(ctx, self, self.round, self.round.play))

    def on_command(self, command):
        return self.field.on_command(command)

    def compose(self, m):
        at = self.field.frame(m)
        undo = Button("undo", partial(self.field.entry.play, "undo"), "Undo")
        return Layers(self.field.board(m, at.board), self.field.pad(m, at.keys), At(at.tools, undo))


class FaceToFace(Scene):
    def __init__(self, ctx):
        super().__init__(ctx)
        self.near, self.far = Seat(ctx), Seat(ctx)

    def compose(self, m):
        return Layers(
            At(Rect(0, 0, 800, 480), Inset("far", self.far, 2)),
            At(Rect(0, 480, 800, 480), Inset("near", self.near)),
        )


@pytest.fixture
def table(launch):
    game = launch(window=(800, 960))
    game.ctx.stage.push(FaceToFace(game.ctx))
    game.settle()
    return game


def both_tap(game, near, far):
    """Two fingers are down at once. Each place is in its own seat's terms."""
    spots = [(near[0], near[1] + 480), (799 - far[0], 479 - far[1])]
    game.skip(0.1)
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        game.send(*(game.finger(kind, spot, finger) for finger, spot in enumerate(spots)))


def test_two_fields_are_played_at_once_with_one_upside_down(table):
    near, far = table.scene.near, table.scene.far
    cells, solution = near.field.view.cells, near.round.deal.solution
    keys = {widget.id: widget.rect for widget in near.widgets() if hasattr(widget, "id")}
    blanks = [cell for cell, given in enumerate(near.round.board.givens) if not given]
    for pair in zip(blanks, reversed(blanks), strict=True):
        assert not (near.round.finished or far.round.finished)
        both_tap(table, *(cells[cell].center for cell in pair))
        both_tap(table, *(keys[f"key-{solution[cell].bit_length() - 1}"].center for cell in pair))
        assert [near.round.moves[-1].marks[0].cell, far.round.moves[-1].marks[0].cell] == [*pair]
    assert near.round.finished and far.round.finished
    table.settle()
    screen = table.picture
    upright = pygame.transform.rotate(screen.subsurface(0, 0, 800, 480), 180)
    digit = cells[0].inflate(-20, -20)
    seen = [upright.subsurface(digit), screen.subsurface(digit.move(0, 480))]
    assert len({pygame.image.tobytes(part, "RGB") for part in seen}) == 1
