from contextlib import ExitStack
from itertools import count

import pytest

from tests.tools.driver import Game
from tests.window.machine import running
from tests.window.session import PROGRAM, SMALL_BOARD, SMALL_TWIN, Session
from tests.window.x11 import x_server


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def desktop(stack, tmp_path):
    """Larger than any test's window, and with no window manager."""
    return stack.enter_context(x_server(tmp_path, "Xvfb", "-screen", 0, "1280x900x24"))


@pytest.fixture
def launch(stack, tmp_path):
    """Starts the program, and returns as soon as it has a window.

    `twin` holds the same options as `words`, in the driver's terms.
    """
    numbers = count()

    def launch(screen, *words, board=SMALL_BOARD, twin=SMALL_TWIN, program=PROGRAM, **variables):
        if not isinstance(twin, Game):
            twin = Game(tmp_path / f"twin {next(numbers)}", **twin)
            stack.callback(twin.close)
        command = (*program, "--data-dir", tmp_path / "data", *board, *words)
        env = screen.env | {"SDL_AUDIODRIVER": "dummy"} | variables
        with (tmp_path / "stderr").open("w") as stderr:
            process = stack.enter_context(running(*command, env=env, cwd=tmp_path, stderr=stderr))
        session = Session(process, screen, twin, tmp_path)
        session.await_window()
        return session

    return launch
