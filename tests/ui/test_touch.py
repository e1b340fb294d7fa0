"""One tap is one action, on every touch stack, at every size and angle."""

import pygame
import pytest
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP, MOUSEBUTTONDOWN, MOUSEBUTTONUP

from tests.tools.driver import hex_of
from tests.ui.boards import GIVEN_TWO

STACKS = ["finger", "mouse", "x11", "grabbed", "late echo"]


@pytest.mark.parametrize("stack", STACKS)
def test_a_whole_game_on_each_stack(launch, stack, monkeypatch):
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: pytest.fail("text input began"))
    game = launch()
    game.stack = stack
    game.tap("classic", "level-easy", "size-5", "play", "start")
    game.finish()
    game.tap("name", "letter-1", "letter-1", "letter- ", "letter-A", "letter-B", "erase", "save")
    assert [score.name for score in game.scores()] == ["11 A"]


def test_a_real_click_a_second_after_a_finger_counts(known):
    known.put(0, 1)
    known.wait(1)
    known.stack = "mouse"
    known.tap("key-1")
    assert known.written(0) == ()


def test_a_click_elsewhere_just_after_a_finger_counts(known):
    known.tap_cell(7)
    known.stack = "mouse"
    known.tap("key-4")
    assert known.written(7) == (4,)


@pytest.mark.parametrize("under", ["board", "key-2", "menu", "card"])
def test_a_resting_palm_blocks_nothing_and_presses_nothing(known, under):
    spot = known.targets[under].rect.center
    known.send(known.finger(FINGERDOWN, spot, finger=9))
    for cell, value in known.missing()[:-1]:
        known.send(known.finger(FINGERMOTION, (spot[0] + cell % 3, spot[1]), finger=9))
        known.put(cell, value)
    known.wait(2)
    before = known.round.position
    known.send(known.finger(FINGERUP, spot, finger=9))
    assert known.at == "Play" and known.round.position == before and len(known.missing()) == 1


def test_down_and_up_a_few_pixels_apart_press_a_key(known):
    x, y = pygame.Rect(known.targets["key-1"].rect).topright
    known.send(known.finger(FINGERDOWN, (x - 2, y + 2)), known.finger(FINGERUP, (x + 4, y - 3)))
    assert known.written(0) == (1,)


def test_sliding_off_a_key_or_losing_the_focus_presses_nothing(known):
    key = known.targets["key-1"].rect.center
    known.send(known.finger(FINGERDOWN, key), known.finger(FINGERUP, (5, 5)))
    known.send(known.finger(FINGERDOWN, key), pygame.Event(pygame.WINDOWFOCUSLOST))
    known.send(known.finger(FINGERUP, key))
    assert not known.round.moves and not known.scene.controls.pressed


def test_a_key_sinks_while_it_is_held(known):
    rect = known.targets["key-1"].rect
    top = pygame.Rect(rect.centerx, rect.top + 2, 1, 1)
    assert min(known.colours_in(top)) > "#f"
    known.send(known.finger(FINGERDOWN, rect.center))
    assert min(known.colours_in(top)) < "#4"


@pytest.mark.parametrize("button", [2, 3, 4, 5])
def test_the_wheel_and_other_buttons_press_nothing(known, button):
    key = known.targets["key-1"].rect.center
    known.send(
        *(known.mouse(kind, key, button=button) for kind in (MOUSEBUTTONDOWN, MOUSEBUTTONUP))
    )
    assert not known.round.moves


@pytest.mark.parametrize("x", [-0.5, 0.0, 1.0, 7.0, float("nan")])
@pytest.mark.parametrize("y", [-1.0, 0.0, 1.0, float("inf")])
def test_touches_on_and_past_the_edge_hit_nothing(known, x, y):
    known.tap_cell(14)
    fields = {"touch_id": 1, "finger_id": 1, "x": x, "y": y}
    known.send(pygame.Event(FINGERDOWN, fields), pygame.Event(FINGERUP, fields))
    assert known.at == "Play" and known.scene.entry.cursor == 14 and not known.round.moves


def test_every_square_answers_through_live_resizes_that_keep_the_round(known):
    known.put(0, 1)
    for size in [(480, 800), (3840, 2160), (480, 320), (700, 700), (300, 150), (800, 480)]:
        known.resize(size)
        for cell in range(36):
            known.tap_cell(cell)
            assert known.scene.entry.cursor == cell
    assert known.written(0) == (1,)


@pytest.mark.parametrize("stack", ["finger", "mouse"])
@pytest.mark.parametrize("angle", [0, 90, 180, 270])
def test_at_every_angle_a_square_answers_where_it_is_drawn(started, angle, stack):
    game = started(rotate=angle)
    game.stack = stack
    screen = game.picture
    for cell in range(36):
        game.tap_cell(cell)
        assert game.scene.entry.cursor == cell
    game.settle()
    x, y = game.on_glass(game.centre(GIVEN_TWO))
    around = pygame.Rect(0, 0, 40, 40).move_to(center=(x * screen.width, y * screen.height))
    assert hex_of("accent") in game.colours_in(around)


def test_ninety_degrees_turns_the_picture_clockwise(launch):
    game = launch(rotate=90)
    game.tap("play")
    screen = game.picture
    assert screen.get_at((799, 0)).b > screen.get_at((0, 0)).b + 20  # the sky's top is lighter


def test_a_panel_whose_touch_is_already_turned(started):
    game = started(rotate=90, turn_touch=False)
    x, y = game.centre(20)
    assert game.ctx.platform.display.size == (480, 800)
    game.send(pygame.Event(FINGERDOWN, touch_id=1, finger_id=1, x=x / 480, y=y / 800))
    assert game.scene.entry.cursor == 20


def test_the_touch_test_shows_each_finger_where_it_lands(launch):
    game = launch(touch_test=True)
    game.send(game.finger(FINGERDOWN, (100, 300), 1), game.finger(FINGERDOWN, (700, 200), 2))
    assert "2 fingers down · last at 700, 200" in game.text
    assert hex_of("focus") in game.colours_in(pygame.Rect(99, 299, 2, 2))
    game.tap("back")
    assert game.ctx.exit_status == 0


def test_touch_alone_leaves_full_screen_and_quits(launch):
    game = launch(fullscreen=True)
    game.tap("settings", "fullscreen")
    assert not game.ctx.platform.display.fullscreen and game.ctx.platform.display.size == (800, 480)
    game.tap("quit")
    assert game.ctx.exit_status == 0
