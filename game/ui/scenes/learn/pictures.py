"""A guide's pictures, drawn with the game's own tiles and judged by its own rules."""

from game.engine.guide import Diagram
from game.ui.boards import view_of
from game.ui.boards.look import NO_COACHING, Look, coaching_for
from game.ui.toolkit.box import Box
from game.ui.toolkit.layout import Column, FirstFit, Fitted, Grid, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Label, Panel, Paragraph, icon

_LARGEST_SQUARE = 110


def pictures_box(m: Metrics, pictures: tuple[Diagram, ...]) -> Box:
    """Side by side or one above another, whichever makes the squares larger."""

    def arranged(rect: Rect) -> Box:
        def smallest_square(columns: int) -> float:
            rows = len(pictures) // columns
            height = rect.height / rows - m.type(40)
            windows = [picture.window for picture in pictures]
            return min(min(rect.width / columns / (w.cols + 1), height / w.rows) for w in windows)

        columns = max((1, len(pictures)), key=smallest_square)
        return Grid(*(_captioned(m, picture) for picture in pictures), columns=columns)

    return Fitted(arranged)


def _captioned(m: Metrics, picture: Diagram) -> Box:
    def board(rect: Rect) -> Box:
        view = view_of(picture.board.puzzle)(picture.board, rect, picture.window)
        return view.widget(look_of(picture), {})

    def with_caption(rect: Rect) -> Box:
        window = picture.window
        square = min(_LARGEST_SQUARE, rect.width / m.unit / window.cols)
        height = square * (window.rows + 0.3 * (window.rows > 1))
        return Column(Fitted(board).tall(0, up_to=height), _caption(picture), gap=4)

    return Panel(Fitted(with_caption).padded(10, 6), "well")


def look_of(picture: Diagram) -> Look:
    coaching = coaching_for(picture.step) if picture.step else NO_COACHING
    review = picture.board.review(picture.written)
    return Look(
        picture.written,
        notes=picture.notes,
        review=review,
        coaching=coaching,
        spells_out_clues=True,
    )


def _caption(picture: Diagram) -> Box | None:
    if not picture.caption:
        return None
    if picture.right is None:
        return Paragraph(picture.caption, 18, "muted")
    colour: Colour = "right_text" if picture.right else "wrong_text"
    sign = icon("tick" if picture.right else "cross", colour).wide(22, least=22).tall(22)
    on_one_line = Row(sign, Label(picture.caption, 18, colour).tall(22, least=22))
    wrapped = Row(sign, Paragraph(picture.caption, 18, colour, align="left"))
    return FirstFit(on_one_line, wrapped)
