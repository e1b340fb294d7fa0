"""Typing a name, on a keyboard or on the screen."""

from collections.abc import Callable
from functools import partial

from game.engine.board import BYLINE_LIMIT, TITLE_LIMIT, one_line
from game.names.cleaning import INITIALS, NAME_LIMIT, fitted
from game.text.messages import Message, Wording, _, joined, say
from game.text.typesetting import has_japanese
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.name_pad import NamePad, varied
from game.ui.scenes.common.parts import header
from game.ui.toolkit import images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Column, Fitted, Grid, HandedRow, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Announcement, Drawing, Text


class NameScene(Scene):
    takes_text = True
    has_work_to_lose = True
    accepts_boards = False
    first_focus = "name"
    limit = NAME_LIMIT
    prompt = _("Your name")  # in the field, until the text needs its room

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

    def field_name(self) -> Message:
        """For a screen reader."""
        return _("Your name: {name}", name=self.name)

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

    def compose(self, m: Metrics) -> Box:
        field = Button("name", lambda: None, style=styles.PAPER, name=self.field_name())
        field.content = Fitted(partial(self._in_field, m)).padded(14, 6)
        label = self._label(self.name.strip())
        save = Button("save", self.save, label, style=styles.PRIMARY, size=26)
        news = Announcement(self._complaint or self.name)
        tabs = self._pad.tabs()
        if m.landscape:
            entry = HandedRow(field.grows(3), save.grows(2)).tall(52, up_to=110)
            return Column(header(self, self._title, tabs.wide(232)), entry, self._pad.keys(m), news)
        entry = Grid(field, save, columns=1).tall(112, up_to=190)
        return Column(header(self, self._title), entry, tabs, self._pad.keys(m), news)

    def _in_field(self, m: Metrics, rect: Rect) -> Box:
        typed = Drawing(partial(self._paint_text, m))
        is_long = m.width_of(self.name, "Bold", m.type(36)) >= rect.width // 2
        if is_long and not self._complaint:
            return typed
        colour: Colour = styles.WRONG_PAPER.ink if self._complaint else "pencil"
        words = self._complaint or (_("Your initials") if self._initials else self.prompt)
        prompt = Text(words, 16, colour, align="right")
        return Row(typed, prompt.grows(0.8 if self._complaint else 0.55))

    def _paint_text(self, m: Metrics, canvas: Canvas, box: Rect) -> None:
        size = m.fit(self.name.replace(" ", "_"), box, "Bold", m.type(36)).size
        width = min(box.width, m.width_of(self.name, "Bold", size))
        if self._offered and self.name:
            lit = images.plate((width + m.px(8), box.height), m.px(5), styles.COACH_SHADED.face)
            canvas.stamp(lit, (box.left - m.px(4), box.top))
        canvas.text(self.name, box, size, "ink", align="left")
        caret = images.plate((max(2, m.px(3)), size), 1, "shade")
        canvas.centre(caret, box.left + width + m.px(7), box.centery)


class BylineScene(NameScene):
    """A board's title, or its setter's name."""

    limit = BYLINE_LIMIT
    prompt = _("Optional")

    def _objection(self) -> None:
        """It may be anything, or nothing."""

    def field_name(self) -> Message:
        return joined([self._title, self.name], ": ")


class HeadingScene(BylineScene):
    """The title of a worksheet or a set."""

    limit = TITLE_LIMIT

    def __init__(self, ctx: Context, title: str, then: Callable[[str], object]) -> None:
        super().__init__(ctx, _("Title"), title, lambda text: then(one_line(text, self.limit)))
