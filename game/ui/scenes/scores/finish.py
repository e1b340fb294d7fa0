"""What every finish has: a figure, a medal and one gold key. The rest is a tap away."""

from functools import partial

from game.app import labels
from game.play.match import LiveMatch
from game.play.results import Result
from game.storage.entries import Standing
from game.storage.records import Finish
from game.text.messages import Wording, _, joined
from game.ui.context import Context
from game.ui.routes import Route, ToAnother
from game.ui.scene import Scene
from game.ui.scenes.common.naming import NameScene
from game.ui.scenes.common.parts import confetti, header, next_player_key, plaque
from game.ui.scenes.scores.hall import HallScene, JustPlayed
from game.ui.scenes.scores.naming import ask_name
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.images import Image
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Column, HandedRow, Layers, Row, along
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Size
from game.ui.toolkit.theme import Blend, Colour
from game.ui.toolkit.widgets import (
    Dialog,
    Illustration,
    Label,
    Panel,
    Summary,
    Text,
    emblem,
    icon,
)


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
        is_climbing = ctx.core.is_climbing(self.result.table)
        self.goes_gently = self.is_newcomer and not is_climbing
        self.another: Route = ToAnother(self.result.table, gently=self.goes_gently, climbs=True)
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
        just_played = JustPlayed(self.live, self.another)
        self.ctx.stage.home(HallScene(self.ctx, self.result.table, entry, just_played))

    def back(self) -> None:
        self._show_table(self.finish.entry)

    # For each kind of finish to fill in

    def headline(self) -> Wording:
        raise NotImplementedError

    def badge(self, side: int) -> Image:
        """The medal, or what stands for it."""
        raise NotImplementedError

    def strip(self) -> Wording:
        """What the figure is worth."""
        raise NotImplementedError

    def comparison(self) -> Wording:
        """It follows the rank, on the same line."""
        raise NotImplementedError

    def onward(self) -> Wording:
        raise NotImplementedError

    def share_key(self) -> Button | None:
        raise NotImplementedError

    def details(self, m: Metrics) -> Box:
        raise NotImplementedError

    # Composing

    def compose(self, m: Metrics) -> Box:
        main: Box = Column(self._ribbon(m), self._hero(m).grows(), self._standing_line(m))
        if m.roomy:
            main = along(m, main.grows(1.15), self.details(m).grows())
        return Layers(confetti(m, self.motion), Column(main.grows(), self._keys(m)))

    def _ribbon(self, m: Metrics) -> Box:
        words = Text(self.headline(), 36, styles.RIBBON.ink, "BlackIt").padded(46, 10)
        raised = Column(words.grows(), Box().tall(4), gap=0)
        return Layers(Illustration(art.ribbon), raised).tall(68).wide(0, up_to=440)

    def _hero(self, m: Metrics) -> Box:
        badge = emblem(self.badge, self.motion, "hero")
        time = labels.figure(self.result.table, self.result.figure)
        strip = Panel(Text(self.strip(), 24, "accent", "BlackIt").padded(10, 4), "plate", "accent")
        words = Column(Text(time, 150, "accent", "Shout").tall(150, least=50), strip.tall(44))
        if m.landscape != m.roomy:
            return Row(badge.grows(2), words.grows(3)).wide(0, up_to=680)
        return Column(badge, words.wide(0, up_to=440))

    def _standing_line(self, m: Metrics) -> Box:
        """Rank and ghost."""
        parts = [self.result.name, self._rank(), self.comparison()]
        line = plaque(joined(filter(None, parts)), 22, outline=styles.KEY.face)
        rating = self._rating()
        if m.landscape and not m.roomy:
            return Row(line, rating and rating.wide(210)).tall(48).wide(0, up_to=760)
        both = Column(line.tall(48 if m.landscape else 64), rating and rating.tall(44).wide(300))
        return both.wide(0, up_to=680)

    def _rating(self) -> Box | None:
        if not (change := self.ctx.core.ratings.change_by(self.result)):
            return None
        rating = _("Rating {rating}", rating=labels.rating(change.after))
        gain = change.gain
        if gain is None:
            return plaque(rating, 22, outline=styles.KEY.face)
        colour: Colour = "right_text" if gain > 0 else "wrong_text" if gain < 0 else "muted"
        both = Row(Text(rating, 22), Label(labels.gain(gain), 24, colour, "Black")).padded(12, 2)
        return Summary(joined([rating, labels.gain(gain)], ", "), Panel(both, "plate", colour))

    def _rank(self) -> Wording:
        if self.result.took_break:
            return _("A round with a break is not ranked")
        if not self.result.ranked:
            return _("A past day is not ranked")
        if not self._standing:
            return ""
        return _(
            "#{rank:,} of {total:,} today", rank=self._standing.rank, total=self._standing.out_of
        )

    def _keys(self, m: Metrics) -> Box:
        ctx = self.ctx
        label = _("Other name") if self.finish.entry else _("Save name")
        name = Button("name", self._ask_name, label, icon="pencil", style=styles.CHOSEN)
        details = Button(
            "details", lambda: ctx.stage.push(DetailsScene(self)), _("Details"), "chart"
        )
        again = Button(
            "again", partial(ctx.go, self.another), self.onward(), "", styles.PRIMARY, 34
        )
        lesser = [
            Button("home", ctx.stage.home, icon="home"),
            next_player_key(ctx),
            None if m.roomy else details,
            self.share_key(),
        ]
        named = name.grows(1.2) if self.result.ranked else None
        if m.is_wide:
            return HandedRow(*lesser, named, again.grows(1.9)).tall(68)
        return Column(Row(*lesser).tall(64), HandedRow(named, again.grows(2)).tall(76))


class DetailsScene(Scene):
    """What a small screen's finish leaves out."""

    is_dialog = True
    has_work_to_lose = True

    def __init__(self, finish: FinishScene) -> None:
        super().__init__(finish.ctx)
        self._finish = finish

    def watch(self) -> object:
        return self._finish.watch()

    def compose(self, m: Metrics) -> Box:
        title = header(self, labels.kind_name(self._finish.result.table))
        return Dialog(title, self._finish.details(m), width=620)


def fact(sign: str, title: Wording, detail: Wording, colour: Colour = "text") -> Box:
    words = Column(
        Text(title, 22, colour, "BlackIt", "left"), Text(detail, 16, "muted", align="left"), gap=0
    )
    row = Row(icon(sign, colour).wide(36), words).padded(10, 4)
    panel = Panel(row, "plate", styles.KEY.face if colour == "text" else colour)
    return Summary(joined([title, detail], ", "), panel)
