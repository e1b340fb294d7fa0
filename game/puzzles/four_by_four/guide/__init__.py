"""How to play."""

from functools import cache

from game.engine.guide import Guide, GuidePage
from game.puzzles.four_by_four.guide.lesson import lesson
from game.puzzles.four_by_four.guide.sketch import (
    ACROSS_BOXES,
    BOARD_CORNER,
    right,
    sketch,
    wrong,
)
from game.puzzles.four_by_four.guide.techniques import technique_pages
from game.text.messages import _


@cache
def guide() -> Guide:
    caption = _("A group of four. The upper circle lists its 3 and 5, and hides its 8.")
    example = right(
        "#8 #3 o9 / o1 #5 o2 / o6 #4 o7", caption, {(0, 0): "35?", (1, 1): "45"}, (0, 0)
    )
    rules = *_grid_rules(), *_circle_rules(), _finishing()
    return Guide(rules, technique_pages(), lesson(), example)


def _grid_rules() -> tuple[GuidePage, ...]:
    return (
        GuidePage(
            _("Sudoku, with shading"),
            _(
                "Write 1 to 9 once each in every row, column and 3×3 box. You will also shade "
                "some squares, which hold digits like any other. The rules of Four By Four were "
                "invented by IcyFruit; the boards here are our own."
            ),
            (
                right("6 1 7 / 2 5 3 / 8 4 9", _("Each digit once")),
                wrong("6 1 7 / 2 5 3 / 8 6 9", _("Two 6s in one box")),
            ),
        ),
        GuidePage(
            _("Shade groups of four"),
            _(
                "Shaded squares that share a side form a group. Every group has exactly four "
                "squares, in any shape: a tetromino."
            ),
            (
                right("# # # o / o # o o", _("Four squares")),
                wrong("# # # # / o # o o", _("Five squares")),
            ),
        ),
        GuidePage(
            _("Groups never touch"),
            _(
                "Two groups may not meet, not even at a corner. So every group has a ring of "
                "unshaded squares around it."
            ),
            (
                right(
                    "# # o o o / # # o # # / o o o # #", _("A gap between them"), at=BOARD_CORNER
                ),
                wrong("# # o . / # # o o / o o # # / . o # #", _("Corners touch"), at=BOARD_CORNER),
            ),
        ),
        GuidePage(
            _("Unshaded squares connect"),
            _(
                "You must be able to walk from any unshaded square to any other, stepping only "
                "across the sides of unshaded squares. Take care in the corners of the board."
            ),
            (
                right(
                    "o # # / o # o / o # o", _("The board's corner has a way out"), at=BOARD_CORNER
                ),
                wrong("o # # / # # o / o o o", _("The board's corner is cut off"), at=BOARD_CORNER),
            ),
        ),
        GuidePage(
            _("No bare 2×2"),
            _("Every 2×2 block of squares, anywhere on the board, has at least one shaded square."),
            (right("o o / o #", _("One is enough")), wrong("o o / o o", _("All four unshaded"))),
        ),
        GuidePage(
            _("Unshaded digits differ"),
            _(
                "Where two unshaded squares share a side, their digits differ by 4 or more. "
                "Shaded squares are free of this rule."
            ),
            (
                right("o2 o6 #7", _("6 − 2 = 4, and the 7 is shaded")),
                wrong("o3 o6 #7", _("6 − 3 is only 3")),
            ),
        ),
    )


def _circle_rules() -> tuple[GuidePage, ...]:
    return (
        GuidePage(
            _("Circles"),
            _(
                "A circle speaks of the four squares around it. It lists the digits of those "
                "that are shaded, all of them, in no special order."
            ),
            (
                right("#8 o1 / #3 o7", _("The shaded digits are 3 and 8"), {(0, 0): "38"}),
                wrong("#8 o1 / #4 o7", _("The shaded 4 is not listed"), {(0, 0): "38"}),
            ),
        ),
        GuidePage(
            _("Question marks"),
            _(
                "A question mark stands for one shaded square whose digit you are not told. The "
                "shaded digits around one circle are all different, so it never repeats another."
            ),
            (
                right("#5 #1 / o9 #2", _("The ? is a 2"), {(0, 0): "15?"}, ACROSS_BOXES),
                wrong(
                    "#5 #1 / o9 #5", _("The ? cannot be a second 5"), {(0, 0): "15?"}, ACROSS_BOXES
                ),
            ),
        ),
        GuidePage(
            _("One symbol, one square"),
            _(
                "Count a circle's symbols, and you know how many of its squares are shaded. One "
                "symbol never stands for two squares, even where sudoku would let both hold its "
                "digit."
            ),
            (
                right(
                    "#5 #1 / o9 o2", _("One 5 listed, one 5 shaded"), {(0, 0): "15"}, ACROSS_BOXES
                ),
                wrong(
                    "#5 #1 / o9 #5", _("One 5 listed, two 5s shaded"), {(0, 0): "15"}, ACROSS_BOXES
                ),
            ),
        ),
        GuidePage(
            _("Only shaded digits count"),
            _(
                "A circle says nothing about the digits in its unshaded squares. One of them may "
                "even hold a listed digit, but that does not count: a shaded square must hold it "
                "too."
            ),
            (
                right(
                    "#3 o8 / o9 o3", _("An unshaded 3 as well is fine"), {(0, 0): "3"}, ACROSS_BOXES
                ),
                wrong("#6 o8 / o9 o3", _("The only 3 is unshaded"), {(0, 0): "3"}, ACROSS_BOXES),
            ),
        ),
    )


def _finishing() -> GuidePage:
    return GuidePage(
        _("Marks and finishing"),
        _(
            "A square takes a digit and, separately, shading. Marking squares unshaded helps "
            "you think, but is optional. You finish when all digits and shading are in. Your "
            "solution code is column 4, then column 9, read downwards."
        ),
        (
            sketch("#4 o9 2", _("Shaded, unshaded, not yet marked")),
            sketch("#8 1 / #3 7", _("A circle that is met gets a tick"), {(0, 0): "38"}),
        ),
    )
