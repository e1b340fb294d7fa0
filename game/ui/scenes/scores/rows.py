"""The rows of a Hall of Fame table."""

from datetime import date

from game.engine.messages import _, joined, plural
from game.play.clock import clock_text
from game.storage.records import Score
from game.ui import labels
from game.ui.toolkit import images, styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Illustration, Text, Widget

_MEDALS: dict[int, Colour] = {1: styles.GIVEN.face, 2: "second", 3: "third"}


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
        widgets.append(Illustration(place, images.disc(side, _MEDALS[rank])))
    widgets.append(Text(place, str(rank), 19, "ink" if rank in _MEDALS else "muted", "Bold"))
    colour: Colour = "accent" if mine else "text"
    time = space.right(m.type(96 if m.landscape else 78))
    widgets.append(Text(time, clock_text(result.millis), 27, colour, "Black", "right"))
    day = labels.day_name(result.finished.date(), today)
    helps = [plural("{count} hint", "{count} hints", result.hints)] * bool(result.hints)
    helps = [_("not saved")] if unsaved else helps + [_("repeat")] * result.repeat
    if m.landscape:
        widgets.append(Text(space.right(m.type(100)), day, 17, "muted", align="right"))
    if helps or not m.landscape:
        colour = "wrong_text" if unsaved else "focus" if helps else "muted"
        note = space.right(m.type(120 if m.landscape else 62))
        words = joined(helps, ", " if m.landscape else "\n") if helps else day
        widgets.append(Text(note, words, 16, colour, align="right"))
    return [*widgets, Text(m.padded(space.rest, 4, 0), score.name, 24, weight="Bold", align="left")]
