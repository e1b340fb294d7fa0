"""The PIN pad that guards the operator's menu."""

from functools import partial

from game.text.messages import _, plural
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import header
from game.ui.scenes.kiosk.operator import OperatorScene
from game.ui.toolkit import styles
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.widgets import Button, Panel, Text, Widget

_LONGEST_PIN = 8


def ask_for_pin(ctx: Context) -> None:
    if not any(isinstance(scene, PinScene | OperatorScene) for scene in ctx.stage.scenes):
        ctx.stage.push(PinScene(ctx))


class PinScene(Scene):
    first_focus = "enter"
    accepts_boards = False

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._digits = ""

    def watch(self) -> int:
        return self.ctx.core.pin_lock.wait(self.ctx.now.steady)

    def on_command(self, command: Command) -> bool:
        if command.digit is not None:
            self._add(str(command.digit))
            self.controls.focus = "enter"
        elif command.action is Action.ERASE:
            self._erase()
        else:
            return False
        return True

    def _add(self, digit: str) -> None:
        if not self.watch():
            self._digits = (self._digits + digit)[:_LONGEST_PIN]

    def _erase(self) -> None:
        self._digits = self._digits[:-1]

    def _enter(self) -> None:
        digits = self._digits
        self._digits = ""
        if digits and self.ctx.core.pin_lock.opens_with(digits, self.ctx.now.steady):
            self.ctx.stage.replace(OperatorScene(self.ctx))
        else:
            self.refuse("enter")

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space()
        wait = self.watch()
        widgets = header(m, self, space.top(m.touch), _("Operator"))
        space = m.space(centred(space.rest, max(220, m.px(340)), m.stack(5, m.px(80))))
        display = space.top(m.touch)
        if wait:
            words = Text(
                display,
                plural("Wrong PIN. Wait {count} second.", "Wrong PIN. Wait {count} seconds.", wait),
                20,
                "wrong_text",
            )
        else:
            words = Text(display, " ".join("•" * len(self._digits)) or _("Enter the PIN"), 26)
        *digits, erase, zero, enter = m.grid(space.rest, 3, 12)
        for digit, place in zip("1234567890", [*digits, zero], strict=True):
            add = partial(self._add, digit)
            widgets.append(
                Button(
                    f"digit-{digit}",
                    place,
                    add,
                    digit,
                    style=styles.PAPER,
                    size=32,
                    enabled=not wait,
                )
            )
        return [
            *widgets,
            Panel(display, "well"),
            words,
            Button("erase", erase, self._erase, icon="erase"),
            Button("enter", enter, self._enter, icon="tick", name=_("Enter"), style=styles.PRIMARY),
        ]
