"""The entries of a Hall of Fame table: the first three on a podium, and the rest in rows."""

from collections.abc import Sequence
from datetime import date

from game.play.results import Result
from game.text.messages import Wording, _, joined
from game.ui import labels
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.styles import Style
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.typeface import SMALLEST
from game.ui.toolkit.widgets import Illustration, Panel, Summary, Text, Widget

PODIUM = 3


def row_places(m: Metrics, rect: Rect) -> list[Rect]:
    return m.rows(rect, max(1, (rect.height + m.gap) // (m.touch + m.gap)))


def _remarks(entry: Result, unsaved: bool) -> list[Wording]:
    return [_("not saved")] if unsaved else [*labels.remarks(entry)]


def _figure(entry: Result) -> Wording:
    return labels.figure(entry.table, entry.figure)


def entry_row(
    m: Metrics, rect: Rect, rank: int, entry: Result, avatar: Style, today: date, unsaved: bool
) -> list[Widget]:
    space = m.space(m.padded(rect, 10, 4))
    side = m.type(32)
    number = space.left(max(m.type(28), m.type(12) * len(str(rank))))
    widgets: list[Widget] = [Text(number, str(rank), 26, "muted", "BlackIt")]
    if rect.width > 360 + 100 * m.large_text:
        widgets.append(
            Illustration(space.left(side), art.twin(side, avatar, tilt=rank % 2 * 8 - 4))
        )
    widgets.append(Text(space.right(m.type(84)), _figure(entry), 27, "text", "BlackIt", "right"))
    remarks = _remarks(entry, unsaved)
    colour: Colour = "wrong_text" if unsaved else "focus" if remarks else "muted"
    note = joined(remarks, "\n") if remarks else labels.day_name(entry.finished.date(), today)
    least = 0 if remarks else m.width_of(note, "Semibold", SMALLEST) + 1
    place = space.right(max(least, m.type(88 if m.landscape else 62)))
    widgets.append(Text(place, note, 16, colour, align="right"))
    return [*widgets, Text(space.rest, entry.name, 24, weight="Black", align="left")]


def podium_places(m: Metrics, rect: Rect) -> list[Rect]:
    """The blocks of first, second and third. Their winners stand above them."""
    second, first, third = m.columns(centred(rect, m.px(620), rect.height), [1, 1.15, 1])
    lowest = max(m.touch + 12, min(m.px(84), rect.height * 45 // 100))
    heights = {first: lowest * 13 // 10, second: lowest * 11 // 10, third: lowest}
    return [m.space(column).bottom(height) for column, height in heights.items()]


def podium(
    m: Metrics,
    rect: Rect,
    entries: Sequence[tuple[Result, Style]],
    mine: Result | None = None,
    unsaved: bool = False,
    key_room: int = 0,
) -> list[Widget]:
    """`key_room` is kept free above the right end of each block."""
    widgets: list[Widget] = []
    blocks = podium_places(m, rect)
    side = min(m.px(150), blocks[0].top - rect.top + m.px(6), blocks[1].width - key_room * 4 // 5)
    for rank, (block, metal) in enumerate(zip(blocks, art.METALS, strict=True), 1):
        plate = block.inflate(-m.px(12), -m.px(18)).move(0, -m.px(1))
        widgets += [Illustration(block, images.slab(block.size, m.radius, metal, False))]
        widgets += [Panel(plate, "plate")]
        if rank > len(entries):
            widgets.append(
                Illustration(plate, art.medal(min(plate.size) * 3 // 4, metal, str(rank)))
            )
            continue
        entry, avatar = entries[rank - 1]
        own = bool(mine and mine.id == entry.id)
        space = m.space(m.padded(plate, 5, 2))
        stand = Rect(block.left, block.top - side + m.px(2), block.width, side)
        stand = stand.move(-max(0, side * 2 // 5 + key_room - block.width // 2), 0)
        winner = art.cheering(side, avatar, crowned=rank == 1)
        badge = min(m.px(46), space.rest.height)
        place = Rect(block.left + badge // 4, block.top - badge // 3)
        if block.width > m.px(160):
            place = space.left(badge)
        remarks = _remarks(entry, own and unsaved)
        shares = [3, 4, 2.6] if remarks else [3, 4]
        name, figure, *below = (row.inflate(0, m.gap) for row in m.rows(space.rest, shares))
        colour: Colour = "wrong_text" if own and unsaved else "focus"
        widgets += [
            Illustration(stand, winner),
            Text(name, entry.name, 22, "text", "BlackIt"),
            Text(figure, _figure(entry), 44, "accent" if rank == 1 else "text", "Shout"),
            *(Text(line, joined(remarks, ", "), 14, colour) for line in below),
            Summary(block, joined([str(rank), entry.name, _figure(entry), *remarks], ", ")),
        ]
        if place.width or not key_room:  # otherwise it would hide the winner
            spot = place.move(badge // 8 * (not place.width), 0)
            widgets.append(Illustration(spot, art.medal(badge, metal, str(rank))))
        if own:
            tag = Rect(
                block.left,
                block.top - m.type(26) - badge * (not place.width),
                m.type(52),
                m.type(22),
            )
            widgets += [Panel(tag, "focus"), Text(tag, _("YOU"), 15, styles.CHOSEN.ink, "BlackIt")]
            widgets.append(Illustration(block, images.ring(block.size, m.radius, "focus")))
    return widgets
