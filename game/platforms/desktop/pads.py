"""Gamepads and arcade sticks, opened as they are plugged in."""

from contextlib import suppress

import pygame
from pygame import Event
from pygame._sdl2 import controller

from game.ui.toolkit.devices import PAD_ARROWS, PAD_BUTTONS, Sticks, encoder_action, pad_input
from game.ui.toolkit.inputs import Action, Command, Release

_NAMES = "A B X Y LEFTSHOULDER RIGHTSHOULDER BACK START DPAD_UP DPAD_DOWN DPAD_LEFT DPAD_RIGHT"
_CONTROLLER_BUTTONS = {
    getattr(pygame, f"CONTROLLER_BUTTON_{name}"): action
    for name, action in zip(_NAMES.split(), PAD_BUTTONS + PAD_ARROWS, strict=True)
}
_JOYSTICK_EVENTS = (
    *(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION),
)
PAD_EVENTS = (
    *_JOYSTICK_EVENTS,
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION),
    *(pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED),
)


def start_pads() -> None:
    """Pads that are already plugged in then announce themselves like any other."""
    with suppress(pygame.error):
        pygame.joystick.init()
        controller.init()


class Pads:
    def __init__(self) -> None:
        self._joysticks: dict[int, pygame.joystick.JoystickType] = {}
        self._controllers: dict[int, controller.Controller] = {}
        self._sticks = Sticks()

    def inputs(self, event: Event) -> list[Command | Release]:
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
            return []
        pad = event.instance_id
        if event.type == pygame.JOYDEVICEREMOVED:
            self._joysticks.pop(pad, None)
            self._controllers.pop(pad, None)
            return self._sticks.unplug(pad)
        if event.type in _JOYSTICK_EVENTS and pad in self._controllers:
            return []  # a known controller reports each press in both families
        match event.type:
            case pygame.JOYBUTTONDOWN:
                return [pad_input(pad, event.button, encoder_action(event.button))]
            case pygame.CONTROLLERBUTTONDOWN:
                action = _CONTROLLER_BUTTONS.get(event.button, Action.OTHER)
                return [pad_input(pad, event.button, action)]
            case pygame.JOYAXISMOTION:
                return self._sticks.tilt(pad, "stick", event.axis, event.value)
            case pygame.CONTROLLERAXISMOTION:
                return self._sticks.tilt(pad, "stick", event.axis, event.value / 32767)
            case pygame.JOYHATMOTION:
                x, y = event.value
                return self._sticks.tilt(pad, "hat", 0, x) + self._sticks.tilt(pad, "hat", 1, -y)
        return [pad_input(pad, event.button, None)]

    def _open(self, index: int) -> None:
        with suppress(pygame.error):  # it may be gone again already
            joystick = pygame.Joystick(index)
            self._joysticks[joystick.get_instance_id()] = joystick
            if controller.get_init() and controller.is_controller(index):
                self._controllers[joystick.get_instance_id()] = controller.Controller(index)
