"""Arrangements that several screens share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from game.text.messages import Wording, _, capitals, joined
from game.ui.context import Context
from game.ui.routes import To
from game.ui.scene import Scene
from game.ui.toolkit import effects, images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button, KeySized
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import At, Column, Grid, HandedRow, Layers, Row, evenly
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.pager import Pager, Pages
from game.ui.toolkit.rect import Size
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Dialog, Drawing, Illustration, Panel, Paragraph, Summary, Text

T = TypeVar("T")


class MenuPage(Scene):
    """A menu that fills a small screen. On a large one it would be lost, and is a dialog."""

    def enter(self) -> None:
        self._choose_form()
        super().enter()

    def fit(self, m: Metrics) -> None:
        self._choose_form()
        super().fit(m)

    def _choose_form(self) -> None:
        self.is_dialog = self.ctx.metrics.roomy

    def menu(self, *rows: Box | None) -> Box:
        return Dialog(*rows, width=800) if self.is_dialog else Column(*rows)


def header(scene: Scene, title: Wording, *keys: Box | None) -> Box:
    """A way back, and the screen's name."""
    name = Text(capitals(title), 34, "accent", "Shout", "left").padded(6, 0)
    return Row(Button("back", scene.back, icon="back"), name, *keys).tall(52)


def header_with(m: Metrics, scene: Scene, title: Wording, extra: Box, width: float = 330) -> Box:
    """A header, and something wide: beside it, or on a narrow screen below it."""
    if m.is_wide:
        return header(scene, title, extra.wide(width))
    return Column(header(scene, title), extra.tall(52))


def dialog_title(title: Wording) -> Box:
    return Paragraph(title, 30, "accent", "Shout")


def choice_keys(
    name: str, labels: Mapping[T, Wording], current: T, choose: Callable[[T], object]
) -> list[Button]:
    """Buttons, of which one is lit."""
    return [
        Button(
            f"{name}-{value}",
            partial(choose, value),
            label,
            style=styles.CHOSEN if value == current else styles.KEY,
            on=value == current,
        )
        for value, label in labels.items()
    ]


def choices(
    name: str, labels: Mapping[T, Wording], current: T, choose: Callable[[T], object]
) -> Box:
    return Row(*choice_keys(name, labels, current, choose))


def switch(
    name: str, labels: Mapping[T, Wording], current: T, choose: Callable[[T], object]
) -> Box:
    """The same in one groove, for the choice that a whole screen depends on."""
    keys = choice_keys(name, labels, current, choose)
    for key in keys:
        key.shape = "pill" if key.on else "bare"
        key.style = styles.PAPER if key.on else styles.KEY
    groove = Illustration(lambda size: images.pill(size, styles.GROOVE, pressed=True))
    return Layers(groove, Row(*keys)).tall(52)


def key_rows(m: Metrics, *keys: Box | None) -> Box:
    """In one row, or on a narrow screen in two if they are many."""
    count = sum(key is not None for key in keys)
    if m.is_wide or count < 5:
        return evenly(*keys).tall(64)
    return Grid(*keys, columns=-(-count // 2)).tall(140)


def toggle(name: str, title: Wording, detail: Wording, on: bool, flip: Callable[[], object]) -> Box:
    words = Column(
        Text(title, 24, weight="Bold", align="left"), Text(detail, 17, "muted", align="left"), gap=0
    )
    lever = Illustration(partial(_lever, on)).wide(72).tall(36)
    content = Row(words, lever).padded(18, 3)
    return Button(name, flip, style=styles.PANEL, content=content, on=on).tall(72, up_to=110)


def _lever(on: bool, size: Size) -> Image:
    height = min(size[1], size[0] // 2)
    colour: Colour = "focus" if on else "well"
    middle = height / 2
    knob = 3 * middle if on else middle
    return images.stack(
        2 * height,
        height,
        (images.plate((height + 2, height), 1, colour), height, middle),
        (images.disc(height, colour), middle, middle),
        (images.disc(height, colour), 3 * middle, middle),
        (images.disc(height * 4 // 5, "well" if on else "muted"), knob, middle),
        (
            images.icon("tick" if on else "cross", height // 2, "text" if on else "well"),
            knob,
            middle,
        ),
    )


def empty_place() -> Box:
    return Panel(KeySized(), "well")


def listed(pages: Pages, things: Sequence[T], row: Callable[[T], Box], advice: Wording) -> Box:
    """Rows a finger high, above some advice and the keys that turn their pages."""
    words = Text(advice, 17, "muted", align="left").padded(6, 0)
    return Column(Pager(pages, things, row, blank=empty_place), HandedRow(words, pages.keys()))


def cards(pages: Pages, things: Sequence[T], card: Callable[[T], Box]) -> Box:
    """A few are large; of many, as many as can be made out."""

    def cell(thing: T) -> Box:
        return card(thing).wide(170, up_to=460, least=170).tall(150, up_to=500, least=150)

    return Pager(pages, things, cell, most_columns=6, aspect=0.9, has_more_key=True)


def deleting_key(is_on: bool, flip: Callable[[], object]) -> Box:
    """While it is on, a tap on a card deletes that."""
    style = styles.DANGER if is_on else styles.KEY
    return Button("clear", flip, _("Delete"), "trash", style, on=is_on).wide(150)


def figure(label: Wording, value: Wording, colour: Colour = "text") -> Box:
    """One number on a card, under its name."""
    name = Paragraph(capitals(label), 15, "muted", "Bold")
    both = Column(name, Text(value, 44, colour, "BlackIt"), gap=0)
    return Summary(joined([label, value], ": "), Panel(both.padded(8, 6)))


def plaque(
    words: Wording, size: float = 20, colour: Colour = "text", outline: Colour | None = None
) -> Box:
    """Words on a plate of their own, for a loud backdrop."""
    return Panel(Paragraph(words, size, colour).padded(10, 4), "plate", outline)


def confetti(m: Metrics, motion: Motion) -> Box:
    """Over the whole screen, wherever it stands in a scene's boxes."""
    return At(m.screen, Drawing(partial(effects.throw_confetti, motion)))


def next_player_key(ctx: Context) -> Button | None:
    """After a finish, where visitors come and go."""
    if ctx.policy.remembers_players:
        return None
    return Button("next-player", partial(ctx.go, To.NEXT_PLAYER), _("Next player"), icon="person")
