"""What every puzzle's board view does: place squares in a rectangle, draw them, find them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Container, Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import compress, count
from typing import ClassVar, Literal, NamedTuple

from game.engine.board import Board
from game.engine.cases import Case
from game.engine.guide import Excerpt
from game.engine.marks import Cell, Clue, Marks
from game.engine.steps import Step
from game.text.messages import Message, joined
from game.ui.boards import spoken
from game.ui.boards.arrows import draw_arrows
from game.ui.boards.look import Look
from game.ui.boards.overlays import overlaid
from game.ui.boards.tiles import Tile, radius_for, tile_image
from game.ui.toolkit import effects, images, styles
from game.ui.toolkit.canvas import Canvas, Stamp
from game.ui.toolkit.images import Image
from game.ui.toolkit.motion import Effect, Motion
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Drawing, Node

_SNAP_FROM = 0.2  # of each square's distance from the middle


def clue_key(clue: Clue) -> tuple[str, Clue]:
    """A clue's name among the running effects, where a square goes by its cell."""
    return "clue", clue


class Caption(NamedTuple):
    words: Message
    picture: Sequence[Tile | str]  # tiles in a row, with any signs between them


class RulePicture(NamedTuple):
    draw: Callable[[Size], Image]  # as large as fits
    words: Message


class BoardView(ABC):
    rule_pictures: ClassVar[tuple[RulePicture, ...]] = ()  # for the card, in place of the goal
    is_a_sheet = False  # its squares are flat, and not raised tiles
    has_beams = False  # a film lies on the squares that the selected one sees
    reads_selection = False  # the card reads out the selected square's clues unasked
    tile_share: ClassVar[float]  # of a square's side; the rest is the gap

    def __init__(
        self, board: Board, rect: Rect, window: Excerpt | None = None, all_slots: bool = False
    ) -> None:
        """With `all_slots`, it keeps a place for every clue that the board might have."""
        size = board.shape.size
        self.all_slots = all_slots
        self.board = board
        self.rect = rect
        self.window = window or Excerpt(0, 0, size, size)
        self.cells: dict[Cell, Rect] = {}  # all that answers to a touch, gaps included
        self.clues: dict[Clue, Rect] = {}
        self.bounds = rect  # all that it draws on
        self.clue_cells = board.clue_cells
        self.arrange()
        self.pitch = next(iter(self.cells.values())).width
        self._side = int(self.pitch * self.tile_share)
        self._clue_places = [(c, at, min(at.size), at.center) for c, at in self.clues.items()]
        inset = (self.pitch - self._side) // 2
        self._tiles = {
            cell: Rect(place.left + inset, place.top + inset, self._side, self._side)
            for cell, place in self.cells.items()
        }
        self._drawn: Look | None = None
        self._stamps: dict[Cell, Stamp] = {}
        self._described: Look | None = None
        self._spoken: dict[Cell, Message] = {}

    @abstractmethod
    def arrange(self) -> None:
        """Fills `cells`, `clues` and `bounds`, for the window, as large as the rectangle allows."""

    @abstractmethod
    def slot_rect(self, place: int) -> Rect:
        """Where the clue of one of the board's slots goes, in a view with `all_slots`."""

    @abstractmethod
    def tile(self, cell: Cell, look: Look, wrong: bool) -> Tile: ...

    @abstractmethod
    def clue_image(self, clue: Clue, look: Look, side: int) -> Image: ...

    @abstractmethod
    def clue_name(self, clue: Clue) -> Message:
        """Where it is and what it shows, for a screen reader."""

    @staticmethod
    @abstractmethod
    def goal(board: Board) -> Message:
        """The rules in a breath, for a card with nothing else to say."""

    @abstractmethod
    def caption(self, step: Step, solution: Marks) -> Caption:
        """The rule behind a step, at a glance, for somebody who is only walking past."""

    @staticmethod
    @abstractmethod
    def sample(side: int) -> Image:
        """A few squares that stand for the puzzle."""

    @staticmethod
    @abstractmethod
    def case_picture(board: Board, case: Case, tiles: Mapping[Cell, Tile], pitch: int) -> Image:
        """The squares of a case's frame, put together."""

    @staticmethod
    @abstractmethod
    def celebrate(
        motion: Motion, board: Board, before: Marks, after: Marks, met: Iterable[Clue]
    ) -> bool:
        """Starts the animation for whatever a move has completed. Says whether there was any."""

    def clue_close_up(self, clue: Clue, look: Look, side: int) -> Image:
        """For the card."""
        return self.clue_image(clue, look, side)

    def draw_ground(self, canvas: Canvas, look: Look) -> None:
        """What lies under the squares."""
        return

    def draw_lines(self, canvas: Canvas) -> None:
        """What lies over the squares, and under the rings and clues."""
        return

    def cells_to_redraw(self, look: Look, drawn: Look) -> Collection[Cell]:
        return look.cells_unlike(drawn)

    def joined_to(self, cell: Cell, look: Look) -> Collection[Cell]:
        """The squares that snap together with this one."""
        return [cell]

    def cell_at(self, pos: tuple[int, int]) -> Cell | None:
        return next((cell for cell, rect in self.cells.items() if rect.holds(pos)), None)

    def clue_at(self, pos: tuple[int, int]) -> Clue | None:
        return next((clue for clue, rect in self.clues.items() if rect.holds(pos)), None)

    def widget(
        self, look: Look, moving: Mapping[Hashable, Effect], touchable: bool = False
    ) -> Drawing:
        return Drawing(
            paint=lambda canvas, rect: self.draw(canvas, look, moving),
            describe=lambda rect: [] if look.face_down else self._nodes(look, touchable),
        )

    def _nodes(self, look: Look, touchable: bool) -> list[Node]:
        for cell in look.cells_unlike(self._described) if self._described else self.cells:
            self._spoken[cell] = spoken.square(self.board, cell, look)
        self._described = look
        kind: Literal["button", "text"] = "button" if touchable else "text"
        where = "" if touchable else f"@{self.rect.left},{self.rect.top}"  # a page may show several
        nodes = [
            Node(
                f"clue-{clue}{where}",
                rect,
                spoken.clue(self.clue_name(clue), verdict_on(clue, look)),
                kind,
            )
            for clue, rect in self.clues.items()
        ]
        nodes += [
            Node(
                f"square-{cell}{where}",
                rect,
                self._spoken[cell],
                kind,
                on=cell == look.selected or cell in look.also_selected or None,
                focused=cell == look.selected,
            )
            for cell, rect in self.cells.items()
        ]
        if look.news:
            told = (spoken.square(self.board, cell, look) for cell in look.news)
            nodes.append(Node(f"squares{where}", self.rect, joined(told, ". "), "news"))
        return nodes

    def draw(self, canvas: Canvas, look: Look, moving: Mapping[Hashable, Effect]) -> None:
        coaching = look.coaching
        wrong = {cell for fault in look.review.faults for cell in fault.cells}
        wrong.update(coaching.wrong)
        back = tile_image(Tile(styles.FACE_DOWN, on_sheet=self.is_a_sheet), self._side)
        if look.face_down:
            tiles = {cell: (back, rect.topleft) for cell, rect in self._tiles.items()}
        else:
            tiles = self._face_up(look, wrong)
        lifted = [cell for cell in self._tiles if cell in moving] if moving else []
        resting = dict(tiles)
        for cell in lifted:
            del resting[cell]
        self.draw_ground(canvas, look)
        canvas.stamps += resting.values()
        if self.has_beams and look.selected is not None and not coaching.lit:
            coloured = compress(count(), look.pencil.colours if look.pencil else ())
            canvas.stamps += self._beams(look.selected, {*wrong, *coloured, *moving})
        for cell in lifted:
            image, _place = tiles[cell]
            effects.stamp_moving(
                canvas, image, self._loosened(cell, look, moving[cell]), moving[cell], back
            )
        self.draw_lines(canvas)
        for chosen in (*look.also_selected, look.selected, *coaching.outlined):
            self._ring(canvas, chosen, "cursor", "focus", moving.get(chosen))
        self._bracket(canvas, coaching.ringed, moving)
        if coaching.arrows:
            draw_arrows(
                canvas, ((self.cells[one], self.cells[two]) for one, two in coaching.arrows)
            )
        self.draw_clues(canvas, look, moving)

    def _bracket(
        self, canvas: Canvas, cells: Collection[Cell], moving: Mapping[Hashable, Effect]
    ) -> None:
        """Squares that make up a rectangle share four brackets."""
        places = [self.cells[cell] for cell in set(cells) if cell in self.cells]
        whole = Rect.union(*places) if places else Rect()
        if len(places) > 1 and whole.width * whole.height == len(places) * self.pitch**2:
            brackets = images.sprite("sprites/brackets", self.pitch // 2 * 2, "pointed", "ink")
            canvas.stamp(images.image_of(images.Stretched(brackets), *whole.size), whole.topleft)
            return
        for cell in cells:
            self._ring(canvas, cell, "brackets", "pointed", moving.get(cell))

    def _loosened(self, cell: Cell, look: Look, effect: Effect) -> Rect:
        """Before they snap together, squares stand a little way out from the middle of them all."""
        rect = self._tiles[cell]
        if effect.kind != "snap" or not effect.progress:
            return rect
        whole = rect.union(*(self._tiles.get(one, rect) for one in self.joined_to(cell, look)))
        apart = _SNAP_FROM * (1 - effect.progress**3)
        return rect.move(
            round((rect.centerx - whole.centerx) * apart),
            round((rect.centery - whole.centery) * apart),
        )

    def _face_up(self, look: Look, wrong: Container[Cell]) -> dict[Cell, Stamp]:
        """Kept from frame to frame, since few of them change."""
        stale = self.cells_to_redraw(look, self._drawn) if self._drawn else self._tiles
        self._drawn = look
        culprits = {cell for fault in look.review.faults for cell in fault.culprits}
        for cell in stale:
            if rect := self._tiles.get(cell):
                tile = self.tile(cell, look, cell in wrong)
                tile = overlaid(tile, cell, look, self.board.givens[cell], cell in culprits)
                self._stamps[cell] = (tile_image(tile, self._side), rect.topleft)
        return self._stamps

    def _beams(self, selected: Cell, spared: Container[Hashable]) -> list[Stamp]:
        """A film over the squares that it sees, which spares making each tile a second time."""
        beam = _beam(self._side)
        givens = self.board.givens
        return [
            (beam, self._tiles[cell][:2])
            for cell in self.board.shape.peers[selected]
            if cell in self._tiles and not (givens[cell] or cell in spared)
        ]

    def draw_clues(self, canvas: Canvas, look: Look, moving: Mapping[Hashable, Effect]) -> None:
        for clue, rect, side, (x, y) in self._clue_places:
            image = self.clue_image(clue, look, side)
            if moving and (effect := moving.get(clue_key(clue))):
                effects.stamp_moving(canvas, image, rect, effect)
            else:
                canvas.stamps.append((image, (x - image.width // 2, y - image.height // 2)))

    def _ring(
        self, canvas: Canvas, cell: Cell | None, shape: str, colour: Colour, effect: Effect | None
    ) -> None:
        if cell is not None and (rect := self._tiles.get(cell)):
            reach = max(2, round(self._side * 0.05))
            side = self._side + 2 * reach
            image = images.sprite(f"sprites/{shape}", side, colour, "ink")
            if effect and effect.kind != "flip":
                effects.stamp_moving(canvas, image, rect, effect)
            else:
                canvas.stamp(image, (rect.left - reach, rect.top - reach))


@lru_cache(maxsize=8)
def _beam(side: int) -> Image:
    film = images.image_of(images.Fill("focus", 0.17), side, side)
    return images.image_of(
        images.Pattern(film, images.plate((side, side), radius_for(side), "focus")), side, side
    )


def verdict_on(clue: Clue, look: Look) -> bool | None:
    for fault in look.review.faults:
        if clue in fault.clues:
            return False
    return True if clue in look.review.satisfied else None
