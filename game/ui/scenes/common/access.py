"""The language, and the help with seeing and reaching. Both keep within a seated player's reach."""

from functools import partial

from game.text.languages import languages
from game.text.messages import _
from game.ui.boards.tiles import Tile, tile_image
from game.ui.routes import (
    To,
)
from game.ui.scene import Scene
from game.ui.scenes.common.parts import MenuPage, choice_keys, header, toggle
from game.ui.toolkit import art, styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Column, Grid, Layers, Row, along
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Dialog, Drawing, Text, emblem, icon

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

    def compose(self, m: Metrics) -> Box:
        current = self.ctx.viewport.language_code
        keys = choice_keys("language", languages(), current, self._choose)
        for key in keys:
            key.size = 26
        title = Row(
            icon("globe").wide(40),
            Text(_("Language"), 32, "accent", "Shout", "left"),
            Button("back", self.back, icon="close"),
        )
        grid = Grid(*(key.tall(72) for key in keys), columns=2 if len(keys) < 9 else 3)
        return Dialog(title.tall(52), grid, width=480)

    def _choose(self, code: str) -> None:
        self.ctx.player.change(language=code)
        self.back()


class AccessScene(MenuPage):
    reach = "low"
    first_focus = "large_text"

    def compose(self, m: Metrics) -> Box:
        ctx = self.ctx
        globe = Button("language", partial(ctx.go, To.LANGUAGE), icon="globe")
        names = [name for name in _SWITCHES if name != "low_reach" or ctx.viewport.lower_half]
        return self.menu(
            header(self, _("Seeing and reaching"), globe),
            along(m, *(self._theme(m, name) for name in _THEMES)).tall(190, up_to=UNLIMITED),
            *(self._switch(name).tall(74) for name in names),
        )

    def _switch(self, name: str) -> Box:
        player = self.ctx.player
        on = getattr(player.settings, name)
        return toggle(name, *_SWITCHES[name], on, partial(player.change, **{name: not on}))

    def _theme(self, m: Metrics, name: str) -> Box:
        player = self.ctx.player
        title, style = _THEMES[name]
        on = name == player.settings.theme
        sample = Row(*(emblem(partial(tile_image, tile)) for tile in _SAMPLE), gap=4)
        words = Text(title, 26, style.ink, "Bold")
        both = (Column if m.landscape else Row)(sample.grows(5), words.grows(4))
        content = Layers(both.padded(12, 12), Drawing(partial(_tick, m)) if on else None)
        choose = partial(player.change, theme=name)
        return Button(f"theme-{name}", choose, style=style, chosen=on, content=content, on=on)


def _tick(m: Metrics, canvas: Canvas, face: Rect) -> None:
    side = m.type(28)
    x, y = face.right - side * 0.75, face.top + side * 0.75
    canvas.centre(art.badge("tick", side, styles.CHOSEN.face, styles.CHOSEN.ink), x, y)
