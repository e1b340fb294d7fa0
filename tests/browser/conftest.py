import pytest

from tests.browser.server import Server
from tests.browser.tablet import SITE, TABLET, Tab, chromium


@pytest.fixture(scope="session")
def browser():
    assert (SITE / "index.html").exists(), "build the site first: make test-web does"
    with chromium() as browser:
        yield browser


@pytest.fixture
def server():
    server = Server(SITE)
    yield server
    server.close()


@pytest.fixture
def device(browser, server):
    """Makes a fresh profile, and returns a function that opens a tab in it."""
    contexts, tabs, strays = [], [], []

    def make(script="", **options):
        contexts.append(context := browser.new_context(**TABLET | options))
        context.add_init_script(script)
        context.on(
            "request",
            lambda asked: asked.url.startswith((server.url, "blob:")) or strays.append(asked.url),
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
