"""The entries of a Hall of Fame table: each in a row, and the first three on a podium."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from game.play.results import Result
from game.text.messages import Wording, _, joined
from game.ui import labels
from game.ui.toolkit import art, images
from game.ui.toolkit.box import Box
from game.ui.toolkit.layout import At, Column, FirstFit, Fitted, Layers, Row, evenly
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.styles import Style
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Illustration, Label, Paragraph, Summary, Text, emblem

PODIUM = 3


_BLOCK_SHARES = (0.46, 0.35, 0.27)  # of the podium's height


class EntryLine(NamedTuple):
    rank: int
    entry: Result
    avatar: Style
    leader: Result | None
    is_unsaved: bool


def _figure(entry: Result) -> Wording:
    return labels.figure(entry.table, entry.figure)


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


def podium(winners: Sequence[tuple[Result, Style]]) -> Box:
    first, second, third = (_step(rank, *winners[rank : rank + 1]) for rank in range(PODIUM))
    return evenly(second, first, third).grows()


def _step(index: int, winner: tuple[Result, Style] | None = None) -> Box:
    metal = art.METALS[index]
    slab = Illustration(lambda size: images.slab(size, min(size) // 7, metal, False))
    rank = Text(str(index + 1), 30, metal.ink, "Black")
    share = _BLOCK_SHARES[index]
    above = 1 - share
    if winner is None:
        return Column(Box().grows(above), Layers(slab, rank).grows(share), gap=0)
    entry, avatar = winner
    time = Text(_figure(entry), 60, metal.ink, "Black")
    both = Column(time.tall(40, up_to=76, least=34), rank.tall(34, least=28), gap=0)
    block = Layers(slab, FirstFit(both, time).padded(6, 5))
    standing = Fitted(partial(_winner, entry.name, avatar, is_first=index == 0))
    step = Column(standing.grows(above), block.grows(share), gap=0)
    said = joined([str(index + 1), entry.name, _figure(entry), *labels.remarks(entry)], ", ")
    return Summary(said, step)


def _winner(name: str, avatar: Style, rect: Rect, is_first: bool) -> Box:
    """The name sits just above the picture, whose top is empty where it has no crown."""
    line = min(rect.width // 4, rect.height // 4)
    filled = 0.92 if is_first else 0.72
    side = max(8, min(rect.width, int((rect.height - line) / filled)))
    picture = Rect(rect.centerx - side // 2, rect.bottom - side, side, side)
    words = Rect(rect.left, rect.bottom - int(side * filled) - line, rect.width, line)
    return Layers(
        At(picture, emblem(lambda size: art.cheering(size, avatar, crowned=is_first))),
        At(words, Text(name, 30, "text", "Shout")),
    )
