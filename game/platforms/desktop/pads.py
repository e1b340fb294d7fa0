"""Gamepads and arcade sticks, opened as they are plugged in."""

from collections.abc import Hashable
from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame import Event
from pygame._sdl2 import controller

from game.ui.toolkit.inputs import Action

_CONTROLLER_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Action.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Action.BACK,
    pygame.CONTROLLER_BUTTON_X: Action.SHADE,
    pygame.CONTROLLER_BUTTON_Y: Action.NOTES,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.UNDO,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.REDO,
    pygame.CONTROLLER_BUTTON_BACK: Action.HINT,
    pygame.CONTROLLER_BUTTON_START: Action.MENU,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
}
# An encoder's buttons are only numbers. Those past this list confirm, so that a cabinet
# with one button works however it was wired.
_ENCODER_BUTTONS = (
    *(Action.CONFIRM, Action.BACK, Action.SHADE, Action.NOTES),
    *(Action.UNDO, Action.REDO, Action.HINT, Action.MENU),
)
_AXES = ((Action.LEFT, Action.RIGHT), (Action.UP, Action.DOWN))
_PUSHED, _CENTRED = 0.6, 0.35  # apart, so that a stick on the edge does not chatter

_JOYSTICK_EVENTS = (
    *(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION),
)
PAD_EVENTS = (
    *_JOYSTICK_EVENTS,
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION),
    *(pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED),
)


class Switch(NamedTuple):
    """A button or one axis, and what it now asks for; None once it is let go."""

    id: Hashable
    action: Action | None


def start_pads() -> None:
    """Pads that are already plugged in then announce themselves like any other."""
    with suppress(pygame.error):
        pygame.joystick.init()
        controller.init()


class Pads:
    def __init__(self) -> None:
        self._joysticks: dict[int, pygame.joystick.JoystickType] = {}
        self._controllers: dict[int, controller.Controller] = {}
        self._tilts: dict[tuple[int, str, int], Action] = {}

    def switches(self, event: Event) -> list[Switch]:
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
            return []
        pad = event.instance_id
        if event.type == pygame.JOYDEVICEREMOVED:
            return self._close(pad)
        if event.type in _JOYSTICK_EVENTS and pad in self._controllers:
            return []  # a known controller reports each press in both families
        match event.type:
            case pygame.JOYBUTTONDOWN:
                known = event.button < len(_ENCODER_BUTTONS)
                action = _ENCODER_BUTTONS[event.button] if known else Action.CONFIRM
                return [Switch((pad, event.button), action)]
            case pygame.CONTROLLERBUTTONDOWN:
                action = _CONTROLLER_BUTTONS.get(event.button, Action.OTHER)
                return [Switch((pad, event.button), action)]
            case pygame.JOYAXISMOTION:
                return self._tilt(pad, "stick", event.axis, event.value)
            case pygame.CONTROLLERAXISMOTION:
                return self._tilt(pad, "stick", event.axis, event.value / 32767)
            case pygame.JOYHATMOTION:
                x, y = event.value
                return self._tilt(pad, "hat", 0, x) + self._tilt(pad, "hat", 1, -y)
        return [Switch((pad, event.button), None)]

    def _tilt(self, pad: int, part: str, axis: int, value: float) -> list[Switch]:
        name = (pad, part, axis)
        if axis >= len(_AXES):
            return []
        if abs(value) < _CENTRED and name in self._tilts:
            del self._tilts[name]
            return [Switch(name, None)]
        action = _AXES[axis][value > 0]
        if abs(value) > _PUSHED and self._tilts.get(name) != action:
            self._tilts[name] = action
            return [Switch(name, action)]
        return []

    def _open(self, index: int) -> None:
        with suppress(pygame.error):  # it may be gone again already
            joystick = pygame.Joystick(index)
            self._joysticks[joystick.get_instance_id()] = joystick
            if controller.get_init() and controller.is_controller(index):
                self._controllers[joystick.get_instance_id()] = controller.Controller(index)

    def _close(self, pad: int) -> list[Switch]:
        self._joysticks.pop(pad, None)
        self._controllers.pop(pad, None)
        self._tilts = {name: action for name, action in self._tilts.items() if name[0] != pad}
        return [Switch(None, None)]
