"""A solver's own habits, and the page that lists the keys in force."""

from collections.abc import Iterator
from functools import partial
from string import ascii_lowercase

from game.app.player import Settings
from game.text.messages import Wording, _, joined
from game.ui.context import Context
from game.ui.routes import To
from game.ui.scene import Scene
from game.ui.scenes.common.parts import MenuPage, header, toggle
from game.ui.toolkit import styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.devices import key_command, on_a_board
from game.ui.toolkit.inputs import Action
from game.ui.toolkit.layout import Column, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pager, Pages
from game.ui.toolkit.widgets import Panel, Summary, Text

_SWITCHES = {
    "late_errors": (_("Errors at the end"), _("None shows until the board is full, or you check")),
    "sudokupad_keys": (_("SudokuPad's keys"), _("Z, X, C and V choose what a digit writes")),
    "hide_rating": (_("Hide the rating"), _("It still counts")),
}
_MEANINGS = {
    Action.UP: _("Select a square"),
    Action.DIGIT: _("Write a number"),
    Action.SHADE: _("Shade"),
    Action.UNSHADE: _("Not shaded"),
    Action.PERHAPS: _("Perhaps shaded"),
    Action.ERASE: _("Erase"),
    Action.NOTE: _("Write one note"),
    Action.CORNER_NOTE: _("Write one corner note"),
    Action.CENTRE_NOTE: _("Write one centre note"),
    Action.COLOUR: _("Colour the squares"),
    Action.DIGIT_MODE: _("Switch to numbers"),
    Action.CORNER_MODE: _("Switch to corner notes"),
    Action.CENTRE_MODE: _("Switch to centre notes"),
    Action.COLOUR_MODE: _("Switch to colours"),
    Action.NEXT_MODE: _("Switch to the next kind"),
    Action.NOTES: _("Notes on or off"),
    Action.SELECT_ALL: _("Select every square"),
    Action.UNDO: _("Undo"),
    Action.REDO: _("Redo"),
    Action.CHECK: _("Check"),
    Action.HINT: _("Hint"),
    Action.TOOLS: _("Tools"),
    Action.READ_CLUE: _("Read a clue out"),
    Action.BREAK: _("Take a break"),
    Action.MENU: _("Menu"),
    Action.COPY: _("Copy the link"),
    Action.PASTE: _("Paste board"),
}
_KEY_NAMES: dict[str, Wording] = {
    "ArrowUp": _("Arrows"),
    "1": "1–9",
    **{letter: letter.upper() for letter in ascii_lowercase},
    "0": "0",
    " ": _("Space"),
    ".": _("Full stop"),
    "Backspace": _("Backspace"),
}
_SHIFT = _("Shift")
_CONTROL = _("Ctrl")


def keys_in_force(settings: Settings) -> dict[Action, list[Wording]]:
    """Found by trying each one, so that the page cannot differ from the game."""
    found: dict[Action, list[Wording]] = {action: [] for action in _MEANINGS}
    for key, control, shift in _presses():
        command = key_command(key, None, control, shift, numpad=False)
        action = on_a_board(command, settings.sudokupad_keys).action
        if action in found:
            held = [name for name, is_held in ((_CONTROL, control), (_SHIFT, shift)) if is_held]
            found[action].append(joined([*held, _KEY_NAMES[key]], "+"))
    if not settings.late_errors:
        del found[Action.CHECK]
    return {action: names for action, names in found.items() if names}


def _presses() -> Iterator[tuple[str, bool, bool]]:
    """Each key, and whether Ctrl and Shift are held with it."""
    for control in (False, True):
        yield from ((key, control, False) for key in _KEY_NAMES)
    yield "1", False, True
    yield "1", True, True


class HabitsScene(MenuPage):
    first_focus = "late_errors"

    def _choose_form(self) -> None:
        """Its few rows would be lost on a tall screen too."""
        m = self.ctx.metrics
        self.is_dialog = m.roomy or not (m.landscape or m.compact)

    def compose(self, m: Metrics) -> Box:
        ctx = self.ctx
        names = [one for one in _SWITCHES if one != "hide_rating" or ctx.policy.remembers_players]
        keys = Button("keys", partial(ctx.go, To.KEYS), _("Keys"), "keyboard", styles.HELPFUL)
        return self.menu(header(self, _("Solving")), *map(self._switch, names), keys.tall(64))

    def _switch(self, name: str) -> Box:
        player = self.ctx.player
        on = getattr(player.settings, name)
        switch = toggle(name, *_SWITCHES[name], on, partial(player.change, **{name: not on}))
        return switch.tall(84, up_to=UNLIMITED)


class KeysScene(Scene):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.pages = Pages()

    def compose(self, m: Metrics) -> Box:
        keys = keys_in_force(self.ctx.player.settings)
        if not self.ctx.policy.reaches_outside:
            for action in (Action.BREAK, Action.COPY, Action.PASTE):
                del keys[action]
        rows = Pager(
            self.pages, list(keys.items()), lambda row: _row(*row), most_columns=2, aspect=9, gap=4
        )
        return Column(header(self, _("Keys"), self.pages.keys()), rows)


def _row(action: Action, names: list[Wording]) -> Box:
    keys = joined(names, ", ")
    caps = Panel(Text(keys, 18, styles.PAPER.ink, "Bold").padded(6, 0), styles.PAPER.face)
    both = Row(caps.grows(), Text(_MEANINGS[action], 19, align="left").grows(1.1)).padded(4, 3)
    said = Summary(joined([_MEANINGS[action], keys], ": "), Panel(both))
    return said.wide(340, up_to=UNLIMITED, least=340).tall(44, up_to=UNLIMITED, least=44)
