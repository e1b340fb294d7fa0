"""The title: the puzzle, the modes, and one tap to another board of the last kind."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from game.app import labels
from game.play.results import CLASSIC, Table
from game.text.messages import Message, _
from game.ui.context import Context
from game.ui.routes import (
    To,
)
from game.ui.scene import Scene
from game.ui.scenes.common import logo
from game.ui.scenes.common.kinds import puzzle_switch
from game.ui.scenes.common.mode_cards import MODES, card_grid, mode_card
from game.ui.scenes.common.parts import plaque
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.images import Image
from game.ui.toolkit.inputs import Action, Command, Pointer
from game.ui.toolkit.layout import Column, HandedRow, Layers, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Size
from game.ui.toolkit.widgets import Area, Paragraph, Text, emblem

OPERATOR_HOLD_SECONDS = 5
_CORNER = 180
_SETTLING_SECONDS = 0.05  # so that the first frame does not wait
_OTHERS = {
    To.SHELF: (_("Shelf"), "shelf"),
    To.LEARN: (_("Learn"), "book"),
    To.COLLECTION: (_("Collection"), "bookmark"),
    To.CREATE: (_("Create"), "pencil"),
    To.HALL: (_("Hall of Fame"), "trophy"),
    To.PROGRESS: (_("Progress"), "chart"),
    To.SETTINGS: (_("Settings"), "sliders"),
}
_LONG_NAMES = {To.HALL: 1.25, To.COLLECTION: 1.2, To.PROGRESS: 1.1}  # their share of a narrow row


class TitleScene(Scene):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._on_logo: dict[Hashable, float] = {}
        self._is_practice_due = False
        self.motion.enabled = ctx.player.settings.motion
        logo.drop_logo(self.motion)

    def backdrop(self, size: Size) -> Image:
        return images.backdrop(size, "glow", "glow_warm")

    def watch(self) -> object:
        return (logo.blinks(self.ctx), self.ctx.now.today)

    def enter(self) -> None:
        super().enter()
        self.controls.focus = self._main_route.name.lower()
        self._on_logo.clear()
        self._is_practice_due = False
        self.after(_SETTLING_SECONDS, self._look_ahead)

    def _look_ahead(self) -> None:
        ctx = self.ctx
        if ctx.policy.remembers_players and self._main_route is not To.LESSON:
            puzzle = ctx.core.chosen_kind().puzzle
            ctx.core.ratings.kind_for_you(puzzle)  # so that its key answers at once
            job = ctx.core.training.is_practice_due(puzzle, ctx.now.today)
            self.when_done(job, partial(setattr, self, "_is_practice_due"), ctx.notices.append)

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

    @property
    def _main_route(self) -> To:
        """A stranger's first Play is a small board that teaches the rules."""
        ctx = self.ctx
        if ctx.referee.shelf.in_hand:
            return To.CONTINUE
        return To.LESSON if ctx.player.needs_lesson(ctx.core.chosen_kind().puzzle) else To.PLAY

    def compose(self, m: Metrics) -> Box:
        ctx = self.ctx
        puzzles = puzzle_switch(ctx.core.offer, ctx.core.chosen_kind().puzzle, self._choose)
        cards = card_grid(m, [self._card(m, mode) for mode in ctx.config.modes])
        words = logo.welcome(ctx.config)
        welcome = plaque(words, 18) if words else None
        advice = Paragraph(ctx.advice, 17, "focus") if ctx.advice else None
        play = self._main_action()
        second = self._second_action(m)
        if m.landscape:
            middle = HandedRow(
                puzzles.grows(5),
                second and second.grows(2.2),
                play.grows(6.5 if ctx.referee.shelf.in_hand else 4.4),
            ).tall(64 if m.roomy else 52)
            others = self._others(m).tall(56 if m.roomy else 52)
            return Column(self._masthead(m), welcome, middle, cards.grows(), others, advice)
        return Column(
            Row(self._player() or Box().wide(0), logo.venue_logo(ctx), self._access()).tall(52),
            self._logo().grows(0.36 if m.compact else 0.42),
            welcome,
            puzzles,
            cards.grows(),
            HandedRow(second and second.grows(), play.grows(2.6)).tall(76),
            self._others(m).tall(68),
            advice,
        )

    def _card(self, m: Metrics, mode: str) -> Box:
        go = partial(self.ctx.go, To[mode.upper()])
        return Button(mode, go, shape="bare", content=mode_card(self.ctx, m, mode))

    def _logo(self) -> Box:
        return logo.holdable(self.ctx, self.motion, self._hold_logo)

    def _masthead(self, m: Metrics) -> Box:
        """The logo, between the player or the venue's own, and the keys for language and access."""
        ctx = self.ctx
        player = self._player()
        if m.above:  # under low reach the logo is overhead, and its place can still be held
            middle = Layers(logo.venue_logo(ctx), Area("logo", self._hold_logo))
            return Row(player, middle, self._access()).tall(52)
        left = Column(player, logo.venue_logo(ctx))
        right = Column(Row(Box(), self._access()).tall(52), Box())
        row = Row(left.wide(_CORNER), self._logo(), right.wide(_CORNER))
        confetti = None if ctx.logo_size else logo.confetti_tiles(m)
        return Layers(confetti, row).grows(0.62 if m.compact else 0.85)

    def _access(self) -> Box:
        return Row(
            self._join_key(),
            Button("access", partial(self.ctx.go, To.ACCESS), icon="access", shape="pill"),
            Button("language", partial(self.ctx.go, To.LANGUAGE), icon="globe", shape="pill"),
        )

    def _join_key(self) -> Box | None:
        """A kiosk's visitors can reach only the host that it is paired with."""
        ctx = self.ctx
        if not (ctx.policy.reaches_outside or ctx.core.together.pair.pairing.host):
            return None
        key = replace(self._key(To.JOIN, _("Join"), "phone"), style=styles.ONE, size=17)
        return key.wide(68, least=48)

    def _player(self) -> Box | None:
        ctx = self.ctx
        profile = ctx.core.roster.profile_of(ctx.player.credit)
        if profile is None:
            return None
        name = labels.player_title(profile)
        portrait = emblem(lambda side: art.twin(side, art.avatar(profile.avatar), tilt=-6))
        chip = Button("players", partial(ctx.go, To.PLAYERS), shape="pill")
        chip.content = Row(portrait.wide(30), Text(name, 20, "text", "Black", "left")).padded(12, 3)
        chip.name = _("Playing as {name}. Change player", name=name)
        return chip.wide(_CORNER).tall(52)

    def _main_action(self) -> Button:
        ctx = self.ctx
        route = self._main_route
        first_mode = ctx.config.modes[0]
        if unfinished := ctx.referee.shelf.in_hand:
            label = _("Continue {kind}", kind=labels.table_name(unfinished.table))
        elif route is To.LESSON:
            label = _("Play")
        elif first_mode == CLASSIC:
            label = _("Play {kind}", kind=labels.kind_name(Table.of(ctx.core.chosen_kind())))
        else:
            label = _("Play {kind}", kind=MODES[first_mode].name)
        size = 32 if route is To.LESSON else 25
        return replace(
            self._key(route, label, "play"), style=styles.PRIMARY, size=size, shape="pill"
        )

    def _second_action(self, m: Metrics) -> Button | None:
        ctx = self.ctx
        if self._main_route is To.LESSON:
            key = replace(self._key(To.PLAY, _("I know the rules"), ""), size=17)
        elif ctx.policy.remembers_players and CLASSIC in ctx.config.modes:
            key = self._key(To.FOR_YOU, _("For you"), "sparkle")
        else:
            return None
        return replace(key, style=styles.RUSH, shape="pill" if m.landscape else "key")

    def _others(self, m: Metrics) -> Box:
        ctx = self.ctx
        shelf = ctx.referee.shelf
        shown = {
            To.PROGRESS: ctx.policy.remembers_players,
            To.SHELF: ctx.policy.remembers_players and len(shelf) > bool(shelf.in_hand),
            To.CREATE: ctx.policy.remembers_players,
        }
        keys = []
        for route in (route for route in _OTHERS if shown.get(route, True)):
            key = self._key(route, *_OTHERS[route])
            if route is To.PROGRESS and self._is_practice_due:
                key.label = _("Practise")
                key.icon = "target"
                key.style = styles.EMBER
            key.size = 19 if m.roomy else 17
            key.shape = "pill" if m.landscape else "key"
            keys.append(key.grows(1 if m.landscape else _LONG_NAMES.get(route, 1)))
        return Row(*keys)

    def _key(self, route: To, label: Message, sign: str) -> Button:
        return Button(route.name.lower(), partial(self.ctx.go, route), label, icon=sign)

    def _choose(self, puzzle: str) -> None:
        self.ctx.player.change(puzzle=puzzle)
        self.ctx.core.make_ahead(self.ctx.now)
        self._look_ahead()

    def _hold_logo(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self._on_logo[pointer.id] = self.ctx.now.steady
            logo.ripple_logo(self.motion)
        elif pointer.phase != "move":
            self._on_logo.pop(pointer.id, None)
