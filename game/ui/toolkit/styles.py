"""The kinds of key and tile, each a set of roles for a theme to colour."""

from typing import NamedTuple

from game.ui.toolkit.theme import Colour, Part


class Style(NamedTuple):
    face: Colour
    edge: Colour
    ink: Colour
    stripe: Colour | None = None
    pencil: Colour = "pencil"
    coach: Colour = "coach"
    strike: Colour = "wrong"
    corner: Colour = "corner"


def _style(name: str, striped: bool = False, own_ink: bool = False) -> Style:
    """With `own_ink`, pencil marks would be lost on it, and take its ink instead."""
    face, edge, ink, stripe = (Part(f"{name}.{part}") for part in Style._fields[:4])
    style = Style(face, edge, ink, stripe if striped else None)
    return style._replace(pencil=ink, coach=ink, strike="gold", corner="gold") if own_ink else style


KEY = _style("key")
PRIMARY = _style("primary")
DISABLED = _style("disabled")
CHOSEN = _style("chosen")
DANGER = _style("danger")
SATISFIED = _style("satisfied")
PANEL = _style("panel")
ASIDE = _style("aside")
HELPFUL = _style("helpful")
NOTE_KEY = _style("note_key")
FACE_DOWN = _style("face_down")
ONE = _style("one")  # the first side of a Duel
TWO = _style("two")
RUSH = _style("rush")
EMBER = _style("ember")
RIBBON = _style("ribbon")
SILVER = _style("silver")
BRONZE = _style("bronze")
NIGHT, DAYLIGHT, STARK = map(_style, ("night", "daylight", "stark"))  # samples of the themes
PAPER = _style("paper")
TINTS = tuple(map(_style, ("peach", "sky", "lime", "rose")))  # the colours of the pencil case
UNSHADED = _style("unshaded")
GIVEN = _style("given")
WRONG_PAPER = _style("wrong_paper")
WRONG_GIVEN = _style("wrong_given")
SHADED = _style("shaded", striped=True, own_ink=True)
GIVEN_SHADED = _style("given_shaded", striped=True)
WRONG_SHADED = _style("wrong_shaded", striped=True, own_ink=True)
WRONG_GIVEN_SHADED = _style("wrong_given_shaded", striped=True)
COACH_SHADED = _style("coach_shaded", striped=True)
PIECE = _style("piece", striped=True, own_ink=True)  # its stripes are soft, to carry a digit
WRONG_PIECE = _style("wrong_piece", striped=True, own_ink=True)
GIVEN_WASH = _style("given_wash")  # on a sheet
GROOVE = Style("plate", "plate", "muted")

LEVELS = {"easy": RUSH, "medium": ONE, "hard": TWO, "expert": EMBER, "master": GIVEN}
