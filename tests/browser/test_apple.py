"""An iPad, as closely as Chromium can play one: its names for itself, and its share sheet."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.boards import SMALL
from tests.browser.tablet import SITE
from tests.tools.desk import Desk

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.4 Safari/605.1.15"
AS_A_MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT}"
AS_AN_IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) {WEBKIT}"
INSTALLED = "navigator.standalone = true;"
WASM_GC = {"trampoline_call", "JsvError_Check"}  # what the two modules that use it export

# It goes before python.js, which both the page and the worker run.
NOTE_EXPORTS = b"""
globalThis.exported = [];
{
    const note = (instance) => (exported.push(...Object.keys(instance.exports)), instance);
    const {instantiate} = WebAssembly;
    WebAssembly.instantiate = async (...given) => note(await instantiate(...given));
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
        construct: (Instance, given) => note(new Instance(...given)),
    });
}
"""
# Each call takes the next answer: the name of an error, or "" to keep the file.
SHARE_SHEET = """window.shared = [];
navigator.share = async ({files: [file]}) => {
    const answer = answers.shift();
    if (answer) throw new DOMException("", answer);
    shared.push({name: file.name, type: file.type, text: await file.text()});
};"""


def touch_points(count):
    return f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {count}}});"


@pytest.mark.parametrize(
    ("agent", "fingers", "used"),
    [(AS_A_MAC, 5, set()), (AS_AN_IPHONE, 5, set()), (AS_A_MAC, 0, WASM_GC)],
    ids=["iPad", "iPhone", "Mac"],
)
def test_only_apples_touch_devices_do_without_wasm_gc(device, server, agent, fingers, used):
    server.extra["python.js"] = NOTE_EXPORTS + next(SITE.glob("*/python.js")).read_bytes()
    tab = device(touch_points(fingers), user_agent=agent)()
    tab.open(size=4, level="easy", seed="made by the worker").tap("start")
    (worker,) = tab.page.workers
    assert set(tab.page.evaluate("exported")) & WASM_GC == used
    assert set(worker.evaluate("exported")) & WASM_GC == used
    assert "native code" in tab.page.evaluate("String(WebAssembly.compile)")


def test_an_installed_app_shares_its_files_and_says_only_what_happened(device, tmp_path):
    tab = device(INSTALLED + touch_points(5) + SHARE_SHEET, user_agent=AS_A_MAC)().open()
    downloads = []
    tab.page.on("download", lambda download: downloads.append(download))
    tab.tap("settings", "backup")

    def export(*answers):
        tab.page.evaluate("(given) => window.answers = given", answers)
        tab.tap("export-0")

    def told(heading, text):
        tab.shows(heading)
        tab.shows(text)
        tab.tap("back")
        tab.twin("export-0").wait_for()

    def press(name):
        tab.page.locator("#dialog").get_by_role("button", name=name).tap()

    export("AbortError")
    told("Nothing was exported", "You chose no place")
    export("NotAllowedError")
    press("Cancel")
    told("Nothing was exported", "You chose no place")
    export("NotAllowedError", "NotAllowedError")
    press("Save the file")
    told("Nothing was exported", "would not open its share sheet")
    assert tab.page.evaluate("shared") == []

    export("NotAllowedError", "")  # the tap was too long ago
    press("Save the file")
    told("Exported", "the place that you chose")
    (file,) = tab.page.evaluate("shared")
    (tmp_path / file["name"]).write_text(file["text"], encoding="utf-8")
    assert Desk(tmp_path / "desktop").take(tmp_path / file["name"]).entries == 0

    tab.page.evaluate("() => { navigator.share = undefined }")
    export()
    told("Nothing was exported", "would not open its share sheet")
    assert downloads == []

    tab.page.evaluate("() => { navigator.share = () => new Promise(() => {}) }")
    export()
    tab.shows("Working…")
    expect(tab.page.locator("#twins")).not_to_contain_text("USB")
    tab.tap("back")
    tab.twin("left_handed").wait_for()


@pytest.mark.parametrize(
    ("query", "start"),
    [
        ("kiosk&rotate=90&language=de", "?kiosk&rotate=90&language=de"),
        ("kiosk=0", ""),
        ("seed=a-friends-link", ""),
    ],
)
@pytest.mark.parametrize("agent", [AS_A_MAC, None], ids=["Safari", "Chrome"])
def test_the_manifest_is_right_before_any_module_has_run(device, server, query, start, agent):
    tab = device(user_agent=agent)()
    server.extra["main.js"] = b""
    tab.page.goto(f"{server.url}?{query}")
    found = tab.devtools.send("Page.getAppManifest")
    assert tab.page.locator("head > link[rel=manifest]").count() == 1
    assert found["errors"] == []
    start_url = json.loads(found["data"]).get("start_url")
    assert agent or start_url, "Chrome would not install it"
    assert not agent or found["url"].startswith(server.url), "Safari gets a plain file"
    installed = urljoin(found["url"], start_url) if start_url else tab.page.url
    assert installed == server.url + start


NO_LOOKBEHIND = """window.RegExp = new Proxy(RegExp, {construct(RegExp, given) {
    if (given[0] === "(?<=a)b") throw new SyntaxError("invalid group specifier name");
    return new RegExp(...given);
}});"""


@pytest.mark.parametrize(
    ("script", "agent", "too_old"),
    [
        (NO_LOOKBEHIND, AS_A_MAC.replace("18.4", "16.3"), True),
        ("", AS_A_MAC.replace("18.4", "16.4"), False),
        ("delete window.WebAssembly", AS_A_MAC, True),  # Lockdown Mode
        ("", "Mozilla/5.0 (Linux; Android 10) Chrome/111.0.0.0 Safari/537.36", True),
        ("", "Mozilla/5.0 (Linux; Android 10) Chrome/112.0.0.0 Safari/537.36", False),
        ("", "Mozilla/5.0 (Android 13; rv:109.0) Gecko/113.0 Firefox/113.0", True),
        ("", "Mozilla/5.0 (Android 13; rv:109.0) Gecko/114.0 Firefox/114.0", False),
    ],
    ids=["Safari 16.3", "Safari 16.4", "locked", "Chrome 111", "112", "Firefox 113", "114"],
)
def test_a_browser_that_is_too_old_is_told_what_it_needs(device, server, script, agent, too_old):
    server.extra["main.js"] = b"document.title = 'started'"
    tab = device(script, user_agent=agent)().visit(**SMALL)
    if too_old:
        tab.halted("Safari 16.4, Chrome 112 or Firefox 114")
    else:
        expect(tab.page).to_have_title("started")
