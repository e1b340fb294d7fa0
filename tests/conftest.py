import gc

import pytest

from tests.tools.driver import Game
from tests.ui.boards import CIRCLES, KNOWN, deal_of


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test, on any system, sees the language, settings or scores of whoever runs it."""
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in ("XDG_DOWNLOAD_DIR", "WIN_PD_OVERRIDE_DOWNLOADS"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("SUDO_USER", "LC_ALL", "LC_PAPER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture(autouse=True)
def thawed():
    """`play` freezes the collector, which hides objects from Hypothesis in later tests."""
    yield
    gc.unfreeze()


@pytest.fixture
def launch(tmp_path):
    """Starts the game, closing the one before; every launch of a test shares a data folder."""
    running = []

    def start(**options):
        if running:
            options.setdefault("now", running[-1].now)
            running.pop().close()
        running.append(Game(tmp_path / "data", **options))
        return running[-1]

    yield start
    for game in running:
        game.close()


@pytest.fixture
def started(launch):
    def start(board=KNOWN, **options):
        game = launch(board=deal_of(board), **options)
        game.tap("start")
        game.settle()
        return game

    return start


@pytest.fixture
def known(started):
    return started(KNOWN)


@pytest.fixture
def sudoku(started):
    return started(CIRCLES)
