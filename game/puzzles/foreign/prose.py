"""What a link's title and rules say. Little of it can be understood, and the rest is shown."""

import re

from game.engine.board import Board
from game.engine.marks import UNSHADED_BIT
from game.engine.puzzle import Puzzle
from game.puzzles import KEYS, puzzle_named

LONGEST_RULES = 2000  # characters that are read, and shown
_GREEN = " Green squares are unshaded."
# Only a list can tell "Doppelblock Skyscrapers" from "Doppelblock Monday". One that it lacks is
# still shown, and seldom has one solution under the plain rules.
_VARIANTS = (
    r"(?i)\b(?:skyscrapers?|sandwich|kakuro|x-sums|battleships?|thermo\w*|killer|products?"
    r"|toroidal|cipher|liar|anti-?(?:knight|king)|non-?consecutive|variant)\b"
)
# As in "each clue gives the difference between".
_CLUE_MEANING = (
    r"\b(?:clue|circle|outside)s?\b[^.]{0,60}?"
    r"\b(?:give|show|indicate|tell|equal|represent|is|are)s? (?:you )?"
    r"the (?P<meaning>(?:\w{1,20} )?\w{1,20}) (?:of|between)\b"
)


def named_in(text: str) -> Puzzle | None:
    puzzles = map(puzzle_named, KEYS)
    return next((one for one in puzzles if re.search(one.aliases, text, re.IGNORECASE)), None)


def rules_of(board: Board) -> str:
    """They name the puzzle, since a title of the setter's own may not."""
    puzzle = puzzle_named(board.puzzle)
    has_green = any(mask & UNSHADED_BIT for mask in board.givens)
    return _usual_rules(puzzle) + (_GREEN if has_green else "")


def own_rules(puzzle: Puzzle, rules: str) -> str:
    """Whatever they say besides our own words, as one printable paragraph."""
    rest = " ".join(rules.split()).replace(_usual_rules(puzzle), "").replace(_GREEN, "")
    rest = "".join(filter(str.isprintable, rest[: 2 * LONGEST_RULES]))
    says_more = re.search(r"\w", re.sub(puzzle.aliases, "", rest, flags=re.IGNORECASE))
    if not says_more:
        return ""
    return rest.strip() if len(rest) <= LONGEST_RULES else f"{rest[: LONGEST_RULES - 1]}…"


def variant_in(puzzle: Puzzle, title: str, rules: str) -> str:
    """The words by which a board declares itself a variant of the puzzle, if it does."""
    meanings = list(re.finditer(_CLUE_MEANING, own_rules(puzzle, rules).lower()))
    if meanings and not any(re.search(puzzle.clue_words, one["meaning"]) for one in meanings):
        return meanings[0]["meaning"]
    is_our_link = _usual_rules(puzzle) in rules  # whose title may be anything
    if named_in(title) and re.search(_VARIANTS, title) and not is_our_link:
        return title
    return ""


def _usual_rules(puzzle: Puzzle) -> str:
    return f"{puzzle.title}: {puzzle.rules}"
