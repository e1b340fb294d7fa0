"""The keyboard alone, and a pad alone."""

import pygame
import pytest

from game.engine.dealing import BoardKind
from game.engine.marks import SHADED
from game.ui.toolkit.controls import Controls, buttons
from game.ui.toolkit.inputs import DIRECTIONS
from tests.shared import SOAK
from tests.tools.driver import Game, hex_of
from tests.tools.tour import tour


def test_a_whole_round_by_keyboard(launch):
    game = launch(kind=BoardKind("doppelblock", 6, "hard"), seed="keys")
    game.press("enter")
    assert game.round.started and game.scene.entry.cursor == 0
    game.solve_by_keyboard()
    game.wait(2.9)
    game.type("Zoë n x 0")
    game.press("enter")
    assert [score.name for score in game.scores()] == ["Zoë n x 0"]
    game.press("enter")
    assert game.at == "Play" and not game.round.started


def test_arrows_move_one_square_and_stop_at_the_edge(known):
    known.press("up", "left", *["right"] * 4)
    assert known.scene.entry.cursor == 4  # a given
    known.press(*["right", "down"] * 9)
    assert known.scene.entry.cursor == 35


@pytest.mark.parametrize(
    ("key", "scancode", "value"),
    [
        (pygame.K_1, pygame.KSCAN_1, 1),
        (pygame.K_AMPERSAND, pygame.KSCAN_1, 1),  # French, where the system does not map it
        (pygame.K_KP4, pygame.KSCAN_KP_4, 4),
        (pygame.K_KP0, pygame.KSCAN_KP_0, SHADED),
        (pygame.K_0, pygame.KSCAN_0, SHADED),
        (pygame.K_SPACE, pygame.KSCAN_SPACE, SHADED),
        (pygame.K_x, pygame.KSCAN_B, SHADED),  # Dvorak
        (ord("ч"), pygame.KSCAN_X, SHADED),  # Russian
    ],
)
def test_keys_on_every_layout(known, key, scancode, value):
    known.key(key, scancode)
    assert known.written(0) == (value,)


def test_keys_that_write_nothing(known):
    known.key(pygame.K_q, pygame.KSCAN_X)  # Dvorak
    known.press("5", "9", "enter")
    known.press("0", mod=pygame.KMOD_LCTRL)
    assert not known.round.moves and known.scene.controls.focus is None


def test_notes_erase_undo_and_redo_keys(known):
    known.key(ord("т"), pygame.KSCAN_N)
    known.press("2", "3")
    assert known.notes(0) == (2, 3)
    known.press("backspace")
    assert known.notes(0) == ()
    known.press("z", "z", mod=pygame.KMOD_LCTRL)
    assert known.notes(0) == (2,)
    known.press("y")
    assert known.notes(0) == (2, 3)


def test_held_arrows_repeat_and_held_digits_do_not(known):
    known.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_1))
    known.wait(1)
    assert len(known.round.moves) == 1
    known.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_RIGHT))
    known.wait(0.5)
    known.send(pygame.Event(pygame.KEYUP, key=pygame.K_RIGHT))
    known.wait(1)
    assert known.scene.entry.cursor == 2


def test_the_focus_shows_once_a_key_is_used(launch):
    game = launch()
    game.tap("classic")
    game.settle()
    above = game.targets["level-easy"].rect.move(0, -4)._replace(height=2)
    assert hex_of("text") not in game.colours_in(above)
    while game.scene.controls.focus != "level-easy":
        game.press("tab")
    assert hex_of("text") in game.colours_in(above)
    game.press("space")
    assert game.ctx.core.chosen_kind().level == "easy"


def route(game, start):
    """The stick's moves from a button to each one that it can reach."""
    widgets, routes = game.scene.widgets(), {start: []}
    for name in (queue := [start]):
        for action, step in DIRECTIONS.items():
            controls = Controls()
            controls.focus = name
            controls.move_focus(action, widgets)
            if controls.focus not in routes:
                routes[controls.focus] = [*routes[name], step]
                queue.append(controls.focus)
    return routes


def steer(game, name):
    for step in route(game, game.scene.controls.focus)[name]:
        game.stick(*step)
    game.button(0)


@pytest.mark.parametrize("size", [(800, 480)] + [(480, 800)] * SOAK)
@pytest.mark.sweep
def test_arrows_reach_every_button_of_every_screen(tmp_path, size):
    for screen, game in tour(Game, tmp_path, size, every_page=False):
        names = {button.id for button in buttons(game.scene.widgets())}
        for start in names:
            assert set(route(game, start)) == names, (screen, start)


@pytest.mark.parametrize("puzzle", ["doppelblock", "four-by-four"])
def test_a_stick_and_one_button_play_everything(launch, puzzle):
    game = launch()
    for name in (f"puzzle-{puzzle}", "classic", "level-easy", "play", "start"):
        steer(game, name)
    for cell, value in game.missing():
        game.walk_to(cell, game.stick)
        game.button(0)
        steer(game, f"key-{value}")
    game.wait(2)
    for name in ("name", "letter-A", "letter-Z", "letter-Q", "erase", "save"):
        steer(game, name)
    assert [score.name for score in game.scores()] == ["AZ"]


def test_a_hat_and_an_encoders_other_buttons(known):
    for value in ((1, 0), (0, 0), (0, -1), (0, 0)):
        known.send(pygame.Event(pygame.JOYHATMOTION, instance_id=3, hat=0, value=value))
    known.button(2)
    assert known.written(7) == (SHADED,)
    known.button(4)
    assert known.written(7) == ()
    known.button(7)
    assert known.at == "Menu"


def test_pushing_past_the_buttons_returns_to_the_board(known):
    known.button(0)
    assert known.scene.controls.focus == "key-1"
    known.stick(-1, 0)
    known.stick(0, 1)
    assert known.scene.controls.focus is None and known.scene.entry.cursor == 6


def test_a_wavering_stick_moves_once_and_unplugging_lets_go(known):
    for value in (0.65, 0.55, 0.7, 0.5, 0.9):
        known.send(pygame.Event(pygame.JOYAXISMOTION, instance_id=3, axis=0, value=value))
    known.send(pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=3))
    known.wait(2)
    assert known.scene.entry.cursor == 1
