"""A rectangle of whole pixels. Its right and bottom lie just outside it."""

from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[int, int]
Size: TypeAlias = tuple[int, int]


class Rect(NamedTuple):
    left: int = 0
    top: int = 0
    width: int = 0
    height: int = 0

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def size(self) -> Size:
        return self[2:]

    @property
    def topleft(self) -> Point:
        return self[:2]

    @property
    def centerx(self) -> int:
        return self.left + self.width // 2

    @property
    def centery(self) -> int:
        return self.top + self.height // 2

    @property
    def center(self) -> Point:
        return self.centerx, self.centery

    def move(self, dx: int, dy: int) -> "Rect":
        return Rect(self.left + dx, self.top + dy, self.width, self.height)

    def inflate(self, dx: float, dy: float) -> "Rect":
        left, top = self.left - int(dx / 2), self.top - int(dy / 2)
        return Rect(left, top, self.width + int(dx), self.height + int(dy))

    def centred(self, width: int, height: int) -> "Rect":
        """A rectangle in the middle of this one, and no larger than it."""
        width = min(width, self.width)
        height = min(height, self.height)
        return Rect(self.centerx - width // 2, self.centery - height // 2, width, height)

    def union(self, *others: "Rect") -> "Rect":
        every = (self, *others)
        left, top = min(one.left for one in every), min(one.top for one in every)
        right = max(one.right for one in every)
        bottom = max(one.bottom for one in every)
        return Rect(left, top, right - left, bottom - top)

    def holds(self, pos: Point) -> bool:
        left, top, width, height = self
        return 0 <= pos[0] - left < width and 0 <= pos[1] - top < height

    def turned(self, turns: int, within: Size) -> "Rect":
        """Where it goes when a picture of the size `within` is turned clockwise by quarters."""
        rect = self
        width, height = within
        for _ in range(turns % 4):
            rect = Rect(height - rect.bottom, rect.left, rect.height, rect.width)
            width, height = height, width
        return rect
