"""Every colour in the game, by name, and the styles that tiles and keys are made of."""

from typing import NamedTuple, TypeAlias

Colour: TypeAlias = str  # "#rrggbb", the one spelling that the SVG loader reads reliably


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """`one`, moved this share of the way to `other`."""
    channels = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


SKY_TOP, SKY_BOTTOM = "#1b2059", "#0d1030"
CARD, WELL = "#232a6b", "#141845"
WHITE, MUTED = "#ffffff", "#b0b7ec"
INK, PENCIL = "#1a1f4d", "#454c8c"
GOLD, SILVER, BRONZE = "#ffc83d", "#d5d9ee", "#e39a5a"
FOCUS, COACH = "#2ee6ff", "#005f78"
POINTED = "#ff4fd8"  # the ring on the square that the coach means
RIGHT, WRONG = "#0f7d4a", "#d92f45"
RIGHT_TEXT, WRONG_TEXT = "#6fe3a5", "#ff9aa5"
STRIPE, STRIPE_TEXT = "#6a5cf0", "#a99fff"
HEAT = "#ff6a2b"
CONFETTI = (GOLD, FOCUS, STRIPE, RIGHT_TEXT, WRONG_TEXT, WHITE)


class Style(NamedTuple):
    face: Colour
    edge: Colour
    ink: Colour
    stripe: Colour | None = None


KEY = Style("#343d94", "#1d2360", WHITE)
DISABLED = Style("#222863", "#181d50", "#9097d2")
CHOSEN = Style(FOCUS, "#1490ad", INK)
DANGER = Style(WRONG, "#8a1828", WHITE)
SATISFIED = Style(RIGHT, "#094d2e", WHITE)
PANEL = Style(CARD, "#191e55", WHITE)
PAPER = Style("#f7f4ec", "#c9c3b4", INK)
LILAC = Style("#dadbf0", "#a5a8cf", INK)
GOLDEN = Style(GOLD, "#c08a00", "#4a3200")
STRIPED = Style(STRIPE, "#31268f", WHITE, "#4234b8")
GOLD_STRIPED = Style(GOLD, "#8f6700", "#4a3200", "#c08a00")
WRONG_PAPER = Style("#ffc9cd", "#d1929a", "#8f1225")
WRONG_STRIPED = Style(WRONG, "#6d0f1d", WHITE, "#8f1225")
WRONG_GOLDEN = Style(GOLD, WRONG, "#8f1225")
WRONG_GOLD_STRIPED = Style(GOLD, WRONG, "#4a3200", WRONG)
IN_LINE = Style("#d7f0f5", "#aebfbd", INK)
COACH_STRIPED = Style("#d3ceff", "#8e86dd", INK, "#aaa2fa")
MINT = Style("#bdebcd", "#88bf9c", INK)
DEEP_STRIPED = Style("#5a4be0", "#2c2285", WHITE, "#4a3cc8")
GOLD_STRIPED_SOFT = Style(GOLD, "#8f6700", "#2e1f00", "#cf9710")  # to carry a digit
NOTE_KEY = Style("#12405c", "#0a2a40", FOCUS)
FACE_DOWN = Style("#2a3180", "#1a1f58", MUTED)
