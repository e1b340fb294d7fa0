"""A box is a part of a screen: it says how large it can be, and is then told where it goes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect

if TYPE_CHECKING:
    from game.ui.toolkit.canvas import Canvas

UNLIMITED = 1_000_000


class Extent(NamedTuple):
    """A width or a height, in pixels."""

    least: int = 0
    preferred: int = 0
    share: float = 0  # of the room, beside its neighbours' shares; with none it stays as preferred
    most: int = UNLIMITED

    def plus(self, length: int) -> "Extent":
        return Extent(self.least + length, self.preferred + length, self.share, self.most + length)


FLEXIBLE = Extent(share=1)


class Box:
    """By default it needs no room, and takes what there is.

    The lengths that its methods take are written as they would be at 800×480.
    """

    takes_room = True  # and otherwise a row or column leaves no gap for it

    def width(self, m: Metrics, height: int) -> Extent:
        """`height` is 0 where it is not yet known."""
        return FLEXIBLE

    def height(self, m: Metrics, width: int) -> Extent:
        return FLEXIBLE

    def place(self, m: Metrics, rect: Rect) -> "Sequence[Widget]":
        """Its widgets in the order of drawing, each with its place."""
        return ()

    def in_line(self, extent: Extent) -> Extent:
        """Its width as a row sees it, or its height as a column does."""
        return extent

    def fits(self, m: Metrics, rect: Rect) -> bool:
        is_wide_enough = self.width(m, rect.height).least <= rect.width
        return is_wide_enough and self.height(m, rect.width).least <= rect.height

    def wide(self, preferred: float, up_to: float = 0, least: float = 0) -> "Box":
        """It grows only as far as `up_to`, and stands in the middle of any more room."""
        return _Sized(self, _Length(preferred, up_to, least), None)

    def tall(self, preferred: float, up_to: float = 0, least: float = 0) -> "Box":
        return _Sized(self, None, _Length(preferred, up_to, least))

    def at_most(self, width: float = UNLIMITED, height: float = UNLIMITED) -> "Box":
        return self.wide(0, up_to=width).tall(0, up_to=height)

    def grows(self, share: float = 1) -> "Box":
        """Along its row or column, it takes that share of the room, whatever it would prefer."""
        return _Growing(self, share)

    def padded(self, across: float, down: float) -> "Box":
        return _Padded(self, across, down)

    def square(self) -> "Box":
        """As wide as its row is high, or as high as its column is wide, if there is room."""
        return _Square(self)


class Widget(Box):
    """A box that is drawn, touched or read out."""

    rect = Rect()

    def place(self, m: Metrics, rect: Rect) -> "Sequence[Widget]":
        self.rect = rect
        return (self,)

    def draw(self, canvas: "Canvas", m: Metrics) -> None:
        """Some have nothing to see."""


class Wrapper(Box):
    """It is as its child is, except where it says otherwise."""

    def __init__(self, child: Box) -> None:
        self.child = child

    def width(self, m: Metrics, height: int) -> Extent:
        return self.child.width(m, height)

    def height(self, m: Metrics, width: int) -> Extent:
        return self.child.height(m, width)

    def place(self, m: Metrics, rect: Rect) -> Sequence[Widget]:
        return self.child.place(m, rect)


class _Length(NamedTuple):
    preferred: float
    up_to: float
    least: float  # unless the box needs more

    def applied_to(self, own: Extent, m: Metrics) -> Extent:
        least = max(own.least, m.px(self.least))
        preferred = max(least, m.px(self.preferred))
        most = max(preferred, m.px(self.up_to))
        return Extent(least, preferred, share=int(most > preferred), most=most)


class _Sized(Wrapper):
    def __init__(self, child: Box, width: _Length | None, height: _Length | None) -> None:
        self.child = child
        self._width = width
        self._height = height

    def width(self, m: Metrics, height: int) -> Extent:
        if self._height:
            limit = m.px(max(self._height.preferred, self._height.up_to))
            height = min(height, limit)
        own = self.child.width(m, height)
        return self._width.applied_to(own, m) if self._width else own

    def height(self, m: Metrics, width: int) -> Extent:
        if self._width:
            width = min(width, self.width(m, 0).most)
        own = self.child.height(m, width)
        return self._height.applied_to(own, m) if self._height else own

    def place(self, m: Metrics, rect: Rect) -> Sequence[Widget]:
        width = self.width(m, rect.height).most if self._width else rect.width
        height = self.height(m, rect.width).most if self._height else rect.height
        return self.child.place(m, rect.centred(width, height))


class _Growing(Wrapper):
    def __init__(self, child: Box, share: float) -> None:
        self.child = child
        self._share = share

    def in_line(self, extent: Extent) -> Extent:
        return Extent(extent.least, extent.least, self._share)


class _Padded(Wrapper):
    def __init__(self, child: Box, across: float, down: float) -> None:
        self.child = child
        self._across = across
        self._down = down

    def width(self, m: Metrics, height: int) -> Extent:
        inner = max(0, height - 2 * m.px(self._down))
        return self.child.width(m, inner).plus(2 * m.px(self._across))

    def height(self, m: Metrics, width: int) -> Extent:
        inner = max(0, width - 2 * m.px(self._across))
        return self.child.height(m, inner).plus(2 * m.px(self._down))

    def place(self, m: Metrics, rect: Rect) -> Sequence[Widget]:
        return self.child.place(m, rect.inflate(-2 * m.px(self._across), -2 * m.px(self._down)))


class _Square(Wrapper):
    def width(self, m: Metrics, height: int) -> Extent:
        least = self.child.width(m, height).least
        return Extent(least, max(least, height))

    def height(self, m: Metrics, width: int) -> Extent:
        least = self.child.height(m, width).least
        return Extent(least, max(least, width))

    def place(self, m: Metrics, rect: Rect) -> Sequence[Widget]:
        side = min(rect.size)
        return self.child.place(m, rect.centred(side, side))
