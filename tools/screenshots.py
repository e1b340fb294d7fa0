"""Takes the pictures in docs/pictures from the real program: `make screenshots`."""

import tempfile
from pathlib import Path

from tests.shared import ROOT
from tests.tools.driver import Game
from tests.tools.tour import tour

WANTED = {
    (800, 480): {
        "title": "title",
        "doppelblock-play": "doppelblock",
        "doppelblock-hint-why": "hint",
        "four-by-four-clue": "four-by-four",
        "attract-demo": "attract",
    },
    (480, 800): {"doppelblock-notes": "portrait"},
}

if __name__ == "__main__":
    pictures = ROOT / "docs" / "pictures"
    pictures.mkdir(exist_ok=True)
    for size, names in WANTED.items():
        with tempfile.TemporaryDirectory() as folder:
            for screen, game in tour(Game, Path(folder), size, every_page=False):
                if screen in names:
                    game.screenshot(pictures / f"{names[screen]}.png")
