"""What a Rush shows round its board: the draining bar, the combo and the score."""

from collections.abc import Callable
from itertools import pairwise

from game.play.modes.rush import BONUSES, SECONDS, Tally
from game.text.messages import Wording, _, clock_text, number, plural
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.canvas import Align, Canvas
from game.ui.toolkit.layout import Column, FirstFit, Grid, Layers, Row, Slot
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Drawing, Panel, Summary, Text, emblem

HURRY_SECONDS = 10


def time_bar(m: Metrics, seconds: int) -> Box:
    is_hurried = seconds <= HURRY_SECONDS
    colour: Colour = "wrong_text" if is_hurried else "text"
    clock = Text(clock_text(1000 * seconds), 56, colour, "Shout", "left")

    def paint(canvas: Canvas, track: Rect) -> None:
        full = track.inflate(-m.px(6), -m.px(6))
        whole = art.bar(full.size, styles.DANGER if is_hurried else styles.RUSH, True)
        width = round(full.width * min(1, seconds / SECONDS))
        canvas.stamp(images.pill(track.size, styles.GROOVE, pressed=True), track.topleft)
        canvas.stamp(art.part_of(whole, 0, width), full.topleft)

    said = plural("{count} second left", "{count} seconds left", seconds)
    track = Drawing(paint).tall(38, least=38)
    stacked = Column(clock.tall(56, least=50), track, gap=2)
    return Summary(said, FirstFit(stacked, Row(clock.wide(126), track)))


def _flame(combo: Callable[[], int], motion: Motion) -> Box:
    return emblem(lambda side: art.flame(side, str(combo())), motion, "combo")


def combo_ladder(m: Metrics, combo: Callable[[], int], motion: Motion) -> Box:
    """It asks for the combo as it is drawn, so that it is laid out only once."""
    steps = [Slot() for _bonus in BONUSES]
    rungs = [
        _rung(m, slot, step, seconds, combo)
        for slot, (step, seconds) in zip(steps, BONUSES.items(), strict=True)
    ]

    def paint_rail(canvas: Canvas, rect: Rect) -> None:
        top = steps[-1].rect.centery
        rail = steps[0].rect.centred(m.px(10), 0)._replace(top=top, height=rect.bottom - top)
        canvas.stamp(images.plate(rail.size, rail.width, styles.KEY.edge), rail.topleft)
        if lit := _reach(rect.bottom, [step.rect.centery for step in steps], combo()):
            glow = images.plate((rail.width, lit), rail.width, styles.EMBER.face)
            canvas.stamp(glow, (rail.left, rail.bottom - lit))

    ladder = Layers(Drawing(paint_rail), Grid(*reversed(rungs), columns=1, gap=2))
    name = Text(_("COMBO"), 19, "accent", "BlackIt")
    steps_room = ladder.tall(0, up_to=UNLIMITED, least=36 * len(BONUSES))
    all_ = Column(_flame(combo, motion).square(), name, steps_room, gap=4).padded(8, 8)
    return Panel(all_, "plate", styles.EMBER.face)


def _rung(m: Metrics, slot: Slot, step: int, seconds: int, combo: Callable[[], int]) -> Box:
    def paint_step(canvas: Canvas, rect: Rect) -> None:
        style = styles.GIVEN if combo() >= step else styles.KEY
        canvas.stamp(images.slab(rect.size, m.px(8), style, False), rect.topleft)
        canvas.text(str(step), rect.move(0, -m.px(2)), m.type(21), style.ink, "Black")

    def paint_prize(canvas: Canvas, rect: Rect) -> None:
        colour: Colour = "accent" if combo() >= step else "muted"
        canvas.text(_("+{count}\u00a0s", count=seconds), rect, m.type(19), colour, "BlackIt")

    return Row(Layers(slot, Drawing(paint_step)).wide(42).tall(42), Drawing(paint_prize), gap=2)


def _reach(bottom: int, heights: list[int], combo: int) -> int:
    """How far up its rail the combo has come."""
    marks = [(0, bottom), *zip(BONUSES, heights, strict=True)]
    for (low, start), (high, end) in pairwise(marks):
        if combo < high:
            return round(bottom - start + (start - end) * (combo - low) / (high - low))
    return bottom - heights[-1]


def scores(tally: Tally, motion: Motion, with_combo: bool) -> Box:
    def named(name: Wording, value: Wording, colour: Colour, align: Align) -> Box:
        figure = Text(value, 46, colour, "Shout", align)
        return Column(Text(name, 15, "text", "Bold", align), figure.grows(), gap=0)

    times = _("SCORE ×{count}", count=tally.multiplier) if tally.multiplier > 1 else _("SCORE")
    row = Row(
        _flame(lambda: tally.combo, motion).grows(1.5) if with_combo else None,
        named(_("SOLVED"), str(tally.boards), styles.RUSH.face, "left").grows(2),
        named(times, number(tally.points), "accent", "right").grows(3),
    )
    facts = {"boards": tally.boards, "points": tally.points, "combo": tally.combo}
    return Summary(_("Solved {boards}, score {points:,}, combo {combo}", **facts), row)
