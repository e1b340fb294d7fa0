"""The boxes that arrange others: a scene says what goes together, and these find the places."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Generic, ParamSpec

from game.ui.toolkit.box import FLEXIBLE, Box, Extent, Widget, Wrapper
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect

P = ParamSpec("P")


class _Group(Box):
    """A child that is None is left out."""

    def __init__(self, *children: Box | None, gap: float | None = None) -> None:
        """With no `gap`, it is the screen's usual one."""
        self.children = [child for child in children if child and child.takes_room]
        self._asides = [child for child in children if child and not child.takes_room]
        self._gap = gap
        self._widths_known: dict[tuple[Metrics, int], Extent] = {}
        self._heights_known: dict[tuple[Metrics, int], Extent] = {}

    def width(self, m: Metrics, height: int) -> Extent:
        """Remembered, since every box above it asks again."""
        if (m, height) not in self._widths_known:
            self._widths_known[m, height] = self._width(m, height)
        return self._widths_known[m, height]

    def height(self, m: Metrics, width: int) -> Extent:
        if (m, width) not in self._heights_known:
            self._heights_known[m, width] = self._height(m, width)
        return self._heights_known[m, width]

    def _width(self, m: Metrics, height: int) -> Extent:
        raise NotImplementedError

    def _height(self, m: Metrics, width: int) -> Extent:
        raise NotImplementedError

    def gap(self, m: Metrics) -> int:
        return m.gap if self._gap is None else m.px(self._gap)

    def places(self, m: Metrics, rect: Rect) -> Iterable[Rect]:
        """One for each child."""
        raise NotImplementedError

    def place(self, m: Metrics, rect: Rect) -> Sequence[Widget]:
        widgets: list[Widget] = []
        for child, place in zip(self.children, self.places(m, rect), strict=True):
            widgets += child.place(m, place)
        for child in self._asides:
            widgets += child.place(m, rect)
        return widgets


class Row(_Group):
    def _width(self, m: Metrics, height: int) -> Extent:
        return _in_line(self._widths(m, height), self.gap(m))

    def _widths(self, m: Metrics, height: int) -> tuple[Extent, ...]:
        return tuple(child.in_line(child.width(m, height)) for child in self.children)

    def _height(self, m: Metrics, width: int) -> Extent:
        places = self.places(m, Rect(width=width))
        pairs = zip(self.children, places, strict=True)
        return _abreast([child.height(m, place.width) for child, place in pairs])

    def places(self, m: Metrics, rect: Rect) -> Iterable[Rect]:
        found = spans(self._widths(m, rect.height), rect.width, self.gap(m))
        return [Rect(rect.left + start, rect.top, width, rect.height) for start, width in found]


class HandedRow(Row):
    """What is last is nearest to the player's hand: on the left, if that is their hand."""

    def places(self, m: Metrics, rect: Rect) -> Iterable[Rect]:
        places = super().places(m, rect)
        if not m.left_handed:
            return places
        return [one._replace(left=rect.left + rect.right - one.right) for one in places]


class Column(_Group):
    def _width(self, m: Metrics, height: int) -> Extent:
        return _abreast([child.width(m, 0) for child in self.children])

    def _height(self, m: Metrics, width: int) -> Extent:
        return _in_line(self._heights(m, width), self.gap(m))

    def _heights(self, m: Metrics, width: int) -> tuple[Extent, ...]:
        return tuple(child.in_line(child.height(m, width)) for child in self.children)

    def places(self, m: Metrics, rect: Rect) -> Iterable[Rect]:
        found = spans(self._heights(m, rect.width), rect.height, self.gap(m))
        return [Rect(rect.left, rect.top + start, rect.width, height) for start, height in found]


def along(m: Metrics, *children: Box | None) -> Box:
    """Side by side in landscape, and one above another in portrait."""
    return Row(*children) if m.landscape else Column(*children)


class Grid(_Group):
    """Cells of one size. Those of a short last row share its width."""

    def __init__(self, *children: Box | None, columns: int, gap: float | None = None) -> None:
        super().__init__(*children, gap=gap)
        self._columns = max(1, min(columns, len(self.children)))
        self._rows = -(-len(self.children) // self._columns)

    def _width(self, m: Metrics, height: int) -> Extent:
        cell = _abreast([child.width(m, 0) for child in self.children])
        return _in_line([cell._replace(share=1)] * self._columns, self.gap(m))

    def _height(self, m: Metrics, width: int) -> Extent:
        narrowest = (width + self.gap(m)) // self._columns - self.gap(m)
        cell = _abreast([child.height(m, narrowest) for child in self.children])
        return _in_line([cell] * self._rows, self.gap(m))

    def places(self, m: Metrics, rect: Rect) -> Iterable[Rect]:
        gap = self.gap(m)
        for row, (top, height) in enumerate(spans((FLEXIBLE,) * self._rows, rect.height, gap)):
            count = min(self._columns, len(self.children) - row * self._columns)
            for left, width in spans((FLEXIBLE,) * count, rect.width, gap):
                yield Rect(rect.left + left, rect.top + top, width, height)


def evenly(*children: Box | None) -> Grid:
    """A row whose cells are of one width."""
    return Grid(*children, columns=len(children))


class Layers(_Group):
    """All in the same place, the first at the back."""

    def _width(self, m: Metrics, height: int) -> Extent:
        return _abreast([child.width(m, height) for child in self.children])

    def _height(self, m: Metrics, width: int) -> Extent:
        return _abreast([child.height(m, width) for child in self.children])

    def places(self, m: Metrics, rect: Rect) -> Iterable[Rect]:
        return [rect] * len(self.children)


class FirstFit(Box):
    """The first of several arrangements that has the least room it needs, or else the last."""

    def __init__(self, *options: Box | None) -> None:
        self._options = [option for option in options if option]

    def width(self, m: Metrics, height: int) -> Extent:
        least = min(option.width(m, height).least for option in self._options)
        return self._options[0].width(m, height)._replace(least=least)

    def height(self, m: Metrics, width: int) -> Extent:
        options = [one for one in self._options if one.width(m, 0).least <= width]
        heights = [option.height(m, width) for option in options or self._options[-1:]]
        return heights[0]._replace(least=min(height.least for height in heights))

    def place(self, m: Metrics, rect: Rect) -> Sequence[Widget]:
        fitting = (option for option in self._options[:-1] if option.fits(m, rect))
        return next(fitting, self._options[-1]).place(m, rect)


class Fitted(Box):
    """It is built once its place is known, as a board is."""

    def __init__(self, build: Callable[[Rect], Box]) -> None:
        self._build = build

    def place(self, m: Metrics, rect: Rect) -> Sequence[Widget]:
        return self._build(rect).place(m, rect)


class Slot(Wrapper):
    """Keeps a place for something of its child's size, and learns where that place is.

    What must stay put while its neighbours change is laid out once in slots, and put `At` them.
    """

    rect = Rect()

    def __init__(self, like: Box | None = None) -> None:
        super().__init__(like or Box())

    def place(self, m: Metrics, rect: Rect) -> Sequence[Widget]:
        self.rect = rect
        return ()


class At(Wrapper):
    """Its child goes in a place of its own, whatever holds it."""

    def __init__(self, rect: Rect, child: Box) -> None:
        self.child = child
        self._rect = rect

    def place(self, m: Metrics, rect: Rect) -> Sequence[Widget]:
        return self.child.place(m, self._rect)


class Kept(Wrapper, Generic[P]):
    """A part of a busy screen, which is built and laid out again only when its facts change."""

    def __init__(self, build: Callable[P, Box]) -> None:
        self._build = build
        self._facts: object = None
        self._placed_in: tuple[Metrics, Rect] | None = None
        self._widgets: Sequence[Widget] = ()

    def of(self, *facts: P.args, **named: P.kwargs) -> Box:
        if self._facts != (facts, named):
            self._facts = (facts, named)
            self.child = self._build(*facts, **named)
            self._placed_in = None
        return self

    def place(self, m: Metrics, rect: Rect) -> Sequence[Widget]:
        if self._placed_in != (m, rect):
            self._placed_in = (m, rect)
            self._widgets = self.child.place(m, rect)
        return self._widgets


def _in_line(extents: Sequence[Extent], gap: int) -> Extent:
    if not extents:
        return Extent()
    together = Extent(
        least=sum(one.least for one in extents),
        preferred=sum(one.preferred for one in extents),
        share=any(one.share for one in extents),
    )
    return together.plus(gap * (len(extents) - 1))


def _abreast(extents: Sequence[Extent]) -> Extent:
    return Extent(
        least=max((one.least for one in extents), default=0),
        preferred=max((one.preferred for one in extents), default=0),
        share=any(one.share for one in extents),
    )


@lru_cache(maxsize=512)
def spans(extents: tuple[Extent, ...], length: int, gap: int) -> list[tuple[int, int]]:
    """Where each starts, and how long it is. Any spare room is left at the two ends."""
    room = max(0, length - gap * (len(extents) - 1))
    is_tight = room < sum(one.preferred for one in extents)
    lengths = _shrunk(extents, room) if is_tight else _grown(extents, room, gap)
    found = []
    start = (room - sum(lengths)) / 2
    for one in lengths:
        first = int(start + 0.501)
        found.append((first, int(start + one + 0.501) - first))
        start += one + gap
    return found


def _shrunk(extents: Sequence[Extent], room: int) -> list[float]:
    """Each gives up the same part of what it can spare; and beyond that, of all that it has."""
    least = sum(one.least for one in extents)
    if room < least:
        return [one.least * room / least for one in extents]
    kept = (room - least) / (sum(one.preferred for one in extents) - least)
    return [one.least + (one.preferred - one.least) * kept for one in extents]


def _grown(extents: Sequence[Extent], room: int, gap: int) -> list[float]:
    """A share of 2 covers two shares of 1 and the gap between them, so that rows line up."""

    def lengths(for_a_share: float) -> list[float]:
        return [min(one.most, max(one.preferred, one.share * for_a_share - gap)) for one in extents]

    # Their sum rises in straight lines between the points at which one starts or stops growing.
    growing = [one for one in extents if one.share]
    points = sorted((end + gap) / one.share for one in growing for end in (one.preferred, one.most))
    low = 0.0
    for high in points:
        if (reached := sum(lengths(high))) > room:
            so_far = sum(lengths(low))
            return lengths(low + (high - low) * (room - so_far) / (reached - so_far))
        low = high
    return lengths(low)
