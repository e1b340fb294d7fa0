"""Rows about the web app, in Chromium as a tablet: download, start, taps and rest."""

import random
import shutil
import time
from contextlib import closing, contextmanager
from functools import partial
from importlib.util import find_spec
from statistics import median

from game.engine.dealing import BoardKind
from game.jobs.tasks import make_board
from game.puzzles import KEYS, puzzle_named
from tests.bench.lab import ROOT
from tests.bench.table import Row, Times, Unmeasurable, percentile
from tests.browser.server import PATH, Server, gzipped

IPAD = {"viewport": {"width": 1180, "height": 820}, "device_scale_factor": 2, "has_touch": True}
STARTS, REST_SECONDS = 7, 10
FIRST_FRAME = "performance.getEntriesByName('first frame')[0]?.startTime"
PLAYABLE = "performance.getEntriesByName('playable')[0]?.startTime"
FIRST_VISITS = 5
SLOW_NETWORK = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": 10e6 / 8,
    "uploadThroughput": 10e6 / 8,
}
FETCHED = f"""performance.getEntries().filter(
    (entry) => entry.initiatorType && entry.startTime < {FIRST_FRAME}).map((entry) => entry.name)"""
BARE_PYODIDE = b"""<!doctype html><script type="module">
    import {loadPyodide} from "./pyodide.mjs";
    await loadPyodide();
    performance.mark("first frame");
    performance.mark("playable");
</script>"""
DISPLAY_FRAME = """async () => {
    const first = await new Promise(requestAnimationFrame);
    for (let frame = 0; frame < 59; frame++) await new Promise(requestAnimationFrame);
    return (await new Promise(requestAnimationFrame) - first) / 60;
}"""
# The browser's own figures: a timer would not do, as Chromium holds those back under a finger.
TIME_TAPS = """window.taps = new Map();
for (const name of ["pointerdown", "pointerup"])
    addEventListener(name, ({type, timeStamp}) => taps.set(type + timeStamp, 16));
new PerformanceObserver((list) => list.getEntries().forEach(({name, startTime, duration}) =>
    taps.has(name + startTime) && taps.set(name + startTime, duration)
)).observe({type: "event", durationThreshold: 16});"""


@contextmanager
def tablet():
    """Yields a tab of the site, in a new profile."""
    if not (find_spec("playwright") and shutil.which("chromium")):
        raise Unmeasurable("needs Playwright and Chromium")
    from tests.browser.tablet import SITE, Tab, chromium

    with chromium() as browser, closing(Server(SITE)) as server:
        yield Tab(browser.new_context(**IPAD), server.url), SITE


def start_millis(page, url):
    page.goto("about:blank")
    time.sleep(1)
    page.goto(url)
    return page.wait_for_function(FIRST_FRAME, polling=500).json_value()


def start(scratch):
    with (
        tablet() as (tab, site),
        closing(Server(ROOT / "tools/web/node_modules/pyodide")) as bare,
    ):
        bare.extra["bare.html"] = BARE_PYODIDE
        names = [url.partition(PATH)[2] for url in tab.open().page.evaluate(FETCHED)]
        size = sum(len(gzipped(site / (name or "index.html"))) for name in names)
        yield Row("Browser: download, gzipped", size / 1e6, "the budget", 6.5, "MB", Times(1))
        tab.await_offline_copy()
        urls = (tab.url, f"{bare.url}bare.html")
        runs = [[start_millis(tab.page, url) for url in urls] for _ in range(1 + STARTS)]
    figure, baseline = map(median, zip(*runs[1:], strict=True))
    yield Row("Browser: warm start", figure, "bare Pyodide", baseline, "ms", Times(1.5))


def first_visit_millis(browser, url):
    with closing(browser.new_context(**IPAD)) as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.goto(url)
        return page.wait_for_function(PLAYABLE, polling=500, timeout=120_000).json_value()


def first_visit(scratch):
    with (
        tablet() as (tab, site),
        closing(Server(site)) as ours,
        closing(Server(ROOT / "tools/web/node_modules/pyodide")) as bare,
    ):
        bare.extra["bare.html"] = BARE_PYODIDE
        ours.compresses = True
        bare.compresses = True
        browser = tab.page.context.browser
        urls = (ours.url, f"{bare.url}bare.html")
        runs = [[first_visit_millis(browser, url) for url in urls] for _ in range(1 + FIRST_VISITS)]
    figure, baseline = map(median, zip(*runs[1:], strict=True))  # the first waits for the gzip
    name = "Browser: first visit, 10 Mbit/s and a quarter of the CPU"
    yield Row(name, figure, "bare Pyodide", baseline, "ms", Times(0.55))


def busy_percent(tab):
    """Of the page's own thread."""

    def seconds():
        metrics = tab.devtools.send("Performance.getMetrics")["metrics"]
        return next(one["value"] for one in metrics if one["name"] == "ThreadTime")

    tab.devtools.send("Performance.enable")
    before = seconds()
    time.sleep(REST_SECONDS)
    return 100 * (seconds() - before) / REST_SECONDS


def tap_by_hand(tab, rng, spot):
    """At a quick player's uneven pace, so that some taps land while the last move is saved."""
    tab.touch("Start", spot)
    time.sleep(rng.uniform(0.04, 0.1))
    tab.touch("End", spot)
    time.sleep(rng.uniform(0.1, 0.5))


def play(scratch):
    with tablet() as (tab, _site):
        frame = tab.page.evaluate(DISPLAY_FRAME)
        tab.page.evaluate("(function spin() { requestAnimationFrame(spin); })()")
        spinning = busy_percent(tab)
        tab.open()
        time.sleep(REST_SECONDS * 2)  # until the boards made ahead are finished
        name = "Browser: CPU on the title"
        yield Row(name, busy_percent(tab), "empty 60 Hz loop", spinning, "%", Times(1))
        for key in KEYS:
            kind = BoardKind(key, puzzle_named(key).default_size, "medium")
            tab.open(puzzle=key, size=kind.size, level=kind.level, seed="taps").tap("start")
            tab.page.evaluate(TIME_TAPS)
            tab.solve(make_board(kind, "taps"), tap=partial(tap_by_hand, tab, random.Random(key)))
            tab.shows("NEW BEST!")
            name = f"Browser: tap to drawn, p95, {puzzle_named(key).title}"
            taps = tab.page.evaluate("[...taps.values()]")
            if max(taps) == 16:
                raise Unmeasurable("this Chromium timed no event")
            yield Row(name, percentile(taps, 95), "a display frame", frame, "ms", Times(2))
