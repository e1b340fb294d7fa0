"""What every finish has: a ribbon, a figure, its rank, a name to save it under, and a way on."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.play.ghost import trace_of
from game.play.replay import beats
from game.play.round import Round
from game.storage.records import Score, ScorePage, Standing, new_id
from game.text.messages import Message, Wording, _, joined, plural, say
from game.ui import labels, roster
from game.ui.context import Context
from game.ui.player import Finish
from game.ui.scene import Scene
from game.ui.scenes.common.naming import NameScene, fitted
from game.ui.scenes.scores.hall import Aftermath, HallScene
from game.ui.toolkit import art, effects, images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.theme import Blend, Colour
from game.ui.toolkit.widgets import Button, Illustration, Panel, Summary, Text, Widget

DEFAULT_NAME = _("PLAYER")


class Ways(NamedTuple):
    """Where a finish can lead."""

    again: Callable[[], object]
    race: Callable[[Score], object]


class FinishLayout(NamedTuple):
    ribbon: Rect
    picture: Rect
    hero: Rect
    facts: Rect
    keys: Rect
    onward: Rect


def own_name(ctx: Context, finish: Finish) -> str:
    """What a result is saved under unasked: a player of a personal device has said who they are."""
    name = fitted(ctx.player.settings.name, ctx.config.initials)
    counts = finish.ranked and ctx.player.personal and not finish.guest and finish.result.figure
    return name if counts and not ctx.names.refuses(name) else ""


def score_of(finish: Finish, name: str, repeat: bool = False) -> Score:
    played = finish.played
    result = finish.result._replace(repeat=finish.result.repeat or repeat)
    raced = isinstance(played, Round) and not result.assisted and trace_of(beats(played))
    return Score(new_id(), name, result, trace=raced or "")


class FinishScene(Scene):
    takes_text = True
    has_work_to_lose = True
    accepts_boards = False
    first_focus = "name"

    def __init__(self, ctx: Context, finish: Finish, ways: Ways) -> None:
        super().__init__(ctx)
        self.finish = finish
        self.result = finish.result
        self._ways = ways
        initials = ctx.config.initials
        self._nobody = "---" if initials else say(DEFAULT_NAME, ctx.metrics.language)
        self._offer = "" if finish.guest else fitted(ctx.player.settings.name, initials)
        self._own_name = own_name(ctx, finish)
        self._names_today: set[str] = set()  # of those who have had their go at a daily
        self._standing: Standing | None = None
        self._settled = False
        self._find_standing()
        if self.result.table.daily and not self.result.repeat:
            self.when_done(ctx.store.page(self.result.table), self._listed)
        self.motion.enabled = ctx.player.settings.motion
        self.motion.start("hero", "stamp", 0.2, 0.1)
        self.motion.start("confetti", "run", 1.6)

    def backdrop(self, size: Size) -> Image:
        return images.backdrop(size, Blend(styles.EMBER.face, "glow_warm", 0.4), "glow")

    def _listed(self, page: ScorePage) -> None:
        names = {score.name.casefold() for score in page.scores}
        names |= {self.ctx.player.settings.name.casefold()} if self.finish.guest else set()
        self._names_today = names - {self._nobody.casefold(), ""}
        if self._own_name.casefold() in self._names_today:
            self._find_standing(repeat=True)

    def _find_standing(self, repeat: bool = False) -> None:
        result = self.result._replace(repeat=self.result.repeat or repeat)
        day = None if result.table.daily else result.finished.date()
        self.when_done(self.ctx.store.standing(result, day), partial(setattr, self, "_standing"))

    # The name

    def type(self, text: str) -> None:
        if self.finish.ranked:
            self._ask_name().type(text)

    def on_command(self, command: Command) -> bool:
        enter = command.action is Action.CONFIRM and command.device == "keyboard"
        if saves := enter and self.controls.focus == "name":
            self._ask_name().save()
        return saves

    def _ask_name(self) -> NameScene:
        def label(name: str) -> Message:
            again = name.casefold() in self._names_today
            return _("Save as a repeat") if again else _("Save to Hall of Fame")

        ctx = self.ctx
        offer = self._offer or fitted(self._nobody, self.ctx.config.initials)
        title = labels.figure(self.result.table, self.result.figure)
        scene = NameScene(ctx, title, offer, self._show_table, label, ctx.config.initials)
        ctx.stage.push(scene)
        return scene

    def _settle(self, name: str) -> Aftermath:
        ctx = self.ctx
        played = self.finish.played
        round_ = played if isinstance(played, Round) else None
        aftermath = Aftermath(round_, self._ways.again)
        if self._settled or not self.finish.ranked:
            return aftermath
        self._settled = True
        ctx.player.drop(played)  # first, so that it reaches the disk together with the score
        if not name:
            return aftermath
        taken = {one.name.casefold() for one in roster.profiles(ctx.store)}
        adopts = not self._offer and name.casefold() not in {*taken, self._nobody.casefold()}
        if not self.finish.guest and (adopts or not ctx.player.personal):
            ctx.player.change(name=name)
        score = score_of(self.finish, name, name.casefold() in self._names_today)
        return aftermath._replace(score=score, saved=ctx.store.save_score(score))

    def _show_table(self, name: str) -> None:
        self.ctx.stage.home(
            HallScene(self.ctx, self.result.table, self._ways.race, self._settle(name))
        )

    def back(self) -> None:
        self._show_table(self._own_name)

    def leave(self, to: Callable[[], object]) -> None:
        self._settle(self._own_name)
        self.ctx.stage.home()
        to()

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
        home = Button("home", Rect(), partial(self.leave, lambda: None), icon="home")
        label = _("Other name") if self._own_name else _("Save name")
        name = Button("name", Rect(), self._ask_name, label, icon="pencil", style=styles.CHOSEN)
        keys = [home, *more, *[name] * self.finish.ranked]
        shares = [1.5 if key.label else 1 for key in keys]
        for key, place in zip(keys, m.columns(at.keys, shares), strict=True):
            key.rect = place
        again = partial(self.leave, self._ways.again)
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
        if not self.finish.ranked:
            return fact(m, rect, "calendar", _("Practice"), _("A past day is not ranked"))
        if not self._standing:
            return [Panel(rect, "plate", styles.KEY.face)]
        rank, total = self._standing
        title = _("{name}, today", name=self._own_name) if self._own_name else _("Today")
        detail = plural("of {count} entry", "of {count:,} entries", total)
        space = m.space(m.padded(rect, 10, 2))
        number = Text(space.left(m.type(66)), _("#{rank:,}", rank=rank), 36, "text", "Shout")
        widgets: list[Widget] = [Panel(rect, "plate", styles.KEY.face), number]
        if self._own_name and space.rest.width > m.px(150):
            side = rect.height * 3 // 5
            avatar = roster.avatar_of(self.ctx.store, self._own_name)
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
