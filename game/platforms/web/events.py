"""The shell's events for pointers, keys and pads, as the game's inputs."""

from typing import Any

from game.ui.toolkit.devices import (
    PAD_ARROWS,
    PAD_BUTTONS,
    Sticks,
    encoder_action,
    key_command,
    pad_input,
)
from game.ui.toolkit.inputs import (
    Action,
    Activated,
    Command,
    Dropped,
    Input,
    Pasted,
    Pointer,
    Release,
    Signal,
    Typed,
)

_STANDARD_PAD = dict(
    zip((0, 1, 2, 3, 4, 5, 8, 9, 12, 13, 14, 15), PAD_BUTTONS + PAD_ARROWS, strict=True)
)


class Events:
    def __init__(self) -> None:
        self._sticks = Sticks()

    def inputs(self, event: list[Any], typing: bool) -> list[Input]:
        match event:
            case ["pointer", phase, number, x, y]:
                return [Pointer(phase, number, (x, y))]
            case ["activate", x, y]:
                return [Activated((x, y))]
            case ["key", key, code, control, shift]:
                if typing and len(key) == 1 and not control:
                    return [Typed(key)]
                shift = shift and not key.isdigit()
                return [
                    key_command(_plain(key, code), code, control, shift, code.startswith("Numpad"))
                ]
            case ["back"]:
                return [Command(Action.BACK, "pointer")]
            case ["release", code]:
                return [Release(code)]
            case ["button", pad, button, pressed, standard]:
                action = (
                    _STANDARD_PAD.get(button, Action.OTHER) if standard else encoder_action(button)
                )
                return [pad_input(pad, button, action if pressed else None)]
            case ["axis", pad, axis, value]:
                return [*self._sticks.tilt(pad, "stick", axis, value)]
            case ["unplugged", pad]:
                return [*self._sticks.unplug(pad)]
            case ["pasted", text]:
                return [Pasted(text)]
            case ["dropped", text]:
                return [Dropped(text)]
            case ["resized", *_]:
                return [Signal.REPAINT]
        return []


def _plain(key: str, code: str) -> str:
    """As on the desktop: digits go by their place, and so do the letters of another alphabet."""
    if code.startswith(("Digit", "Numpad")) and code[-1].isdigit():
        return code[-1]
    if code == "NumpadDecimal":
        return "."
    if len(key) > 1:
        return key
    return (code[-1] if code.startswith("Key") and not key.isascii() else key).lower()
