"""Links go to and from another program, through the X server's clipboard."""

import subprocess

from game.engine.dealing import BoardKind
from tests.window.machine import need, running, until
from tests.window.session import SMALL_BOARD, printed

WINDOW = ("--window", "800x480")
XCLIP = ("xclip", "-selection", "clipboard")


def copy(stack, desktop, text):
    need("xclip")
    owner = stack.enter_context(running(*XCLIP, "-quiet", env=desktop.env, stdin=subprocess.PIPE))
    owner.stdin.write(text.encode())
    owner.stdin.close()
    until(lambda: desktop.ask(*XCLIP, "-out") == text.encode(), "xclip")


def test_the_link_of_a_round_is_copied(desktop, launch):
    need("xclip")
    game = launch(desktop, *WINDOW)
    desktop.keys("Return", "ctrl+c")
    link = game.until(lambda: desktop.ask(*XCLIP, "-out"), "the clipboard")
    assert link.decode() == printed("generate", *SMALL_BOARD)[0]["link"]


def test_a_pasted_link_is_played_and_a_pasted_name_saved(stack, desktop, launch):
    link = printed("generate", "--size", 5, "--level", "easy", "--seed", "other")[0]["link"]
    copy(stack, desktop, f"{link}\n")
    twin = {"kind": BoardKind("doppelblock", 5, "easy"), "seed": "other"}
    game = launch(desktop, *WINDOW, board=(), twin=twin)
    desktop.keys("ctrl+v")
    game.press("Return")
    game.type_marks()
    game.await_screen("Solved")
    copy(stack, desktop, "Zoë")
    desktop.keys("ctrl+v", "Return")
    assert game.await_names() == ["Zoë"]
    assert [(score["level"], score["link"]) for score in game.scores()] == [("custom", link)]
