"""The rating, what it means in minutes, and its curve."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial

from game.app import labels
from game.app.ratings import RECENT_DAYS, Career, RatingPoint
from game.engine.dealing import BoardKind
from game.play.rating import FEW_MINUTES, expected_seconds, rating_for
from game.play.results import Table
from game.puzzles import puzzle_named
from game.text.messages import Wording, _, clock_text, joined, number, plural
from game.ui.scenes.progress.parts import panel, too_little
from game.ui.toolkit import art, images
from game.ui.toolkit.box import Box
from game.ui.toolkit.canvas import Align, Canvas
from game.ui.toolkit.layout import Column, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Drawing, Label, Summary, Text

RATING = _("Rating")
_LEAST_SPAN = 300  # of the chart's scale, in points


def no_rating() -> Box:
    return panel(
        RATING, too_little("chart", _("Finish a timed board, and your rating starts here."))
    )


def rating_panel(m: Metrics, career: Career, suited: BoardKind, today: date) -> Box:
    rating = career.rating
    seconds = 10 * round(expected_seconds(rating.value, suited) / 10)
    kind = labels.kind_name(Table.of(suited))
    outlook = _("{kind} in about {time}", kind=kind, time=clock_text(1000 * seconds))
    trend, colour = _trend(career, today)
    rounds = plural("{count} round", "{count:,} rounds", career.rounds)
    caption = joined([RATING, f"±{round(rating.deviation)}", rounds])
    words = Column(
        Text(trend, 20, colour, "Bold", "left"), Text(outlook, 18, "muted", align="left"), gap=0
    )
    top = Row(Label(labels.rating(rating), 56, weight="Black"), words, gap=14).tall(58)
    curve = Drawing(partial(_paint, m, career.points, suited.puzzle, today))
    first = career.points[0]
    course = _(
        "It was {rating} on {day}.",
        rating=number(round(first.value)),
        day=labels.day_name(first.day),
    )
    said = joined([caption, labels.rating(rating), trend, outlook, course], ", ")
    return Summary(said, panel(caption, top, curve))


def _trend(career: Career, today: date) -> tuple[Wording, Colour]:
    gain = career.recent_gain
    if career.rounds == 1:
        return _("Too early to tell a trend"), "muted"
    if gain is None:
        return _("No round in {days} days", days=RECENT_DAYS), "muted"
    words = _("{gain} in {days} days", gain=labels.gain(gain), days=RECENT_DAYS)
    if (today - career.points[0].day).days < RECENT_DAYS:
        words = _("{gain} so far", gain=labels.gain(gain))
    return words, "right_text" if gain > 0 else "wrong_text" if gain < 0 else "muted"


def _levels(puzzle: str) -> Iterator[tuple[Wording, float]]:
    """The rating at which each level's usual board takes a few minutes."""
    rules = puzzle_named(puzzle)
    for level in rules.levels(rules.default_size):
        yield labels.KINDS[level], rating_for(rules.pars[rules.default_size, level], FEW_MINUTES)


def _paint(
    m: Metrics, points: Sequence[RatingPoint], puzzle: str, today: date, canvas: Canvas, rect: Rect
) -> None:
    size = m.type(14)
    line = size + 4
    dot = m.px(18)
    plot = Rect(
        rect.left, rect.top + dot // 2, rect.width - dot // 2, rect.height - line - dot // 2
    )
    if plot.height < line:
        return
    values = [point.value for point in points]
    span = max(_LEAST_SPAN, 1.25 * (max(values) - min(values)))
    lowest = (max(values) + min(values) - span) / 2

    def height_of(value: float) -> int:
        return round(plot.height * (1 - (value - lowest) / span))

    heights = [height_of(value) for value in values]
    canvas.stamp(art.curve(plot.size, tuple(heights), "focus"), plot.topleft)
    named_at = plot.height + line
    for name, value in _levels(puzzle):
        if line // 2 <= (y := height_of(value)) <= min(plot.height, named_at - line):
            named_at = y
            canvas.stamp(images.plate((plot.width, 1), 0, "muted"), (plot.left, plot.top + y))
            width = m.width_of(name, "Semibold", size) + m.px(10)
            tag = Rect(plot.left, plot.top + y - line // 2, width, line)
            canvas.stamp(images.plate(tag.size, m.px(5), "well"), tag.topleft)
            canvas.text(name, tag, size, "muted", "Semibold")
    canvas.centre(images.disc(dot, "shine", "focus"), plot.right, plot.top + heights[-1])
    _paint_days(canvas, Rect(rect.left, plot.bottom + 2, rect.width, line - 2), points, today, size)


def _paint_days(
    canvas: Canvas, strip: Rect, points: Sequence[RatingPoint], today: date, size: int
) -> None:
    first, middle, last = points[0].day, points[len(points) // 2].day, points[-1].day
    third = strip._replace(width=strip.width // 3)
    places: dict[Align, tuple[date, bool]] = {
        "left": (first, first != last),
        "centre": (middle, first != middle != last),
        "right": (last, True),
    }
    for index, (align, (day, is_shown)) in enumerate(places.items()):
        if is_shown:
            box = third.move(index * third.width, 0)
            canvas.text(labels.day_name(day, today), box, size, "muted", "Semibold", align)
