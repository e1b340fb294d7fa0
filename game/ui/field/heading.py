"""What stands above the card: the clock and Best, or a title."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.app.labels import time_or_dash
from game.text.messages import Wording, _, capitals, clock_text
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Column, FirstFit, Grid, HandedRow, Row, evenly
from game.ui.toolkit.pane import Pane
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.styles import Style
from game.ui.toolkit.widgets import Drawing, Label, Summary, Text, icon


class Lanes(NamedTuple):
    name: Wording  # the ghost's
    own: float  # the share of the board that is filled
    ghost: float
    avatars: tuple[Style, Style] | None = None  # of both, where the other is a person


def clock(name: Wording, millis: int | None, best: int | None, race: Lanes | None = None) -> Box:
    """With no `millis`, the clock is hidden. A race takes Best's place."""
    times = {"time": time_or_dash(millis), "best": time_or_dash(best)}
    said = _("Time {time}", **times) if best is None else _("Time {time}, best {best}", **times)
    time: Box = Row(icon("clock", "muted").square(), Box())
    if millis is not None:
        time = Text(clock_text(millis), 56, "text", "Black", "left")
    record = Text(times["best"], 30, "accent", "Bold", "left")
    wide: Box = Row(_named(name, time).grows(3), _named(_("BEST"), record).grows(2))
    below: Box = Label(_("Best {figure}", figure=times["best"]), 14, "accent", "Bold", "left")
    if race:
        wide = evenly(_named(name, time), _lanes(race))
        below = _lanes(race).tall(20)
        shares = {"own": round(100 * race.own), "name": race.name, "ghost": round(100 * race.ghost)}
        said = _("Time {time}. You have {own}%, and {name} {ghost}%.", **times, **shares)
    narrow = FirstFit(Column(time.grows(), below, gap=0), time)
    return Summary(said, FirstFit(Row(wide.wide(300, least=180), Box(), gap=0), narrow))


def _named(name: Wording, figure: Box) -> Box:
    return Column(Text(name, 14, "muted", "Bold", "left").tall(15), figure.grows(), gap=0)


def _lanes(race: Lanes) -> Box:
    own_style, style = race.avatars or (styles.ONE, styles.SILVER)
    runner = partial(art.twin, style=style) if race.avatars else partial(art.picture, "ghost")
    own = partial(paint_lane, race.own, own_style, partial(art.twin, style=own_style))
    other = partial(paint_lane, race.ghost, style, runner)
    return Grid(Drawing(own), Drawing(other), columns=1, gap=0)


def paint_lane(
    share: float, style: Style, runner: Callable[[int], Image], canvas: Canvas, lane: Rect
) -> None:
    side = max(8, lane.height)
    reached = round((lane.width - side) * share) + side // 2
    thick = max(4, side // 3)
    top = lane.centery - thick // 2
    canvas.stamp(images.plate((lane.width, thick), thick, "plate"), (lane.left, top))
    canvas.stamp(images.plate((reached, thick), thick, style.face), (lane.left, top))
    canvas.centre(runner(side), lane.left + reached, lane.centery)


def title_of(title: Wording) -> Box:
    return Text(capitals(title), 30, "accent", "Shout", "left")


def heading(pane: Pane, title: Wording) -> Box:
    """In the clock's place, a title; in the menu's, a way out."""
    return HandedRow(title_of(title), Button("back", pane.back, icon="close"))
