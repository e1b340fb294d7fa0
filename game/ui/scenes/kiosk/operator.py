"""The operator's menu: volume, play counts, names and tables, the touch test and the way out."""

from collections.abc import Callable, Sequence
from functools import partial

from game.app.pin_lock import DevicePinLock
from game.app.usage import DayOfUsage
from game.play.results import Table
from game.puzzles import KEYS, puzzle_named
from game.text.messages import Message, Wording, _, joined, number
from game.ui.context import Context
from game.ui.options import OPERATOR_EXIT
from game.ui.routes import To
from game.ui.scene import Scene
from game.ui.scenes.common.parts import header
from game.ui.scenes.common.question import ask
from game.ui.scenes.common.touch_test import touch_test_button
from game.ui.scenes.common.transfer import TransferScene
from game.ui.scenes.kiosk.hall_editor import HallEditor
from game.ui.scenes.kiosk.names import NamesScene
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Button, Panel, Summary, Text, Widget

_VOLUME_STEP = 10
_PUBLIC_PIN = _("This PIN was in the site's config.toml, which anyone can read. Change it here.")
_HEADINGS = (
    _("ROUNDS"),
    _("STARTED\nTODAY"),
    _("SOLVED\nTODAY"),
    _("STARTED\nIN ALL"),
    _("SOLVED\nIN ALL"),
)


class OperatorScene(Scene):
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

    def compose(self, m: Metrics) -> list[Widget]:
        ctx = self.ctx
        space = m.space()
        widgets = header(m, self, space.top(m.touch), _("Operator"))
        keys = self._keys()
        lines = 1 if m.landscape else 2
        strips = m.rows(space.bottom(m.stack(lines, max(48, m.px(72)))), lines)
        groups = [keys] if m.landscape else [keys[:3], keys[3:]]
        for strip, group in zip(strips, groups, strict=True):
            for key, place in zip(group, m.columns(strip, len(group)), strict=True):
                key.rect = place
        volume = m.space(space.bottom(max(m.touch, m.px(60))))
        softer = volume.left(2 * m.touch)
        louder = volume.right(2 * m.touch)
        if trouble := self._trouble():
            strip = space.top(m.type(64))
            warning = Text(m.padded(strip, 10, 3), trouble, 19, styles.DANGER.ink)
            widgets += [Panel(strip, styles.DANGER.face), warning]
        level = _("Volume {volume}", volume=ctx.core.venue.volume)
        if not ctx.platform.speaker.available:
            level = _("Volume {volume} (no sound)", volume=ctx.core.venue.volume)
        return [
            *widgets,
            *self._counts(m, space.rest),
            Button(
                "softer",
                softer,
                partial(self._turn_volume, -_VOLUME_STEP),
                icon="minus",
                name=_("Softer"),
                quiet=True,
            ),
            Panel(volume.rest),
            Text(m.padded(volume.rest, 6, 2), level, 22),
            Button(
                "louder",
                louder,
                partial(self._turn_volume, _VOLUME_STEP),
                icon="plus",
                name=_("Louder"),
                quiet=True,
            ),
            *keys,
        ]

    def _trouble(self) -> Message | None:
        lock = self.ctx.core.pin_lock
        is_public = isinstance(lock, DevicePinLock) and lock.is_public()
        return self.ctx.core.trouble or (_PUBLIC_PIN if is_public else None)

    def _keys(self) -> list[Button]:
        """With no places yet."""
        ctx = self.ctx
        push = ctx.stage.push
        table = Table.of(ctx.core.chosen_kind())

        def key(name: str, label: Message, icon: str, action: Callable[[], object]) -> Button:
            return Button(name, Rect(), action, label, icon=icon)

        keys = [
            key("names", _("Names"), "eye", lambda: push(NamesScene(ctx))),
            key("tables", _("Edit tables"), "trophy", lambda: push(HallEditor(ctx, table))),
            key("transfer", _("Move scores"), "stick", lambda: push(TransferScene(ctx))),
            touch_test_button(ctx, Rect()),
        ]
        if isinstance(ctx.core.pin_lock, DevicePinLock):
            keys.append(key("new-pin", _("Change PIN"), "pencil", partial(ctx.go, To.NEW_PIN)))
        leave = Button("exit", Rect(), self._ask_exit, _("Exit"), icon="power", style=styles.DANGER)
        return [*keys, leave]

    def _counts(self, m: Metrics, rect: Rect) -> list[Widget]:
        table: list[Sequence[Wording]] = [_HEADINGS]
        for key in KEYS:
            ever = [count for count in self.counts if count.puzzle == key]
            today = [count for count in ever if count.day == self.ctx.now.today]
            table.append([puzzle_named(key).title, *_totals(today), *_totals(ever)])
        widgets: list[Widget] = [Panel(rect)]
        for strip, row in zip(m.rows(m.padded(rect, 8, 10), len(table)), table, strict=True):
            size = 15 if row is _HEADINGS else 26
            colour: Colour = "muted" if row is _HEADINGS else "text"
            name, *places = m.columns(strip, [1.25, 1, 1, 1, 1])
            widgets.append(Text(name, row[0], min(size, 22), colour, "Bold", "left"))
            widgets += [
                Text(p, text, size, colour, "Bold") for p, text in zip(places, row[1:], strict=True)
            ]
            if row is not _HEADINGS:
                pairs = (joined(pair, " ") for pair in zip(_HEADINGS, row, strict=True))
                widgets.append(Summary(strip, joined(pairs, ", ")))
        return widgets


def _totals(counts: list[DayOfUsage]) -> list[Wording]:
    started = sum(count.started for count in counts)
    finished = sum(count.finished for count in counts)
    return [number(started), number(finished)]
