from random import Random

import pytest

from game.engine.hints import explain
from game.engine.puzzle import LEVELS
from tests.four_by_four.boards import assert_readable, dealt, is_true, sound_position


@pytest.mark.parametrize("level", LEVELS)
def test_hints_finish_a_generated_board_with_the_ladder_alone(level):
    deal = dealt(level)
    keys = {technique.key for technique in deal.board.techniques()}
    for start in (deal.board.givens, sound_position(deal, Random(level))):
        written = list(start)
        for step in explain(deal.board, deal.solution, start):
            assert step.technique in keys
            assert is_true(step, deal.solution)
            assert_readable(deal.board, step)
            for cell, value in step.places:
                written[cell] |= 1 << value
        assert tuple(written) == deal.solution
