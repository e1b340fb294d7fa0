"""Opening the display. The real-window tests cover what needs a window system."""

import os

import pygame
import pytest

from game.engine.assets import asset
from game.platforms.desktop.window import Window
from game.ui.options import NoDisplay, Options


def test_a_mode_that_cannot_be_set_names_the_packages(tmp_path, monkeypatch):
    def refuse(*arguments):
        raise pygame.error("EGL not initialized")

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(pygame.display, "set_mode", refuse)
    with pytest.raises(NoDisplay, match=r"EGL not initialized.*libegl1.*libgl1-mesa-dri"):
        Window(Options(tmp_path))


def test_windows_is_asked_for_true_pixels_before_the_display_starts(launch, monkeypatch):
    init, seen = pygame.display.init, []
    monkeypatch.delenv("SDL_WINDOWS_DPI_AWARENESS", raising=False)
    monkeypatch.setattr(
        pygame.display,
        "init",
        lambda: seen.append(os.environ.get("SDL_WINDOWS_DPI_AWARENESS")) or init(),
    )
    launch()
    assert seen == ["permonitorv2"]


def test_a_kiosk_with_its_pointer_hidden_hears_clicks_in_all_four_corners(launch):
    game = launch(kiosk=True, touch_test=True)
    game.stack = "mouse"
    corners = [(0, 0), (799, 0), (0, 479), (799, 479)]
    for corner in corners:
        game.tap_at(corner)
    assert list(game.scene.landings) == corners and not pygame.event.get_grab()


def test_text_input_is_on_only_for_a_name_typed_on_a_real_keyboard(known, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append(known.at))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    known.solve_by_keyboard()
    assert calls == []
    known.wait(2)
    known.press("enter")
    assert calls == ["Solved", "off"]


def test_a_turn_of_the_loop_sounds_what_its_step_asked_for(launch):
    game = launch(mute=False)
    del game.ctx.platform.speaker.play  # the driver's recorder
    pygame.mixer.stop()
    game.ctx.play("best")
    assert not pygame.mixer.get_busy()
    game.loop.run_once()
    assert pygame.mixer.get_busy()


def test_every_sound_that_a_round_asks_for_is_an_asset(known):
    known.put(0, 4, 1)
    known.tap("erase", "erase", "hint")
    known.finish()
    assert len(set(known.sounds)) > 6
    assert all(asset(f"sounds/{name}.wav").exists() for name in known.sounds)
