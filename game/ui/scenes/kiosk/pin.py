"""The PIN pads: one guards the operator's menu, and on the other a device's PIN is chosen."""

from functools import partial

from game.app.pin_lock import DevicePinLock
from game.config import PIN_LENGTHS
from game.text.messages import Message, _, plural
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import header
from game.ui.scenes.common.question import tell
from game.ui.scenes.kiosk.operator import OperatorScene
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Column, Grid, HandedRow
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.widgets import Announcement, Dialog, Panel, Paragraph, Text


def ask_for_pin(ctx: Context) -> None:
    if not any(isinstance(scene, _PinPad | OperatorScene) for scene in ctx.stage.scenes):
        ctx.stage.push(PinScene(ctx))


class _PinPad(Scene):
    is_dialog = True
    first_focus = "enter"
    accepts_boards = False
    title: Message

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._digits = ""

    def prompt(self) -> tuple[Message, bool]:
        """What the display says while it holds no digits, and whether that is a complaint."""
        raise NotImplementedError

    def take(self, digits: str) -> None:
        raise NotImplementedError

    def watch(self) -> int:
        """The seconds for which the pad is locked."""
        return 0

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
            self._digits = (self._digits + digit)[: max(PIN_LENGTHS)]

    def _erase(self) -> None:
        self._digits = self._digits[:-1]

    def _enter(self) -> None:
        digits = self._digits
        self._digits = ""
        self.take(digits)

    def advice(self) -> Message | None:
        return None

    def compose(self, m: Metrics) -> Box:
        prompt, complains = self.prompt()
        words = Text(prompt, 20, "wrong_text") if complains else Text(prompt, 26)
        if self._digits:
            words = Text(" ".join("•" * len(self._digits)), 26)
        display = Panel(words.padded(8, 1), "well").tall(52, least=44)
        erase = Button("erase", self._erase, icon="erase")
        enter = Button("enter", self._enter, icon="tick", name=_("Enter"), style=styles.PRIMARY)
        keys = Grid(*map(self._digit, "123456789"), erase, self._digit("0"), enter, columns=3)
        advice = self.advice()
        said = Column(
            display, Paragraph(advice, 17, "muted") if advice else None, Announcement(prompt)
        )
        title = header(self, self.title)
        if m.landscape and m.compact:
            return Dialog(title, HandedRow(said, keys.tall(300)), width=700)
        return Dialog(title, said, keys.tall(330), width=420)

    def _digit(self, digit: str) -> Box:
        add = partial(self._add, digit)
        is_open = not self.watch()
        return Button(f"digit-{digit}", add, digit, style=styles.PAPER, size=32, enabled=is_open)


class PinScene(_PinPad):
    title = _("Operator")

    def watch(self) -> int:
        return self.ctx.core.pin_lock.wait(self.ctx.now.steady)

    def prompt(self) -> tuple[Message, bool]:
        if wait := self.watch():
            words = plural(
                "Wrong PIN. Wait {count} second.", "Wrong PIN. Wait {count} seconds.", wait
            )
            return words, True
        return _("Enter the PIN"), False

    def take(self, digits: str) -> None:
        if digits and self.ctx.core.pin_lock.opens_with(digits, self.ctx.now.steady):
            self.ctx.stage.replace(OperatorScene(self.ctx))
        else:
            self.refuse("enter")


class NewPinScene(_PinPad):
    """It is typed twice, since nobody can look it up afterwards."""

    title = _("This kiosk's PIN")

    def __init__(self, ctx: Context, lock: DevicePinLock) -> None:
        super().__init__(ctx)
        self._lock = lock
        self._first = ""
        self._complaint: Message | None = None

    def prompt(self) -> tuple[Message, bool]:
        if self._complaint:
            return self._complaint, True
        return _("Type it once more") if self._first else _("Choose 4 to 8 digits"), False

    def take(self, digits: str) -> None:
        self._complaint = self._fault_in(digits)
        if self._complaint:
            self._first = ""
            self.refuse("enter")
        elif not self._first:
            self._first = digits
        else:
            self._lock.choose(digits)
            self.back()
            how = _("To open the operator's menu, hold the logo for five seconds.")
            tell(self.ctx, _("The PIN is set"), how)

    def _fault_in(self, digits: str) -> Message | None:
        if self._first and digits != self._first:
            return _("The two differ. Choose again.")
        return self._lock.objection_to(digits)

    def advice(self) -> Message | None:
        return _("Back keeps the old PIN.") if self._lock.has_pin else None
