"""The language, and the help with seeing and reaching. Both keep within a seated player's reach."""

from functools import partial

from game.text.languages import languages
from game.text.messages import Message, _
from game.ui.boards.tiles import Tile, tile_image
from game.ui.routes import (
    To,
)
from game.ui.scene import Scene
from game.ui.scenes.common.parts import dialog, header, toggle
from game.ui.toolkit import images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.styles import Style
from game.ui.toolkit.widgets import Button, Illustration, Text, Widget

_THEMES = {
    "night": (_("Night"), styles.NIGHT),
    "paper": (_("Paper"), styles.DAYLIGHT),
    "contrast": (_("High contrast"), styles.STARK),
}
_SWITCHES = {
    "large_text": (_("Large text"), _("Wherever there is room")),
    "low_reach": (_("Low reach"), _("All keys in the lower half")),
}
_SAMPLE = (Tile(styles.PAPER, "2"), Tile(styles.SHADED), Tile(styles.GIVEN, "4"))


class LanguageScene(Scene):
    is_dialog = True
    reach = "low"

    def enter(self) -> None:
        self.controls.focus = f"language-{self.ctx.viewport.language_code}"
        super().enter()

    def compose(self, m: Metrics) -> list[Widget]:
        names = languages()
        across = 2 if len(languages()) < 9 else 3
        rows = -(-len(names) // across)
        panel, space = dialog(m, 480, m.touch + m.gap + m.stack(rows, max(m.touch, m.px(72))))
        strip = m.space(space.top(m.touch))
        widgets: list[Widget] = [
            panel,
            Button("back", strip.right(m.touch), self.back, icon="close"),
            Illustration(strip.left(m.touch), images.icon("globe", m.touch * 3 // 4, "text")),
            Text(strip.rest, _("Language"), 32, "accent", "Shout", "left"),
        ]
        places = m.grid(space.rest, across, len(names))
        for (code, name), place in zip(names.items(), places, strict=True):
            on = code == self.ctx.viewport.language_code
            choose = partial(self._choose, code)
            style = styles.CHOSEN if on else styles.KEY
            widgets.append(
                Button(f"language-{code}", place, choose, name, style=style, size=26, on=on)
            )
        return widgets

    def _choose(self, code: str) -> None:
        self.ctx.player.change(language=code)
        self.back()


class AccessScene(Scene):
    reach = "low"
    first_focus = "large_text"

    def compose(self, m: Metrics) -> list[Widget]:
        ctx = self.ctx
        space = m.space()
        strip = m.space(space.top(m.touch))
        player = ctx.player
        globe = Button("language", strip.right(m.touch), partial(ctx.go, To.LANGUAGE), icon="globe")
        widgets = [*header(m, self, strip.rest, _("Seeing and reaching")), globe]
        names = [name for name in _SWITCHES if name != "low_reach" or ctx.viewport.lower_half]
        foot = space.bottom(m.stack(len(names), max(m.touch, m.px(74))))
        for name, place in zip(_THEMES, m.along(space.rest, len(_THEMES)), strict=True):
            title, style = _THEMES[name]
            on = name == player.settings.theme
            key = Button(f"theme-{name}", place, partial(player.change, theme=name), style=style)
            key.paint = partial(_paint_theme, m, title, style, on)
            key.on = on
            key.chosen = on
            widgets.append(key)
        for name, place in zip(names, m.rows(foot, len(names)), strict=True):
            on = getattr(player.settings, name)
            flip = partial(player.change, **{name: not on})
            widgets.append(toggle(m, name, place, *_SWITCHES[name], on, flip))
        return widgets


def _paint_theme(
    m: Metrics, title: Message, style: Style, on: bool, canvas: Canvas, face: Rect
) -> None:
    picture, words = (m.rows if m.landscape else m.columns)(m.padded(face, 8, 12), [5, 4])
    side = min(picture.width // len(_SAMPLE) - m.px(4), picture.height)
    for index, tile in enumerate(_SAMPLE):
        across = picture.centerx + (index - 1) * (side + m.px(4))
        canvas.centre(tile_image(tile, side), across, picture.centery)
    canvas.text(title, words, m.type(26), style.ink)
    if on:
        badge = m.type(28)
        x, y = face.right - badge * 0.75, face.top + badge * 0.75
        canvas.centre(images.disc(badge, styles.CHOSEN.face), x, y)
        canvas.centre(images.icon("tick", badge * 3 // 4, styles.CHOSEN.ink), x, y)
