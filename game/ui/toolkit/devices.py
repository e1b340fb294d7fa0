"""What each key, button and stick means. A platform only has to name them."""

from collections.abc import Hashable

from game.ui.toolkit.inputs import LEFT_KEYS, RIGHT_KEYS, Action, Command, Release

_KEYS = {  # by the names that browsers give them
    "ArrowUp": Action.UP,
    "ArrowDown": Action.DOWN,
    "ArrowLeft": Action.LEFT,
    "ArrowRight": Action.RIGHT,
    "Tab": Action.NEXT,
    "Enter": Action.CONFIRM,
    "Escape": Action.BACK,
    "Backspace": Action.ERASE,
    "Delete": Action.ERASE,
    " ": Action.SHADE,
    ".": Action.UNSHADE,
    "F11": Action.FULLSCREEN,
    "F12": Action.OPERATOR,
    "x": Action.SHADE,
    "c": Action.UNSHADE,
    "n": Action.NOTES,
    "z": Action.UNDO,
    "y": Action.REDO,
    "h": Action.HINT,
    "t": Action.TOOLS,
    "r": Action.READ_CLUE,
    "m": Action.MENU,
    "p": Action.PERHAPS,
    "k": Action.CHECK,
    "b": Action.BREAK,
}
_WITH_CONTROL = {
    "z": Action.UNDO,
    "y": Action.REDO,
    "c": Action.COPY,
    "v": Action.PASTE,
    "a": Action.SELECT_ALL,
}
_SUDOKUPAD = {
    "z": Action.DIGIT_MODE,
    "x": Action.CORNER_MODE,
    "c": Action.CENTRE_MODE,
    "v": Action.COLOUR_MODE,
    " ": Action.NEXT_MODE,
    "s": Action.SHADE,
    "d": Action.UNSHADE,
}
_WITH_SHIFT = {Action.NEXT: Action.PREVIOUS, Action.UNDO: Action.REDO}
_LEFT_ARROWS = {"w": Action.UP, "a": Action.LEFT, "s": Action.DOWN, "d": Action.RIGHT}
_RIGHT_DIGITS = {key: digit for digit, key in enumerate("mjkluiohyp")}  # for want of a numpad
_RIGHT_OTHERS = {"n": Action.NOTES, ".": Action.UNSHADE, "Backspace": Action.ERASE}

# A, B, X, Y, the shoulders, Back and Start; on an arcade encoder, its buttons from 0.
PAD_BUTTONS = (
    *(Action.CONFIRM, Action.BACK, Action.SHADE, Action.NOTES),
    *(Action.UNDO, Action.REDO, Action.HINT, Action.MENU),
)
PAD_ARROWS = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
_AXES = ((Action.LEFT, Action.RIGHT), (Action.UP, Action.DOWN))
_PUSHED = 0.6
_CENTRED = 0.35  # well below that, so that a stick on the edge does not chatter


def key_command(key: str, switch: Hashable, control: bool, shift: bool, numpad: bool) -> Command:
    """`key` is a digit, a small Latin letter, or a name as above.

    A Shift that the layout needs for a digit does not count as `shift`.
    """
    source = RIGHT_KEYS if numpad or key.startswith(("Arrow", "Delete")) else LEFT_KEYS
    digit = int(key) if key in set("123456789" if control else "0123456789") else None
    if digit is None:
        action = (_WITH_CONTROL if control else _KEYS).get(key, Action.OTHER)
    else:
        action = Action.DIGIT if digit else Action.SHADE
    action = _WITH_SHIFT.get(action, action) if shift else action
    name = "" if control else key
    return Command(action, "keyboard", digit, key == " ", source, switch, name, shift, control)


def on_a_board(command: Command, as_in_sudokupad: bool) -> Command:
    """What a key means there, by the player's choice of keys."""
    if command.action is Action.DIGIT and (command.shift or command.control):
        return command._replace(action=_held_digit(command) if as_in_sudokupad else Action.NOTE)
    if as_in_sudokupad and command.key in _SUDOKUPAD:
        return command._replace(action=_SUDOKUPAD[command.key])
    return command


def _held_digit(command: Command) -> Action:
    if command.shift and command.control:
        return Action.COLOUR
    return Action.CORNER_NOTE if command.shift else Action.CENTRE_NOTE


def for_two(command: Command) -> Command:
    """What a key means where two people share the keyboard, and one's Shift is not the other's."""
    key = command.key
    command = command._replace(key="", shift=False, control=False)  # nor is a choice of keys
    if key in _LEFT_ARROWS:
        return command._replace(action=_LEFT_ARROWS[key])
    if key in _RIGHT_DIGITS:
        digit = _RIGHT_DIGITS[key]
        action = Action.DIGIT if digit else Action.SHADE
        return command._replace(action=action, digit=digit, source=RIGHT_KEYS)
    if key in _RIGHT_OTHERS:
        return command._replace(action=_RIGHT_OTHERS[key], source=RIGHT_KEYS)
    return command._replace(action=Action.NOTES) if key == "q" else command


def encoder_action(button: int) -> Action:
    """Buttons past the list confirm, so that a cabinet with one works however it was wired."""
    return PAD_BUTTONS[button] if button < len(PAD_BUTTONS) else Action.CONFIRM


def pad_input(pad: int, part: Hashable, action: Action | None) -> Command | Release:
    """With no action, that part of the pad has been let go."""
    if action is None:
        return Release((pad, part))
    return Command(action, "pad", source=f"pad {pad}", switch=(pad, part))


class Sticks:
    def __init__(self) -> None:
        self._tilts: dict[tuple[int, str, int], Action] = {}

    def tilt(self, pad: int, part: str, axis: int, value: float) -> list[Command | Release]:
        name = (pad, part, axis)
        if axis >= len(_AXES):
            return []
        if abs(value) < _CENTRED and name in self._tilts:
            del self._tilts[name]
            return [pad_input(pad, name, None)]
        action = _AXES[axis][value > 0]
        if abs(value) > _PUSHED and self._tilts.get(name) != action:
            self._tilts[name] = action
            return [pad_input(pad, name, action)]
        return []

    def unplug(self, pad: int) -> list[Command | Release]:
        self._tilts = {name: action for name, action in self._tilts.items() if name[0] != pad}
        return [Release(None)]
