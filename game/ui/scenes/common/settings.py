"""The player's settings, and the ways out of full screen and of the game."""

from functools import partial

from game.text.messages import _
from game.ui.routes import (
    To,
)
from game.ui.scenes.common.parts import MenuPage, header, toggle
from game.ui.scenes.common.touch_test import touch_test_button
from game.ui.scenes.common.transfer import TransferScene
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Grid, evenly
from game.ui.toolkit.metrics import Metrics

_SWITCHES = {
    "sound": (_("Sound"), _("Soft clicks and chimes")),
    "music": (_("Music"), _("In the menus, Rush and Duel")),
    "classic_music": (_("Music in Classic"), _("While you think")),
    "motion": (_("Motion"), _("Flips, ripples and confetti")),
    "number_first": (_("Number first"), _("Pick a key, then tap squares")),
    "left_handed": (_("Left-handed"), _("The pad changes sides")),
    "hide_clock": (_("Hide the clock"), _("It still counts")),
}


class SettingsScene(MenuPage):
    first_focus = "sound"

    def compose(self, m: Metrics) -> Box:
        settings = self.ctx.player.settings
        switches = [
            toggle(name, *words, getattr(settings, name), partial(self._flip, name))
            for name, words in _SWITCHES.items()
        ]
        grid = Grid(*switches, self._full_screen(), columns=2 if m.is_wide else 1)
        return self.menu(header(self, _("Settings")), grid, self._exits())

    def _full_screen(self) -> Box | None:
        ctx = self.ctx
        display = ctx.platform.display
        if ctx.policy.unattended or not display.has_desktop:
            return None
        resize = partial(ctx.inbox.append, Command(Action.FULLSCREEN))
        detail = _("F11 does this too")
        return toggle("fullscreen", _("Full screen"), detail, display.fullscreen, resize)

    def _exits(self) -> Box:
        ctx = self.ctx
        # Translators: a short name for Seeing and reaching.
        access = Button("access", partial(ctx.go, To.ACCESS), _("Access"), icon="access")
        habits = Button("habits", partial(ctx.go, To.HABITS), _("Solving"), icon="pencil")
        if ctx.policy.unattended:
            return evenly(habits, access).tall(64)
        paste = partial(ctx.inbox.append, Command(Action.PASTE))
        leave = Button("quit", ctx.quit, _("Quit"), icon="power")
        return evenly(
            habits,
            access,
            Button("backup", lambda: ctx.stage.push(TransferScene(ctx)), _("Backup"), "export"),
            Button("paste", paste, _("Paste board"), icon="paste"),
            touch_test_button(ctx),
            leave if ctx.platform.display.closable else None,
        ).tall(64)

    def _flip(self, name: str) -> None:
        player = self.ctx.player
        player.change(**{name: not getattr(player.settings, name)})
        self.motion.enabled = player.settings.motion
