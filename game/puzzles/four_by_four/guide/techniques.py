"""A page for each technique, in the order of the path."""

from collections.abc import Mapping

from game.engine.guide import GuidePage
from game.puzzles.four_by_four.guide.sketch import (
    BOARD_CORNER,
    CENTRE_BOX,
    Place,
    sketch,
)
from game.puzzles.four_by_four.techniques import reasons
from game.text.messages import Message, Wording, _


def _technique(
    key: str,
    title: Message,
    text: Message,
    position: str,
    caption: Wording,
    circles: Mapping[Place, str] | None = None,
    at: Place = CENTRE_BOX,
) -> GuidePage:
    return GuidePage(title, text, (sketch(position, caption, circles, at, technique=key),), key)


def technique_pages() -> tuple[GuidePage, ...]:
    return (
        _technique(
            reasons.CIRCLE_COUNT,
            _("Count the symbols"),
            _(
                "A circle has one shaded square for each symbol. Once it has them all, the rest "
                "are unshaded. If it has only just enough squares left, shade them all."
            ),
            "o .* / o .",
            _("Two symbols, two squares left"),
            {(0, 0): "38"},
        ),
        _technique(
            reasons.KEEP_APART,
            _("Ring a finished group"),
            _(
                "When a group has four squares, every square that touches it is unshaded, "
                "corners included. And two shaded squares that meet at a corner must be joined "
                "by a third."
            ),
            ".* . . . / . # # . / . # # . / . . . .",
            _("All twelve are unshaded"),
        ),
        _technique(
            reasons.TWO_BY_TWO,
            _("The fourth of a 2×2"),
            _("No 2×2 is all unshaded. Wherever three of its squares are, shade the fourth."),
            "o o / o .*",
            _("The last one is shaded"),
        ),
        _technique(
            reasons.GROWTH,
            _("Grow to exactly four"),
            _(
                "A short group with one way to grow must take it. A square is unshaded if "
                "shading it would make a group of five, or if it has no room for a group of four."
            ),
            ". o o . / o # # .* / . o o .",
            _("The only way to grow"),
        ),
        _technique(
            reasons.CIRCLE_DIGITS,
            _("Place a circle's digits"),
            _(
                "Each listed digit needs a shaded square. If only one can take it, shade that "
                "one and write it. With no question mark to spare, a square that can hold no "
                "listed digit is unshaded."
            ),
            "o .* / 3 9",
            _("Only one square can be the 7"),
            {(0, 0): "7"},
        ),
        _technique(
            reasons.SINGLES,
            _("One place, one digit"),
            _(
                "If a digit has one place left in a row, column or box, write it there. If a "
                "square has one digit left, write that."
            ),
            ". . . 4 / 2 5 3 . / 8 .* 9 .",
            _("The box has one place for a 4"),
        ),
        _technique(
            reasons.DIFFERENCE,
            _("Too close"),
            _(
                "Beside an unshaded digit, one that is less than 4 away must be shaded. And a "
                "square that is unshaded too cannot hold such a digit: beside a 5, only 1 and 9 "
                "are left."
            ),
            "o3 5*",
            _("5 is too close to 3, so it is shaded"),
        ),
        _technique(
            reasons.WAY_OUT,
            _("Leave a way out"),
            _(
                "Unshaded squares all connect. If some have only one way to reach the others, "
                "that square is unshaded too. So is a square whose shading would wall off a "
                "corner."
            ),
            "o # . / .* # . / . . o",
            _("The board's corner has one way out"),
            at=BOARD_CORNER,
        ),
        _technique(
            reasons.NEVER_DIAGONAL,
            _("Never diagonal"),
            _(
                "The two squares of a circle of two share a side, or they would touch at a corner. "
                "So of two opposite squares, exactly one is shaded."
            ),
            "o . / . .*",
            _("Opposite an unshaded square, so shaded"),
            {(0, 0): "38"},
        ),
        _technique(
            reasons.TWIN_THREES,
            _("Twin threes"),
            _(
                "Two circles of three side by side are one piece, and a piece has only four "
                "squares. So they share two: shade the pair between them."
            ),
            ". .* . / . . .",
            _("3 + 3 − 2 makes 4"),
            {(0, 0): "167", (0, 1): "146"},
        ),
        _technique(
            reasons.ONE_AND_THREE,
            _("One beside three"),
            _(
                "A circle of three needs one of the pair that it shares with a circle of one, and "
                "can have no more. So its far side is shaded, and the one's far side is not."
            ),
            ".* . . / . . .",
            _("The three's far side is shaded"),
            {(0, 0): "258", (0, 1): "5"},
        ),
        _technique(
            reasons.OVERLAP,
            _("Overlapping circles"),
            _(
                "A shaded square between two circles counts for both. What one circle must shade "
                "there may fill the other. A bare 2×2 can claim a circle's last square too."
            ),
            "o . .* / o . .",
            _("The pair between them fills both"),
            {(0, 0): "4?", (0, 1): "7?"},
        ),
        _technique(
            reasons.OWN_DIGIT,
            _("Only one lists it"),
            _(
                "A shaded square between two circles is listed by both. So a digit that only one "
                "of them lists is on that circle's own side. If no digit suits both, the squares "
                "between them are unshaded."
            ),
            ". .* . / . . .",
            _("No square is both a 4 and a 7"),
            {(0, 0): "4", (0, 1): "7"},
        ),
        _technique(
            reasons.SHARED_DIGIT,
            _("Both list it"),
            _(
                "When neighbouring circles list the same digit, ask whether there is room for two "
                "of it. In one box or one line there is not, so it lies between them."
            ),
            ". .* . / . o .",
            _("One box, so one 6 serves both"),
            {(0, 0): "26", (0, 1): "69"},
        ),
        _technique(
            reasons.ONE_TO_COME,
            _("One to come"),
            _(
                "A circle of three is a piece with one square still to come, and that square is "
                "beside the circle. Once you know where it is, join it on and leave the other "
                "sides unshaded."
            ),
            ". . . . / . . .* # / . . . . / . . . .",
            _("The fourth square must join on"),
            {(1, 1): "147"},
        ),
        _technique(
            reasons.LONELY_FIVE,
            _("The lonely five"),
            _(
                "Only 1 and 9 are far enough from 5. So an unshaded 5 needs those in all its "
                "unshaded neighbours, and in one box it cannot have three of them."
            ),
            ". o . / o 5* o",
            _("Three neighbours, so this 5 is shaded"),
        ),
        _technique(
            reasons.LOW_HIGH,
            _("Low, high, low"),
            _(
                "Call 1 to 4 low and 6 to 9 high. Two low digits are never 4 apart, nor two high "
                "ones. So along unshaded squares that cannot be 5, low and high take turns."
            ),
            "o[23] o[1478] o[1469]*",
            _("Low, then high, so this one is low"),
        ),
        _technique(
            reasons.FITS,
            _("Try every shape"),
            _(
                "List the ways to finish a group, or to get one into a bare 2×2, keeping to each "
                "circle's count. A square that they all cover is shaded. One that they all touch "
                "is unshaded."
            ),
            ". o o . .* / o # # # . / . o o o .",
            _("Two ways, and both touch this square"),
        ),
        _technique(
            reasons.SUBSETS,
            _("Pairs and triples"),
            _(
                "If two squares of a row, column or box have only the same two digits, no other "
                "square there has them. If two digits fit only two squares, those hold nothing "
                "else. The same goes for three, and for a circle's digits."
            ),
            "[27] [27] [2479]*",
            _("The pair uses up 2 and 7"),
        ),
        _technique(
            reasons.POINTING,
            _("Pointing"),
            _(
                "Sometimes every place for a digit, at a circle or in a box, lies in one line. "
                "Then the rest of that line cannot have it. The same goes for a line's places in "
                "one box."
            ),
            "o o . / . . [258]*",
            _("The circle's 5 is in the lower row"),
            {(0, 0): "5"},
        ),
        _technique(
            reasons.EITHER_WAY,
            _("Shaded or not"),
            _(
                "Try a square both ways. Shaded, it must suit its circle. Unshaded, it must be "
                "far from its unshaded neighbours. Cross out any digit that fails both tests."
            ),
            ". [359]* o2 / . . .",
            _("3 is not listed, and too close to 2"),
            {(0, 0): "5"},
        ),
        _technique(
            reasons.FAR_DIGITS,
            _("Far enough apart"),
            _(
                "The difference rule works on notes too: in an unshaded square, cross out a digit "
                "that is too close to all of an unshaded neighbour's. A 4 allows only 8 and 9 "
                "beside it, so it cannot have three unshaded neighbours in one box."
            ),
            "o[34] o[268]*",
            _("Only the 8 is far from 3 or 4"),
        ),
    )
