"""Typing a room's code or a host's address, on a keyboard or on a pad of just their letters."""

from collections.abc import Callable
from functools import partial

from game.app import room_labels
from game.app.network import RoomAddress
from game.app.together.addresses import (
    BadAddress,
    code_in,
    host_in,
    is_room_address,
)
from game.engine.board import one_line
from game.play.rooms import CODE_LENGTH, CODE_LETTERS, plain_code, spaced
from game.text.messages import Message, Wording, _, as_sentence, joined
from game.ui.context import Context
from game.ui.routes import ToOutsideBoard, ToRoom
from game.ui.scene import Scene
from game.ui.scenes.common.parts import header
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Column, Grid, HandedRow, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.widgets import Announcement, Text

_LONGEST_HOST = 60


class TypingScene(Scene):
    takes_text = True
    accepts_boards = False
    first_focus = "field"

    title: Message
    prompt: Message
    label: Message
    letters: str
    longest: int
    columns: tuple[int, int]  # in landscape and in portrait

    def __init__(self, ctx: Context, text: str = "") -> None:
        super().__init__(ctx)
        self.text = text
        self._complaint: Wording = ""
        if ctx.device == "pad":
            self.controls.focus = f"letter-{self.letters[0]}"

    def accept(self) -> None:
        """Raises BadAddress."""
        raise NotImplementedError

    def beside_the_title(self) -> Box | None:
        return None

    def type(self, text: str) -> None:
        self.controls.focus = "field"
        self._add(text)

    def _add(self, text: str) -> None:
        if len(self.text + text) > self.longest:
            self.refuse("field")
        self.text = one_line(self.text + text, self.longest)
        self._complaint = ""

    def _erase(self) -> None:
        self.text = self.text[:-1]
        self._complaint = ""

    def _submit(self) -> None:
        try:
            self.accept()
        except BadAddress as error:
            self._complaint = as_sentence(error.message)
            self.refuse("field")

    def on_command(self, command: Command) -> bool:
        on_pad = command.device == "pad"
        enter = command.action is Action.CONFIRM and self.controls.focus == "field"
        if command.action is Action.ERASE or (
            on_pad and command.action is Action.BACK and self.text
        ):
            self._erase()
        elif enter or (on_pad and command.action is Action.MENU):
            self._submit()
        else:
            return False
        return True

    def compose(self, m: Metrics) -> Box:
        field = Button(
            "field", lambda: None, style=styles.PAPER, name=joined([self.prompt, self.text], ": ")
        )
        field.content = self._in_field().padded(10, 2)
        go = Button("save", self._submit, self.label, style=styles.PRIMARY, size=26)
        keys = [
            Button(
                f"letter-{letter}", partial(self._add, letter), letter, style=styles.PAPER, size=29
            )
            for letter in self.letters
        ]
        erase = Button("erase", self._erase, icon="erase")
        pad = Grid(*keys, erase, columns=self.columns[not m.landscape])
        extra = self.beside_the_title()
        return Column(
            header(self, self.title, extra.grows(1.2) if extra else None),
            HandedRow(field.grows(2.4), go.grows()).tall(52, up_to=110),
            pad.tall(370 if m.roomy else 272) if m.landscape else pad.tall(460),
            Announcement(self._complaint or self.text),
        )

    def _in_field(self) -> Box:
        if self._complaint:
            return Text(self._complaint, 18, styles.WRONG_PAPER.ink)
        return Text(self.text, 44, "ink", "Black") if self.text else Text(self.prompt, 20, "pencil")


class HostScene(TypingScene):
    title = _("Host")
    prompt = _("The address on the wall")
    label = _("OK")
    letters = "1234567890abcdefghijklmnopqrstuvwxyz.:-"
    longest = _LONGEST_HOST
    columns = (10, 7)

    def __init__(self, ctx: Context, host: str, then: Callable[[str], object]) -> None:
        super().__init__(ctx, host.removeprefix("http://"))
        self._then = then

    def accept(self) -> None:
        host = host_in(self.text)
        self.back()
        self._then(host)


class CodeEntryScene(TypingScene):
    title = _("Join")
    prompt = _("The room's code")
    label = _("Join")
    letters = CODE_LETTERS
    longest = CODE_LENGTH
    columns = (8, 6)

    def __init__(self, ctx: Context, host: str, code: str = "", name: str = "") -> None:
        super().__init__(ctx, code)
        self._host = host
        self._name = name  # already given, with a mistyped code

    def type(self, text: str) -> None:
        if is_room_address(text):
            self.back()
            self.ctx.go(ToOutsideBoard(text))
        else:
            super().type(plain_code(text))

    def accept(self) -> None:
        self.ctx.go(ToRoom(RoomAddress(self._host, code_in(self.text)), self._name))

    def beside_the_title(self) -> Box | None:
        ctx = self.ctx
        if event := ctx.core.together.pair.event:
            contest = ToRoom(RoomAddress(ctx.core.together.pair.pairing.host, event.code))
            name = event.title or room_labels.KINDS["event"]
            return Button("contest", partial(ctx.go, contest), name, "trophy", styles.RUSH)
        return Row(self._last_room_key(), self._host_key())

    def _last_room_key(self) -> Button | None:
        if not (tickets := self.ctx.core.together.tickets):
            return None
        last = tickets[-1]
        go = partial(self.ctx.go, ToRoom(RoomAddress(last.host, last.code)))
        name = _("Back to {room}", room=joined(filter(None, [spaced(last.code), last.title])))
        return Button("last-room", go, spaced(last.code), "redo", styles.HELPFUL, 17, name=name)

    def _host_key(self) -> Button | None:
        ctx = self.ctx
        if not self._host or ctx.own_host or not ctx.policy.reaches_outside:
            return None

        def change() -> None:
            ctx.stage.push(HostScene(ctx, self._host, partial(setattr, self, "_host")))

        name = joined([HostScene.title, self._host], ": ")
        return Button("host", change, HostScene.title, "pencil", size=17, name=name)
