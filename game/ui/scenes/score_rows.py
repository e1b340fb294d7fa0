"""The rows of a Hall of Fame table."""

from datetime import date

from pygame import Rect

from game.play.clock import clock_text
from game.storage.records import Score
from game.ui import labels
from game.ui.drawing import palette, sprites
from game.ui.layout import Metrics
from game.ui.widgets import Image, Text, Widget

_MEDALS = {1: palette.GOLD, 2: palette.SILVER, 3: palette.BRONZE}


def row_places(m: Metrics, rect: Rect, least_height: int) -> list[Rect]:
    return m.rows(rect, max(1, (rect.height + m.gap) // (least_height + m.gap)))


def score_row(
    m: Metrics, rect: Rect, rank: int, score: Score, today: date, mine: bool, unsaved: bool = False
) -> list[Widget]:
    space, result = m.space(m.padded(rect, 12, 4)), score.result
    side = min(space.rest.height, m.type(32))
    place = space.left(max(side, m.type(10) * len(str(rank))))
    widgets: list[Widget] = []
    if rank in _MEDALS:
        widgets.append(Image(place, sprites.disc(side, _MEDALS[rank])))
    widgets.append(
        Text(place, str(rank), 19, palette.INK if rank in _MEDALS else palette.MUTED, "Bold")
    )
    colour = palette.GOLD if mine else palette.WHITE
    time = space.right(m.type(96 if m.landscape else 78))
    widgets.append(Text(time, clock_text(result.millis), 27, colour, "Black", "right"))
    day = labels.day_name(result.finished.date(), today)
    helps = [labels.counted(result.hints, "hint")] * bool(result.hints) + ["repeat"] * result.repeat
    helps = ["not saved"] if unsaved else helps
    if m.landscape:
        widgets.append(Text(space.right(m.type(100)), day, 17, palette.MUTED, align="right"))
    if helps or not m.landscape:
        colour = palette.WRONG_TEXT if unsaved else palette.FOCUS if helps else palette.MUTED
        note = space.right(m.type(120 if m.landscape else 62))
        words = (", " if m.landscape else "\n").join(helps) or day
        widgets.append(Text(note, words, 16, colour, align="right"))
    return [*widgets, Text(m.padded(space.rest, 4, 0), score.name, 24, weight="Bold", align="left")]
