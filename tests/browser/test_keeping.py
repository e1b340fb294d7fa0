"""Nothing is lost: through kills, second tabs, refused storage, no network and updates."""

import io
import shutil
from contextlib import suppress

import pygame
import pytest
from playwright.sync_api import Error, expect

from game.play.results import Table
from tests.browser.boards import BLANKS, SMALL, dealt
from tests.browser.tablet import SITE
from tests.tools.desk import Desk

STORED_FILES = """async () => {
    const done = (asked) => new Promise((then) => (asked.onsuccess = () => then(asked.result)));
    const [{name}] = await indexedDB.databases();
    const database = await done(indexedDB.open(name));
    const files = database.transaction("FILE_DATA").objectStore("FILE_DATA");
    const [paths, entries] = await Promise.all([files.getAllKeys(), files.getAll()].map(done));
    const bytes = (at) => [...new Uint8Array(entries[at].contents)];
    return paths.map((path, at) => [path.split("/").pop(), bytes(at)]);
}"""


def finish(tab):
    tab.solve(dealt(SMALL))
    tab.tap("name", "letter-A", "save")
    tab.shows("1, A, ")


def test_a_tab_killed_straight_after_a_move_resumes_and_can_still_set_a_best(device, tmp_path):
    new_tab = device("window.skew = 0; const now = Date.now; Date.now = () => now() + skew;")
    tab = new_tab().open(**SMALL)
    tab.tap("start", "pencil-note")
    tab.put(BLANKS[0], 3)
    tab.tap("pencil-note")
    # From here on nothing reaches IndexedDB, so the kill cannot come too late.
    tab.page.evaluate("""IDBObjectStore.prototype.put = () => ({});
        Object.defineProperty(IDBTransaction.prototype, "oncomplete", {set() {}}); null""")
    tab.put(BLANKS[1], 2)
    with tab.page.expect_event("crash"), suppress(Error):
        tab.page.goto("chrome://kill")
    tab = new_tab().open(**SMALL)
    tab.holds(BLANKS[0], "empty, noted as 3")
    tab.holds(BLANKS[1], "2")
    tab.tap("undo")
    tab.page.evaluate("skew = 600_000")  # as after a sleep, through which performance.now() stands
    tab.shows("10:")
    tab.solve(dealt(SMALL))
    tab.shows("NEW BEST!")
    tab.tap("name", "letter-A", "save")
    tab.shows("1, A, ")
    for name, data in tab.page.evaluate(STORED_FILES):
        (tmp_path / name).write_bytes(bytes(data))
    desktop = Desk(tmp_path)
    assert 600_000 < desktop.best(Table("doppelblock", 5, "easy")) < 900_000
    assert desktop.store.take_warning() is None


@pytest.mark.parametrize("locks", [True, False], ids=["https", "plain http"])
def test_a_second_tab_never_overwrites_the_first(device, locks):
    new_tab = device("" if locks else "delete Navigator.prototype.locks")
    first = new_tab().open(**SMALL)
    first.tap("start")
    first.put(BLANKS[0], 1)
    second = new_tab().visit()
    if locks:
        second.halted("open in another tab")
        first.put(BLANKS[1], 2)
        second.page.get_by_role("button", name="Play here instead").tap()
    first.halted("gone on in another tab")
    second.holds(BLANKS[0], "1")
    second.holds(BLANKS[1], "2" if locks else "empty")
    second.put(BLANKS[2], 3)
    if locks:
        first.page.reload()
        first.halted("open in another tab")
        second.page.close()
        first.holds(BLANKS[2], "3")


REFUSALS = {
    "denied": """const get = () => { throw new DOMException("denied", "SecurityError"); };
        Object.defineProperties(window, {indexedDB: {get}, localStorage: {get}});""",
    "full": """IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError"); };""",
}


@pytest.mark.parametrize("refusal", REFUSALS)
def test_with_storage_refused_play_goes_on_with_one_warning(device, refusal):
    tab = device(REFUSALS[refusal])().open(**SMALL)
    tab.says("not keeping data")
    tab.tap("start")
    finish(tab)
    tab.shows("not saved")
    (warning,) = tab.warnings
    assert "not keeping data" in warning


def test_after_one_visit_it_all_works_with_no_network(device, server):
    new_tab = device(
        "navigator.storage.persist = async () => (window.asked = true)", first_visit=True
    )
    tab = new_tab().open()
    tab.await_offline_copy()
    assert tab.page.evaluate("asked")
    tab.devtools.send("Network.clearBrowserCache")
    tab.page.close()
    server.online = False
    tab = new_tab().open(puzzle="four-by-four", level="hard")
    expect(tab.twin("key-9")).to_be_attached()
    tab.tap("menu", "home", "play", "menu", "home")
    tab.drop(dealt(SMALL).board.link().encode("utf-16"))
    tab.tap("start")
    finish(tab)


OUTCOME_OF_UPDATE = """async () => {
    const {installing} = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing.state;
}"""


def publish_another_release(server, folder):
    (old,) = SITE.glob("release-*")
    shutil.copytree(SITE, folder)
    (folder / old.name).rename(folder / "release-next")
    for path in folder.glob("*.*"):
        path.write_text(path.read_text("utf-8").replace(old.name, "release-next"), "utf-8")
    server.folder = folder


def await_update(tab):
    tab.page.evaluate(
        "async () => { window.kept = await navigator.serviceWorker.ready; await kept.update(); }"
    )
    tab.page.wait_for_function("kept.waiting")


def test_a_new_version_is_taken_whole_at_a_later_launch(offline_tab, server, tmp_path):
    tab = offline_tab
    tab.open(**SMALL).await_offline_copy()
    tab.tap("start")
    publish_another_release(server, tmp_path / "next")
    for upload in (None, b"only half uploaded"):
        server.extra["game.pack"] = upload
        assert tab.page.evaluate(OUTCOME_OF_UPDATE) == "redundant"
    tab.put(BLANKS[0], 1)
    assert "release-next" not in tab.reload().page.content()
    server.extra.clear()
    await_update(tab)
    tab.put(BLANKS[1], 2)
    tab.holds(BLANKS[1], "2")
    assert "release-next" not in tab.page.content()
    server.online = False
    tab.page.reload(wait_until="commit")
    tab.holds(BLANKS[1], "2")
    assert "release-next" in tab.page.content()
    assert len(tab.page.evaluate("caches.keys()")) == 1


def test_a_kiosk_reads_its_settings_stays_awake_and_updates_only_when_nobody_plays(
    device, server, tmp_path
):
    server.extra["config.toml"] = 'venue = "Café Noir"\npin = "0420"\nidle = 12'.encode("utf-16")
    awake = "navigator.wakeLock.request = async (kind) => (window.awake = kind, {released: false})"
    tab = device(awake, service_workers="allow")().open(kiosk="")
    tab.shows("Café Noir")
    assert tab.page.evaluate("awake") == "screen"
    tab.await_offline_copy()
    tab.tap("wake", "play")
    publish_another_release(server, tmp_path / "next")
    await_update(tab)
    server.online = False
    tab.shows("Still there?")
    assert "release-next" not in tab.page.content()
    expect(tab.page.locator("script[src*=release-next]")).to_be_attached()
    tab.shows("Café Noir")
    for key in ["F12", *"0420", "Enter"]:
        tab.page.keyboard.press(key)
    tab.tap("exit", "yes")
    expect(tab.twin("players")).to_be_attached()


def test_a_backup_is_a_download_that_another_tablet_can_choose(device, tmp_path):
    old, new = device()().open(**SMALL), device()().open(size=5, level="easy")
    old.tap("start")
    finish(old)
    old.tap("back", "settings", "backup")
    with old.page.expect_download() as download:
        old.tap("export-0")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    new.tap("menu", "home", "settings", "backup")
    with new.page.expect_file_chooser() as chooser:
        new.tap("choose")
    chooser.value.set_files(file)
    new.shows("It adds 1 entry, the player A")
    new.tap("import")
    new.shows("1 entry was added.")
    new.open().tap("hall")
    new.shows("1, A, ")
    assert Desk(tmp_path / "desktop").take(file).entries == 1
    old.tap("back", "back", "back")
    old.drop(file.read_bytes())
    old.shows("It has nothing new.")


def test_a_kiosk_shows_its_logo_offline_too_and_refuses_swearing(device, server):
    def await_logo():
        tab.page.wait_for_function(
            """() => new Uint32Array(canvas.getContext("2d")
            .getImageData(0, 0, canvas.width, canvas.height).data.buffer).includes(0xff34c812)""",
            polling=500,
        )

    (picture := pygame.Surface((300, 100))).fill("#12c834")
    pygame.image.save(picture, data := io.BytesIO(), "png")
    server.extra |= {"config.toml": b'logo = "art/our logo.png"', "our%20logo.png": data.getvalue()}
    tab = device(service_workers="allow")().open(kiosk="")
    await_logo()
    tab.await_offline_copy()
    server.online = False
    tab.reload()
    await_logo()
    tab.open(kiosk="", **SMALL).tap("start")
    tab.solve(dealt(SMALL))
    tab.tap("name", *(f"letter-{letter}" for letter in "5H1T"), "save")
    tab.says("Try another name")


def test_an_offline_copy_that_failed_is_tried_again(device, server):
    tab = device(first_visit=True)()
    server.extra["rest.zip"] = None
    tab.open().tap("play")
    tab.shows("check the connection")
    server.extra.clear()
    tab.errors.clear()
    tab.await_offline_copy()


SETTABLE_DATE = """const now = Date.now, skew = Number(sessionStorage.getItem("skew"));
    Date.now = () => now() + skew;"""


@pytest.mark.parametrize("skew", [-3_600_000, 60_000], ids=["set back", "set on"])
def test_a_date_that_is_changed_across_a_reload_sets_no_best(device, skew):
    tab = device(SETTABLE_DATE)().open(**SMALL)
    tab.tap("start")
    tab.solve(dealt(SMALL), leave=1)
    tab.page.evaluate(f"sessionStorage.setItem('skew', {skew})")
    tab.reload().solve(dealt(SMALL), only_last=True)
    tab.twin("name").wait_for()
    text = tab.page.locator("#twins").text_content()
    assert "NEW BEST" not in text and "across a restart" in text


def test_a_reload_of_a_friends_link_returns_to_its_finish(tab):
    tab.open(board=dealt(SMALL).board.link()).tap("start")
    tab.solve(dealt(SMALL))
    tab.shows("NEW BEST!")
    tab.reload().shows("NEW BEST!")
    tab.tap("name", "letter-A", "save")
    tab.shows("1, A, ")


def test_a_reload_of_the_dailys_address_returns_to_its_round(tab):
    tab.open(mode="daily").tap("start")
    square = tab.page.get_by_role("button", name="empty").first.get_attribute("data-name")
    tab.tap(square, "key-1")
    tab.reload().holds(square.removeprefix("square-"), "1")
