"""Debian's Chromium as a tablet. Controls are found by their twins, and pressed by touch."""

import math
import shutil
import time
from contextlib import contextmanager
from urllib.parse import urlencode

from playwright.sync_api import expect, sync_playwright

from game.engine.marks import UNSHADED, values_in
from game.ui.toolkit.filters import DOUBLE_TAP_SECONDS
from tests.shared import ROOT

SITE = ROOT / "build" / "web"
PATIENCE = 60_000  # milliseconds; only a failing test waits this long
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}
PHONE = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 3, "is_mobile": True}
_QUIET = ("background-networking", "component-update", "sync", "quic")

expect.set_options(timeout=PATIENCE)


@contextmanager
def chromium(*more_flags, programs=("chromium", "chromium-browser")):
    program = next(filter(None, map(shutil.which, programs)), None)
    assert program, f"the browser tests need {programs[0]} on PATH"
    with sync_playwright() as playwright:
        flags = [*(f"--disable-{what}" for what in _QUIET), *more_flags]
        with playwright.chromium.launch(executable_path=program, args=flags) as browser:
            yield browser


class Tab:
    def __init__(self, context, url):
        self.page, self.url, self.errors = context.new_page(), url, []
        self.warnings = []
        self.page.set_default_timeout(PATIENCE)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._heard)
        self.devtools = context.new_cdp_session(self.page)
        self._last_tap = (-999, -999), 0

    def _heard(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)
        elif message.text.startswith("doppelblock: "):
            self.warnings.append(message.text)

    def visit(self, **options):
        self.page.goto(self.url + f"?{urlencode(options)}" * bool(options))
        return self

    def open(self, **options):
        return self.visit(**options).await_game()

    def await_game(self):
        self.page.locator("#twins > *, #retry:visible").first.wait_for(state="attached")
        assert self.page.locator("#curtain").is_hidden(), self.errors
        return self

    def reload(self):
        self.page.reload()
        return self.await_game()

    def twin(self, name):
        return self.page.locator(f'#twins > [data-name="{name}"]')

    def centre(self, name):
        box = self.twin(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap_at(self, spot):
        """Deliberately: never so soon after the last as to be half of a double tap."""
        last, when = self._last_tap
        if math.dist(spot, last) < 70:
            time.sleep(max(0, when + DOUBLE_TAP_SECONDS + 0.05 - time.monotonic()))
        self.page.touchscreen.tap(*spot)
        self._last_tap = spot, time.monotonic()

    def tap(self, *names):
        for name in names:
            self.tap_at(self.centre(name))

    def touch(self, kind, *spots, first=0):
        """One stage of a gesture by any number of fingers."""
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(spots, first)]
        self.devtools.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
        )

    def put(self, cell, value):
        self.tap(f"square-{cell}", f"key-{value}")

    def solve(self, dealt, leave=0, only_last=False, tap=None):
        marks = [
            (cell, value)
            for cell, mask in enumerate(dealt.solution)
            for value in values_in(mask & ~dealt.board.givens[cell])
            if value != UNSHADED
        ]
        marks = marks[-1:] if only_last else marks[: len(marks) - leave]
        names = {name for cell, value in marks for name in (f"square-{cell}", f"key-{value}")}
        spots = {name: self.centre(name) for name in names}
        for cell, value in marks:
            for name in (f"square-{cell}", f"key-{value}"):
                (tap or self.tap_at)(spots[name])

    def shows(self, text):
        expect(self.page.locator("#twins")).to_contain_text(text)

    def says(self, text):
        expect(self.page.locator("#news")).to_contain_text(text)

    def holds(self, cell, what):
        expect(self.twin(f"square-{cell}")).to_contain_text(f", {what}")

    def halted(self, text):
        expect(self.page.locator("#trouble")).to_contain_text(text)

    def await_offline_copy(self):
        self.page.wait_for_function("navigator.serviceWorker.controller")

    def drop(self, data):
        """A file, on the window."""
        script = """(bytes) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], "board.txt"));
            dispatchEvent(new DragEvent("drop", {dataTransfer}));
        }"""
        self.page.evaluate(script, list(data))
