"""Turns pygame's events into the game's inputs."""

from pathlib import Path

import pygame
from pygame import Event

from game.platforms.desktop import keyboard
from game.platforms.desktop.pads import PAD_EVENTS, Pads
from game.platforms.desktop.pointers import FINGER_EVENTS, MOUSE_EVENTS, Pointers
from game.platforms.desktop.window import Window
from game.ui.toolkit.inputs import (
    Command,
    Dropped,
    Input,
    Release,
    Signal,
    Typed,
)

_RESIZES = (pygame.WINDOWSIZECHANGED, pygame.VIDEORESIZE)
_EXPOSURES = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)


class Translator:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._pointers = Pointers(window)
        self._pads = Pads()
        self._keyboard_in_use = False
        self._text_input = False
        self._shifts: set[int] = set()  # those held down

    def translate(self, event: Event, now: float, typing: bool) -> list[Input]:
        """`typing` says that the scene has a text field."""
        if event.type in FINGER_EVENTS or event.type in MOUSE_EVENTS:
            read = self._pointers.finger if event.type in FINGER_EVENTS else self._pointers.mouse
            pointers = read(event, now)
            self._keyboard_in_use &= not any(pointer.phase == "down" for pointer in pointers)
            return [*pointers]
        if event.type in PAD_EVENTS:
            heard = self._pads.inputs(event)
            self._keyboard_in_use &= not any(isinstance(one, Command) for one in heard)
            return [*heard]
        if event.type in _RESIZES or event.type in _EXPOSURES:
            (self._window.refit if event.type in _RESIZES else self._window.repaint_all)()
            return [Signal.REPAINT]
        match event.type:
            case pygame.KEYDOWN:
                return self._key(event, typing)
            case pygame.KEYUP:
                self._shifts.discard(event.key)
                return [Release(event.key)]
            case pygame.TEXTINPUT if typing:
                return [Typed(event.text)]
            case pygame.DROPFILE:
                return [Dropped(Path(event.file))]
            case pygame.DROPTEXT:
                return [Dropped(event.text)]
            case pygame.WINDOWFOCUSLOST:
                self._shifts.clear()
                return [Release(None), *self._pointers.let_go()]
            case pygame.QUIT:
                return [Signal.CLOSE]
        return []

    def offer_text_input(self, typing: bool) -> None:
        """Only for a real keyboard: on a touchscreen it would raise the system's own over ours."""
        bare = pygame.display.get_driver() == "KMSDRM"  # which has none, and only American keycodes
        wanted = typing and (self._keyboard_in_use or self._text_input or bare)
        wanted |= bool(self._shifts)  # only text input tells whether Shift was needed for a digit
        if wanted != self._text_input:
            self._text_input = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def _key(self, event: Event, typing: bool) -> list[Input]:
        self._keyboard_in_use = True
        self._shifts |= {event.key} & {pygame.K_LSHIFT, pygame.K_RSHIFT}
        if typing and (character := keyboard.character_for(event)):
            return [] if self._text_input else [Typed(character)]
        return [keyboard.command_for(event, self._text_input)]
