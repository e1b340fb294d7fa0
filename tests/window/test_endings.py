"""However the program ends, its saves survive and its runner does not."""

import os
import signal
import socket
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

from game.config import Config
from game.ui.options import OPERATOR_EXIT
from tests.window.machine import PATIENCE, until
from tests.window.session import SMALL_TWIN, edits_among, printed

WINDOW = ("--window", "800x480")


def living():
    """The parent of each process that still runs."""
    parents = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, parent = stat.read_text().rpartition(")")[2].split()[:2]
            if state != "Z":
                parents[int(stat.parent.name)] = int(parent)
    return parents


def runner_of(game):
    def children():
        return {pid for pid, parent in living().items() if parent == game.process.pid}

    return game.until(children, "the runner's process")


def await_end_of(pids):
    until(lambda: not pids & living().keys(), "the runner to end")


def test_a_killed_round_goes_on_from_the_top_left_square(desktop, launch):
    game = launch(desktop, *WINDOW)
    game.press("Return")
    game.type_marks(9)
    game.await_moves()
    runner = runner_of(game)
    game.process.kill()
    await_end_of(runner)

    game.twin.scene.field.entry.select(0)
    again = launch(desktop, *WINDOW, board=(), twin=game.twin)
    again.type_marks()
    again.await_screen("Solved")
    desktop.keys("Return")
    assert again.await_names() == ["PLAYER"]
    assert not again.scores()[0]["repeat"]


def test_a_killed_rush_goes_on_with_its_score(desktop, launch):
    asked = {"mode": "rush", "kind": SMALL_TWIN["kind"], "seed": "k"}
    game = launch(desktop, *WINDOW, board=("--mode", "rush", "--seed", "k"), twin=asked)
    game.await_screen("Rush")
    game.press("Return")
    game.await_screen("Rush")
    game.type_marks()
    game.type_marks(2)
    game.await_moves()
    runner = runner_of(game)
    points = game.twin.live.tally.points
    game.process.kill()
    await_end_of(runner)

    game.twin.scene.field.entry.select(0)
    again = launch(desktop, *WINDOW, board=(), twin=game.twin)
    again.press("Escape", "Right", "Return")
    again.await_screen("RushOver")
    desktop.keys("Return")
    assert until(lambda: again.scores("--mode", "rush"), "the score")[0]["score"] == points


def test_a_killed_duel_goes_on_and_leaves_the_unfinished_round(desktop, launch):
    game = launch(desktop, *WINDOW)
    game.press("Return")
    game.type_marks(5)
    game.await_moves()
    game.process.kill()
    shelved = game.saved_moves()
    duel = launch(desktop, *WINDOW, "--mode", "duel", twin={"mode": "duel", **SMALL_TWIN})
    duel.await_screen("DuelSetup")
    duel.press("Return")
    duel.twin.wait(1)
    duel.await_screen("Duel")
    duel.press("d", "1", "Down", "j")
    made = edits_among(duel.twin.live.match.moves)
    assert made
    duel.until(lambda: Counter(duel.saved_moves()) == Counter(shelved + made), "the moves")
    duel.process.kill()

    duel.twin.press("a", "up")  # both cursors start afresh
    launch(desktop, *WINDOW, board=(), twin=duel.twin).await_screen("Duel")
    assert printed("players", "--data-dir", duel.folder / "data")[0]["unfinished"] == 2


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_ends_a_kiosk_with_its_scores_saved(desktop, launch, name):
    game = launch(desktop, "--kiosk", *WINDOW, twin=SMALL_TWIN | {"kiosk": True})
    game.press("Return")
    runner = runner_of(game)
    game.type_marks()
    game.await_screen("Solved")
    game.tap("name", "letter-K", "save")
    game.await_screen("Hall")
    game.process.send_signal(getattr(signal, name))
    assert (game.await_exit(), game.complaints) == (0, "")
    assert [score["name"] for score in game.scores()] == ["K"]
    await_end_of(runner)


def test_closing_the_window_keeps_the_round(stack, desktop, launch):
    stack.enter_context(desktop.window_manager())
    game = launch(desktop, *WINDOW)
    game.start()
    game.tap_marks(2)
    game.await_moves()
    desktop.keys("alt+F4")
    assert (game.await_exit(), game.complaints) == (0, "")
    assert len(game.saved_moves()) == len(game.twin.round.moves) == 2


def test_only_the_operator_closes_a_kiosk(stack, tmp_path, desktop, launch):
    stack.enter_context(desktop.window_manager())
    (tmp_path / "kiosk.toml").write_text('pin = "2580"')
    twin = SMALL_TWIN | {"kiosk": True, "window": (1280, 900), "config": Config(pin="2580")}
    game = launch(desktop, "--kiosk", "--config", "kiosk.toml", twin=twin)
    game.await_screen("Play")
    runner = runner_of(game)
    desktop.keys("alt+F4", "F11")
    game.press("F12", *"2580", "Return")
    game.await_screen("Operator")
    game.tap("exit")
    game.await_screen("Question")
    game.press("Right", "Return")
    assert game.await_exit() == game.twin.ctx.exit_status == OPERATOR_EXIT
    await_end_of(runner)


def test_the_loop_itself_feeds_the_watchdog(desktop, launch, stack, tmp_path):
    line = stack.enter_context(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM))
    line.bind(f"\0{tmp_path.name}{os.getpid()}")
    line.settimeout(PATIENCE)
    launch(desktop, "--kiosk", NOTIFY_SOCKET=f"@{tmp_path.name}{os.getpid()}")
    assert [line.recv(99) for _ in range(2)] == [b"READY=1\nWATCHDOG=1"] * 2
