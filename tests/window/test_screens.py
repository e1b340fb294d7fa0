"""Sizes, rotation and full screen: the picture follows, and taps land where things are drawn."""

import subprocess
from pathlib import Path

import pygame
import pytest

from tests.window.machine import PATIENCE, bare_environment, need
from tests.window.session import PROGRAM, SMALL_TWIN
from tests.window.x11 import x_server


def test_taps_follow_a_window_that_is_moved_and_resized(desktop, launch):
    game = launch(desktop, "--window", "800x480", SDL_MOUSE_TOUCH_EVENTS="1")
    game.start()
    for size in (800, 480), (480, 800), (1100, 700), (480, 320):
        desktop.run("xdotool", "windowmove", desktop.window, 130, 70)
        desktop.run("xdotool", "windowsize", desktop.window, *size)
        game.twin.resize(size)
        game.await_screen("Play")
        game.tap_marks(3)
        game.await_moves()


@pytest.mark.parametrize(("turns", "upright"), [(1, (480, 800)), (2, (800, 480)), (3, (480, 800))])
def test_taps_turn_with_the_picture(desktop, launch, turns, upright):
    words = ("--window", "800x480", "--rotate", 90 * turns)
    game = launch(desktop, *words, twin=SMALL_TWIN | {"window": upright})
    game.turns = turns
    game.start()
    game.tap_marks(8)
    game.await_moves()


def test_twenty_changes_of_full_screen_keep_the_round(stack, desktop, launch):
    stack.enter_context(desktop.window_manager())
    game = launch(desktop, "--window", "800x480")
    game.start()
    for change in range(20):
        desktop.keys("F11")
        game.twin.resize((800, 480) if change % 2 else (1280, 900))
        game.await_screen("Play")
        if change % 3 == 1:
            game.tap_marks(1)
            game.await_moves()
    assert game.complaints == ""


def test_a_game_begun_in_full_screen_can_leave_it(stack, desktop, launch):
    stack.enter_context(desktop.window_manager())
    game = launch(desktop, "--fullscreen", twin=SMALL_TWIN | {"window": (1280, 900)})
    game.start()
    desktop.keys("F11")
    game.twin.resize((853, 512))  # two thirds of the desktop's width
    game.await_screen("Play")
    game.tap_marks(2)
    game.await_moves()


def test_a_small_display_is_filled(stack, tmp_path, launch):
    panel = stack.enter_context(x_server(tmp_path, "Xvfb", "-screen", 0, "480x320x24"))
    game = launch(panel, twin=SMALL_TWIN | {"window": (480, 320)})
    game.start()
    game.tap_marks(2)
    game.await_moves()


@pytest.mark.parametrize(
    "variables",
    [{}, {"XDG_RUNTIME_DIR": None}, {"SDL_VIDEODRIVER": "fbcon"}, {"SDL_VIDEODRIVER": "x11"}],
    ids=str,
)
def test_no_display_gives_one_line_of_advice(tmp_path, variables):
    need()
    env = bare_environment(tmp_path, **variables)
    done = subprocess.run(PROGRAM, env=env, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    assert "doppelblock doctor" in done.stderr


def test_a_kiosk_answers_out_to_its_corners_and_grabs_no_pointer(desktop, launch):
    game = launch(desktop, "--kiosk", "--window", "800x480", twin=SMALL_TWIN | {"kiosk": True})
    game.start()
    twin = game.twin
    game.tap_at(pygame.Rect(twin.targets["tools"].rect.inflate(-2, -2)).bottomright)
    assert twin.scene.pencil_case.open
    game.await_screen("Play")
    game.tap_at(pygame.Rect(twin.targets["menu"].rect.inflate(-2, -2)).topright)
    game.await_screen("Menu")
    game.tap("back")
    assert game.tap_to_hall_of_fame("C") == ["C"]
    # A grab would hold the pointer inside the window.
    location = desktop.run("xdotool", "mousemove", 1279, 899, "getmouselocation")
    assert location.startswith(b"x:1279 y:899 ")


def test_on_x11_the_game_loads_no_opengl(desktop, launch):
    game = launch(desktop, "--window", "800x480")
    game.await_screen("Play")
    libraries = Path(f"/proc/{game.process.pid}/maps").read_text()
    assert "libX11" in libraries and "libGL" not in libraries
