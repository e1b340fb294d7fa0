"""Keys, by meaning, on any layout."""

import pygame
from pygame import Event

from game.ui.toolkit.devices import key_command
from game.ui.toolkit.inputs import Command

_NAMES = {
    pygame.K_UP: "ArrowUp",
    pygame.K_DOWN: "ArrowDown",
    pygame.K_LEFT: "ArrowLeft",
    pygame.K_RIGHT: "ArrowRight",
    pygame.K_TAB: "Tab",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Escape",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_SPACE: " ",
    pygame.K_PERIOD: ".",
    pygame.K_KP_PERIOD: ".",
    pygame.K_F11: "F11",
    pygame.K_F12: "F12",
}
_NUMPAD = {key for name, key in vars(pygame).items() if name.startswith("K_KP")}
_DIGIT_KEYS = {getattr(pygame, f"K_{pad}{d}"): str(d) for d in range(10) for pad in ("", "KP")}
# SDL gives the top row the digits' codes even where they need Shift, so a letter tells the layout.
_SHIFTED_DIGIT_SIGNS = (
    ("a", pygame.KSCAN_Q),  # French and Belgian
    ("b", pygame.KSCAN_Q),  # Bépo
    ("ů", pygame.KSCAN_SEMICOLON),  # Czech
    ("ô", pygame.KSCAN_SEMICOLON),  # Slovak
)
_DIGIT_PLACES = {getattr(pygame, f"KSCAN_{d}"): str(d) for d in range(10)}
_CONTROL = pygame.KMOD_CTRL | pygame.KMOD_GUI


def command_for(event: Event, text_input: bool) -> Command:
    """`text_input` says whether the system has told what the key types."""
    key = _digit(event) or _NAMES.get(event.key) or _letter(event)
    shift = bool(getattr(event, "mod", 0) & pygame.KMOD_SHIFT)
    if shift and key.isdigit():
        shift = not _needs_shift(event, key, text_input)
    return key_command(key, event.key, _holds_control(event), shift, event.key in _NUMPAD)


def _needs_shift(event: Event, digit: str, text_input: bool) -> bool:
    """Whether Shift was held only to reach the digit, as on a French or Czech keyboard.

    Text input starts when Shift goes down, which is too late for a digit in the same frame.
    """
    if text_input:
        return getattr(event, "unicode", "") == digit
    if event.key not in _DIGIT_KEYS:
        return True
    return any(_is_at(letter, scancode) for letter, scancode in _SHIFTED_DIGIT_SIGNS)


def _is_at(letter: str, scancode: int) -> bool:
    """Whether the layout in use has this letter at this place."""
    only_there = pygame.key.ScancodeWrapper(place == scancode for place in range(512))
    return only_there[ord(letter)]


def character_for(event: Event) -> str:
    """What a key types, as far as can be told while the system's text input is off."""
    if _holds_control(event):
        return ""
    text: str = getattr(event, "unicode", "")
    if not text and event.key in _DIGIT_KEYS:
        text = _DIGIT_KEYS[event.key]
    elif not text and 0 < event.key <= 0xFFFF:
        shifted = getattr(event, "mod", 0) & (pygame.KMOD_SHIFT | pygame.KMOD_CAPS)
        text = chr(event.key).upper() if shifted else chr(event.key)
    return text if text.isprintable() else ""


def _holds_control(event: Event) -> bool:
    """Windows reports AltGr as Ctrl with Alt, and that types a character."""
    mod = getattr(event, "mod", 0)
    return bool(mod & _CONTROL and not mod & pygame.KMOD_ALT)


def _digit(event: Event) -> str | None:
    """The top row counts as digits even where, as in French, they need Shift."""
    return _DIGIT_KEYS.get(event.key, _DIGIT_PLACES.get(getattr(event, "scancode", 0)))


def _letter(event: Event) -> str:
    """The Latin letter on the key; on another alphabet's key, the one in that place in English."""
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key)
    place = getattr(event, "scancode", 0) - pygame.KSCAN_A
    return chr(ord("a") + place) if 0 <= place < 26 and event.key > 127 else ""
