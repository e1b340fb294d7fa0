"""A guide's pictures, drawn with the game's own tiles and judged by its own rules."""

from game.engine.guide import Diagram
from game.ui.boards import view_of
from game.ui.boards.look import NO_COACHING, Look, coaching_for
from game.ui.boards.view import BoardView
from game.ui.toolkit import images
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Illustration, Panel, Text, Widget

_LARGEST_SQUARE = 84


def picture_widgets(m: Metrics, rect: Rect, pictures: tuple[Diagram, ...]) -> list[Widget]:
    """Side by side or one above another, whichever makes the squares larger."""
    best = max(
        (m.rows(rect, len(pictures)), m.columns(rect, len(pictures))),
        key=lambda places: min(_placed(m, places[0], picture)[0].pitch for picture in pictures),
    )
    widgets: list[Widget] = []
    for place, picture in zip(best, pictures, strict=True):
        view, caption = _placed(m, place, picture)
        widgets += [
            Panel(place, "well"),
            view.widget(look_of(picture), {}),
        ]
        widgets += _caption(m, caption, picture)
    return widgets


def _placed(m: Metrics, rect: Rect, picture: Diagram) -> tuple[BoardView, Rect]:
    rect = m.padded(rect, 10, 6)
    kind = view_of(picture.board.puzzle)
    window = picture.window
    lines = 0 if not picture.caption else 1 if rect.width > m.px(340) else 2
    below = lines * m.type(21) + m.px(4)
    largest = m.px(_LARGEST_SQUARE)
    room = Rect(*rect.topleft, rect.width, rect.height - below)
    room = centred(
        room, largest * (window.cols + 1), largest * window.rows + largest * (window.rows > 1)
    )
    view = kind(picture.board, room, window)
    bottom = max(place.bottom for place in view.cells.values())
    return view, Rect(rect.left, bottom + m.px(3), rect.width, below - m.px(3))


def look_of(picture: Diagram) -> Look:
    coaching = coaching_for(picture.step) if picture.step else NO_COACHING
    review = picture.board.review(picture.written)
    return Look(
        picture.written,
        review=review,
        coaching=coaching._replace(notes=picture.notes),
        spells_out_clues=True,
    )


def _caption(m: Metrics, rect: Rect, picture: Diagram) -> list[Widget]:
    if picture.right is None:
        return [Text(rect, picture.caption, 17, "muted")]
    colour: Colour = "right_text" if picture.right else "wrong_text"
    side = m.type(20)
    width = m.width_of(picture.caption, "Semibold", m.type(17)) + side + m.gap + m.px(6)
    space = m.space(centred(rect, width, rect.height))
    mark = Illustration(
        space.left(side), images.icon("tick" if picture.right else "cross", side, colour)
    )
    return [mark, Text(space.rest, picture.caption, 17, colour, align="left")]
