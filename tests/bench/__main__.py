"""`python -m tests.bench [ROW ...]` prints the table, and fails unless every target is met."""

import os
import sys
import time
from argparse import ArgumentParser

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from tests.bench import (
    ageing,
    browser,
    careers,
    generating,
    hoarding,
    hosting,
    lab,
    latency,
    running,
)
from tests.bench.table import Skipped, Unmeasurable, exit_status, markdown

MEASUREMENTS = {
    "6x6": generating.six,
    "master": generating.master,
    "8x8": generating.eight,
    "four-by-four": generating.four_by_four,
    "verdicts": generating.verdicts,
    "sparse": generating.sparse,
    "launch": running.launch,
    "frame": latency.frame,
    "4k": latency.frame_at_4k,
    "races": latency.races,
    "moves": ageing.moves,
    "hint": latency.hint,
    "idle": running.idle,
    "attract": running.attract,
    "memory": running.memory,
    "rounds": ageing.rounds,
    "scores": ageing.scores,
    "dailies": hoarding.dailies,
    "progress": careers.progress,
    "imports": hoarding.imports,
    "host": hosting.crowds,
    "host-years": hosting.years,
    "web-start": browser.start,
    "web-first": browser.first_visit,
    "web-play": browser.play,
}


def measure(name, scratch):
    print(f"{name} ...", end=" ", file=sys.stderr, flush=True)
    start = time.monotonic()
    try:
        return list(MEASUREMENTS[name](scratch))
    except Unmeasurable as reason:
        return [Skipped(name, str(reason))]
    finally:
        print(f"{time.monotonic() - start:.0f} s", file=sys.stderr)


def main():
    known = ", ".join(MEASUREMENTS)
    parser = ArgumentParser(prog="python -m tests.bench", description="Measure the game.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{known}; default: all")
    names = parser.parse_args().rows or list(MEASUREMENTS)
    if unknown := [name for name in names if name not in MEASUREMENTS]:
        parser.exit(2, f"no row is called {unknown[0]!r}; choose from {known}\n")
    with lab.conditions() as scratch:
        rows = [row for name in names for row in measure(name, scratch)]
        print(f"{lab.description()}\n\n{markdown(rows)}")
    return exit_status(rows)


if __name__ == "__main__":
    sys.exit(main())
