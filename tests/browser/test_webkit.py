"""A short round in WebKitGTK, the engine of Safari. Its driver has a mouse, and no touch."""

import json
import socket
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.error import URLError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

from game.engine.marks import values_in
from tests.browser.boards import BLANKS, JOURNAL, SMALL, dealt, stock_as_journal
from tests.window.machine import lacking, need, running, until
from tests.window.x11 import x_server


class WebKit:
    def __init__(self, port, program):
        self._url = f"http://127.0.0.1:{port}/session"
        options = {"webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]}}

        def begin():
            with suppress(URLError):
                return self.ask("", capabilities={"alwaysMatch": options})["sessionId"]

        self._url += f"/{until(begin, 'WebKit')}"

    def ask(self, path, method="POST", **fields):
        request = Request(self._url + path, json.dumps(fields).encode(), method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=120) as answer:
            return json.load(answer)["value"]

    def value(self, expression):
        return self.ask("/execute/sync", script=f"return {expression}", args=[])

    def await_text(self, text):
        until(lambda: text in self.value("document.body.textContent"), repr(text))

    def click(self, *names):
        for name in names:
            twin = f"""document.querySelector('[data-name="{name}"]')"""
            find = f"{twin}?.getBoundingClientRect().toJSON()"
            box = until(lambda find=find: self.value(find), name)
            spot = {"x": int(box["x"] + box["width"] / 2), "y": int(box["y"] + box["height"] / 2)}
            press = [{"type": f"pointer{stage}", "button": 0} for stage in ("Down", "Up")]
            steps = [{"type": "pointerMove", "duration": 0, **spot}, *press]
            self.ask("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])


def test_a_round_through_a_reload_to_a_saved_name(server, tmp_path):
    need("WebKitWebDriver")
    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None) or lacking(
        "MiniBrowser"
    )
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with ExitStack() as stack:
        screen = stack.enter_context(x_server(tmp_path, "Xvfb", "-screen", 0, "1280x900x24"))
        env = screen.env | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}  # there is no GPU
        stack.enter_context(running("WebKitWebDriver", f"--port={port}", env=env))
        webkit = WebKit(port, program)
        stack.callback(webkit.ask, "", "DELETE")
        server.extra["blank.html"] = b"<!doctype html>"
        webkit.ask("/url", url=f"{server.url}blank.html")
        stock = [JOURNAL, stock_as_journal(also=())]  # so the worker makes just this board
        webkit.ask("/execute/sync", script="localStorage.setItem(...arguments)", args=stock)
        webkit.ask("/url", url=f"{server.url}?{urlencode(SMALL)}")
        webkit.click("start")
        for cell in reversed(BLANKS):
            (value,) = values_in(dealt(SMALL).solution[cell])
            webkit.click(f"square-{cell}", f"key-{value}")
            if cell == BLANKS[5]:
                webkit.ask("/refresh")
        webkit.await_text("NEW BEST!")
        webkit.click("name", "letter-W", "save")
        webkit.await_text("1, W, ")
        assert "not saved" not in webkit.value("document.body.textContent")
