"""Takes the pictures in docs/pictures from the real program: `make screenshots`."""

import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.config import Config
from game.engine.dealing import BoardKind
from game.engine.marks import SHADED, UNSHADED
from tests.shared import ROOT
from tests.tools.driver import Game
from tests.tools.tour import tour

PICTURES = ROOT / "docs" / "pictures"
WANTED = {
    (800, 480): {
        "title": "title",
        "access": "access",
        "doppelblock-tray": "pencil-case",
        "doppelblock-path": "path",
        "doppelblock-lesson-key": "first-minute",
        "attract-demo": "attract",
        "doppelblock-rush": "rush",
        "doppelblock-duel-wall": "duel",
        "doppelblock-editor-several": "editor",
        "collection": "collection",
        "race-solved": "finish",
    },
    (480, 800): {"doppelblock-notes": "portrait"},
    (1180, 820): {
        "hint-step": "hint",
        "hall": "hall",
        "usage": "usage",
        "progress": "progress",
        "challenge-share": "challenge",
    },
}
LOOKS = [
    ((800, 480), {"theme": "paper", "language": "ja"}, {"doppelblock-hint-why": "paper"}),
    (
        (800, 480),
        {"theme": "contrast", "language": "de", "large_text": True},
        {"doppelblock-play": "contrast"},
    ),
    ((480, 800), {"low_reach": True}, {"doppelblock-play": "low-reach"}),
]
FRAME_SECONDS = 0.1


def half_solved(folder, size, level, name):
    game = Game(folder, size, kind=BoardKind("four-by-four", 9, level), seed="picture")
    game.tap("start")
    game.skip(240)
    solution = game.round.deal.solution
    for cell, value in game.missing():
        if cell >= 36 and (value == SHADED or cell % 3):
            game.put(cell, value)
    for cell in range(45, 81) if level != "easy" else ():
        if solution[cell] >> UNSHADED & 1:
            game.put(cell, UNSHADED)
    open_circles = game.scene.field.open_clues_at
    wanted = 1 if level != "easy" else 0
    game.tap_cell(next(cell for cell in range(27, 81) if len(open_circles(cell)) == wanted))
    game.wait(1)
    game.screenshot(PICTURES / f"{name}.png")
    game.close()


def film(folder):
    """Yields each frame to keep."""

    def watch(seconds):
        for _ in range(round(seconds / FRAME_SECONDS)):
            game.wait(FRAME_SECONDS)
            yield game.picture

    game = Game(folder)
    yield from watch(1.6)
    game.tap("rush", "start")
    game.wait(2)
    for _ in range(13):
        game.put(*game.missing()[0])
        yield from watch(0.3)
    game = Game(folder / "duel", mode="duel", kind=BoardKind("doppelblock", 5, "easy"), seed="film")
    game.tap("start")
    game.wait(3)
    taps = [game.seat_taps(seat) for seat in (0, 1)]
    for seat in map(int, "010011011101001"):
        game.tap_at(taps[seat].pop(0))
        game.tap_at(taps[seat].pop(0))
        yield from watch(0.2)
    config = Config(web_address="https://example.org/doppelblock/")
    game = Game(folder / "classic", kind=BoardKind("doppelblock", 6, "medium"), config=config)
    game.tap("start")
    game.skip(95)
    game.solve()
    yield from watch(4)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    for size, settings, names in [*((size, {}, WANTED[size]) for size in WANTED), *LOOKS]:
        with tempfile.TemporaryDirectory() as folder:
            for screen, game in tour(Game, Path(folder), size, every_page=False, **settings):
                if screen in names:
                    game.screenshot(PICTURES / f"{names[screen]}.png")
    with tempfile.TemporaryDirectory() as folder:
        half_solved(Path(folder) / "tablet", (1180, 820), "hard", "tablet")
        half_solved(Path(folder) / "panel", (800, 480), "easy", "four-by-four")
        screens = film(Path(folder))
        frames = [
            Image.frombytes("RGB", one.size, pygame.image.tobytes(one, "RGB")).resize(
                (640, 384), Image.LANCZOS
            )
            for one in screens
        ]
    # With one palette and no dithering, a frame holds only what has changed.
    strip = b"".join(frame.tobytes() for frame in frames[::8])
    palette = Image.frombytes("RGB", (640, len(strip) // (3 * 640)), strip).quantize(255)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    pace = {"duration": 1000 * FRAME_SECONDS, "loop": 0}
    first.save(PICTURES / "tour.gif", save_all=True, append_images=rest, **pace)
