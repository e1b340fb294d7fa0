"""A theme gives each role its colour. Everything else asks for a role, and never sees a colour."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple, NewType, TypeAlias

Role: TypeAlias = Literal[
    "sky_top", "sky_bottom", "card", "well", "plate",  # grounds
    "outline", "glow", "glow_cool", "glow_warm",
    "text", "muted", "accent", "right_text", "wrong_text",  # words on those
    "ink", "pencil", "corner", "coach",  # writing on a tile
    "focus", "pointed", "right", "wrong", "shade", "heat", "shine",
    "unlit",  # the screen of a closed venue
    "dim", "dusk",  # a square that is out of the light is multiplied by one, and the other added
]  # fmt: skip
Part = NewType("Part", str)  # of a style, such as "paper.face"


class Blend(NamedTuple):
    one: "Colour"
    other: "Colour"
    share: float  # of the way from one to the other


Colour: TypeAlias = Role | Part | Blend

LEGIBLE = 4.5  # the least contrast for words


class Theme(NamedTuple):
    colours: Mapping[str, str]  # as "#rrggbb", the one spelling that the SVG loader reads reliably

    def hex(self, colour: Colour) -> str:
        if not isinstance(colour, Blend):
            return self.colours[colour]
        one, other = (bytes.fromhex(self.hex(end)[1:]) for end in colour[:2])
        return (
            "#"
            + bytes(
                round(a + (b - a) * colour.share) for a, b in zip(one, other, strict=True)
            ).hex()
        )

    def paint(self, svg: str, face: Colour, edge: Colour, shape: str = "") -> str:
        """Fills in a sprite's `var(--face)` and `var(--edge)`, and any role written likewise."""
        colours = {**self.colours, "face": self.hex(face), "edge": self.hex(edge), "shape": shape}
        return re.sub(r"var\(--([\w.]+)\)", lambda name: colours[name[1]], svg)

    def contrast(self, one: Colour, other: Colour) -> float:
        """From 1 to 21, as WCAG measures it."""
        darker, lighter = sorted(_luminance(self.hex(colour)) for colour in (one, other))
        return (lighter + 0.05) / (darker + 0.05)

    def with_accent(self, accent: str) -> "Theme":
        """Keys take the colour as it is; words, only as much of it as stays legible."""
        face = Part("primary.face")
        mixer = Theme({**self.colours, face: accent})
        tints = [Blend(face, "text", tenths / 10) for tenths in range(11)]
        inks: list[Colour] = ["unlit", "shine"]
        roles = {
            "accent": next(one for one in tints if mixer.contrast(one, "card") >= LEGIBLE),
            "primary.edge": Blend(face, "unlit", 0.3),
            "primary.ink": max(inks, key=lambda ink: mixer.contrast(ink, face)),
        }
        return Theme({**mixer.colours, **{role: mixer.hex(one) for role, one in roles.items()}})


def _luminance(colour: str) -> float:
    shares = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    red, green, blue = (c / 12.92 if c < 0.04 else pow((c + 0.055) / 1.055, 2.4) for c in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _parts(**styles: str) -> dict[str, str]:
    """Each style's colours are its face, edge, ink and any stripe."""
    return {
        f"{style}.{part}": colour
        for style, colours in styles.items()
        for part, colour in zip(("face", "edge", "ink", "stripe"), colours.split(), strict=False)
    }


NIGHT = Theme(
    {
        **{"sky_top": "#1b2059", "sky_bottom": "#0d1030", "card": "#232a6b", "well": "#141845"},
        **{"text": "#ffffff", "muted": "#b0b7ec", "accent": "#ffc83d"},
        **{"right_text": "#6fe3a5", "wrong_text": "#ff9aa5"},
        **{"ink": "#1a1f4d", "pencil": "#343d94", "corner": "#8a2a86", "coach": "#005f78"},
        **{"focus": "#2ee6ff", "pointed": "#ff4fd8", "right": "#0f7d4a", "wrong": "#d92f45"},
        **{"shade": "#6a5cf0", "heat": "#ff6a2b", "plate": "#0c0f36", "outline": "#080a24"},
        **{"glow": "#8a4dff", "glow_cool": "#1f6bff", "glow_warm": "#ff2f8f"},
        **{"dim": "#767696", "dusk": "#0e1234", "shine": "#ffffff", "unlit": "#000000"},
        **_parts(
            key="#343d94 #1d2360 #ffffff",
            primary="#ffc83d #c08a00 #4a3200",
            disabled="#222863 #181d50 #9097d2",
            chosen="#2ee6ff #1490ad #1a1f4d",
            danger="#d92f45 #8a1828 #ffffff",
            satisfied="#0f7d4a #094d2e #ffffff",
            panel="#232a6b #191e55 #ffffff",
            aside="#dadbf0 #a5a8cf #1a1f4d",
            helpful="#bdebcd #88bf9c #1a1f4d",
            note_key="#12405c #0a2a40 #2ee6ff",
            face_down="#2a3180 #1a1f58 #b0b7ec",
            one="#22d3f2 #0b83a8 #080a24",
            two="#ff5fb0 #ad1f6c #080a24",
            rush="#35e69b #0e8f5b #080a24",
            ember="#ff7a2f #ad3a0c #080a24",
            ribbon="#d81f5e #8e0f40 #ffffff",
            silver="#b9c4e4 #6d79a8 #1a1f4d",
            bronze="#dd8a48 #8c4718 #1a1f4d",
            paper="#f7f4ec #c9c3b4 #1a1f4d",
            peach="#ffdcb8 #f08a24 #1a1f4d",
            sky="#c5dcff #3d8bf2 #1a1f4d",
            lime="#e2f3a8 #8fb811 #1a1f4d",
            rose="#ffd0ec #e865b4 #1a1f4d",
            unshaded="#bdebcd #88bf9c #1a1f4d",
            given="#ffc83d #c08a00 #4a3200",
            wrong_paper="#ffc9cd #d1929a #8f1225",
            wrong_given="#ffc83d #d92f45 #8f1225",
            shaded="#6a5cf0 #31268f #ffffff #4234b8",
            given_shaded="#ffc83d #8f6700 #4a3200 #c08a00",
            wrong_shaded="#d92f45 #6d0f1d #ffffff #8f1225",
            wrong_given_shaded="#ffc83d #d92f45 #4a3200 #d92f45",
            coach_shaded="#d3ceff #8e86dd #1a1f4d #aaa2fa",
            softly_shaded="#5a4be0 #2c2285 #ffffff #4a3cc8",
            given_softly_shaded="#ffc83d #8f6700 #2e1f00 #cf9710",
        ),
    }
)
