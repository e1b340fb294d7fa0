"""A theme gives each role its colour. Everything else asks for a role, and never sees a colour."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple, NewType, TypeAlias

Role: TypeAlias = Literal[
    "sky_top", "sky_bottom", "card", "well", "plate",  # grounds
    "outline", "rim", "gold", "glow", "glow_cool", "glow_warm",
    "text", "muted", "accent", "right_text", "wrong_text",  # words on those
    "ink", "pencil", "corner", "coach", "gilt",  # writing on a tile
    "focus", "keyring", "pointed", "right", "wrong", "shade", "heat", "shine",
    "unlit",  # the screen of a closed venue
    "clear",  # leaves that part of a sprite out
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
    rim: float = 0  # the opacity of a line round every key, tile and card
    glare: float = 1  # the opacity of glows, rays and gloss

    def hex(self, colour: Colour) -> str:
        if colour == "clear":
            return "none"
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
        colours |= {"rim_opacity": str(self.rim), "glare": str(self.glare)}
        return re.sub(r"var\(--([\w.]+)\)", lambda name: colours[name[1]], svg)

    def contrast(self, one: Colour, other: Colour) -> float:
        """From 1 to 21, as WCAG measures it."""
        darker, lighter = sorted(_luminance(self.hex(colour)) for colour in (one, other))
        return (lighter + 0.05) / (darker + 0.05)

    def with_accent(self, accent: str) -> "Theme":
        """Keys take the colour as it is; words, only as much of it as stays legible."""
        face = Part("primary.face")
        mixer = Theme({**self.colours, face: accent})

        def legible(towards: Colour, ground: Colour) -> Colour:
            tints = (Blend(face, towards, tenths / 10) for tenths in range(11))
            return next(one for one in tints if mixer.contrast(one, ground) >= LEGIBLE)

        inks: list[Colour] = ["unlit", "shine"]
        roles = {
            "accent": legible("text", Part("key.face")),
            "gold": legible("shine", "outline"),
            "primary.edge": Blend(face, "unlit", 0.3),
            "primary.ink": max(inks, key=lambda ink: mixer.contrast(ink, face)),
        }
        return self._replace(
            colours={**mixer.colours, **{n: mixer.hex(x) for n, x in roles.items()}}
        )


def _luminance(colour: str) -> float:
    shares = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    red, green, blue = (c / 12.92 if c < 0.04 else pow((c + 0.055) / 1.055, 2.4) for c in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
