"""Clues as people type them: "Rows: 0 0 4" and "Columns: 5 2 3", with or without a "Size"."""

import re

from game.engine.errors import BadBoard
from game.puzzles.doppelblock.formats import plain
from game.puzzles.doppelblock.formats.checks import Sheet, checked_size, sheet_of, whole_number
from game.text.messages import _

# In each of the game's languages.
_SIZE = r"size|grid|größe|groesse|tamaño|taille|サイズ"
_ROWS = r"rows?|left|zeilen?|filas?|lignes?|行"
_COLUMNS = r"col(?:umn)?s?|top|spalten?|columnas?|colonnes?|列"
_UNREAD = r"givens?|right|bottom"  # to pass over these would be to read another board

# With comments and a list's bullet. It is bounded, since every line of a file is tried.
_GAP = r"(?:[\s,;|]{1,40}+|[#].*+){0,6}+(?:[-*•>][ \t]++)?"
_AFTER_LABEL = r"""(?:[ ](?:clues|sums))?(?:[ ]?\([^()\d\n]{0,30}\))?[ \t"]*+[:：=]?[\s,;"]*+"""
_CLUE = r"(?:\d++|[-–—−._?x](?!\w))(?:\w|[.]\d)*+"  # with any typing error that clings to it
_LETTER = r"[a-z]\b(?![:=])"  # such as an O for a 0
_CLUES = rf"[\[(]?[ \t]*+{_CLUE}(?:[ \t,;、]++(?:{_CLUE}|{_LETTER}))++[ \t,;]*+[\])]?"
_FIELD = rf"""(?ix){_GAP}"?(?:
    (?:{_SIZE}){_AFTER_LABEL}(?P<size>\d++(?:[ ]?[x×][ ]?\d++)?)
    |(?:{_ROWS}){_AFTER_LABEL}(?P<rows>{_CLUES})
    |(?:{_COLUMNS}){_AFTER_LABEL}(?P<cols>{_CLUES})
    |(?P<unread>{_UNREAD})[ ]*+[:=].*+
)"?"""


def end_of(text: str, start: int) -> int:
    fields, end = _fields(text, start)
    return end if fields else 0


def read(text: str) -> Sheet | None:
    fields, _end = _fields(text, 0)
    if not fields:
        return None
    if "unread" in fields:
        raise BadBoard(
            _("only Size, Rows and Columns can be read, not {text!r}", text=fields["unread"])
        )
    if not fields.keys() >= {"rows", "cols"}:
        raise BadBoard(_("a board needs a line of Rows and a line of Columns"))
    rows = _words(fields["rows"])
    cols = _words(fields["cols"])
    sides = re.findall(r"\d+", fields.get("size", str(max(len(rows), len(cols)))))
    size = checked_size(
        whole_number(sides[0], _("the size")), whole_number(sides[-1], _("the size"))
    )
    return sheet_of(size, plain.clues_in(rows, size, True), plain.clues_in(cols, size, False))


def _fields(text: str, start: int) -> tuple[dict[str, str], int]:
    """One board's, and where they end. None without clues: a size alone is only a heading."""
    fields: dict[str, str] = {}
    end = start
    while (found := re.compile(_FIELD).match(text, end)) and (name := found.lastgroup):
        is_whole = fields.keys() >= {"rows", "cols"}
        if name in fields or (is_whole and name != "unread"):
            break
        fields[name] = found[name]
        end = found.end()
    return (fields if fields.keys() & {"rows", "cols"} else {}), end


def _words(clues: str) -> list[str]:
    return re.findall(r"[^\s,;、\[\]()]+", clues.lower().replace("x", "-"))
