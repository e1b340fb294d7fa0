"""The player's settings, and the ways out of full screen and of the game."""

from collections.abc import Callable
from functools import partial

from game.text.messages import Message, _
from game.ui.routes import (
    To,
)
from game.ui.scene import Scene
from game.ui.scenes.common.parts import header, toggle
from game.ui.scenes.common.touch_test import touch_test_button
from game.ui.scenes.common.transfer import TransferScene
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Widget

_SWITCHES = {
    "sound": (_("Sound"), _("Soft clicks and chimes")),
    "music": (_("Music"), _("In the menus, Rush and Duel")),
    "classic_music": (_("Music in Classic"), _("While you think")),
    "motion": (_("Motion"), _("Flips, ripples and confetti")),
    "number_first": (_("Number first"), _("Pick a key, then tap squares")),
    "left_handed": (_("Left-handed"), _("The pad changes sides")),
    "hide_clock": (_("Hide the clock"), _("It still counts")),
}


class SettingsScene(Scene):
    first_focus = "sound"

    def compose(self, m: Metrics) -> list[Widget]:
        ctx = self.ctx
        space = m.space()
        widgets = header(m, self, space.top(m.touch), _("Settings"))
        switches: list[tuple[str, Message, Message, bool, Callable[[], object]]] = [
            (name, *words, getattr(ctx.player.settings, name), partial(self._flip, name))
            for name, words in _SWITCHES.items()
        ]
        exits = self._exits(m, space.bottom(max(m.touch, m.px(64))))
        if not ctx.policy.unattended and ctx.platform.display.has_desktop:
            resize = partial(ctx.inbox.append, Command(Action.FULLSCREEN))
            switches.append(
                (
                    "fullscreen",
                    _("Full screen"),
                    _("F11 does this too"),
                    ctx.platform.display.fullscreen,
                    resize,
                )
            )
        places = m.grid(space.rest, 2 if m.landscape else 1, len(switches))
        for (name, title, detail, on, flip), place in zip(switches, places, strict=True):
            widgets.append(toggle(m, name, place, title, detail, on, flip))
        return widgets + exits

    def _exits(self, m: Metrics, strip: Rect) -> list[Widget]:
        ctx = self.ctx
        # Translators: a short name for Seeing and reaching.
        access = Button("access", strip, partial(ctx.go, To.ACCESS), _("Access"), icon="access")
        if ctx.policy.unattended:
            return [access]
        access.rect, backup, paste, touch, *leave = m.columns(
            strip, 4 + ctx.platform.display.closable
        )
        return [
            access,
            Button(
                "backup",
                backup,
                lambda: ctx.stage.push(TransferScene(ctx)),
                _("Backup"),
                icon="export",
            ),
            Button(
                "paste",
                paste,
                partial(ctx.inbox.append, Command(Action.PASTE)),
                _("Paste board"),
                icon="paste",
            ),
            touch_test_button(ctx, touch),
            *(Button("quit", place, ctx.quit, _("Quit"), icon="power") for place in leave),
        ]

    def _flip(self, name: str) -> None:
        player = self.ctx.player
        player.change(**{name: not getattr(player.settings, name)})
        self.motion.enabled = player.settings.motion
