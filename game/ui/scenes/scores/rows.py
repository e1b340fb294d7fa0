"""The entries of a Hall of Fame table: each in a row, and the first three on a podium."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from game.app import labels
from game.play.results import Result
from game.text.messages import Wording, _, joined
from game.ui.toolkit import art, images
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Fitted, Layers, Row, evenly
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.styles import Style
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Drawing, Label, Paragraph, Summary, Text, emblem

PODIUM = 3


_BLOCK_SHARES = (0.5, 0.38, 0.26)  # of the podium's height


class EntryLine(NamedTuple):
    rank: int
    entry: Result
    avatar: Style
    leader: Result | None
    is_unsaved: bool


class Winner(NamedTuple):
    name: str
    figure: Wording
    avatar: Style
    remarks: Sequence[Wording] = ()

    @classmethod
    def of(cls, entry: Result, avatar: Style) -> "Winner":
        return cls(entry.name, _figure(entry), avatar, labels.remarks(entry))


def _figure(entry: Result) -> Wording:
    return labels.figure(entry.table, entry.figure)


def in_words(rank: int, entry: Result) -> Wording:
    """For a screen reader."""
    return joined([str(rank), entry.name, _figure(entry), *labels.remarks(entry)], ", ")


def entry_row(m: Metrics, line: EntryLine, today: date, rect: Rect) -> Box:
    """A wider row shows more."""
    rank, entry, avatar, _leader, is_unsaved = line
    remarks = [_("not saved")] if is_unsaved else labels.remarks(entry)
    colour: Colour = "wrong_text" if is_unsaved else "focus" if remarks else "muted"
    note = joined(remarks, "\n") if remarks else labels.day_name(entry.finished.date(), today)
    twin = emblem(lambda side: art.twin(side, avatar, tilt=rank % 2 * 8 - 4)).wide(32)
    gap = Text(_behind(line), 16, "muted", align="right").wide(64)
    number = Label(str(rank), 24, "accent" if rank <= PODIUM else "muted", "BlackIt")
    return Row(
        Layers(Box().wide(28), number).wide(28),
        twin if rect.width > m.type(385) else None,
        Text(entry.name, 24, weight="Black", align="left"),
        Paragraph(note, 16, colour, align="right").wide(78),
        gap if rect.width > m.type(490) else None,
        Label(_figure(entry), 26, "text", "BlackIt", "right").wide(66),
    ).padded(10, 2)


def _behind(line: EntryLine) -> Wording:
    """By how much it trails the leader."""
    if line.rank == 1 or line.leader is None or line.entry.table.by_points:
        return ""
    seconds = line.entry.millis // 1000 - line.leader.millis // 1000
    return joined(["+", labels.short_duration(seconds)], "") if 0 < seconds < 3600 else ""


def podium(winners: Sequence[Winner]) -> Box:
    def steps(rect: Rect) -> Box:
        first, second, third = (_step(rect, n, *winners[n : n + 1]) for n in range(PODIUM))
        return evenly(second, first, third)

    return Fitted(steps).tall(0, up_to=UNLIMITED, least=140)


def _step(whole: Rect, index: int, winner: Winner | None = None) -> Box:
    """All sizes come from the whole podium's, so that the winner is never the smallest."""
    metal = art.METALS[index]
    line = min(whole.width // 13, whole.height // 7)
    above_first = int(whole.height * (1 - _BLOCK_SHARES[0])) - line
    side = max(8, min(whole.width // 4, above_first) * (10 if index == 0 else 9) // 10)

    def paint(canvas: Canvas, rect: Rect) -> None:
        height = int(rect.height * _BLOCK_SHARES[index])
        block = Rect(rect.left, rect.bottom - height, rect.width, height)
        canvas.stamp(images.slab(block.size, line // 3, metal, False), block.topleft)
        upper = Rect(block.left, block.top + line // 6, block.width, line * 5 // 4).inflate(-6, 0)
        lower = upper.move(0, upper.height)._replace(height=line)
        if winner is None:
            canvas.text(str(index + 1), block, line, metal.ink, "Black")
            return
        canvas.text(winner.figure, upper, line * 6 // 5, metal.ink, "Black")
        if lower.bottom <= block.bottom:
            canvas.text(str(index + 1), lower, line * 4 // 5, metal.ink, "Bold")
        face = art.twin(side, winner.avatar, "laugh" if index == 0 else "smile")
        canvas.centre(face, block.centerx, block.top - side / 2)
        name = Rect(block.left, block.top - side - line, block.width, line)
        canvas.text(winner.name, name, line * 9 // 10, "text", "Shout")

    if winner is None:
        return Drawing(paint)
    said = joined([str(index + 1), winner.name, winner.figure, *winner.remarks], ", ")
    return Summary(said, Drawing(paint))
