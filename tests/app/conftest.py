import pytest

from tests.tools.desk import Desk


@pytest.fixture
def device(tmp_path):
    """Opens the game, with no screen, on a folder of that name."""
    return lambda name="home", **details: Desk(tmp_path / name, **details)


@pytest.fixture
def desk(device):
    return device()
