"""The board in the editor, with its empty slots, the selection and the verdict drawn on it."""

from game.engine.marks import (
    SHADED_BIT,
    Mask,
    digit_in,
    square_name,
)
from game.engine.setting import Part
from game.text.messages import Message, _, joined
from game.ui.boards import spoken
from game.ui.boards.look import Look
from game.ui.boards.tiles import Tile, radius_for, tile_image
from game.ui.boards.view import BoardView
from game.ui.scenes.create.checker import Checker
from game.ui.scenes.create.editing import Editing, Spot
from game.ui.toolkit import images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image, Layer
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Drawing, Node

_MOST_SHOWN = 5  # of the parts of one suggestion
_REMARKS = _("clashes"), _("not needed"), _("suggested")  # by the number of solutions


def rect_of(view: BoardView, spot: Spot) -> Rect:
    return view.slot_rect(spot.place) if spot.is_slot else view.cells[spot.place]


def _spot_of(part: Part) -> Spot:
    return Spot(part.place, not part.given)


def markup(view: BoardView, editing: Editing, checker: Checker) -> Drawing:
    board = editing.board
    look = Look(editing.board.givens)
    advised = [_spot_of(part) for part in checker.advice.parts] if checker.advice else []
    advised = advised if checker.count != 2 or len(advised) <= _MOST_SHOWN else []
    untouched = not any(board.givens) and not board.clue_cells
    examples = (
        checker.verdict.solutions
        if checker.verdict and checker.count == 2 and not untouched
        else ()
    )

    def paint(canvas: Canvas, rect: Rect) -> None:
        view.draw(canvas, look, {})
        for cell, pair in enumerate(zip(*examples, strict=True)):
            if pair[0] & ~board.givens[cell] and (pair[0] != pair[1] or not board.givens[cell]):
                canvas.centre(_in_both(pair[0], pair[1], view.pitch), *view.cells[cell].center)
        if editing.layered:
            view.draw_clues(canvas, look, {})
        for spot in editing.spots():
            if spot.is_slot and board.slots[spot.place].text is None:
                canvas.centre(
                    _empty(min(rect_of(view, spot).size), editing.layered),
                    *rect_of(view, spot).center,
                )
        place = rect_of(view, editing.spot)
        side = min(place.size) * (30 if editing.layered and editing.spot.is_slot else 21) // 20
        canvas.centre(images.ring((side + 4, side + 4), side // 4, "ink"), *place.center)
        canvas.centre(images.sprite("sprites/cursor", side, "focus", "ink"), *place.center)
        for spot in advised if not untouched else ():
            _advise(canvas, rect_of(view, spot), editing.layered, spot.is_slot, checker.count or 0)

    def describe(rect: Rect) -> list[Node]:
        def said(spot: Spot) -> Message:
            words = (
                _slot_name(editing, spot)
                if spot.is_slot
                else spoken.square(board, spot.place, look)
            )
            pair = {one[spot.place] for one in examples if not spot.is_slot}
            remarks = [_("split square")] if len(pair) > 1 else []
            if spot in advised:
                remarks.append(_REMARKS[checker.count or 0])
            return joined([words, *remarks], ", ")

        return [
            Node(
                f"{'slot' if spot.is_slot else 'square'}-{spot.place}",
                rect_of(view, spot),
                said(spot),
                "button",
                on=spot == editing.spot or None,
                focused=spot == editing.spot,
            )
            for spot in editing.spots()
        ]

    return Drawing(paint, describe)


def _slot_name(editing: Editing, spot: Spot) -> Message:
    slot = editing.board.slots[spot.place]
    if slot.circled:
        square = square_name(editing.board.shape.size, spot.place)
        symbols = _("empty") if slot.text is None else " ".join(slot.text)
        return _("Circle below and right of {square}: {symbols}", square=square, symbols=symbols)
    clue = _("empty") if slot.text is None else slot.text
    if slot.across < 0:
        return _("Clue of row {number}: {sum}", number=int(slot.down) + 1, sum=clue)
    return _("Clue of column {number}: {sum}", number=int(slot.across) + 1, sum=clue)


def _empty(room: int, circled: bool) -> Image:
    if circled:
        return images.disc(max(6, room // 3), "plate", "muted")
    side = round(room * 0.82)
    return images.dashed((side, side), max(3, side // 5), "muted")


def _advise(canvas: Canvas, rect: Rect, layered: bool, is_slot: bool, solutions: int) -> None:
    side = min(rect.size) * (26 if layered and is_slot else 20) // 20
    if solutions == 1:
        badge = max(11, side * 2 // 5)
        x, y = rect.centerx + side * 0.38, rect.centery - side * 0.38
        if layered and not is_slot:  # circles have its corners
            badge = max(9, side // 5)
            y = rect.centery
        canvas.centre(images.disc(badge, styles.EMBER.face, "ink"), x, y)
        canvas.centre(images.icon("minus", badge * 3 // 4, "ink"), x, y)
        return
    colour: Colour = "gold" if solutions else "wrong"
    canvas.centre(images.sprite("sprites/brackets", side * 23 // 20, colour, "ink"), *rect.center)


def _in_both(one: Mask, other: Mask, pitch: int) -> Image:
    """Small where two solutions agree, and side by side on pink where they do not."""
    if one == other:
        return _small(one, pitch * 2 // 5, "pencil")
    side = pitch * 9 // 10
    half = pitch * 9 // 20
    slash = images.line("/", "Semibold", max(9, half * 3 // 4), "pencil")
    return images.stack(
        side,
        side,
        (images.plate((side, side), radius_for(side), styles.TINTS[-1].face), half, half),
        (_small(one, half * 9 // 10, "ink"), side * 0.25, side * 0.4),
        (slash, half, half),
        (_small(other, half * 9 // 10, "ink"), side * 0.75, side * 0.6),
    )


def _small(mask: Mask, side: int, ink: Colour) -> Image:
    layers: list[Layer] = []
    if mask & SHADED_BIT:
        layers.append((tile_image(Tile(styles.COACH_SHADED), side), side / 2, side / 2))
    if digit := digit_in(mask):
        layers.append((images.line(str(digit), "Bold", max(9, side), ink), side / 2, side / 2))
    return images.stack(side, side, *layers)
