"""Real keymaps. Keys are pressed by their place, as fingers do."""

import pygame
import pytest

from tests.window.session import ARROWS

TOP_ROW, NUMPAD = (10, 11, 12, 19), (87, 88, 89, 90)  # 1, 2, 3 and 0
NUM_LOCK, NUMPAD_ENTER, SHIFT, CONTROL = 77, 104, 50, 37
X_N_Z = {
    "us": (53, 57, 52),
    "fr": (53, 57, 25),
    "de": (53, 57, 29),
    "ru": (53, 57, 52),  # no Latin letters: the English places count
    "us(dvorak)": (56, 46, 61),
}


@pytest.mark.parametrize("layout", X_N_Z)
def test_digits_letters_and_the_numpad(desktop, launch, layout):
    desktop.run("setxkbmap", layout)
    game = launch(desktop, "--window", "800x480")
    keys = [NUMPAD_ENTER]
    game.twin.press("enter")

    def step(*way):
        keys.append(ARROWS[way])
        game.twin.arrow(*way)

    game.twin.walk_to(game.twin.missing()[0].cell, step)
    x, n, z = X_N_Z[layout]
    desktop.keys(*keys, *TOP_ROW, *NUMPAD, NUM_LOCK, *NUMPAD, x, n, TOP_ROW[0], z)
    game.twin.press(*"1230" * 3, *"xn1z")
    assert [move.verb for move in game.twin.round.moves][-3:] == ["erase", "note", "undo"]
    game.await_moves()


def test_a_layout_chosen_in_mid_round_counts_at_once(desktop, launch):
    game = launch(desktop, "--window", "800x480")
    game.press("Return")
    game.type_marks(1)
    game.await_moves()
    desktop.run("setxkbmap", "de")
    desktop.keys(X_N_Z["de"][2])
    game.twin.press("z")
    game.await_moves()


@pytest.mark.parametrize("pause", [0.2, 0], ids=["slowly", "in one frame"])
@pytest.mark.parametrize(
    ("layout", "verb"),
    [("us", "note"), ("de", "note"), ("fr", "write"), ("cz", "write"), ("sk", "write")],
)
def test_shift_makes_a_note_unless_the_digit_needs_it_and_control_always_does(
    desktop, launch, layout, verb, pause
):
    desktop.run("setxkbmap", layout)
    game = launch(desktop, "--window", "800x480")
    game.press("Return")
    game.twin.walk_to(
        game.twin.missing()[0].cell, lambda *way: (desktop.keys(ARROWS[way]), game.twin.arrow(*way))
    )
    for held, digit in ((CONTROL, TOP_ROW[1]), (SHIFT, TOP_ROW[0])):
        desktop.run(
            "xdotool", "keydown", "--delay", 0, held, "sleep", pause, "key", digit, "keyup", held
        )
    game.twin.press("2", mod=pygame.KMOD_LCTRL)
    game.twin.press("1", mod=pygame.KMOD_LSHIFT * (verb == "note"))
    assert [move.verb for move in game.twin.round.moves] == ["note", verb]
    game.await_moves()
