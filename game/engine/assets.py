"""Where the sprites, sounds and fonts are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries them inside the package, and a checkout beside it. A platform may add a folder.
FOLDERS = [_PACKAGE / "assets", _PACKAGE.parent / "assets"]
JAPANESE_FONT = "fonts/japanese.ttf"


def latin_font(weight: str) -> str:
    return f"fonts/SourceSansPro-{weight}.ttf"


def asset(name: str) -> Path:
    return next((x / name for x in FOLDERS if (x / name).exists()), FOLDERS[0] / name)
