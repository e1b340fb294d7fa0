"""The title: the puzzle, the modes, and one tap to another board of the last kind."""

from collections.abc import Hashable
from functools import partial

from game.play import CLASSIC
from game.storage.records import Table
from game.text.messages import _
from game.ui import labels
from game.ui.context import Context
from game.ui.roster import Profile, profile_of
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
    "lesson": (_("New? Learn it in a minute"), ""),
    "shelf": (_("Shelf"), "shelf"),
    "learn": (_("Learn"), "book"),
    "create": (_("Create"), "pencil"),
    "hall": (_("Hall of Fame"), "trophy"),
    "statistics": (_("Stats"), "chart"),
    "settings": (_("Settings"), "sliders"),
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
        self.controls.focus = "continue" if self.ctx.player.round else "play"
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
        widgets += puzzle_switch(m, puzzles, ctx.config, ctx.order.puzzle, self._choose)
        modes = ctx.config.modes
        for mode, place in zip(modes, card_places(m, space.rest, len(modes)), strict=True):
            paint = partial(paint_mode_card, ctx, m, mode)
            widgets.append(Button(mode, place, partial(ctx.go, mode), shape="bare", paint=paint))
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
            Button("access", access, partial(ctx.go, "access"), icon="access", shape="pill"),
            Button("language", globe, partial(ctx.go, "language"), icon="globe", shape="pill"),
        ]
        if ctx.player.personal:
            profile = profile_of(ctx.store, ctx.player.id)
            chip = Button("players", ends.left(corner), partial(ctx.go, "players"), shape="pill")
            chip.paint = partial(_paint_chip, m, profile)
            chip.name = _("Playing as {name}. Change player", name=profile.title)
            widgets.append(chip)
        side = m.space(whole._replace(width=corner))
        if ctx.player.personal:
            side.top(m.touch)
        widgets += logo.venue_logo(ctx, side.rest if m.landscape and not low else ends.rest)
        widgets += logo.logo(name, self.motion, logo.blinks(ctx)) * (not low)
        if words := logo.welcome(ctx.config):
            strip = space.top(m.type(20) * (1 if m.landscape and not m.compact else 2) + m.px(4))
            widgets += [Panel(strip, "plate"), Text(m.padded(strip, 8, 1), words, 18)]
        return [*widgets, Area("logo", name, self._hold_logo)]

    def _main_action(self, place: Rect) -> Button:
        ctx = self.ctx
        mode = self.ctx.config.modes[0]
        name = "play"
        label = _("Play {kind}", kind=labels.kind_name(Table(*ctx.order)))
        if round_ := ctx.player.round:
            name = "continue"
            label = _("Continue {kind}", kind=labels.kind_name(labels.table_of(round_)))
        elif mode != CLASSIC:
            label = _("Play {kind}", kind=MODES[mode].name)
        on_press = partial(ctx.go, name)
        return Button(
            name, place, on_press, label, icon="play", style=styles.PRIMARY, size=25, shape="pill"
        )

    def _others(self, m: Metrics, rect: Rect) -> list[Widget]:
        player = self.ctx.player
        new = self.ctx.order.puzzle not in player.settings.taught
        shelved = len(player.shelf) > bool(player.round)
        left_out = {
            "lesson": not new,
            "statistics": new or not player.personal,
            "shelf": not shelved,
            "create": not player.personal,
        }
        names = [name for name in _OTHERS if not left_out.get(name)]
        places = m.columns(rect, [{"lesson": 1.5, "hall": 1.25}.get(name, 1) for name in names])
        buttons = [
            Button(name, place, partial(self.ctx.go, name), *_OTHERS[name], size=19)
            for name, place in zip(names, places, strict=True)
        ]
        for button in buttons:
            button.shape = "pill" if m.landscape else "key"
            button.style = styles.RUSH if button.id == "lesson" else styles.KEY
        return [*buttons]

    def _choose(self, puzzle: str) -> None:
        self.ctx.player.change(puzzle=puzzle)
        self.ctx.make_ahead()

    def _hold_logo(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self._on_logo[pointer.id] = self.ctx.now.steady
            logo.ripple_logo(self.motion)
        elif pointer.phase != "move":
            self._on_logo.pop(pointer.id, None)


def _paint_chip(m: Metrics, profile: Profile, canvas: Canvas, face: Rect) -> None:
    space = m.space(m.padded(face, 12, 3))
    side = face.height * 2 // 3
    canvas.centre(art.twin(side, profile.avatar, tilt=-6), *space.left(side).center)
    canvas.text(profile.title, space.rest, m.type(20), "text", "Black", "left")
