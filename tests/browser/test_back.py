"""The browser's own Back, which in Chromium skips a page that it takes to be trapping its user."""

import pytest

from tests.window.machine import until


class Bystander:
    """Playwright's own calls each count as a touch, which would hide the fault. These do not."""

    def __init__(self, tab):
        self._tab = tab
        self.skipped = []
        tab.devtools.on("Audits.issueAdded", self._heard)
        tab.devtools.send("Audits.enable")

    def _heard(self, event):
        if "NavigationEntryMarkedSkippable" in str(event):
            self.skipped.append(event)

    def value(self, expression):
        answer = self._tab.devtools.send("Runtime.evaluate", {"expression": expression})
        return answer["result"].get("value")

    def await_twin(self, name):
        until(lambda: self.value(f"""!!document.querySelector('[data-name="{name}"]')"""), name)

    def await_entry(self, state):
        until(lambda: self.value("history.state") == state, f"the entry {state}")


@pytest.fixture
def bystander(tab):
    return Bystander(tab)


def test_each_back_closes_one_screen_and_the_last_leaves(tab, server, bystander):
    server.extra["before.html"] = b"<!doctype html>"
    tab.page.goto(f"{server.url}before.html")
    tab.open().tap("settings", "backup")
    tab.twin("choose").wait_for()
    for twin, entry in [("backup", "deep"), ("play", None)]:
        bystander.value("history.back()")
        bystander.await_twin(twin)
        bystander.await_entry(entry)
    assert bystander.skipped == []

    tab.tap("settings", "back")
    bystander.await_twin("play")
    bystander.await_entry(None)
    bystander.value("setTimeout(() => history.back(), 200)")  # once this call has its answer
    tab.page.wait_for_url("**/before.html")


def test_chromium_does_tell_of_an_entry_that_it_will_skip(tab, server, bystander):
    server.extra["trap.html"] = b"<!doctype html><script>history.pushState(1, '')</script>"
    tab.page.goto(f"{server.url}trap.html")
    until(lambda: bystander.value("1") and bystander.skipped, "Chromium's warning")
