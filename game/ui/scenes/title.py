"""The title: choosing a puzzle, a level and a size."""

from collections.abc import Hashable
from functools import partial
from pathlib import Path

from game.engine.messages import _
from game.puzzles import puzzle_named
from game.ui import catalogue, labels
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.logo import masthead, ripple_logo, welcome
from game.ui.scenes.common.parts import choices
from game.ui.scenes.common.puzzle_card import paint_puzzle_card
from game.ui.toolkit import styles
from game.ui.toolkit.inputs import Action, Command, Pointer
from game.ui.toolkit.layout import Metrics, Space, centred
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Area, Button, Text, Widget

OPERATOR_HOLD_SECONDS = 5
_OTHERS = (
    ("learn", _("Learn"), "book"),
    ("daily", _("Daily"), "calendar"),
    ("hall", _("Hall of Fame"), "trophy"),
    ("statistics", _("Stats"), "chart"),
    ("settings", _("Settings"), "sliders"),
)


def go(ctx: Context, place: str, source: str | bytes | Path = "") -> None:
    """Imports the other scenes only now, so that the first frame does not wait for them."""
    from game.ui.scenes.routes import follow

    follow(ctx, place, source)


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
        top, widgets = masthead(self.ctx, m, space, self.motion.effects)
        widgets.append(Area("logo", top.union(Rect(top.left, 0, 1, 1)), self._hold_logo))
        widgets += self._greeting(m, space)
        if self.ctx.advice:
            lines = 1 if m.landscape else 2
            widgets.append(Text(space.bottom(lines * m.type(21)), self.ctx.advice, 17, "focus"))
        tall = m.touch if m.compact else m.px(62)
        if m.landscape:
            play, others = m.columns(space.bottom(max(52, m.px(80))), [2, 3])
        else:
            others, play = space.bottom(max(46, m.px(70))), space.bottom(max(46, m.px(80)))
        kinds = space.bottom(m.stack(1 if m.landscape else 2, tall))
        return [
            *widgets,
            *self._puzzles(m, space.rest),
            *self._kinds(m, kinds),
            Button(
                "play",
                play,
                partial(go, self.ctx, "play"),
                _("PLAY"),
                style=styles.PRIMARY,
                size=42,
            ),
            *self._others(m, others),
        ]

    def _greeting(self, m: Metrics, space: Space) -> list[Widget]:
        """An unfinished round, else the lesson, else a line of welcome."""
        ctx, puzzle, strip = self.ctx, self.ctx.order.puzzle, space.top(m.touch)
        if round_ := ctx.player.round:
            resume = partial(go, self.ctx, "continue")
            label = _("Continue {table}", table=labels.table_name(labels.table_of(round_)))
            place = centred(strip, m.px(540), strip.height)
            return [Button("continue", place, resume, label, "play", styles.HELPFUL)]
        if puzzle in ctx.player.settings.taught:
            return [Text(strip, welcome(ctx.config), 23, "muted")]
        widgets: list[Widget] = []
        if own := ctx.config.venue or ctx.config.welcome:
            venue, strip = m.columns(strip, [2, 3])
            widgets.append(Text(venue, own, 23, "muted"))
        lesson = partial(go, self.ctx, "lesson")
        place = centred(strip, max(260, m.px(400)), strip.height)
        label = _("New? Learn it in a minute")
        return [*widgets, Button("lesson", place, lesson, label, "sparkle", styles.HELPFUL)]

    def _puzzles(self, m: Metrics, rect: Rect) -> list[Widget]:
        keys = self.ctx.config.puzzles
        return [
            Button(
                f"puzzle-{key}",
                place,
                partial(self._choose, "puzzle", key),
                style=styles.PANEL,
                chosen=key == self.ctx.order.puzzle,
                flat=True,
                on=key == self.ctx.order.puzzle,
                paint=partial(paint_puzzle_card, self.ctx, m, key),
            )
            for key, place in zip(keys, m.along(rect, len(keys)), strict=True)
        ]

    def _kinds(self, m: Metrics, rect: Rect) -> list[Button]:
        config, order = self.ctx.config, self.ctx.order
        offered = catalogue.levels_of(config, order.puzzle, order.size)
        levels = {level: labels.KINDS[level] for level in offered}
        if len(puzzle_named(order.puzzle).levels(order.size)) == 1:
            levels = {order.level: _("Warm-up")}
        sizes = {size: labels.size_name(size) for size in catalogue.sizes_of(config, order.puzzle)}
        size_buttons = []
        if len(sizes) > 1:
            rect, _gap, place = (
                m.columns(rect, [22, 0.5, 22]) if m.landscape else m.rows(rect, [1, 0, 1])
            )
            size_buttons = choices(
                m, place, "size", sizes, order.size, partial(self._choose, "size")
            )
        choose = partial(self._choose, "level") if len(levels) > 1 else lambda level: None
        return choices(m, rect, "level", levels, order.level, choose) + size_buttons

    def _others(self, m: Metrics, rect: Rect) -> list[Widget]:
        entries = [one for one in _OTHERS if one[0] != "statistics" or self.ctx.player.personal]
        places = m.columns(rect, [1.45 if entry[0] == "hall" else 1 for entry in entries])
        return [
            Button(name, place, partial(go, self.ctx, name), label, icon)
            for (name, label, icon), place in zip(entries, places, strict=True)
        ]

    def _choose(self, setting: str, value: object) -> None:
        self.ctx.player.change(**{setting: value})
        self.ctx.make_ahead()

    def _hold_logo(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self._on_logo[pointer.id] = self.ctx.now.steady
            ripple_logo(self.motion)
        elif pointer.phase != "move":
            self._on_logo.pop(pointer.id, None)
