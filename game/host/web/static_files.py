"""The pages' style, script, fonts and pictures, made from the game's own."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from game.engine.assets import JAPANESE_FONT, asset, latin_font
from game.host.parts import Host
from game.host.settings import Palette

_FOLDER = Path(__file__).parent / "static"
_WEIGHTS = {"Regular": 400, "Semibold": 600, "Bold": 700, "Black": 900}
# A television or a Pi may have no such font of its own.
_JAPANESE_FACE = """@font-face {
  font-family: Japanese; font-weight: 100 900; font-display: swap; src: url(Japanese.ttf);
  unicode-range: U+3000-9FFF, U+FF00-FFEF;
}"""


@cache
def static_files(host: Host) -> dict[str, bytes]:
    palette = host.settings.palette
    texts = {path.name: path.read_text(encoding="utf-8") for path in _FOLDER.iterdir()}
    texts["game.css"] = _game_css(palette)
    texts["icon.svg"] = _sprite(palette.colours, "given", "app-icon")
    texts["crown.svg"] = _sprite(palette.colours, "given", "crown")
    for number, style in enumerate(palette.avatars):
        texts[f"twin-{number}.svg"] = _sprite(palette.colours, style, "twin", "face-smile")
    fonts = {f"{face}.ttf": asset(latin_font(face)).read_bytes() for face in (*_WEIGHTS, "BlackIt")}
    fonts["Japanese.ttf"] = asset(JAPANESE_FONT).read_bytes()
    return fonts | {name: text.encode() for name, text in texts.items()}


def drawing_in(name: str) -> str:
    """What is inside an asset's svg element."""
    text = asset(f"{name}.svg").read_text(encoding="utf-8")
    return text[text.index(">") + 1 : text.rindex("</svg>")]


def _sprite(colours: Mapping[str, str], style: str, *names: str) -> str:
    def colour(role: re.Match[str]) -> str:
        return colours.get(f"{style}.{role[1]}") or colours[role[1]]

    drawing = "".join(drawing_in(f"sprites/{name}") for name in names)
    coloured = re.sub(r"var\(--([\w.]+)\)", colour, drawing)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{coloured}</svg>'


def _game_css(palette: Palette) -> str:
    """The pages' policy allows no style attribute, so each share of a bar has a class."""
    font = "@font-face {{ font-family: {}; font-weight: {}; font-display: swap; src: url({}.ttf) }}"
    roles = (f"--{re.sub('[._]', '-', role)}: {value};" for role, value in palette.colours.items())
    return "\n".join(
        [
            *(font.format("Sans", weight, face) for face, weight in _WEIGHTS.items()),
            font.format("Shout", 900, "BlackIt"),
            _JAPANESE_FACE,
            f":root {{ {' '.join(roles)} }}",
            *(f".at-{percent} {{ --share: {percent}% }}" for percent in range(101)),
            *(
                f".twin-{number} {{ --twin: url(twin-{number}.svg); --hue: var(--{style}-face) }}"
                for number, style in enumerate(palette.avatars)
            ),
        ]
    )
