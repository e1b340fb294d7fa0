"""Addresses, sharing and pasting, and a page that cannot start."""

import io
import json
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from game.engine.board import Byline
from game.puzzles import set_link
from game.puzzles.foreign import links
from game.puzzles.reading import read_boards
from tests.browser.boards import BLANKS, SMALL, dealt
from tests.browser.tablet import PHONE
from tests.cli.test_print import pages_of, scanned
from tests.shared import ROOT
from tests.window.machine import until

LINK = dealt(SMALL).board.link()
WAYS = """
window.ways = (share, write) => {
    const end = (how) => async (what) => {
        if (how != "works") throw new DOMException("", how);
        window.got = what.url ?? what;
    };
    window.got = null;
    Object.defineProperty(navigator, "share", {value: share && end(share), configurable: true});
    const clipboard = write && {writeText: end(write), readText: end(write)};
    Object.defineProperty(navigator, "clipboard", {value: clipboard, configurable: true});
};"""


def test_sharing_takes_the_best_way_there_is_and_never_claims_what_did_not_happen(device):
    tab = device(WAYS)().open(board=LINK)
    tab.tap("start")
    field, notice = tab.page.get_by_role("textbox"), tab.page.locator("#news")

    def share(*ways):
        tab.page.evaluate(f"ways(...{json.dumps(ways)})")
        tab.tap("menu", "share", "link")
        tab.twin("menu").wait_for()
        return tab.page.evaluate("got")

    address = share("works", "works")
    assert address.startswith(tab.url) and read_boards(address)[0].board == dealt(SMALL).board
    assert share("AbortError", "works") is None
    expect(field).to_be_hidden()
    for clipboard in (None, "NotAllowedError"):
        assert share(None, clipboard) is None
        expect(field).to_have_value(address)
        tab.page.get_by_role("button", name="Done").tap()
    assert "copied" not in notice.text_content()
    assert share("NotAllowedError", "works") == address
    tab.says("Link copied")


def codes_on(tab):
    return zxingcpp.read_barcodes(Image.open(io.BytesIO(tab.page.screenshot())))


def test_a_challenge_is_scanned_from_one_screen_raced_on_another_and_sent_back(device):
    ann = device(WAYS)().open(**SMALL)
    ann.tap("start")
    ann.solve(dealt(SMALL))
    ann.tap("share")
    ann.shows("Dare a friend")
    (code,) = until(lambda: codes_on(ann), "a code that scans")

    bob = device(WAYS, **PHONE)()
    bob.page.goto(code.text)
    bob.await_game().shows("solved this board in")
    bob.tap("start")
    bob.solve(dealt(SMALL))
    bob.shows("Send back")
    bob.page.evaluate("ways('works')")
    bob.tap("share", "link")
    answer = bob.page.wait_for_function("got").json_value()

    ann.page.goto(answer["text"].split()[-1])
    ann.await_game().shows("Your time: ")


def test_a_link_is_pasted_by_key_by_button_or_by_hand(device):
    tab = device(WAYS, permissions=["clipboard-read", "clipboard-write"])().open()
    tab.page.evaluate("(link) => navigator.clipboard.writeText(link)", LINK)
    tab.page.keyboard.press("Control+v")
    tab.shows("5×5 · CUSTOM")
    tab.tap("menu", "home", "settings", "paste")
    tab.shows("5×5 · CUSTOM")
    tab.page.evaluate("ways()")
    tab.tap("menu", "home", "settings", "paste")
    tab.page.get_by_role("textbox").fill(LINK)
    tab.page.keyboard.press("Enter")
    tab.tap("start")
    tab.holds(BLANKS[0], "empty")


def test_a_bad_address_gets_a_clear_message_on_the_title(tab):
    for options, message in [
        ({"size": "<b>12"}, "Doppelblock comes in sizes 4 to 8, not <b>12."),
        ({"board": LINK[:-9]}, "the link is cut off"),
    ]:
        tab.open(**options).shows(message)
        tab.tap("back")
        expect(tab.twin("play")).to_be_attached()


@pytest.mark.parametrize(
    "lost", ["main.js", "twins.js", "pyodide.asm.wasm", "core.pack", "game.pack"]
)
def test_a_failed_load_gets_a_message_and_a_retry(tab, server, lost):
    server.extra[lost] = None
    tab.visit().halted("could not be loaded")
    server.extra.clear()
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name="Try again").tap()
    tab.await_game().errors.clear()


def test_trying_again_does_not_take_a_short_file_from_the_browsers_cache(tab, server):
    server.extra["game.pack"] = b"only half uploaded"
    server.cached_seconds = 600
    tab.visit().halted("could not be loaded")
    server.extra.clear()
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name="Try again").tap()
    tab.await_game().errors.clear()


def test_a_stalled_load_shows_the_logo_and_bar_and_then_a_retry(tab):
    tab.page.clock.install()
    tab.page.route("**/core.pack", lambda route: None)
    tab.visit()
    expect(tab.page.get_by_role("heading", name="Doppelblock")).to_be_visible()
    tab.page.wait_for_function("progress.value > 0.05")
    tab.page.wait_for_timeout(500)
    tab.page.clock.fast_forward(31_000)
    tab.halted("could not be loaded")
    expect(tab.page.get_by_role("progressbar")).to_be_hidden()


NOTE_PROGRESS = """window.seen = [];
new MutationObserver(() => {
    const [bar, words] = ["progress", "stage-of-loading"].map((id) => document.getElementById(id));
    if (bar && words) seen.push([bar.value, words.textContent]);
}).observe(document, {subtree: true, attributeFilter: ["value"]});"""


def test_the_bar_follows_the_bytes_and_then_each_step_of_starting(device):
    seen = device(NOTE_PROGRESS)().open().page.evaluate("seen")
    values = [value for value, _words in seen]
    assert values == sorted(values) and values[-1] == pytest.approx(1, abs=0.11)
    assert re.fullmatch(r"Loading: \d+%", seen[0][1])
    starting = [value for value, words in seen if words == "Starting the game"]
    assert starting[0] == pytest.approx(0.6), "every byte was expected, and counted"
    assert len(set(starting)) == 4


def test_a_bad_settings_file_is_told(device, server):
    server.extra["config.toml"] = b"pin = 12"
    device()().visit(kiosk="").halted("config.toml: pin must be 4 to 8 digits")


def test_a_link_opened_again_is_its_own_board_whatever_was_played_since(device):
    new_tab = device()
    tab = new_tab().open(board=LINK)
    tab.tap("start", "menu", "home", "classic", "play", "start")
    tab.twin("square-35").wait_for()
    tab.page.close()
    tab = new_tab().open(board=LINK)
    tab.shows("5×5 · CUSTOM")
    tab.shows("Continue old round")


def test_the_manuals_addresses_play(tab):
    manual = (ROOT / "docs" / "tablets.md").read_text(encoding="utf-8")
    for query in re.findall(r"^\?.*", manual, re.MULTILINE):
        tab.page.goto(tab.url + query)
        expect(tab.twin("start")).to_be_attached()


def test_a_board_is_set_and_printed_with_no_network(offline_tab, server):
    tab = offline_tab
    tab.open().await_offline_copy()
    tab.devtools.send("Network.clearBrowserCache")
    server.online = False
    tab.tap("create")
    tab.drop(links(dealt(SMALL).board, None, Byline("月曜 Monday"))["penpa"].encode())
    tab.shows("One solution")
    tab.tap("print")
    with tab.page.expect_download() as download:
        tab.tap("make")
    ((_, text, picture),) = pages_of(download.value.path())
    tab.shows("The browser is downloading it")
    assert "月曜" in text and "Monday" in text and scanned(picture) == {dealt(SMALL).board.link()}


def test_a_sets_address_opens_the_set_and_a_reload_keeps_its_round(tab):
    tab.open(board=set_link.write("<b>Class 7b</b>", [dealt(SMALL)]))
    expect(tab.page.get_by_text("<b>Class 7b</b>")).to_be_attached()
    tab.tap("play", "start")
    tab.twin("square-0").wait_for()
    tab.page.reload()
    tab.tap("menu", "origin")
    expect(tab.twin("board-0")).to_be_attached()
