"""Keys, by meaning, on any layout."""

import pygame
from pygame import Event

from game.ui.toolkit.inputs import LEFT_KEYS, RIGHT_KEYS, Action, Command

_KEYS = {
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_TAB: Action.NEXT,
    pygame.K_RETURN: Action.CONFIRM,
    pygame.K_KP_ENTER: Action.CONFIRM,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_BACKSPACE: Action.ERASE,
    pygame.K_DELETE: Action.ERASE,
    pygame.K_SPACE: Action.SHADE,
    pygame.K_PERIOD: Action.UNSHADE,
    pygame.K_KP_PERIOD: Action.UNSHADE,
    pygame.K_F11: Action.FULLSCREEN,
    pygame.K_F12: Action.OPERATOR,
}
_LETTERS = {
    "x": Action.SHADE,
    "c": Action.UNSHADE,
    "n": Action.NOTES,
    "z": Action.UNDO,
    "y": Action.REDO,
    "h": Action.HINT,
    "r": Action.READ_CLUE,
    "m": Action.MENU,
}
_WITH_CONTROL = {"z": Action.UNDO, "y": Action.REDO, "c": Action.COPY, "v": Action.PASTE}
_WITH_SHIFT = {Action.NEXT: Action.PREVIOUS, Action.UNDO: Action.REDO}
_DIGIT_KEYS = {getattr(pygame, f"K_{pad}{d}"): d for d in range(10) for pad in ("", "KP")}
_DIGIT_PLACES = {getattr(pygame, f"KSCAN_{d}"): d for d in range(10)}
_RIGHT_HALF = {
    *(pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_DELETE),
    *(key for name, key in vars(pygame).items() if name.startswith("K_KP")),
}
_CONTROL = pygame.KMOD_CTRL | pygame.KMOD_GUI


def command_for(event: Event) -> Command:
    digit = _digit(event)
    if _holds_control(event):
        action = _WITH_CONTROL.get(_letter(event), Action.OTHER)
    elif digit is not None:
        return Command(Action.DIGIT if digit else Action.SHADE, digit=digit)
    else:
        action = _KEYS.get(event.key) or _LETTERS.get(_letter(event), Action.OTHER)
    if getattr(event, "mod", 0) & pygame.KMOD_SHIFT:
        action = _WITH_SHIFT.get(action, action)
    return Command(action, space=event.key == pygame.K_SPACE)


def half_of(event: Event) -> str:
    return RIGHT_KEYS if event.key in _RIGHT_HALF else LEFT_KEYS


def character_for(event: Event) -> str:
    """What a key types, as far as can be told while the system's text input is off."""
    if _holds_control(event):
        return ""
    text: str = getattr(event, "unicode", "")
    if not text and event.key in _DIGIT_KEYS:
        text = str(_DIGIT_KEYS[event.key])
    elif not text and 0 < event.key <= 0xFFFF:
        shifted = getattr(event, "mod", 0) & (pygame.KMOD_SHIFT | pygame.KMOD_CAPS)
        text = chr(event.key).upper() if shifted else chr(event.key)
    return text if text.isprintable() else ""


def _holds_control(event: Event) -> bool:
    """Windows reports AltGr as Ctrl with Alt, and that types a character."""
    mod = getattr(event, "mod", 0)
    return bool(mod & _CONTROL and not mod & pygame.KMOD_ALT)


def _digit(event: Event) -> int | None:
    """The top row counts as digits even where, as in French, they need Shift."""
    return _DIGIT_KEYS.get(event.key, _DIGIT_PLACES.get(getattr(event, "scancode", 0)))


def _letter(event: Event) -> str:
    """The Latin letter on the key; on another alphabet's key, the one in that place in English."""
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key)
    place = getattr(event, "scancode", 0) - pygame.KSCAN_A
    return chr(ord("a") + place) if 0 <= place < 26 and event.key > 127 else ""
