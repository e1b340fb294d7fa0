"""What every finish has: a ribbon, a figure, its rank, a name to save it under, and a way on."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.play.match import LiveMatch
from game.play.results import Result
from game.storage.entries import Standing
from game.storage.records import Finish
from game.text.messages import Wording, _, joined, plural
from game.ui import labels
from game.ui.context import Context
from game.ui.routes import ToAnother
from game.ui.scene import Scene
from game.ui.scenes.common.naming import NameScene
from game.ui.scenes.common.players import avatar_of
from game.ui.scenes.scores.hall import HallScene, JustPlayed
from game.ui.scenes.scores.naming import ask_name
from game.ui.toolkit import art, effects, images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.theme import Blend, Colour
from game.ui.toolkit.widgets import Button, Illustration, Panel, Summary, Text, Widget


class FinishLayout(NamedTuple):
    ribbon: Rect
    picture: Rect
    hero: Rect
    facts: Rect
    keys: Rect
    onward: Rect


class FinishScene(Scene):
    takes_text = True
    has_work_to_lose = True
    accepts_boards = False
    first_focus = "name"

    def __init__(self, ctx: Context, live: LiveMatch, finish: Finish) -> None:
        super().__init__(ctx)
        self.live = live
        self.finish = finish
        self.result = finish.entry or finish.result
        self.is_newcomer = finish.is_first and not ctx.policy.remembers_players
        self._another = ToAnother(self.result.table, gently=self.is_newcomer)
        self._standing: Standing | None = None
        self.when_done(ctx.core.hall.standing(self.result), partial(setattr, self, "_standing"))
        self.motion.enabled = ctx.player.settings.motion
        self.motion.start("hero", "stamp", 0.2, 0.1)
        self.motion.start("confetti", "run", 1.6)

    def backdrop(self, size: Size) -> Image:
        return images.backdrop(size, Blend(styles.EMBER.face, "glow_warm", 0.4), "glow")

    def close(self) -> None:
        super().close()
        shown = self.ctx.referee.finish
        if shown and shown.result.id == self.result.id:
            self.ctx.referee.leave_finish()

    # The name

    def type(self, text: str) -> None:
        if self.result.ranked:
            self._ask_name().type(text)

    def on_command(self, command: Command) -> bool:
        enter = command.action is Action.CONFIRM and command.device == "keyboard"
        if saves := enter and self.controls.focus == "name":
            self._ask_name().save()
        return saves

    def _ask_name(self) -> NameScene:
        return ask_name(self.ctx, self.finish.result, self._show_table)

    def _show_table(self, entry: Result | None) -> None:
        just_played = JustPlayed(self.live, self._another)
        self.ctx.stage.home(HallScene(self.ctx, self.result.table, entry, just_played))

    def back(self) -> None:
        self._show_table(self.finish.entry)

    # Composing

    def draw(self, canvas: Canvas) -> None:
        effects.throw_confetti(self.motion, self.metrics.screen, canvas)
        super().draw(canvas)

    def places(self, m: Metrics) -> FinishLayout:
        space = m.space()
        tall = max(m.touch, m.px(60))
        if m.landscape:
            keys, onward = m.columns(space.bottom(tall), [8, 4])
            left = m.space(space.left(min(space.rest.height, space.rest.width * 42 // 100)))
            hero = space.top(space.rest.height * 42 // 100)
            return FinishLayout(left.top(m.type(56)), left.rest, hero, space.rest, keys, onward)
        onward = space.bottom(tall)
        keys = space.bottom(tall)
        ribbon = space.top(m.type(56))
        hero = space.top(m.px(140))
        facts = space.bottom(m.stack(3, m.type(54)))
        return FinishLayout(ribbon, space.rest, hero, facts, keys, onward)

    def frame(
        self, m: Metrics, at: FinishLayout, headline: Wording, onward: Wording, *more: Button
    ) -> list[Widget]:
        """The ribbon and the keys. `more` get their places here."""
        home = Button("home", Rect(), self.ctx.stage.home, icon="home")
        label = _("Other name") if self.finish.entry else _("Save name")
        name = Button("name", Rect(), self._ask_name, label, icon="pencil", style=styles.CHOSEN)
        keys = [home, *more, name] if self.result.ranked else [home, *more]
        shares = [1.5 if key.label else 1 for key in keys]
        for key, place in zip(keys, m.columns(at.keys, shares), strict=True):
            key.rect = place
        again = partial(self.ctx.go, self._another)
        ribbon = centred(at.ribbon, m.px(380), at.ribbon.height)
        words = ribbon.inflate(-1.4 * ribbon.height, -ribbon.height / 3).move(
            0, -ribbon.height // 20
        )
        return [
            Illustration(ribbon, art.ribbon(ribbon.size)),
            Text(words, headline, 34, styles.RIBBON.ink, "BlackIt"),
            *keys,
            Button("again", at.onward, again, onward, style=styles.PRIMARY, size=34),
        ]

    def hero(
        self, m: Metrics, rect: Rect, emblem: Callable[[int], Image], strip: Wording
    ) -> list[Widget]:
        space = m.space(rect)
        side = min(rect.height, rect.width * 36 // 100)
        badge = Illustration(space.left(side), emblem(side), self.motion, "hero")
        line = space.bottom(m.type(34))
        figure = labels.figure(self.result.table, self.result.figure)
        return [
            badge,
            Text(space.rest, figure, 112, "accent", "Shout"),
            Panel(line, "plate", "accent"),
            Text(m.padded(line, 8, 2), strip, 21, "accent", "BlackIt"),
        ]

    def rank(self, m: Metrics, rect: Rect) -> list[Widget]:
        if not self.result.ranked:
            return fact(m, rect, "calendar", _("Practice"), _("A past day is not ranked"))
        if not self._standing:
            return [Panel(rect, "plate", styles.KEY.face)]
        rank, total = self._standing
        title = _("{name}, today", name=self.result.name) if self.result.name else _("Today")
        detail = plural("of {count} entry", "of {count:,} entries", total)
        space = m.space(m.padded(rect, 10, 2))
        number = Text(space.left(m.type(66)), _("#{rank:,}", rank=rank), 36, "text", "Shout")
        widgets: list[Widget] = [Panel(rect, "plate", styles.KEY.face), number]
        if self.result.name and space.rest.width > m.px(150):
            side = rect.height * 3 // 5
            avatar = avatar_of(self.ctx, self.result.name)
            widgets.append(Illustration(space.right(side), art.twin(side, avatar, "laugh", 8)))
        said = joined([number.text, title, detail], ", ")
        return [*widgets, *_two_lines(m, space.rest, title, detail, "text"), Summary(rect, said)]


def fact(
    m: Metrics, rect: Rect, icon: str, title: Wording, detail: Wording, colour: Colour = "text"
) -> list[Widget]:
    space = m.space(m.padded(rect, 10, 2))
    side = min(rect.height * 3 // 5, m.px(38))
    return [
        Panel(rect, "plate", styles.KEY.face if colour == "text" else colour),
        Illustration(space.left(side), images.icon(icon, side, colour)),
        *_two_lines(m, space.rest, title, detail, colour),
        Summary(rect, joined([title, detail], ", ")),
    ]


def _two_lines(
    m: Metrics, rect: Rect, title: Wording, detail: Wording, ink: Colour
) -> list[Widget]:
    space = m.space(centred(rect, rect.width, m.type(48)))
    space.gap = 0
    below = space.bottom(m.type(18) + 2)
    return [
        Text(space.rest, title, 22, ink, "BlackIt", "left"),
        Text(below, detail, 16, "muted", align="left"),
    ]
