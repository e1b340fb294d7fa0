"""The boards that ship as data."""

from collections import Counter

import pytest

from game.engine.board import LEVELS
from game.engine.dealing import BoardKind
from game.puzzles import KEYS
from game.puzzles.collection import COLLECTION, RESERVE, boards_in, chapters, reserve_of
from game.text.languages import language_of
from tests.doppelblock import oracle
from tests.four_by_four.oracle import open_squares, sat_solutions
from tools.collection.__main__ import IN_RESERVE, SLOW_KINDS
from tools.collection.ideas import IDEAS
from tools.collection.study import Study

OPEN_SQUARES = {"easy": 0, "medium": 2}


def confirm(deal):
    board, solution, level, effort, _ = deal
    assert board.grade() == (level, effort)
    if board.puzzle == "doppelblock":
        assert oracle.sat_solutions(board) == [oracle.plain(solution)]
    else:
        assert sat_solutions(board.circles, board.givens) == [solution]
        least = OPEN_SQUARES.get(level, 8)
        assert len(open_squares(board.circles, solution, least)) >= least


def test_there_are_sixty_titled_boards_in_chapters_from_easy_to_master():
    boards = boards_in(COLLECTION)
    assert [board.title for board in boards] == [idea.title for idea in IDEAS]
    assert len({board.title for board in boards}) == len({board.solution for board in boards}) >= 60
    for puzzle in KEYS:
        assert [{one.level for one in chapter.boards} for chapter in chapters(puzzle)] == [
            {level} for level in LEVELS
        ]


@pytest.mark.parametrize("idea", IDEAS, ids=lambda idea: idea.title)
@pytest.mark.sweep
def test_each_board_has_its_idea_its_level_and_one_solution(idea):
    deal = next(board.deal for board in boards_in(COLLECTION) if board.title == idea.title)
    assert idea.holds(Study(deal))
    confirm(deal)


def test_an_idea_does_not_hold_of_just_any_board():
    studies = [Study(board.deal) for board in boards_in(COLLECTION)]
    held = Counter(idea.title for idea in IDEAS for study in studies if idea.holds(study))
    assert sum(held.values()) < 1.6 * len(IDEAS)


def test_a_chapter_is_the_same_set_in_every_language():
    english, german = (chapters(KEYS[0], language_of(code))[0] for code in ("en", "de"))
    assert english.id == german.id
    assert (english.boards[1].title, german.boards[1].title) == ("All threes", "Lauter Dreien")


@pytest.mark.parametrize("kind", SLOW_KINDS, ids=str)
@pytest.mark.sweep
def test_each_slow_kind_has_a_reserve(kind):
    reserve = list(reserve_of(kind))
    assert len(reserve) == IN_RESERVE
    for turns in reserve:
        confirm(turns[-1])


def test_the_reserve_has_nothing_else():
    assert len(boards_in(RESERVE)) == IN_RESERVE * len(SLOW_KINDS)
    assert not list(reserve_of(BoardKind("four-by-four", 9, "hard", technique="low-high")))
