import pytest

from game.host import clock
from tests.cli.conftest import cli  # noqa: F401
from tests.host.hosting import in_this_process
from tests.host.postgres import postgres


@pytest.fixture(scope="session")
def cluster():
    with postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """None stands for SQLite."""
    is_sqlite = request.param == "sqlite"
    return None if is_sqlite else request.getfixturevalue("cluster").new_database()


@pytest.fixture
def client(tmp_path, database_url):
    with in_this_process(tmp_path, database_url) as client:
        yield client


@pytest.fixture
def one_host(tmp_path):
    """For what no database has a part in."""
    with in_this_process(tmp_path) as client:
        yield client


@pytest.fixture
def later(monkeypatch):
    """Puts the host's clock forward by so many milliseconds."""

    def advance(millis):
        before = clock.now
        monkeypatch.setattr(clock, "now", lambda: before() + millis)

    return advance
