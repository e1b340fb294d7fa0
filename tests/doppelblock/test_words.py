"""What sentences claim, checked against the marks that a player sees."""

import re

import pytest

from game.engine.board import SENTENCE_LIMIT
from game.engine.grid import Grid
from game.engine.marks import SHADED
from game.puzzles.doppelblock import reasons
from game.puzzles.doppelblock.guide.sketch import marks, picture
from tests.doppelblock.test_techniques import sound_positions, steps_on


def told(kinds):
    for size in (6, 7, 8):
        for board, _, grid in sound_positions(size):
            for step in steps_on(board, grid):
                if isinstance(step.reason, kinds):
                    yield step, board.words.why(step), grid


def scene(clue, sketch, struck):
    """Row 1 has the clue. `struck` gives the values crossed out of some cells, 0 for shading."""
    board = picture(clue, "", "").board
    grid = Grid(board.shape, marks(sketch))
    for cell, values in struck.items():
        grid.options[cell] &= ~sum(1 << value for value in values)
    return board, grid


def sentences(*view):
    board, grid = scene(*view)
    return [board.words.why(step) for step in steps_on(board, grid)]


def test_no_reading_is_left_that_a_written_number_rules_out():
    checked = 0
    for step, text, grid in told(reasons.PartNumbers):
        line = [grid.written[cell].bit_length() - 1 for cell in step.cells]
        left = re.search(r"(?:so it is|'s \d+ is) ((?:a lone |[\d+]|, (?=\d)| or )+)", text)
        if left and line.count(SHADED) == 2:
            first, last = (at for at, value in enumerate(line) if value == SHADED)
            inside = {value for value in line[first:last] if value > 0}
            outside = {value for value in line if value > 0} - inside
            for reading in re.findall(r"[\d+]+", left[1]):
                numbers = set(map(int, reading.split("+")))
                if len(numbers) == last - first - 1:
                    assert inside <= numbers and not outside & numbers, text
                    checked += 1
    assert checked > 20


def test_a_number_that_a_crossing_line_rules_out_is_cited():
    assert (
        "Row 1's 1st square can't be shaded: with the 4th it needs 1+4 or 2+3, "
        "but the 2nd square can't be 1, 2, 3 or 4 (column 2 has 1)."
    ) in sentences(5, "....../.1", {1: (2, 3, 4)})


def test_a_failed_pair_mentions_crossing_lines_wherever_it_rests_on_them():
    cited = 0
    for step, text, grid in told(reasons.FailedPairs):
        own = {grid.written[cell] for cell in step.cells}
        for ordinal, barred in re.findall(r"the (\d)\w\w (?:square )?can't be ([\d, or]+)", text):
            peers = grid.shape.peers[step.cells[int(ordinal) - 1]]
            crossing = {grid.written[peer] for peer in peers} - own
            for digit in re.findall(r"\d", barred):
                assert 1 << int(digit) not in own, text
                if 1 << int(digit) in crossing:
                    assert re.search(rf"\(.* ha(s|ve) [^;]*{digit}|numbers count too", text), text
                    cited += 1
    assert cited > 10


@pytest.mark.parametrize(
    ("sketch", "struck", "sentence"),
    [
        (
            ".1..../2",
            {0: (0, 3, 4)},
            "Now row 1, column 1 has a dot, but no number fits it: "
            "row 1 has 1; column 1 has 2; 3 and 4 are crossed out.",
        ),
        (
            "#12#../....3.",
            {5: (3,)},
            "Now row 1 has no room for its 3: "
            "column 5 already has a 3, and it is crossed out in column 6.",
        ),
    ],
)
def test_a_dead_end_says_what_rules_each_number_out(sketch, struck, sentence):
    board, grid = scene(None, sketch, struck)
    assert board.words.why(board.dead_end(grid)) == sentence


def test_a_last_option_says_what_follows_and_where():
    seen = list(told(reasons.LastOption))
    assert seen
    for step, text, grid in seen:
        ((cell, value),) = step.places
        row, column = divmod(cell, grid.shape.size)
        assert f"row {row + 1}, column {column + 1}" in text.lower()
        assert re.search(rf"(Only|must be|is) {value or 'shaded'}\b", text), text


def test_a_shaded_square_is_not_called_one():
    assert (
        "1 can only be a lone 1, so one square lies between row 1's shaded pair. "
        "One shaded square is in column 6, which fixes the other."
    ) in sentences(1, ".....#", {})


def test_the_sign_for_shading_is_explained_wherever_there_is_room():
    texts = [text for _, text, _ in told(reasons.AllFillings | reasons.FailedPairs) if "■" in text]
    assert texts
    for text in texts:
        assert "■ is " in text or len(text + " ■ is shaded.") > SENTENCE_LIMIT, text
