"""What a look lays over any puzzle's tile: pencil marks, heat, blame, dimming and a press."""

from game.engine.marks import SHADED_BIT, Cell, Mask
from game.play.position import Position
from game.ui.boards.look import Look
from game.ui.boards.tiles import Tile
from game.ui.toolkit import styles
from game.ui.toolkit.theme import Blend

_HEAT_SHADES = 8


def overlaid(tile: Tile, cell: Cell, look: Look, given: Mask, is_culprit: bool) -> Tile:
    lit = look.coaching.lit
    if look.pencil:
        tile = _pencilled(tile, cell, look.pencil)
    if look.heat is not None and given != look.written[cell]:
        tile = _heated(tile, look.heat.get(cell, 0))
    if is_culprit:
        tile = tile._replace(glow=styles.DANGER.face, ink=styles.DANGER.ink)
    if lit and cell not in lit:
        tile = _dimmed(tile)
    if cell in look.pressed:
        tile = tile._replace(pressed=True)
    return tile


def _pencilled(tile: Tile, cell: Cell, position: Position) -> Tile:
    """With whatever is on it besides what is written and the plain notes."""
    crossed = position.crosses[cell]
    corners = position.corners[cell]
    colour = position.colours[cell]
    is_new = bool(position.written[cell] & ~(position.bookmark or position).written[cell])
    perhaps = bool(position.notes[cell] & SHADED_BIT)
    if not (crossed or corners or colour or is_new or perhaps):
        return tile
    return tile._replace(
        notes=tile.notes | crossed,
        struck=tile.struck | crossed,
        corners=corners,
        colour=colour,
        perhaps=perhaps,
        ribbon=is_new,
    )


def _dimmed(tile: Tile) -> Tile:
    """A gold tile stays gold."""
    face, edge, _ink, stripe, *_ = tile.style
    if tile.on_sheet or not (isinstance(face, str) and face.startswith("given")):
        return tile._replace(dim=True)
    face, edge, stripe = (Blend(part or face, "card", 0.2) for part in (face, edge, stripe))
    style = tile.style._replace(face=face, edge=edge, stripe=tile.style.stripe and stripe)
    return tile._replace(style=style)


def _heated(tile: Tile, heat: float) -> Tile:
    face = Blend(styles.PAPER.face, "heat", round(heat * _HEAT_SHADES) / _HEAT_SHADES)
    darker = Blend(face, "ink", 0.25)
    stripe = tile.style.stripe and (Blend(face, "ink", 0.12) if tile.text else darker)
    style = styles.Style(face, darker, "ink", stripe)
    rim = darker if tile.outline else None
    return Tile(style, tile.text, frame=rim, on_sheet=tile.on_sheet, outline=tile.outline)
