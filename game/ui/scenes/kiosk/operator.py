"""The operator's menu: volume, play counts, names and tables, the touch test and the way out."""

from collections.abc import Sequence
from functools import partial

from game.app.pin_lock import DevicePinLock
from game.app.usage import DayOfUsage
from game.play.results import Table
from game.puzzles import KEYS, puzzle_named
from game.text.messages import Message, Wording, _, joined, number
from game.ui.context import Context
from game.ui.options import OPERATOR_EXIT
from game.ui.routes import To
from game.ui.scenes.common.parts import MenuPage, header, key_rows
from game.ui.scenes.common.question import ask
from game.ui.scenes.common.touch_test import touch_test_button
from game.ui.scenes.common.transfer import TransferScene
from game.ui.scenes.kiosk.hall_editor import HallEditor
from game.ui.scenes.kiosk.names import NamesScene
from game.ui.scenes.kiosk.usage import UsageScene
from game.ui.toolkit import styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Grid, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Panel, Paragraph, Summary, Text

_VOLUME_STEP = 10
_PUBLIC_PIN = _("This PIN was in the site's config.toml, which anyone can read. Change it here.")
_HEADINGS = (
    _("ROUNDS"),
    _("STARTED\nTODAY"),
    _("SOLVED\nTODAY"),
    _("STARTED\nIN ALL"),
    _("SOLVED\nIN ALL"),
)


class OperatorScene(MenuPage):
    accepts_boards = False

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.counts: list[DayOfUsage] = []
        self.when_done(ctx.core.usage.by_day(), self.counts.extend)

    def _turn_volume(self, by: int) -> None:
        ctx = self.ctx
        ctx.core.venue.volume += by
        ctx.platform.speaker.play("satisfied", ctx.core.venue.volume)

    def _ask_exit(self) -> None:
        text = _("The game stays off until the machine restarts or you start it again.")
        if not self.ctx.platform.display.closable:
            text = _("The page leaves kiosk mode until you open it as a kiosk again.")
        ask(self.ctx, _("Exit the game?"), text, _("Exit"), partial(self.ctx.quit, OPERATOR_EXIT))

    def compose(self, m: Metrics) -> Box:
        trouble = self._trouble()
        warning = Paragraph(trouble or "", 19, styles.DANGER.ink).padded(10, 6)
        return self.menu(
            header(self, _("Operator")),
            Panel(warning, styles.DANGER.face) if trouble else None,
            self._counts().tall(190, up_to=UNLIMITED),
            self._volume().tall(60),
            self._keys(m),
        )

    def _volume(self) -> Box:
        ctx = self.ctx
        level = _("Volume {volume}", volume=ctx.core.venue.volume)
        if not ctx.platform.speaker.available:
            level = _("Volume {volume} (no sound)", volume=ctx.core.venue.volume)
        softer = partial(self._turn_volume, -_VOLUME_STEP)
        louder = partial(self._turn_volume, _VOLUME_STEP)
        return Row(
            Button("softer", softer, icon="minus", name=_("Softer"), quiet=True).wide(104),
            Panel(Text(level, 22).padded(6, 2), "well"),
            Button("louder", louder, icon="plus", name=_("Louder"), quiet=True).wide(104),
        )

    def _trouble(self) -> Message | None:
        lock = self.ctx.core.pin_lock
        is_public = isinstance(lock, DevicePinLock) and lock.is_public()
        core = self.ctx.core
        return core.trouble or core.together.pair.trouble or (_PUBLIC_PIN if is_public else None)

    def _keys(self, m: Metrics) -> Box:
        ctx = self.ctx
        push = ctx.stage.push
        table = Table.of(ctx.core.chosen_kind())
        new_pin = Button("new-pin", partial(ctx.go, To.NEW_PIN), _("Change PIN"), "pencil")
        return key_rows(
            m,
            Button("usage", lambda: push(UsageScene(ctx)), _("Usage"), "chart"),
            Button("names", lambda: push(NamesScene(ctx)), _("Names"), "eye"),
            Button(
                "tables",
                lambda: push(HallEditor(ctx, table, finds_entries=True)),
                _("Edit tables"),
                "trophy",
            ),
            Button("transfer", lambda: push(TransferScene(ctx)), _("Move scores"), "stick"),
            touch_test_button(ctx),
            new_pin if isinstance(ctx.core.pin_lock, DevicePinLock) else None,
            Button("exit", self._ask_exit, _("Exit"), "power", styles.DANGER),
        )

    def _counts(self) -> Box:
        rows = [_table_row(_HEADINGS, 15, "muted")]
        for key in KEYS:
            ever = [count for count in self.counts if count.puzzle == key]
            today = [count for count in ever if count.day == self.ctx.now.today]
            cells = [puzzle_named(key).title, *_totals(today), *_totals(ever)]
            said = joined((joined(pair, " ") for pair in zip(_HEADINGS, cells, strict=True)), ", ")
            rows.append(Summary(said, _table_row(cells, 26, "text")))
        return Panel(Grid(*rows, columns=1, gap=2).padded(10, 6), "well")


def _table_row(cells: Sequence[Wording], size: int, colour: Colour) -> Box:
    name = Text(cells[0], min(size, 22), colour, "Bold", "left")
    return Row(name.grows(1.25), *(Text(cell, size, colour, "Bold") for cell in cells[1:]))


def _totals(counts: list[DayOfUsage]) -> list[Wording]:
    started = sum(count.started for count in counts)
    finished = sum(count.finished for count in counts)
    return [number(started), number(finished)]
