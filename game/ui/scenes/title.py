"""The title: choosing a puzzle, a level and a size."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import Rect

from game.play.supply import Request
from game.storage.records import Table
from game.ui import labels, offer
from game.ui.context import Context
from game.ui.drawing import palette
from game.ui.input.messages import Action, Command, Pointer
from game.ui.layout import Metrics, Space, centred
from game.ui.scene import Scene
from game.ui.scenes.daily import DailyScene
from game.ui.scenes.hall import HallScene
from game.ui.scenes.learn import LearnScene
from game.ui.scenes.lesson import LessonScene
from game.ui.scenes.logo import TAGLINE, logo, logo_height, ripple_logo
from game.ui.scenes.parts import choices
from game.ui.scenes.play import deal_and_play, resume_round
from game.ui.scenes.puzzle_card import paint_puzzle_card
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.statistics import StatisticsScene
from game.ui.widgets import Area, Button, Text, Widget

OPERATOR_HOLD_SECONDS = 5


class TitleScene(Scene):
    first_focus = "play"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._on_logo: dict[Hashable, float] = {}

    def enter(self) -> None:
        super().enter()
        self.controls.focus = self.first_focus
        self._on_logo.clear()

    def back(self) -> None:
        """There is nothing behind the title."""

    def update(self) -> None:
        super().update()
        if (
            self._on_logo
            and self.ctx.now.steady - min(self._on_logo.values()) >= OPERATOR_HOLD_SECONDS
        ):
            self._on_logo.clear()
            self.ctx.inbox.append(Command(Action.OPERATOR))

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space(m.padded(m.space().rest, 0 if m.compact or not m.landscape else 20, 4))
        if not m.compact:
            space.gap = m.px(12)
        top = space.top(logo_height(m, space.rest.width))
        widgets: list[Widget] = [logo(m, top, self.motion.effects)]
        widgets.append(Area("logo", top.union((top.left, 0, 1, 1)), self._hold_logo))
        widgets += self._greeting(m, space)
        tall = m.touch if m.compact else m.px(62)
        if m.landscape:
            play, others = m.columns(space.bottom(max(52, m.px(80))), [2, 3])
        else:
            others, play = space.bottom(max(46, m.px(70))), space.bottom(max(46, m.px(80)))
        kinds = space.bottom(m.stack(1 if m.landscape else 2, tall))
        deal = partial(deal_and_play, self.ctx, Request(self.ctx.order))
        return [
            *widgets,
            *self._puzzles(m, space.rest),
            *self._kinds(m, kinds),
            Button("play", play, deal, "PLAY", style=palette.GOLDEN, size=42),
            *self._others(m, others),
        ]

    def _greeting(self, m: Metrics, space: Space) -> list[Widget]:
        """An unfinished round, else the lesson, else a line of welcome."""
        ctx, puzzle, strip = self.ctx, self.ctx.order.puzzle, space.top(m.touch)
        if round_ := ctx.player.round:
            resume = partial(resume_round, ctx, round_)
            label = f"Continue {labels.table_name(labels.table_of(round_))}"
            place = centred(strip, m.px(540), strip.height)
            return [Button("continue", place, resume, label, "play", palette.MINT)]
        if puzzle in ctx.player.settings.taught:
            return [Text(strip, ctx.config.venue or TAGLINE, 23, palette.MUTED)]
        widgets: list[Widget] = []
        if ctx.config.venue:
            venue, strip = m.columns(strip, [2, 3])
            widgets.append(Text(venue, ctx.config.venue, 23, palette.MUTED))
        lesson = partial(self._open, partial(LessonScene, puzzle=puzzle))
        place = centred(strip, max(260, m.px(400)), strip.height)
        label = "New? Learn it in a minute"
        return [*widgets, Button("lesson", place, lesson, label, "sparkle", palette.MINT)]

    def _puzzles(self, m: Metrics, rect: Rect) -> list[Widget]:
        keys = self.ctx.config.puzzles
        return [
            Button(
                f"puzzle-{key}",
                place,
                partial(self._choose, "puzzle", key),
                style=palette.PANEL,
                chosen=key == self.ctx.order.puzzle,
                flat=True,
                paint=partial(paint_puzzle_card, self.ctx, m, key),
            )
            for key, place in zip(keys, m.along(rect, len(keys)), strict=True)
        ]

    def _kinds(self, m: Metrics, rect: Rect) -> list[Button]:
        config, order = self.ctx.config, self.ctx.order
        levels = {level: level.capitalize() for level in config.levels}
        sizes = {size: labels.size_name(size) for size in offer.sizes_of(config, order.puzzle)}
        size_buttons = []
        if len(sizes) > 1:
            rect, _, place = (
                m.columns(rect, [22, 1, 19]) if m.landscape else m.rows(rect, [1, 0, 1])
            )
            size_buttons = choices(
                m, place, "size", sizes, order.size, partial(self._choose, "size")
            )
        choose = partial(self._choose, "level")
        return choices(m, rect, "level", levels, order.level, choose) + size_buttons

    def _others(self, m: Metrics, rect: Rect) -> list[Widget]:
        ctx, table = self.ctx, Table(*self.ctx.order)
        entries: list[tuple[str, str, str, Callable[[Context], Scene]]] = [
            ("learn", "Learn", "book", partial(LearnScene, puzzle=table.puzzle)),
            ("daily", "Daily", "calendar", partial(DailyScene, puzzle=table.puzzle)),
            ("hall", "Hall of Fame", "trophy", partial(HallScene, table=table)),
            ("statistics", "Stats", "chart", partial(StatisticsScene, table=table)),
            ("settings", "Settings", "sliders", SettingsScene),
        ]
        entries = [entry for entry in entries if entry[0] != "statistics" or ctx.player.personal]
        places = m.columns(rect, [1.45 if entry[0] == "hall" else 1 for entry in entries])
        return [
            Button(name, place, partial(self._open, make), label, icon)
            for (name, label, icon, make), place in zip(entries, places, strict=True)
        ]

    def _open(self, make: Callable[[Context], Scene]) -> None:
        self.ctx.stage.push(make(self.ctx))

    def _choose(self, setting: str, value: object) -> None:
        self.ctx.player.change(**{setting: value})
        self.ctx.make_ahead()

    def _hold_logo(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self._on_logo[pointer.id] = self.ctx.now.steady
            ripple_logo(self.motion)
        elif pointer.phase != "move":
            self._on_logo.pop(pointer.id, None)
