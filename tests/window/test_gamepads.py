"""Virtual pads plugged into SDL itself, which then makes the events as it would for real ones."""

import ctypes

import pygame
import pytest

from tests.tools.driver import Game
from tests.window.machine import need
from tests.window.session import SMALL_TWIN

UNKNOWN, CONTROLLER = 0, 1  # SDL's joystick types
HAT_RIGHT = 2


class VirtualPad:
    def __init__(self, game, kind):
        self.game = game
        self.sdl = ctypes.CDLL(pygame.joystick.__file__)  # and through it, pygame's own SDL
        self.sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        index = self.sdl.SDL_JoystickAttachVirtual(kind, 2, 15, 1)  # axes, buttons, hats
        self.id = self.sdl.SDL_JoystickGetDeviceInstanceID(index)
        self.known = bool(self.sdl.SDL_IsGameController(index))
        self.pump()

    def pump(self):
        self.game.send(*pygame.event.get())

    def set(self, part, number, value):
        opened_by_the_game = self.sdl.SDL_JoystickFromInstanceID(self.id)
        assert opened_by_the_game
        setter = getattr(self.sdl, f"SDL_JoystickSetVirtual{part}")
        assert setter(ctypes.c_void_p(opened_by_the_game), number, value) == 0
        self.pump()

    def flick(self, part, number, value=1):
        self.set(part, number, value)
        self.set(part, number, 0)

    def unplug(self):
        for index in range(self.sdl.SDL_NumJoysticks()):
            if self.sdl.SDL_JoystickGetDeviceInstanceID(index) == self.id:
                self.sdl.SDL_JoystickDetachVirtual(index)
        self.pump()


@pytest.fixture
def game(stack, tmp_path):
    need()
    game = Game(tmp_path, **SMALL_TWIN)
    stack.callback(game.close)
    pygame.event.clear()
    return game


@pytest.fixture
def plug(stack, game):
    def plug(kind):
        pad = VirtualPad(game, kind)
        stack.callback(pad.unplug)
        return pad

    return plug


def test_a_known_controllers_press_counts_once(game, plug):
    pad = plug(CONTROLLER)
    assert pad.known
    pad.flick("Button", pygame.CONTROLLER_BUTTON_A)
    assert game.round.started
    pad.flick("Button", pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    pad.flick("Axis", pygame.CONTROLLER_AXIS_LEFTY, 32767)
    assert game.scene.entry.cursor == 6
    pad.flick("Button", pygame.CONTROLLER_BUTTON_Y)
    assert game.scene.entry.notes_on
    pad.flick("Button", pygame.CONTROLLER_BUTTON_START)
    assert game.at == "Menu"


def test_an_unknown_encoder_works_by_numbers(game, plug):
    pad = plug(UNKNOWN)
    assert not pad.known
    pad.flick("Button", 11)
    assert game.round.started
    pad.flick("Hat", 0, HAT_RIGHT)
    pad.flick("Axis", 1, 32767)
    assert game.scene.entry.cursor == 6
    pad.flick("Button", 7)
    assert game.at == "Menu"


@pytest.mark.parametrize("kind", [UNKNOWN, CONTROLLER])
def test_a_pad_pulled_out_in_mid_push_lets_go_and_can_come_back(game, plug, kind):
    pad = plug(kind)
    pad.flick("Button", 0)
    pad.set("Axis", 0, 32767)
    pad.unplug()
    game.wait(2)
    assert game.scene.entry.cursor == 1
    plug(kind).flick("Axis", 0, 32767)
    assert game.scene.entry.cursor == 2
