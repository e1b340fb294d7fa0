"""What every puzzle has in common."""

import pytest

from game.engine.errors import BadBoard
from game.engine.marks import SHADED_BIT
from game.puzzles import KEYS, module_name
from game.puzzles.reading import read_boards
from tests.shared import ROOT
from tests.ui.boards import CIRCLES, KNOWN


def test_the_puzzles_have_the_same_files_and_folders():
    folders = [ROOT / "game" / "puzzles" / module_name(key) for key in KEYS]
    first, *others = [{path.name for path in folder.glob("[!_]*")} for folder in folders]
    assert "rules.py" in first and all(other == first for other in others)


@pytest.mark.parametrize("text", [KNOWN, CIRCLES], ids=KEYS)
def test_a_given_can_be_set_and_taken_away(text):
    board = read_boards(text)[0].board
    changed = board.with_given(0, 1 << 3).with_given(1, SHADED_BIT)
    assert read_boards(changed.link())[0].board.givens[:2] == (1 << 3, SHADED_BIT)
    assert changed.with_given(0, 0).with_given(1, 0) == board
    with pytest.raises(BadBoard, match="hold"):
        board.with_given(0, 1 << 3 | 1 << 4)


@pytest.mark.parametrize(("text", "clue", "bad"), [(KNOWN, "10", "11"), (CIRCLES, "3?", "12345")])
def test_a_clue_can_be_set_and_taken_away(text, clue, bad):
    board = read_boards(text)[0].board.with_clue(0, None)
    clued = board.with_clue(0, clue)
    assert len(clued.clue_cells) == len(board.clue_cells) + 1 and 0 in clued.clue_cells[0]
    assert clued.with_clue(0, None) == board
    with pytest.raises(BadBoard):
        board.with_clue(0, bad)
