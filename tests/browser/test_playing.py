"""Playing in a page."""

import io
import time

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from game.engine.marks import SHADED
from game.jobs.tasks import make_rush_board
from game.puzzles import puzzle_named
from game.ui.scenes.rush.ending import DEAF_SECONDS
from tests.browser.boards import BLANKS, SMALL, SUDOKU, dealt
from tests.browser.tablet import PHONE
from tests.browser.test_apple import AS_A_MAC, touch_points
from tests.window.machine import until

IPAD = {"script": touch_points(5), "user_agent": AS_A_MAC}


@pytest.mark.parametrize(
    ("board", "screen"), [(SMALL, PHONE), (SUDOKU, IPAD)], ids=["phone", "iPad"]
)
def test_a_round_by_touch_alone_to_a_name_that_outlasts_a_reload(device, board, screen):
    """An iPad's user agent, keys on a phone from the start, and a name by touch."""
    tab = device(**screen)().open(**board)
    tab.tap("start")
    for name in ("key-1", "key-0", "erase"):
        expect(tab.twin(name)).to_be_in_viewport(ratio=1)
    tab.solve(dealt(board))
    tab.tap("name", "letter-J", "letter-X", "erase", "letter-O", "letter-O")
    expect(tab.twin("name")).to_have_text("Your name: JOO")
    expect(tab.twin("name")).to_be_in_viewport(ratio=1)
    tab.tap("save")
    tab.shows("1, JOO, ")
    assert tab.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    tab.open().tap("hall")
    tab.shows("1, JOO, ")


def test_the_lesson_then_a_hint(tab):
    tab.open().tap("lesson")
    for beat in puzzle_named("doppelblock").guide().lesson.beats:
        tab.says(str(beat.text))
        tab.put(*beat.mark)
    tab.tap("onward", "start", "hint")
    for said in ("Where to look", "in brackets"):
        tab.says(said)
        tab.tap("hint")
    expect(tab.twin("undo")).to_be_enabled()


def test_touch_mouse_and_keys_in_turn_each_act_once_and_fingers_at_once(tab):
    first, second, third, fourth = BLANKS[:4]
    tab.open(**SMALL).tap("start")
    tab.put(first, 1)
    for name in (f"square-{second}", "key-2"):
        tab.page.mouse.click(*tab.centre(name))
    tab.tap(f"square-{third}")
    tab.page.keyboard.press("x")
    palm = tab.centre("card")
    tab.touch("Start", palm)
    for name in (f"square-{fourth}", "key-3"):
        tab.touch("Start", palm, tab.centre(name))
        tab.touch("End", tab.centre(name), first=1)
    tab.touch("End")
    for cell, what in {first: "1", second: "2", third: "shaded", fourth: "3"}.items():
        tab.holds(cell, what)


def test_no_drag_scrolls_or_reloads_and_hiding_the_page_in_mid_touch_breaks_nothing(device):
    tab = device(**PHONE)().open(**SMALL)
    tab.tap("start")
    tab.put(BLANKS[0], 1)
    tab.page.evaluate("window.stillHere = true")
    for x, y in [(180, 2), (2, 200), (358, 200), tab.centre("square-12")]:
        tab.touch("Start", (x, y))
        for down in range(20, 400, 60):
            tab.touch("Move", (x, y + down))
        tab.touch("End")
    assert tab.page.evaluate("[stillHere, scrollY, getSelection().toString()]") == [True, 0, ""]
    tab.touch("Start", tab.centre("key-2"))
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tab.touch("End")
    expect(tab.twin("undo")).to_be_enabled()
    tab.tap("menu", "home", "classic", "play", "continue")
    tab.holds(BLANKS[0], "1")
    tab.tap("undo")
    expect(tab.twin("undo")).to_be_disabled()


def test_the_picture_is_sharp_inside_the_safe_area_and_follows_a_rotation(device):
    tab = device(viewport={"width": 1376, "height": 1032}, device_scale_factor=2)()
    tab.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 24, "bottom": 20}})
    tab.open(**SMALL).tap("start")
    for cell, (width, height) in zip(BLANKS, [(1376, 1032), (1032, 1376)], strict=False):
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.wait_for_function(
            f"canvas.width == {2 * width} && canvas.height == {2 * (height - 44)}"
        )
        assert tab.page.locator("canvas").bounding_box() == {
            "x": 0,
            "y": 24,
            "width": width,
            "height": height - 44,
        }
        tab.page.wait_for_timeout(300)  # for the twins to follow
        tab.put(cell, SHADED)
        tab.holds(cell, "shaded")


def test_the_address_turns_the_picture_and_touch_with_it(tab):
    tab.open(**SMALL, rotate=90).tap("start")
    assert tab.centre("square-0")[0] > tab.centre("square-20")[0]
    tab.put(BLANKS[0], 1)
    tab.holds(BLANKS[0], "1")


HEARD = """
window.heard = 0;
const source = AudioBufferSourceNode.prototype, start = source.start;
source.start = function () { window.output = this.context; heard++; start.call(this); };
"""


def test_sound_comes_with_the_first_touch(device):
    tab = device(HEARD, service_workers="allow")().open()
    tab.await_offline_copy()
    tab.tap("classic")
    tab.page.wait_for_function("heard >= 1 && output.state == 'running'")


def test_refused_sound_never_blocks_play(device):
    tab = device("window.AudioContext = class { constructor() { throw new Error('no'); } }")()
    tab.open(**SMALL).tap("start")
    tab.holds(BLANKS[0], "empty")


PAD = """
const buttons = Array.from({length: 16}, () => ({pressed: false}));
window.pad = {index: 0, mapping: "standard", axes: [0, 0], buttons};
navigator.getGamepads = () => [pad];
const frame = () => new Promise(requestAnimationFrame);
window.twoFrames = () => frame().then(frame);
"""


def test_a_gamepad_and_then_a_keyboard_play_and_the_readers_focus_follows(device):
    tab = device(PAD)().open(**SMALL)
    tab.twin("start").wait_for()
    for change in ["buttons[0].pressed", "axes[0]", "buttons[13].pressed"]:
        tab.page.evaluate(
            f"pad.{change} = 1; twoFrames().then(() => (pad.{change} = 0, twoFrames()))"
        )
    expect(tab.twin("square-6")).to_be_focused()
    for key in ["ArrowUp", "ArrowLeft", *["ArrowRight"] * BLANKS[0], "Numpad2"]:
        tab.page.keyboard.press(key)
    tab.holds(BLANKS[0], "2")
    tab.page.keyboard.press("Control+z")
    tab.holds(BLANKS[0], "empty")


def test_a_screen_reader_plays_by_names_alone(tab):
    def press(name):
        tab.page.get_by_role("button", name=name, exact=True).evaluate("(twin) => twin.click()")

    tab.open()
    press("Hall of Fame")
    tab.shows("Nobody is here yet")
    press("Back")
    press("Settings")
    expect(tab.page.get_by_role("button", name="Sound", pressed=True)).to_be_attached()
    assert tab.twin("quit").count() == tab.twin("fullscreen").count() == 0
    tab.open(**SMALL)
    press("Start")
    for cell in BLANKS[:2]:
        square = f"Row {cell // 5 + 1}, column {cell % 5 + 1}"
        press(f"{square}, empty")
        press("1")
    tab.says("Row 1 repeats 1")
    tab.twin(f"square-{BLANKS[3]}").focus()
    tab.page.keyboard.press("2")
    tab.holds(BLANKS[3], "2")
    tab.page.get_by_role("button", name="Menu").press("Enter")
    expect(tab.page.locator("#twins > :focus")).to_be_attached()
    tab.twin("home").wait_for()
    tab.page.go_back()
    press(f"{square}, 1, breaks a rule")
    press("Shade")
    expect(tab.page.get_by_role("button", name=f"{square}, shaded")).to_be_attached()


def test_the_hint_on_installing_comes_once(device):
    tab = device(**IPAD)().open()
    tab.shows("Add to Home Screen")
    assert tab.devtools.send("Page.getAppManifest")["errors"] == []
    assert "To install" not in tab.reload().page.locator("#twins").text_content()


def test_at_rest_the_page_asks_for_no_frames(device):
    counting = """window.asked = 0; const real = requestAnimationFrame;
        window.requestAnimationFrame = (then) => (asked++, real(then));"""
    tab = device(counting)().open()
    tab.page.wait_for_timeout(1000)
    before = tab.page.evaluate("asked")
    tab.page.wait_for_timeout(2000)
    assert tab.page.evaluate("asked") == before > 0


def test_a_rush_through_a_reload_and_a_code_made_by_the_worker(device):
    tab = device(service_workers="allow")().open(mode="rush", seed="web")
    tab.await_offline_copy()
    tab.tap("start")
    for number in range(2):
        tab.shows(f"Solved {number}, score")
        tab.shows(", empty")
        tab.solve(make_rush_board("doppelblock", "web", number))
    tab.shows("Solved 2, score")
    tab.reload()
    tab.shows("Solved 2, score")
    tab.tap("menu", "yes")
    tab.shows("Your first Rush")
    tab.reload().shows("Your first Rush")
    time.sleep(DEAF_SECONDS)
    tab.tap("name", "letter-R", "save")
    tab.shows("1, R, ")
    tab.open(**(no_givens := {"size": 6, "level": "hard", "seed": "web"})).tap("start")
    tab.solve(dealt(no_givens))
    assert until(lambda: scanned(tab), "the code") == dealt(no_givens).board.link()


def scanned(tab):
    picture = Image.open(io.BytesIO(tab.page.screenshot()))
    return "".join(code.text for code in zxingcpp.read_barcodes(picture))
