"""Typing a name, on a keyboard or on the screen."""

from collections.abc import Callable
from functools import partial

from game.names.cleaning import INITIALS, NAME_LIMIT, fitted
from game.text.messages import Message, Wording, _, say
from game.text.typesetting import has_japanese
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.name_pad import NamePad, varied
from game.ui.scenes.common.parts import header
from game.ui.toolkit import images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Announcement, Button, Widget


class NameScene(Scene):
    takes_text = True
    has_work_to_lose = True
    accepts_boards = False
    first_focus = "name"
    limit = NAME_LIMIT
    prompt = _("Your name")

    def __init__(
        self,
        ctx: Context,
        title: Wording,
        offer: str,
        then: Callable[[str], object],
        label: Callable[[str], Message] = lambda name: _("Save"),
        initials: bool = False,
    ) -> None:
        super().__init__(ctx)
        self._title = title
        self._then = then
        self._label = label
        self._initials = initials
        self.name = offer
        self._offered = True  # the first thing typed replaces it
        self._complaint: Wording = ""
        kana = has_japanese(say(self.prompt, ctx.metrics.language)) and not initials
        self._pad = NamePad(kana, self._add, self._erase, self._vary)
        if ctx.device == "pad":
            self.controls.focus = "letter-あ" if kana else "letter-A"

    def type(self, text: str) -> None:
        self.controls.focus = "name"
        self._add(text)

    def _add(self, text: str) -> None:
        typed = ("" if self._offered else self.name) + text
        if len(self.name) >= (INITIALS if self._initials else self.limit) and not self._offered:
            self.refuse("name")
        self.name = fitted(typed, self._initials, self.limit)
        self._offered = False
        self._complaint = ""

    def _erase(self) -> None:
        self.name = "" if self._offered else self.name[:-1]
        self._offered = False
        self._complaint = ""

    def _vary(self) -> None:
        if self.name and not self._offered:
            self.name = self.name[:-1] + varied(self.name[-1])

    def on_command(self, command: Command) -> bool:
        on_pad = command.device == "pad"
        enter = command.action is Action.CONFIRM and self.controls.focus == "name"
        erasing = on_pad and command.action is Action.BACK and self.name
        if command.action is Action.ERASE or erasing:
            self._erase()
        elif enter or (on_pad and command.action is Action.MENU):
            self.save()
        else:
            return False
        return True

    def abandon(self) -> None:
        """A visitor who typed a name and walked away meant it."""
        if not self._offered and not self._objection():
            self._offered = True
            self._then(self.name.strip())

    def _objection(self) -> Message | None:
        if not self.name.strip():
            return _("Type initials") if self._initials else _("Type a name")
        if self.ctx.core.hall.refuses(self.name):
            return _("Try others") if self._initials else _("Try another name")
        return None

    def save(self) -> None:
        if objection := self._objection():
            self._complaint = objection
            self._offered = True
            self.refuse("name")
        else:
            self._offered = True
            self.back()
            self._then(self.name.strip())

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space()
        strip = m.space(space.top(m.touch))
        keys = space.bottom(self._pad.height(m))
        tabs = (
            strip.right(m.stack(3, max(m.touch, m.px(72))))
            if m.landscape
            else space.bottom(m.least)
        )
        widgets = header(m, self, strip.rest, self._title)
        entry = space.rest.inflate(0, min(0, m.px(84 if m.landscape else 170) - space.rest.height))
        field, save = m.along(entry, [3, 2] if m.landscape else 2)
        name = Button("name", field, lambda: None, style=styles.PAPER)
        name.paint = partial(self._paint, m)
        name.name = _("Your name: {name}", name=self.name)
        return [
            *widgets,
            Announcement(self._complaint or self.name),
            name,
            Button(
                "save",
                save,
                self.save,
                self._label(self.name.strip()),
                style=styles.PRIMARY,
                size=26,
            ),
            *self._pad.tabs(m, tabs),
            *self._pad.keys(m, keys),
        ]

    def _paint(self, m: Metrics, canvas: Canvas, face: Rect) -> None:
        space = m.space(m.padded(face, 14, 6))
        size = m.type(36)
        if self._complaint or m.width_of(self.name, "Bold", size) < space.rest.width // 2:
            colour: Colour = styles.WRONG_PAPER.ink if self._complaint else "pencil"
            prompt = space.right(space.rest.width * (45 if self._complaint else 35) // 100)
            words = self._complaint or (_("Your initials") if self._initials else self.prompt)
            canvas.text(words, prompt, m.type(16), colour, "Semibold", "right")
        box = space.rest
        size = m.fit(self.name.replace(" ", "_"), box, "Bold", size).size
        width = min(box.width, m.width_of(self.name, "Bold", size))
        if self._offered and self.name:
            lit = images.plate((width + m.px(8), box.height), m.px(5), styles.COACH_SHADED.face)
            canvas.stamp(lit, (box.left - m.px(4), box.top))
        canvas.text(self.name, box, size, "ink", align="left")
        caret = images.plate((max(2, m.px(3)), size), 1, "shade")
        canvas.centre(caret, box.left + width + m.px(7), box.centery)
