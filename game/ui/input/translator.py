"""Turns pygame's events into messages, and repeats the few keys that should repeat."""

from collections.abc import Hashable
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Event

from game.ui.display import Display
from game.ui.input import keyboard
from game.ui.input.messages import DIRECTIONS, Action, Command, Dropped, Message, Typed
from game.ui.input.pads import PAD_EVENTS, Pads
from game.ui.input.pointers import FINGER_EVENTS, MOUSE_EVENTS, Pointers

_REPEATING = {*DIRECTIONS, Action.ERASE}
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.11
_MOST_REPEATS = 40  # so that a stuck key or stick cannot keep a kiosk awake


class _Held(NamedTuple):
    id: Hashable
    command: Command
    due: float
    repeats: int = 0


class Translator:
    def __init__(self, display: Display) -> None:
        self._pointers = Pointers(display)
        self._pads = Pads()
        self._held: _Held | None = None
        self._keyboard_in_use = False
        self._text_input = False

    def translate(self, event: Event, now: float, typing: bool) -> list[Message]:
        """`typing` says that the scene has a text field."""
        if event.type in FINGER_EVENTS or event.type in MOUSE_EVENTS:
            read = self._pointers.finger if event.type in FINGER_EVENTS else self._pointers.mouse
            pointers = read(event, now)
            self._keyboard_in_use &= not any(pointer.phase == "down" for pointer in pointers)
            return [*pointers]
        if event.type in PAD_EVENTS:
            return self._pad(event, now)
        match event.type:
            case pygame.KEYDOWN:
                return self._key(event, now, typing)
            case pygame.KEYUP:
                self._release(event.key)
            case pygame.TEXTINPUT if typing:
                return [Typed(event.text)]
            case pygame.DROPFILE:
                return [Dropped(Path(event.file))]
            case pygame.DROPTEXT:
                return [Dropped(event.text)]
            case pygame.WINDOWFOCUSLOST:
                self._held = None
                return [*self._pointers.let_go()]
        return []

    def repeat(self, now: float) -> Command | None:
        held = self._held
        if held is None or now < held.due or held.repeats >= _MOST_REPEATS:
            return None
        self._held = held._replace(due=now + _NEXT_REPEAT, repeats=held.repeats + 1)
        return held.command

    def offer_text_input(self, typing: bool) -> None:
        """Only for a real keyboard: on a touchscreen it would raise the system's own over ours."""
        wanted = typing and (self._keyboard_in_use or self._text_input)
        if wanted != self._text_input:
            self._text_input = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def _key(self, event: Event, now: float, typing: bool) -> list[Message]:
        self._keyboard_in_use = True
        if typing and (character := keyboard.character_for(event)):
            return [] if self._text_input else [Typed(character)]
        return [self._press(event.key, keyboard.command_for(event), now)]

    def _pad(self, event: Event, now: float) -> list[Message]:
        messages: list[Message] = []
        for name, action in self._pads.switches(event):
            if action:
                self._keyboard_in_use = False
                messages.append(self._press(name, Command(action, "pad"), now))
            else:
                self._release(name)
        return messages

    def _press(self, name: Hashable, command: Command, now: float) -> Command:
        repeats = command.action in _REPEATING
        self._held = _Held(name, command, now + _FIRST_REPEAT) if repeats else None
        return command

    def _release(self, name: Hashable) -> None:
        """None lets go of whatever is held."""
        if self._held and name in (None, self._held.id):
            self._held = None
