"""The player's settings, and the ways out of full screen and of the game."""

from collections.abc import Callable
from functools import partial

from game.engine.messages import Message, _
from game.ui.scene import Scene
from game.ui.scenes.common.parts import header
from game.ui.scenes.common.touch_test import touch_test_button
from game.ui.scenes.common.transfer import TransferScene
from game.ui.toolkit import images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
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
        ctx, space = self.ctx, m.space()
        widgets = header(m, self, space.top(m.touch), _("Settings"))
        switches: list[tuple[str, Message, Message, bool, Callable[[], object]]] = [
            (name, *words, getattr(ctx.player.settings, name), partial(self._flip, name))
            for name, words in _SWITCHES.items()
        ]
        exits = [] if ctx.options.kiosk else self._exits(m, space.bottom(max(m.touch, m.px(64))))
        if not ctx.options.kiosk and ctx.display.has_desktop:
            toggle = partial(ctx.inbox.append, Command(Action.FULLSCREEN))
            switches.append(
                (
                    "fullscreen",
                    _("Full screen"),
                    _("F11 does this too"),
                    ctx.display.fullscreen,
                    toggle,
                )
            )
        places = m.grid(space.rest, 2 if m.landscape else 1, len(switches))
        for (name, title, detail, on, flip), place in zip(switches, places, strict=True):
            paint = partial(_paint_switch, m, title, detail, on)
            widgets.append(Button(name, place, flip, style=styles.PANEL, paint=paint, on=on))
        return widgets + exits

    def _exits(self, m: Metrics, strip: Rect) -> list[Widget]:
        ctx = self.ctx
        backup, paste, touch, *leave = m.columns(strip, 3 + ctx.display.closable)
        return [
            Button(
                "backup", backup, lambda: ctx.stage.push(TransferScene(ctx)), _("Backup"), "export"
            ),
            Button(
                "paste",
                paste,
                partial(ctx.inbox.append, Command(Action.PASTE)),
                _("Paste board"),
                "paste",
            ),
            touch_test_button(ctx, touch),
            *(Button("quit", place, ctx.quit, _("Quit"), "power") for place in leave),
        ]

    def _flip(self, name: str) -> None:
        player = self.ctx.player
        player.change(**{name: not getattr(player.settings, name)})
        self.motion.enabled = player.settings.motion


def _paint_switch(
    m: Metrics, title: Message, detail: Message, on: bool, canvas: Canvas, face: Rect
) -> None:
    space = m.space(centred(m.padded(face, 18, 4), face.width, m.type(58)))
    height = m.type(36)
    track = centred(space.right(2 * height), 2 * height, height)
    colour: Colour = "focus" if on else "sky_bottom"
    canvas.stamp(
        images.plate((height + 2, height), 1, colour), (track.left + height // 2 - 1, track.top)
    )
    for x in (track.left, track.centerx):
        canvas.stamp(images.disc(height, colour), (x, track.top))
    x = track.centerx + (height if on else -height) // 2
    canvas.centre(images.disc(height * 4 // 5, "ink" if on else "muted"), x, track.centery)
    mark = images.icon("tick" if on else "cross", height // 2, "text" if on else "ink")
    canvas.centre(mark, x, track.centery)
    above, below = (row.inflate(0, m.gap) for row in m.rows(space.rest, [4, 3]))
    canvas.text(title, above, m.type(24), "text", align="left")
    canvas.text(detail, below, m.type(17), "muted", "Semibold", "left")
