"""Every screen on both platforms, so that they cannot drift apart."""

import base64
import io
import json

import pygame
import pytest

from tests.browser.tablet import SITE
from tests.shared import ROOT, SOAK
from tests.tools.driver import Game
from tests.tools.tour import tour

TOOLS = ("desk", "inline_runner", "legs", "mastery", "player", "solver", "together", "tour")
SOURCES = [
    "browser/in_page.py",
    "storage/data/v2-family-export.json",
    *(f"tools/{name}.py" for name in TOOLS),
]
BLOCK = 8  # pixels: type is hinted differently, so the pictures are compared in blocks
MOST_UNLIKE = 0.05  # a paragraph that wraps at another word makes 0.03

# It leaves out rest.zip, so it also proves that no screen needs more than the first download.
# The QR code is the worker's to make, which has it all.
BEGIN = """async ([release, sources, width, height]) => {
    const own = (name) => new URL(`${release}/${name}`, location).href;
    const modules = ["python", "painter", "raster"].map((name) => import(own(`${name}.js`)));
    const [{startPython}, {Painter}, {loadFonts, measure}] = await Promise.all(modules);
    const [python] = await Promise.all([startPython(false).started, loadFonts()]);
    for (const [path, text] of Object.entries(sources)) {
        python.FS.mkdirTree(`/home/pyodide/tests/${path.replace(/[^/]*$/, "")}`);
        python.FS.writeFile(`/home/pyodide/tests/${path}`, text);
    }
    const rest = await (await fetch(own("rest.zip"))).arrayBuffer();
    python.FS.writeFile("/worker.zip", new Uint8Array(rest));
    window.canvas = document.createElement("canvas");
    const painter = new Painter(canvas);
    painter.fit(width, height, 1);
    const browser = {measure, paint: (batch) => painter.paint(batch)};
    window.screens = python.pyimport("tests.browser.in_page").screens(browser, width, height);
}"""


def unlikeness(one, other):
    """The share of blocks whose mean colours differ."""
    size = one.width // BLOCK, one.height // BLOCK
    one, other = (pygame.transform.smoothscale(each.convert(32), size) for each in (one, other))
    return (
        1 - pygame.mask.from_threshold(one, 0, (28, 28, 28, 255), other).count() / size[0] / size[1]
    )


@pytest.mark.parametrize("size", [(360, 640)] + [(800, 480)] * SOAK, ids=str)
def test_the_page_draws_what_the_desktop_draws(tab, server, tmp_path, size):
    server.extra["blank.html"] = b"<!doctype html>"
    tab.page.goto(f"{server.url}blank.html")
    sources = {path: (ROOT / "tests" / path).read_text(encoding="utf-8") for path in SOURCES}
    tab.page.evaluate(BEGIN, [next(SITE.glob("release-*")).name, sources, *size])
    unlike = {}
    for name, game in tour(Game, tmp_path, size, every_page=False):
        facts, address = tab.page.evaluate("[screens.next().value, canvas.toDataURL()]")
        picture = pygame.image.load(io.BytesIO(base64.b64decode(address.partition(",")[2])))
        assert json.loads(facts) == [name, game.text, True]
        if (share := unlikeness(picture, game.picture)) > MOST_UNLIKE:
            unlike[name] = share
            pygame.image.save(picture, tmp_path / f"{name} page.png")
            game.screenshot(tmp_path / f"{name} desktop.png")
    assert unlike == {}, tmp_path
