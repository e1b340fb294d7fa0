from random import Random

import pytest

from game.puzzles.four_by_four import PUZZLE, rules
from game.puzzles.four_by_four.guide.sketch import sketch
from tests.four_by_four.boards import RULE_OF, all_dealt, dealt, marks_of, sound_position, spoiled
from tests.four_by_four.oracle import broken_rules
from tests.shared import published


def review(text, symbols=None, at=(0, 0)):
    picture = sketch(text, "", None if symbols is None else {(0, 0): symbols}, at)
    return picture.board.review(picture.written), picture.board.words


FAULTY = [
    ("5 . . . 5", None, rules.REPEAT, (0, 4), "row 1 has a second 5"),
    ("5 . / . 5", None, rules.REPEAT, (0, 10), "this box has a second 5"),
    ("# # # # #", None, rules.TOO_BIG, (0, 1, 2, 3, 4), "has 5"),
    ("# . o / o o .", None, rules.TOO_SMALL, (0,), "no room"),
    ("# # . . / . . # #", None, rules.TOUCHING, (1, 11), "even at a corner"),
    ("# # # . / . . . #", None, rules.TOUCHING, (2, 12), "even at a corner"),
    (". . . . / . # o . / . o # .", None, rules.TOUCHING, (10, 20), "even at a corner"),
    ("o # / # #", None, rules.CUT_OFF, (0,), "cuts one square off"),
    (". . # / # # #", None, rules.CUT_OFF, (0, 1), "cuts 2 squares off"),
    ("o o / o o", None, rules.BARE_BLOCK, (0, 1, 9, 10), "2×2"),
    ("o4 / o7", None, rules.TOO_CLOSE, (0, 9), "4 and 7 differ by 3"),
    ("# # / . .", "5", rules.CIRCLE_OVER, (0, 1), "needs 1. It has 2"),
    ("o o / . .", "5??", rules.CIRCLE_UNDER, (0, 1), "needs 3"),
    ("#3 . / . .", "5", rules.CIRCLE_UNLISTED, (0,), "no symbol left for the shaded 3"),
    ("#3 #4 / . .", "5?", rules.CIRCLE_UNLISTED, (0, 1), "no symbol left"),
    ("1 2 / 3 o", "5", rules.CIRCLE_MISSING, (0, 1, 9, 10), "shaded 5"),
    ("1 2 / 3 .", "56", rules.CIRCLE_MISSING, (0, 1, 9, 10), "shaded 5 and 6"),
]


@pytest.mark.parametrize(("text", "symbols", "code", "cells", "phrase"), FAULTY)
def test_a_plain_break_is_a_fault_with_its_cells_and_sentence(text, symbols, code, cells, phrase):
    found, words = review(text, symbols)
    [fault] = found.faults
    assert (fault.code, fault.cells) == (code, cells)
    assert phrase in str(words.fault(fault))
    assert not found.satisfied


def test_shaded_digits_may_not_repeat_round_a_circle():
    found, words = review("#5 . / . #5", "??", at=(3, 2))
    assert [fault.code for fault in found.faults] == [rules.CIRCLE_REPEAT]
    assert "5 twice" in str(words.fault(found.faults[0]))


@pytest.mark.parametrize(
    "text", ["# . / . #", ". # / # #", "4 5", "o4 5", "o o / o .", ". . . . . . . . o4 / o5"]
)
def test_what_might_still_be_right_is_no_fault(text):
    assert review(text)[0].faults == ()


def test_a_circle_is_satisfied_once_its_shaded_digits_are_in():
    assert review("#5 #2 / . .", "5?")[0].satisfied == {0}
    assert review("#5 # / . .", "5?")[0].satisfied == set()
    assert review("#5 2 / . .", "5?")[0].satisfied == set()


def test_no_part_of_a_solution_has_a_fault():
    random = Random(1)
    for deal in all_dealt():
        for _ in range(100):
            assert deal.board.review(sound_position(deal, random)).faults == ()


def test_full_boards_are_judged_as_the_plain_checker_judges_them():
    random, seen = Random(2), set()
    for deal in all_dealt():
        for _ in range(60):
            marks = spoiled(spoiled(deal.solution, random), random)
            broken = broken_rules(deal.board.circles, marks)
            assert {RULE_OF[fault.code] for fault in deal.board.review(marks).faults} == broken
            unmarked = tuple(mask & 0x3FF for mask in marks)
            assert deal.board.review(unmarked).complete == (not broken)
            seen |= broken
    assert seen == set(RULE_OF.values())


def test_finishing_needs_every_digit_and_all_shading_but_no_unshaded_marks():
    board, solution, *_ = dealt("medium")
    unmarked = tuple(mask & 0x3FF for mask in solution)
    assert board.review(unmarked).complete
    assert board.words.nudge(unmarked) is None
    for cell, mask in enumerate(unmarked):
        no_digit = (*unmarked[:cell], mask & 1, *unmarked[cell + 1 :])
        assert not board.review(no_digit).complete
        assert board.words.nudge(no_digit) is None
        if mask & 1:
            no_shading = (*unmarked[:cell], mask ^ 1, *unmarked[cell + 1 :])
            assert not board.review(no_shading).complete
            assert "shading is missing" in str(board.words.nudge(no_shading))


def test_each_published_near_miss_breaks_its_one_rule():
    named = {
        "connectivity": rules.CUT_OFF,
        "diagonal_touch": rules.TOUCHING,
        "circle_distinct": rules.CIRCLE_REPEAT,
        "difference": rules.TOO_CLOSE,
        "2x2": rules.BARE_BLOCK,
    }
    misses = [record for record in published("four-by-four") if record.get("near_miss")]
    assert misses
    for record in misses:
        found = PUZZLE.from_json(record).board.review(marks_of(record["near_miss"]))
        expected = {code for rule, code in named.items() if rule in record["name"]}
        assert {fault.code for fault in found.faults} == expected
        assert not found.complete
