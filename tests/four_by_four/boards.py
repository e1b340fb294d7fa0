"""Boards and positions that several test modules share."""

from functools import cache

from game.engine.dealing import deal
from game.puzzles.four_by_four import PUZZLE, rules

RULE_OF = {
    rules.REPEAT: "sudoku",
    rules.TOO_BIG: "size",
    rules.TOO_SMALL: "size",
    rules.TOUCHING: "touch",
    rules.CUT_OFF: "connected",
    rules.BARE_BLOCK: "2x2",
    rules.TOO_CLOSE: "difference",
    rules.CIRCLE_OVER: "circle",
    rules.CIRCLE_UNDER: "circle",
    rules.CIRCLE_REPEAT: "circle",
    rules.CIRCLE_UNLISTED: "circle",
    rules.CIRCLE_MISSING: "circle",
}
LEVELS = PUZZLE.levels(9)
EACH_LEVEL = 4


@cache
def dealt(level, number=0):
    return deal(PUZZLE, 9, level, f"tests {number}")


def all_dealt():
    return [dealt(level, number) for level in LEVELS for number in range(EACH_LEVEL)]


def sound_position(deal, random):
    """The givens, and a random share of the solution's digits and another of its shading."""
    digits, shading = random.random() ** 2, random.random() ** 2
    return tuple(
        given | mask & (0x3FE * (random.random() < digits) | 0x401 * (random.random() < shading))
        for given, mask in zip(deal.board.givens, deal.solution, strict=True)
    )


def spoiled(marks, random):
    """The position with one digit or one shading mark set at random."""
    cell = random.randrange(81)
    if random.random() < 0.5:
        mask = marks[cell] & 0x401 | 1 << random.randint(1, 9)
    else:
        mask = marks[cell] & 0x3FE | random.choice((1, 0x400))
    return (*marks[:cell], mask, *marks[cell + 1 :])


def marks_of(solution):
    pairs = zip("".join(solution["digits"]), "".join(solution["shading"]), strict=True)
    return tuple(1 << int(digit) | (1 if shade == "#" else 0x400) for digit, shade in pairs)


def is_true(step, solution):
    return all(solution[cell] >> value & 1 for cell, value in step.places) and not any(
        solution[cell] >> value & 1 for cell, value in step.removes
    )
