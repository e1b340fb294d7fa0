"""The idea of each board of the collection, in order. A test holds each board to its idea."""

from collections.abc import Callable, Container
from typing import NamedTuple

from game.engine.symmetry import ACROSS, MIRRORED, UPSIDE_DOWN

FREE = "."
MISSING = "-"
MOST_SUPPOSITIONS = 3


class Idea(NamedTuple):
    title: str
    level: str
    test: Callable = lambda study: True
    puzzle: str = "doppelblock"
    size: int = 6
    # The rows' clues and then the columns'. Each is a sum, FREE, MISSING, or a letter for
    # some sum that is the same wherever that letter stands.
    clues: str = ""
    sums: Container[int] = range(99)  # that any clue may be
    shaded: tuple[int, ...] = ()
    shading_test: Callable = lambda study: True  # it needs only the solution

    @property
    def pattern(self):
        return [*self.clues.replace("/", " ").split(), *FREE * 2 * self.size][: 2 * self.size]

    def suits(self, sums):
        letters = {}
        for sign, total in zip(self.pattern, sums, strict=True):
            wanted = int(sign) if sign.isdigit() else total
            if sign.isalpha():
                wanted = letters.setdefault(sign, total)
            if sign != MISSING and (total != wanted or total not in self.sums):
                return False
        return len(set(letters.values())) == len(letters)

    def holds(self, study):
        if (study.board.puzzle, study.size, study.deal.level) != (
            self.puzzle,
            self.size,
            self.level,
        ):
            return False
        if self.puzzle == "doppelblock":
            missing = [clue is None for clue in study.clues]
            if missing != [sign == MISSING for sign in self.pattern] or not self.suits(study.clues):
                return False
            if self.level == "master" and study.suppositions > MOST_SUPPOSITIONS:
                return False
        return study.shaded >= set(self.shaded) and self.shading_test(study) and self.test(study)


def _turns_alike(way):
    return lambda study: study.is_alike_turned(way)


DIAGONAL = (0, 7, 14, 21, 28, 35)
OTHER_DIAGONAL = (5, 10, 15, 20, 25, 30)

DOPPELBLOCK = (
    Idea("Countdown", "easy", size=5, clues="4 3 2 1 0"),
    Idea("All threes", "easy", size=5, clues="3 3 3 3 3"),
    Idea("Four corners", "easy", shaded=(0, 5, 30, 35)),
    Idea("Diagonal", "easy", shaded=DIAGONAL),
    Idea("Looking glass", "easy", clues="a b c d e f / a b c d e f"),
    Idea("Odd ones", "easy", sums=range(1, 11, 2)),
    Idea("Even keel", "easy", sums=range(0, 11, 2)),
    Idea("Crossed swords", "easy", shaded=DIAGONAL + OTHER_DIAGONAL),
    Idea("Staircase", "medium", clues="1 2 3 4 5 6"),
    Idea("Palindrome", "medium", clues="a b c c b a / d e f f e d"),
    Idea("Heart of stone", "medium", shaded=(14, 15, 20, 21)),
    Idea("High five", "medium", clues="5 5 5 5 5 5"),
    Idea("Zigzag", "medium", clues="a b a b a b"),
    Idea("Pinwheel", "medium", shading_test=_turns_alike(ACROSS + MIRRORED)),
    Idea("Small change", "medium", sums=range(5)),
    Idea("One short", "medium", clues=". . . . . - / . . . . . -"),
    Idea("Full house", "hard", lambda study: len(set(study.clues)) >= 10),
    Idea("Prime time", "hard", sums=(2, 3, 5, 7)),
    Idea("Keyhole", "hard", lambda study: study.way_in == 1),
    Idea("Twins", "hard", clues="a a b b c c"),
    Idea("Blind corners", "hard", clues="- . . . . - / - . . . . -"),
    Idea("Butterfly", "hard", shading_test=_turns_alike(MIRRORED)),
    Idea("Same again", "hard", size=7, clues="a a a a a"),
    Idea("Long stairs", "hard", size=7, clues="1 2 3 4 5 6 7"),
    Idea("No gifts", "expert", sums=range(2, 9)),
    Idea("Avalanche", "expert", lambda study: len(study.peaks) > 1 and max(study.peaks) < 0.1),
    Idea("Sting in the tail", "expert", lambda study: max(study.peaks) > 0.3),
    Idea("Half the story", "expert", clues=". . . . . . / . - . - . -"),
    Idea("Upside down", "expert", shading_test=_turns_alike(UPSIDE_DOWN + MIRRORED)),
    Idea("Whole toolbox", "expert", lambda study: len(study.waves) == 11),
    Idea("Lucky sevens", "expert", size=7, clues="7 . 7 . 7 . 7 / . 7 . 7 . 7 ."),
    Idea("Bare hands", "expert", lambda study: not any(study.board.givens), size=7),
    Idea("One good question", "master", lambda study: study.suppositions == 1),
    Idea("Cold start", "master", lambda study: study.peaks[0] == 0),
    Idea("Second thoughts", "master", lambda study: study.suppositions == 2),
    Idea("Hall of mirrors", "master", clues="a b . . b a / c . . . . c"),
    Idea("Skeleton", "master", clues=". - . . - . / . - . . - ."),
    Idea("Middle of the road", "master", sums=range(3, 8)),
    Idea("Going down", "master", size=7, clues="9 8 7 6 5 4 3"),
    Idea("The summit", "master", lambda study: study.deal.effort >= 1100, size=7),
)


def _sudoku(title, level, test):
    return Idea(title, level, test, puzzle="four-by-four", size=9)


def _on_rim(study):
    return sum(bool({0, 7} & {*place}) for place in study.places) / len(study.places)


def _in_one_half(study):
    shares = (sum(place[axis] < 4 for place in study.places) / len(study.places) for axis in (0, 1))
    return max(max(share, 1 - share) for share in shares)


def _has_a_quiet_middle(study):
    return sum(2 <= row <= 5 and 2 <= column <= 5 for row, column in study.places) <= 1


FOUR_BY_FOUR = (
    _sudoku("Elbows", "easy", lambda study: study.pieces["L"] >= 7),
    _sudoku("Tea time", "easy", lambda study: study.pieces["T"] >= 4),
    _sudoku("Square dance", "easy", lambda study: study.pieces["O"] >= 3),
    _sudoku("Straight talk", "easy", lambda study: study.pieces["I"] >= 3),
    _sudoku("Snakes", "easy", lambda study: study.pieces["S"] >= 4),
    _sudoku("One of each", "easy", lambda study: len(study.pieces) == 5),
    _sudoku("Loners", "medium", lambda study: study.counts[1] >= 0.65 * len(study.places)),
    _sudoku("Two by two", "medium", lambda study: study.counts[2] >= 0.6 * len(study.places)),
    _sudoku(
        "Three's company",
        "medium",
        lambda study: study.counts[3] >= 7 and study.waves["twin-threes"],
    ),
    _sudoku("Open questions", "medium", lambda study: study.blanks >= 8),
    _sudoku("Neighbours", "medium", lambda study: study.waves["own-digit"] >= 2),
    _sudoku("Back and forth", "medium", lambda study: study.turns >= 3),
    _sudoku("Shared secret", "hard", lambda study: study.waves["shared-digit"] >= 2),
    _sudoku("The missing piece", "hard", lambda study: study.waves["one-to-come"] >= 2),
    _sudoku("Shy fives", "hard", lambda study: study.waves["lonely-five"] >= 5),
    _sudoku("Seesaw", "hard", lambda study: study.waves["low-high"] >= 5),
    _sudoku("On the edge", "hard", lambda study: _on_rim(study) >= 0.65),
    _sudoku("Baker's dozen", "hard", lambda study: len(study.places) == 13),
    _sudoku("Half dark", "expert", lambda study: _in_one_half(study) >= 0.8),
    _sudoku("Eye of the storm", "expert", _has_a_quiet_middle),
    _sudoku("Tug of war", "expert", lambda study: study.turns >= 4),
    _sudoku("No fives", "expert", lambda study: "5" not in study.listed),
    _sudoku("Every trick", "expert", lambda study: len(study.waves) >= 17),
    _sudoku("Ten lanterns", "expert", lambda study: len(study.places) == 10),
    _sudoku("Try them on", "master", lambda study: len(study.peaks) == 1),
    _sudoku("Locked door", "master", lambda study: study.peaks[0] < 0.1),
    _sudoku("Last piece", "master", lambda study: study.digits_before_last_piece >= 72),
    _sudoku("The long way round", "master", lambda study: len(study.path) > 120),
)

IDEAS = DOPPELBLOCK + FOUR_BY_FOUR
