"""What the screens of sets share: a board's tile, a set's heading and its progress."""

from game.app import labels
from game.app.sets import Progress
from game.engine.board import CUSTOM, Deal
from game.puzzles import puzzle_named
from game.puzzles.board_set import BoardSet
from game.text.messages import Wording, _, joined
from game.ui.toolkit import images, styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Column, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Size
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Illustration, Paragraph, Summary, Text


def set_name(board_set: BoardSet) -> Wording:
    return board_set.title or _("Untitled set")


def board_name(deal: Deal, index: int) -> Wording:
    return deal.byline.title or _("Board {number}", number=index + 1)


def kind_name(deal: Deal) -> Wording:
    """A puzzle of one size goes by its name."""
    puzzle = puzzle_named(deal.board.puzzle)
    shape = labels.size_name(deal.board.shape.size) if len(puzzle.sizes) > 1 else puzzle.title
    level = _("Beyond master") if deal.level == CUSTOM else labels.KINDS[deal.level]
    return joined([shape, level])


def tile_face(m: Metrics, picture: Box, name: Wording, detail: Box, ink: Colour = "text") -> Box:
    words = Paragraph(name, 26 if m.roomy else 20, ink, "Black").tall(44 if m.roomy else 26)
    return Column(picture.tall(0, up_to=UNLIMITED, least=56), words, detail, gap=1).padded(6, 6)


def progress_meter(progress: Progress) -> Box:
    """One step for each board."""
    solved = progress.solved
    words = _("{number} of {total} solved", number=progress.solved_count, total=len(solved))
    steps = Illustration(lambda size: _steps(solved, size)).tall(12, least=10)
    text = Text(words, 17, "right_text" if all(solved) else "text", "Bold")
    return Summary(words, Column(text, Row(steps).padded(6, 0), gap=2))


def _steps(solved: tuple[bool, ...], size: Size) -> Image:
    width, height = size
    pitch = width / len(solved)
    step = (max(1, round(pitch * 0.85)), height)
    lit = images.plate(step, min(step) // 3, styles.CHOSEN.face)
    unlit = images.plate(step, min(step) // 3, styles.KEY.face)
    layers = (
        (lit if is_solved else unlit, (index + 0.5) * pitch, height / 2)
        for index, is_solved in enumerate(solved)
    )
    return images.stack(width, height, *layers)
