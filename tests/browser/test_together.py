"""Phones, a wall, a desk and a desktop in one room, over plain HTTP at a name that is not local."""

import io
import re
from contextlib import ExitStack
from urllib.parse import urlencode

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from game.engine.marks import SHADED
from game.play.position import marks_in
from game.play.results import Table
from tests.browser.conftest import NAME
from tests.browser.tablet import PHONE, SITE, TABLET, Tab
from tests.host.hosting import KEY, HostProcess, RoomClient, board, free_port
from tests.shared import ROOT
from tests.storage.making import score
from tests.window.machine import running, until
from tests.window.session import PROGRAM
from tests.window.x11 import x_server

BOARDS = [board(number, size=4) for number in range(3)]
LINKS = [dealt.board.link() for dealt in BOARDS]
AXE = ROOT / "tools" / "web" / "node_modules" / "axe-core" / "axe.min.js"


class Venue:
    def __init__(self, stack, browser, folder):
        port = free_port()
        self.url = f"http://{NAME}:{port}"
        self.host = stack.enter_context(
            HostProcess(folder, "--site", SITE, "--address", self.url, port=port)
        )
        self.client = self.host.client
        self.tabs = []
        self._stack = stack
        self._browser = browser

    def open(self, address, **options):
        context = self._stack.enter_context(self._browser.new_context(**TABLET | options))
        self.tabs.append(tab := Tab(context, address))
        return tab.visit()

    def desk(self, **options):
        page = self.open(f"{self.url}/desk", **options).page
        page.keyboard.type(KEY)
        page.keyboard.press("Enter")
        page.get_by_role("link", name="Reports").wait_for()
        return page


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def venue(stack, browser, tmp_path):
    yield (venue := Venue(stack, browser, tmp_path))
    assert [error for tab in venue.tabs for error in tab.errors] == []


def scanned(page):
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    return code.text


def test_two_phones_race_best_of_three_before_a_wall_and_a_desk(venue):
    desk = venue.desk()
    wall = venue.open(f"{venue.url}/wall", viewport={"width": 1280, "height": 720}).page
    desk.get_by_role("link", name="New race").click()
    desk.get_by_label("Title").fill("Friday")
    for choice in ("Best of 3", "Pasted in"):
        desk.get_by_label(choice).check()
    desk.get_by_label("Links to boards").fill("\n".join(LINKS))
    desk.get_by_role("button", name="Open the room").click()
    expect(wall.get_by_role("heading", level=1)).to_have_text("Friday")
    address = scanned(wall)
    room = RoomClient(venue.client, address[-6:])

    ann = venue.open(address, **PHONE).await_game()
    assert ann.page.evaluate("isSecureContext") is False
    ann.tap("letter-A", "save")
    bo = venue.open(f"{venue.url}/", **PHONE).await_game()
    bo.tap("join", *(f"letter-{letter}" for letter in room.code), "save", "letter-B", "save")
    expect(wall.locator(".crowd .name")).to_have_text(["B", "A"])
    bo.reload().shows("Wait here for the start.")
    desk.get_by_role("button", name="Start now").click()

    bo.solve(BOARDS[0], leave=1)
    ann.shows(re.compile(r"B, \d+/\d+"))
    expect(wall.locator(".lane .name")).to_have_text(["B", "A"])
    ann.solve(BOARDS[0])
    expect(wall.locator(".lane.done .name")).to_have_text(["A"])
    bo.page.context.set_offline(True)
    bo.solve(BOARDS[0], only_last=True)
    bo.page.context.set_offline(False)
    ann.shows("It starts in")

    ann.shows(re.compile(r"Time \d"))
    ann.solve(BOARDS[1], leave=1)
    venue.host.kill()
    expect(wall.locator("#away")).to_contain_text("not answering")
    venue.host.start()
    ann.reload().solve(BOARDS[1], only_last=True)
    expect(wall.locator(".lane.done .name")).to_have_text(["A"])
    bo.solve(BOARDS[1])
    bo.shows("A wins!")
    expect(wall.locator(".podium .name")).to_have_text(["A", "B"])
    expect(desk.locator("#news")).to_contain_text("Over")
    assert [(one["name"], one["solved"], one["wins"]) for one in room.standings()] == [
        ("A", 2, 2),
        ("B", 2, 0),
    ]


def keys_for(dealt):
    """From the top left square, by X's names."""
    size = dealt.board.shape.size
    keys = []
    row, column = 0, 0
    for cell, value in marks_in(
        a & ~b for a, b in zip(dealt.solution, dealt.board.givens, strict=True)
    ):
        to_row, to_column = divmod(cell, size)
        keys += (
            ["Down"] * (to_row - row)
            + ["Right"] * (to_column - column)
            + ["Left"] * (column - to_column)
        )
        keys.append("x" if value == SHADED else str(value))
        row, column = to_row, to_column
    return keys


def test_a_desktop_window_races_a_phone(venue, stack, tmp_path):
    room = venue.client.room("race", LINKS[:1])
    screen = stack.enter_context(x_server(tmp_path, "Xvfb", "-screen", 0, "1280x900x24"))
    words = (
        "--data-dir",
        tmp_path / "data",
        "--window",
        "800x480",
        "--join",
        room.address,
        "--name",
        "Desktop",
    )
    process = stack.enter_context(
        running(*PROGRAM, *words, env=screen.env | {"SDL_AUDIODRIVER": "dummy"})
    )
    phone = venue.open(f"{venue.url}/?join={room.code}&name=Phone", **PHONE).await_game()
    phone.shows("Desktop")
    until(lambda: screen.find(process.pid), "a window")
    room.post("start")
    until(lambda: len(room.view()["progress"]) == 2, "both to be at the board")
    screen.keys(*keys_for(BOARDS[0]))
    phone.shows(re.compile(r"1, Desktop, 0:\d\d"))
    phone.solve(BOARDS[0])
    phone.shows("Desktop wins!")
    assert [one["name"] for one in room.standings()] == ["Desktop", "Phone"]


def test_a_web_kiosk_is_paired_from_the_desk_and_shares_its_table(venue):
    venue.client.pair("Other").sync(
        score("Elsewhere", 1000, table=Table("doppelblock", 4, "custom"))
    )
    desk = venue.desk()
    desk.get_by_role("link", name=re.compile("^Kiosks")).click()
    desk.get_by_label("A name for it").fill("Tablet")
    desk.keyboard.press("Enter")
    address = desk.locator("code").last.inner_text()
    kiosk = venue.open(f"{address}&{urlencode({'board': LINKS[0]})}").await_game()
    expect(desk.get_by_role("row", name="Tablet")).to_contain_text("Up")
    kiosk.tap("start")
    kiosk.solve(BOARDS[0])
    kiosk.tap("name", "letter-A", "save")
    kiosk.shows("Elsewhere")
    until(lambda: len(venue.client.get("/api/scores").json()) == 2, "the kiosk's entry")
    desk.get_by_role("link", name="Names").click()
    desk.get_by_role("row", name="Elsewhere").get_by_role("button", name="Hide name").click()
    expect(kiosk.page.locator("#twins")).not_to_contain_text("Elsewhere")
    kiosk.shows("1, A,")

    for page, action in [("Hall of Fame", "Delete"), (re.compile("^Kiosks"), "Unpair")]:
        desk.get_by_role("link", name=page).click()
        row = desk.locator("tbody tr").last
        row.locator("summary").click()
        row.get_by_role("button", name=action).last.click()
    expect(desk.locator("tbody th")).to_have_text(["Other"])
    assert venue.client.get("/api/scores").json() == []


def test_the_wall_and_the_desk_pass_axe_and_a_refresh_keeps_the_focus(venue):
    venue.client.pair().sync(score("Ann", 1000), free_bytes=0)
    pupils = venue.client.room("set", 2)
    ann = pupils.join("Ann")
    pupils.finish(ann, hints=1)
    pupils.post("progress", ann, board=1, written=board(1).board.givens, idle=300_000)
    desk = venue.desk(bypass_csp=True)
    here = f"/desk/rooms/{pupils.code}?player={pupils.player('Ann')}"

    def check(path):
        desk.goto(venue.url + path)
        desk.add_script_tag(path=AXE)
        found = desk.evaluate("axe.run()")["violations"]
        assert [(path, one["id"], one["nodes"][0]["html"]) for one in found] == []

    for path in ("", "/new/race", "/new/event", "/hall", "/kiosks", "/reports", "/names"):
        check(f"/desk{path}")
    check("/wall")
    contest = venue.client.room()
    contest.finish(contest.join("Bo"))
    check("/wall")
    check(f"/desk/rooms/{pupils.code}/players/{pupils.player('Ann')}/step")
    check(here)
    desk.get_by_label("Name", exact=True).fill("Half typ")
    pupils.join("Newcomer")
    expect(desk.get_by_role("link", name="Newcomer")).to_be_visible()
    desk.keyboard.type("ed")
    desk.keyboard.press("Enter")
    expect(desk.get_by_role("link", name="Half typed")).to_be_visible()


def test_choosing_a_pupil_on_a_phone_brings_their_card_into_view(venue):
    pupils = venue.client.room("set")
    for number in range(30):
        pupils.join(f"Pupil {number}")
    desk = venue.desk(**PHONE)
    desk.goto(f"{venue.url}/desk/rooms/{pupils.code}")
    desk.get_by_role("link", name="Pupil 0").click()
    expect(desk.get_by_role("heading", name="Pupil 0")).to_be_in_viewport()


def test_the_wall_brings_its_own_japanese_font(venue):
    wall = venue.open(f"{venue.url}/wall?language=ja").page
    wall.wait_for_load_state("networkidle")
    faces = wall.evaluate("[...document.fonts].map(face => [face.family, face.status])")
    assert ["Japanese", "loaded"] in faces
