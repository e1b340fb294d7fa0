"""Whole rounds in a real window, from Start to the Hall of Fame."""

import pytest

from game.engine.dealing import BoardKind
from tests.window.session import SEED, SMALL_BOARD, printed

WINDOW = ("--window", "800x480")
X_PLACE = 53
ZHENYA = ("Shift_L+47", 28, 29, 52)  # Женя on a Russian keyboard


def snake_keys(board):
    """Visits every square, and types a wrong digit on each given."""
    keys, size, needed = [], board["size"], 0
    for row in range(size):
        for step in range(size):
            col = size - 1 - step if row % 2 else step
            right = board["solution"][row][col]
            if board["givens"][row][col] == ".":
                keys.append(X_PLACE if right == "#" else right)
                needed = len(keys)
            else:
                keys.append("2" if right == "1" else "1")
            keys.append("Down" if step == size - 1 else "Left" if row % 2 else "Right")
    return keys[:needed]


def test_keys_sent_as_the_window_appears_play_to_a_cyrillic_name(desktop, launch):
    (board,) = printed("generate", "--seed", SEED)
    desktop.run("setxkbmap", "ru")
    twin = {"kind": BoardKind("doppelblock", 6, "medium"), "seed": SEED}
    game = launch(desktop, *WINDOW, board=("--seed", SEED), twin=twin)
    desktop.keys("Return", *snake_keys(board))
    game.twin.press("enter")
    game.twin.solve_by_keyboard()
    game.await_screen("Solved")
    desktop.keys(*ZHENYA, "Return")
    game.await_names()
    (score,) = game.scores()
    expected = {"name": "Женя", "size": 6, "level": "medium", "hints": 0, "link": board["link"]}
    assert {key: score[key] for key in expected} == expected
    assert game.complaints == ""


@pytest.mark.parametrize(
    "variables",
    [{"SDL_AUDIODRIVER": "no-such-driver"}, {"SDL_MOUSE_TOUCH_EVENTS": "1"}],
    ids=["with no sound device", "with every click also a finger"],
)
def test_a_round_by_mouse(desktop, launch, variables):
    game = launch(desktop, *WINDOW, **variables)
    game.start()
    assert game.tap_to_hall_of_fame("ANNA11") == ["ANNA11"]
    assert game.scores()[0]["link"] == printed("generate", *SMALL_BOARD)[0]["link"]
    assert game.complaints == ""


def test_a_four_by_four_of_circles_alone(desktop, launch):
    words = ("--puzzle", "four-by-four", "--level", "hard", "--seed", SEED)
    twin = {"kind": BoardKind("four-by-four", 9, "hard"), "seed": SEED}
    game = launch(desktop, *WINDOW, board=words, twin=twin)
    assert not any(game.twin.round.board.givens)
    game.press("Return")
    game.type_marks()
    game.await_screen("Solved")
    desktop.keys("B", "o", "Return")
    assert game.await_names() == ["Bo"]
    assert game.scores()[0]["puzzle"] == "four-by-four"
