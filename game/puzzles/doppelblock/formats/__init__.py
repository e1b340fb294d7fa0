"""Reading and writing Doppelblock boards. Links are only ever parsed, never fetched."""

from game.engine.marks import SHADED_BIT
from game.puzzles.doppelblock.formats import labelled, links, plain, pzprv3
from game.puzzles.doppelblock.formats.checks import Sheet
from game.puzzles.doppelblock.formats.json_shape import from_json, solution_json, to_json
from game.puzzles.doppelblock.formats.terminal import picture

__all__ = ["from_json", "from_text", "link", "picture", "solution_json", "to_json"]


def from_text(text: str) -> Sheet | None:
    """The first board in `text`; None where it is in none of our formats."""
    if reading := pzprv3.read_file(text) or plain.read(text) or labelled.read(text):
        return reading
    text = links.unescaped(text)
    return pzprv3.read_address(text) or links.read_own(text) or links.read_puzzlink(text)


def link(board: Sheet) -> str:
    """A puzz.link address, unless a given is shaded, which that format cannot say."""
    return links.own(board) if SHADED_BIT in board.givens else links.puzzlink(board)
