import pytest

from tests.browser.boards import JOURNAL, stock_as_journal
from tests.browser.server import PATH, Server
from tests.browser.tablet import SITE, TABLET, Tab, chromium

# No test runs long enough to win back the time of optimising Python's WebAssembly.
THRIFTY = ("--disable-gpu", "--js-flags=--liftoff-only")
NAME = "games.test"  # stands for this machine, and is no secure context
# The first is the same engine without a browser's own windows, which cost as much as a page.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")


@pytest.fixture(scope="session")
def browser():
    assert (SITE / "index.html").exists(), "build the site first: make test-web does"
    with chromium(
        *THRIFTY, f"--host-resolver-rules=MAP {NAME} 127.0.0.1", programs=PROGRAMS
    ) as browser:
        yield browser


@pytest.fixture
def server():
    server = Server(SITE)
    yield server
    server.close()


@pytest.fixture
def device(browser, server):
    """Makes a fresh profile, and returns a function that opens a tab in it.

    It comes with a stock of boards and keeps no offline copy, unless it is a `first_visit`.
    """
    contexts, tabs, strays = [], [], []

    def make(script="", first_visit=False, **options):
        if not first_visit:
            journal = {"name": JOURNAL, "value": stock_as_journal()}
            origin = {"origin": server.url.removesuffix(PATH), "localStorage": [journal]}
            options = {"storage_state": {"origins": [origin]}, "service_workers": "block"} | options
        contexts.append(context := browser.new_context(**TABLET | options))
        context.add_init_script(script)
        context.on(
            "request",
            lambda asked: (
                asked.url.startswith((server.url, "blob:", "data:")) or strays.append(asked.url)
            ),
        )

        def new_tab():
            tabs.append(Tab(context, server.url))
            return tabs[-1]

        return new_tab

    yield make
    for context in contexts:
        context.close()
    assert strays == [] and [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def tab(device):
    return device()()


@pytest.fixture
def offline_tab(device):
    """One that will keep an offline copy."""
    return device(service_workers="allow")()
