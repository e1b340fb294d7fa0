"""The title: the puzzle, the modes, and one tap to another board of the last kind."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from game.app.roster import Profile
from game.play.results import CLASSIC, Table
from game.text.messages import Message, _
from game.ui import labels
from game.ui.context import Context
from game.ui.routes import (
    To,
)
from game.ui.scene import Scene
from game.ui.scenes.common import logo
from game.ui.scenes.common.kinds import puzzle_switch
from game.ui.scenes.common.mode_cards import MODES, card_places, paint_mode_card
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image
from game.ui.toolkit.inputs import Action, Command, Pointer
from game.ui.toolkit.layout import Metrics, Space
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.widgets import Area, Button, Panel, Text, Widget

OPERATOR_HOLD_SECONDS = 5
_OTHERS = {
    To.LESSON: (_("New? Learn it in a minute"), ""),
    To.SHELF: (_("Shelf"), "shelf"),
    To.LEARN: (_("Learn"), "book"),
    To.CREATE: (_("Create"), "pencil"),
    To.HALL: (_("Hall of Fame"), "trophy"),
    To.STATISTICS: (_("Stats"), "chart"),
    To.SETTINGS: (_("Settings"), "sliders"),
}


class TitleScene(Scene):
    first_focus = "play"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._on_logo: dict[Hashable, float] = {}
        self.motion.enabled = ctx.player.settings.motion
        logo.drop_logo(self.motion)

    def backdrop(self, size: Size) -> Image:
        return images.backdrop(size, "glow", "glow_warm")

    def watch(self) -> object:
        return (logo.blinks(self.ctx), self.ctx.now.today)

    def enter(self) -> None:
        super().enter()
        self.controls.focus = "continue" if self.ctx.referee.shelf.in_hand else "play"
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
        ctx = self.ctx
        space = m.space()
        widgets = self._masthead(m, space)
        if ctx.advice:
            lines = 1 if m.landscape else 2
            widgets.append(Text(space.bottom(lines * m.type(21)), ctx.advice, 17, "focus"))
        widgets += self._others(m, space.bottom(m.touch if m.landscape else max(46, m.px(64))))
        if m.landscape:
            puzzles, play = m.columns(space.top(m.touch), [5, 4])
        else:
            puzzles = space.top(m.touch)
            play = space.bottom(max(m.touch, m.px(72)))
        widgets += puzzle_switch(
            m, puzzles, ctx.core.offer, ctx.core.chosen_kind().puzzle, self._choose
        )
        modes = ctx.config.modes
        for mode, place in zip(modes, card_places(m, space.rest, len(modes)), strict=True):
            paint = partial(paint_mode_card, ctx, m, mode)
            widgets.append(
                Button(mode, place, partial(ctx.go, To[mode.upper()]), shape="bare", paint=paint)
            )
        return [*widgets, self._main_action(play)]

    def _masthead(self, m: Metrics, space: Space) -> list[Widget]:
        """The logo, between the player or the venue's own, and the keys for language and access."""
        ctx = self.ctx
        corner = max(112, m.px(170))
        low = bool(m.above)  # under low reach the logo is overhead
        if m.landscape:
            share = 25 if m.compact else 33
            whole = space.top(m.touch if low else space.rest.height * share // 100)
            corners = whole._replace(height=m.touch)
            name = whole.inflate(-2 * (corner + m.gap), 0)
            widgets = logo.confetti_tiles(whole, m.px(52)) if not (ctx.logo_size or low) else []
        else:
            corners = space.top(m.touch)
            whole = name = space.top(space.rest.height * (19 if m.compact else 22) // 100)
            widgets = []
        ends = m.space(corners)
        access, globe = m.columns(ends.right(m.stack(2)), 2)
        widgets += [
            Button("access", access, partial(ctx.go, To.ACCESS), icon="access", shape="pill"),
            Button("language", globe, partial(ctx.go, To.LANGUAGE), icon="globe", shape="pill"),
        ]
        if profile := ctx.core.roster.profile_of(ctx.player.credit):
            chip = Button("players", ends.left(corner), partial(ctx.go, To.PLAYERS), shape="pill")
            chip.paint = partial(_paint_chip, m, profile)
            chip.name = _("Playing as {name}. Change player", name=labels.player_title(profile))
            widgets.append(chip)
        side = m.space(whole._replace(width=corner))
        if ctx.policy.remembers_players:
            side.top(m.touch)
        widgets += logo.venue_logo(ctx, side.rest if m.landscape and not low else ends.rest)
        if not low:
            widgets += logo.logo(name, self.motion, logo.blinks(ctx))
        if words := logo.welcome(ctx.config):
            strip = space.top(m.type(20) * (1 if m.landscape and not m.compact else 2) + m.px(4))
            widgets += [Panel(strip, "plate"), Text(m.padded(strip, 8, 1), words, 18)]
        return [*widgets, Area("logo", name, self._hold_logo)]

    def _main_action(self, place: Rect) -> Button:
        ctx = self.ctx
        first_mode = ctx.config.modes[0]
        if unfinished := ctx.referee.shelf.in_hand:
            label = _("Continue {kind}", kind=labels.kind_name(unfinished.table))
        elif first_mode == CLASSIC:
            label = _("Play {kind}", kind=labels.kind_name(Table.of(ctx.core.chosen_kind())))
        else:
            label = _("Play {kind}", kind=MODES[first_mode].name)
        key = self._key(To.CONTINUE if unfinished else To.PLAY, place, label, icon="play")
        return replace(key, style=styles.PRIMARY, size=25, shape="pill")

    def _others(self, m: Metrics, rect: Rect) -> list[Widget]:
        ctx = self.ctx
        shelf = ctx.referee.shelf
        is_new = ctx.player.needs_lesson(ctx.core.chosen_kind().puzzle)
        shown = {
            To.LESSON: is_new,
            To.STATISTICS: ctx.policy.remembers_players and not is_new,
            To.SHELF: ctx.policy.remembers_players and len(shelf) > bool(shelf.in_hand),
            To.CREATE: ctx.policy.remembers_players,
        }
        routes = [route for route in _OTHERS if shown.get(route, True)]
        places = m.columns(rect, [{To.LESSON: 1.5, To.HALL: 1.25}.get(one, 1) for one in routes])
        return [
            replace(
                self._key(route, place, *_OTHERS[route]),
                style=styles.RUSH if route is To.LESSON else styles.KEY,
                size=19,
                shape="pill" if m.landscape else "key",
            )
            for route, place in zip(routes, places, strict=True)
        ]

    def _key(self, route: To, place: Rect, label: Message, icon: str) -> Button:
        return Button(route.name.lower(), place, partial(self.ctx.go, route), label, icon=icon)

    def _choose(self, puzzle: str) -> None:
        self.ctx.player.change(puzzle=puzzle)
        self.ctx.core.make_ahead(self.ctx.now)

    def _hold_logo(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self._on_logo[pointer.id] = self.ctx.now.steady
            logo.ripple_logo(self.motion)
        elif pointer.phase != "move":
            self._on_logo.pop(pointer.id, None)


def _paint_chip(m: Metrics, profile: Profile, canvas: Canvas, face: Rect) -> None:
    space = m.space(m.padded(face, 12, 3))
    side = face.height * 2 // 3
    canvas.centre(art.twin(side, art.avatar(profile.avatar), tilt=-6), *space.left(side).center)
    canvas.text(labels.player_title(profile), space.rest, m.type(20), "text", "Black", "left")
