"""How to play, the techniques and the first lesson. Every picture is a real position."""

from functools import cache

from game.engine.guide import Diagram, Excerpt, Guide, GuidePage
from game.puzzles.doppelblock.board import DoppelblockBoard
from game.puzzles.doppelblock.guide.lesson import lesson
from game.puzzles.doppelblock.guide.sketch import picture, technique
from game.puzzles.doppelblock.techniques import steps
from game.puzzles.doppelblock.techniques.supposing import SUPPOSITION
from game.text.messages import _, one_of


@cache
def guide() -> Guide:
    return Guide(rule_pages() + tip_pages(), technique_pages(), lesson(), example())


def example() -> Diagram:
    rows = "#21#", "21##", "1##2", "##21"
    values = (0 if one == "#" else int(one) for one in "".join(rows))
    board = DoppelblockBoard(4, (3, 0, 0, 0), (3, 0, 0, 0), (0,) * 16)
    caption = _("In the top row, 2 and 1 lie between the shaded squares, so its clue is 3.")
    return Diagram(board, tuple(1 << value for value in values), Excerpt(0, 0, 4, 4), caption, True)


def rule_pages() -> tuple[GuidePage, ...]:
    return (
        GuidePage(
            _("Two shaded, four numbers"),
            _(
                "Fill the board so that every row and every column holds two shaded squares and "
                "each of 1, 2, 3 and 4 once. That is a 6×6 board: each size up adds one more "
                "number."
            ),
            (
                picture(None, "2#41#3", _("Two shaded, and 1 to 4"), right=True),
                picture(None, "2#4##3", _("One shaded square too many"), right=False),
                picture(None, "2#42#3", _("The 2 is there twice"), right=False),
            ),
        ),
        GuidePage(
            _("What a clue means"),
            _(
                "Add up the numbers between a line's two shaded squares: that is its clue. "
                "Whatever lies outside the pair is left out. Rows have their clue on the left, "
                "columns on top."
            ),
            (
                picture(5, "2#41#3", _("4+1 makes 5"), right=True),
                picture(0, "31##24", _("Nothing between makes 0"), right=True),
                picture(5, "1#42#3", _("4+2 makes 6, not 5"), right=False),
            ),
        ),
        GuidePage(
            _("Right and wrong"),
            _(
                "A clue gets a tick once its pair is placed and the numbers between make the sum. "
                "A wrong sum, a third shaded square or a repeat gives it a red “!”. A tick only "
                "means that the sum works: a crossing line may still disagree."
            ),
            (
                picture(7, ".#3.#.", _("Not judged yet")),
                picture(7, ".#34#.", _("The sum works"), right=True),
                picture(7, ".#31#.", _("The sum is off"), right=False),
            ),
        ),
        GuidePage(
            _("Writing and finishing"),
            _(
                "Pick a square, then Shade or a number. Choose the same again to clear it. Gold "
                "squares are given and stay put. The clock never pauses, and stops when the "
                "board is full and right. Each board has one solution and needs no guess."
            ),
            (picture(3, "4#3#..", _("The gold 4 and shading are given"), givens="4#...."),),
        ),
        GuidePage(
            _("Notes and the dot"),
            _(
                "With Notes on, a number goes in small, as a maybe. Number puts a dot, "
                "meaning “some number goes here”. Writing a number wipes it from the notes in "
                "its row and column."
            ),
            (
                picture(5, "#..#..", _("1 or 4 here, 2 or 3 there"), notes={1: "14", 4: "23"}),
                picture(9, "..++..", _("Dots: numbers, though not yet known")),
            ),
        ),
    )


def tip_pages() -> tuple[GuidePage, ...]:
    return (
        GuidePage(
            _("Tip: biggest clues first"),
            _(
                "Big clues leave no choice. 10 takes every number, so the pair sits at the ends. "
                "9 is 2+3+4 and 8 is 1+3+4: three squares between the pair, with the 1 or the 2 "
                "left outside."
            ),
            (
                picture(10, "#2413#", _("10: all four between")),
                picture(9, "1#324#", _("9: only the 1 is outside")),
                picture(8, "#413#2", _("8: only the 2 is outside")),
            ),
        ),
        GuidePage(
            _("Tip: smallest clues too"),
            _(
                "For 0 the shaded squares stand side by side. For 1 or 2 they are one square "
                "apart, and that square is the clue itself. Find one of the pair and the other "
                "is close by."
            ),
            (
                picture(0, "..##..", _("0: side by side")),
                picture(1, ".#1#..", _("1: round a lone 1")),
                picture(2, "...#2#", _("2: round a lone 2")),
            ),
        ),
        GuidePage(
            _("Tip: two readings"),
            _(
                "Middle clues read two ways, and each sets the pair's distance. Touch a clue to "
                "see them. On a 6×6:"
                "\n3 is 3 alone or 1+2\n4 is 4 alone or 1+3\n5 is 1+4 or 2+3\n6 is 2+4 or "
                "1+2+3\n7 is 3+4 or 1+2+4"
            ),
            (
                picture(6, "#24#..", _("6 in two squares")),
                picture(6, "#312#.", _("6 in three squares")),
            ),
        ),
        GuidePage(
            _("Tip: look for overlap"),
            _(
                "Slide the pair through all its places and see what stays the same. With three "
                "squares between, it has two places, and both trap the middle two squares. Dot "
                "them: they are numbers either way."
            ),
            (
                picture(9, "#...#.", _("Either here")),
                picture(9, ".#...#", _("or here,")),
                picture(9, "..++..", _("so these two are numbers")),
            ),
        ),
        GuidePage(
            _("Tip: cross the lines"),
            _(
                "When a column has its pair, the rest of it is numbers, and that takes places "
                "away from the pair of every row that it crosses. Rows do the same for columns. "
                "Where a square is down to two or three numbers, note them."
            ),
            (picture(0, "...#../...#../..#+..", _("Column 4 is taken, so go left"), clued_row=2),),
        ),
        GuidePage(
            _("Tip: count the outside"),
            _(
                "1+2+3+4 is 10, so take the clue from 10 to get what lies outside the pair. A 7 "
                "leaves 3: the 3 by itself, or 1 and 2. The game's name is German for “double "
                "block”; you may also meet it as Between Sums."
            ),
            (
                picture(7, "3#...#", _("A lone 3 outside")),
                picture(7, "1#..#2", _("1 and 2 outside")),
            ),
        ),
    )


def technique_pages() -> tuple[GuidePage, ...]:
    return (
        technique(
            steps.COUNTING,
            _("Counting"),
            _(
                "Every line holds two shaded squares and each number once. When all its numbers "
                "are in, shade the rest. When only one square is empty, it takes what is missing."
            ),
            picture(None, "3#1.42", _("All four numbers are in")),
        ),
        technique(
            steps.EXTREME_CLUE,
            _("Extreme clue"),
            _(
                "The smallest and biggest clues can be made in only one way, which fixes how far "
                "apart the pair is. Count that far from one shaded square to find the other."
            ),
            picture(9, ".#....", _("2+3+4 needs three squares")),
        ),
        technique(
            steps.BETWEEN_SUM,
            _("Sum between"),
            _(
                "Once the pair is placed, take the numbers already between it from the clue. The "
                "empty squares there make up the rest. On harder boards, cross out the notes "
                "that cannot help."
            ),
            picture(7, ".#3.#.", _("7 – 3 leaves 4")),
        ),
        technique(
            steps.LAST_OPTION,
            _("Last option"),
            _(
                "Look along a square's row and its column together. If it must be a number and "
                "they hold all but one, it takes that one. If they hold them all, it is shaded."
            ),
            picture(None, "#1#.3./...2..", _("It sees 1, 3 and 2")),
        ),
        technique(
            steps.ONLY_PLACE,
            _("Only place"),
            _(
                "Pick a number that a line still needs, and try it in each empty square. If "
                "crossing lines or your notes bar it from all but one, it goes there."
            ),
            picture(None, "#1.#3./.....4", _("Column 6 already has its 4")),
        ),
        technique(
            steps.TWO_READINGS,
            _("Two readings"),
            _(
                "List the ways to make a middling clue. Each gives a distance for the pair. If "
                "only one square is open at those distances, shade it."
            ),
            picture(4, "#.+...", _("A lone 4 is blocked, so 1+3")),
        ),
        technique(
            steps.OUTSIDE_SUM,
            _("Sum outside"),
            _(
                "All the numbers of a line have a fixed total, 10 on a 6×6 board. What the clue "
                "does not use lies outside the pair, so those squares have a sum of their own."
            ),
            picture(7, "1#..#.", _("10 – 7 leaves 3 outside: 1 + 2")),
        ),
        technique(
            steps.CROSSING,
            _("Crossing lines"),
            _(
                "A line with both its shaded squares has only numbers left. Dot them: each dot "
                "is a square that the crossing line's pair cannot use."
            ),
            picture(None, ".#..#.", _("The other four are numbers")),
        ),
        technique(
            steps.OVERLAP,
            _("Overlap"),
            _(
                "Go through every place where the clue lets the pair stand. A square that none "
                "of them shades is a number, so give it a dot."
            ),
            picture(8, "......", _("The pair is 1&5 or 2&6")),
        ),
        technique(
            steps.TRIAL_PAIR,
            _("Trial pair"),
            _(
                "Imagine a square shaded, and find its partner. If the numbers that the pair "
                "would trap, or leave out, cannot make the clue, the square is a number."
            ),
            picture(2, ".3#...", _("Going left would trap the 3")),
        ),
        technique(
            steps.FILLINGS,
            _("List the fillings"),
            _(
                "When nothing else moves, take one line and write out every way to finish it "
                "that the clue and the notes allow. Cross out whatever none of them uses."
            ),
            picture(
                5,
                "#..#..",
                one_of(["■14■23", "■14■32", "■32■14"]),
                notes={1: "13", 2: "1234", 4: "123", 5: "234"},
            ),
        ),
        technique(
            SUPPOSITION,
            _("Round the rectangle"),
            _(
                "Suppose a value in a square with few left, and follow it along its row and its "
                "column. If two routes reach one line and ask more than it can give, cross the "
                "value out. Two rows and two columns are always enough."
            ),
            picture(
                None,
                "..#3#4/..4#.#",
                _("A 1 in the corner would leave column 2 with two 2s"),
                notes={0: "12", 1: "12", 6: "13", 7: "23", 10: "12"},
            ),
        ),
    )
