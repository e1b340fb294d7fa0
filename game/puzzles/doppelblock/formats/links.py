"""puzz.link addresses, and our own links, which spell their slots the same way.

    https://puzz.link/p?doppelblock/W/H/<clues>[<givens>]
    doppelblock:1/SIZE/<clues>/<givens>        here a given 0 is a shaded square

Clues run columns first. A slot is a hex digit, or "-" and two; "g" to "z" skip 1 to 20 slots.
"""

import re
from itertools import groupby

from game.engine.errors import BadBoard
from game.puzzles.doppelblock.formats.checks import (
    Sheet,
    Slots,
    check_type,
    checked_size,
    quoted,
    sheet_of,
    slots_of,
    whole_number,
)
from game.text.messages import Message, _

SKIPS = "ghijklmnopqrstuvwxyz"
SLOT = r"[0-9a-z.]|-[0-9a-f]{2}"

# A link runs until a space, a tracking tail, or punctuation that the text around it might use.
# It heeds case, or the Kelvin sign in its range would rule out "k".
PATH = r"""(?-i:([^\s&#?"'<>()\[\]{},;|`*\\«»\u2000-\uffff]{0,600}))"""
OWN = rf"(?i)doppelblock:(?=\d+/){PATH}"
PUZZLINK = rf"(?i)(?<![\w/-])doppelblock(?:_edit|_play)?/(?=(?:[\w:]{{0,20}}/){{0,2}}\d){PATH}"
OTHER_TYPE = r"(?i)(?:\A\s{0,9}|[?&;])([a-z][a-z0-9_-]{1,30})/(?:[a-z:]{1,20}/){0,2}\d+/\d+(?!\w)"
TRAILING = ".!:_~/="  # the end of a sentence, or a redirect taking the board for a key


def puzzlink(board: Sheet) -> str:
    givens = _spelled(slots_of(board.givens)) if any(board.givens) else ""
    clues = _spelled(board.cols + board.rows)
    return f"https://puzz.link/p?doppelblock/{board.size}/{board.size}/{clues}{givens}"


def own(board: Sheet) -> str:
    clues = _spelled(board.cols + board.rows)
    givens = _spelled(slots_of(board.givens))
    return f"doppelblock:1/{board.size}/{clues}/{givens}"


def unescaped(text: str) -> str:
    """Undoes percent-encoding, twice because a mail filter's redirect encodes it again."""
    for _time in range(2):
        text = re.sub(r"%([0-7][0-9a-fA-F])", lambda code: chr(int(code[1], 16)), text, count=9999)
    return text


def read_own(text: str) -> Sheet | None:
    if not (match := re.search(OWN, text)):
        return None
    version, *parts = match[1].rstrip(TRAILING).split("/")
    if version != "1":
        raise BadBoard(
            _("this link is of version {text}; it needs a newer game", text=quoted(version))
        )
    if len(parts) != 3:
        raise BadBoard(_("the link is cut off or damaged: it needs a size, clues and givens"))
    side = whole_number(parts[0], _("the link's size"))
    size = checked_size(side, side)
    clues = _all_slots(parts[1], 2 * size, _("clues"))
    return sheet_of(size, clues[size:], clues[:size], _all_slots(parts[2], size**2, _("givens")))


def read_puzzlink(text: str) -> Sheet | None:
    if not (match := re.search(PUZZLINK, text)):
        if other := re.search(OTHER_TYPE, text):
            check_type(other[1])
        return None
    parts = match[1].split("/")
    if any(part.lower().startswith("v:") for part in parts[:2]):
        raise BadBoard(
            _("the address asks for variant rules (v:); only the standard rules are known")
        )
    if not parts[0].isdigit():  # a flag, which means nothing here
        del parts[0]
    if len(parts) < 3:
        raise BadBoard(_("the address is cut off: it needs a width, a height and the clues"))
    size = checked_size(
        whole_number(parts[0], _("the width")), whole_number(parts[1], _("the height"))
    )
    if extra := "/".join(parts[3:]).rstrip(TRAILING):
        raise BadBoard(_("the address has {text} left over after the board", text=quoted(extra)))
    clues, rest = _slots(parts[2], 2 * size, _("clues"))
    givens = _all_slots(rest, size**2, _("givens")) if rest.rstrip(TRAILING) else []
    if 0 in givens:
        row, column = divmod(givens.index(0), size)
        raise BadBoard(
            _(
                "the given in row {row}, column {column} is 0; numbers start at 1",
                row=row + 1,
                column=column + 1,
            )
        )
    return sheet_of(size, clues[size:], clues[:size], givens)


def _spelled(slots: Slots) -> str:
    text = ""
    for value, run in groupby(slots):
        length = len(list(run))
        if value is None:
            full, rest = divmod(length, len(SKIPS))
            text += SKIPS[-1] * full + (SKIPS[rest - 1] if rest else "")
        else:
            text += (f"{value:x}" if value < 16 else f"-{value:02x}") * length
    return text


def _slots(text: str, count: int, what: Message) -> tuple[list[int | None], str]:
    """The first `count` slots of `text`, and the rest of it."""
    slots: list[int | None] = []
    while len(slots) < count:
        if not text:
            raise BadBoard(
                _(
                    "the link is cut off: its {what} fill {found} of {count} places",
                    what=what,
                    found=len(slots),
                    count=count,
                )
            )
        if not (match := re.match(SLOT, text)):
            raise BadBoard(
                _(
                    "the link's {what} have an unknown character, {text}",
                    what=what,
                    text=quoted(text[0]),
                )
            )
        token = match[0]
        text = text[match.end() :]
        if token in SKIPS:
            slots += [None] * (SKIPS.index(token) + 1)
        else:
            slots.append(None if token == "." else int(token.lstrip("-"), 16))
    if len(slots) > count:
        raise BadBoard(_("the link's {what} run past their {count} places", what=what, count=count))
    return slots, text


def _all_slots(text: str, count: int, what: Message) -> list[int | None]:
    slots, rest = _slots(text, count, what)
    if rest.rstrip(TRAILING):
        raise BadBoard(
            _("the link has {text} left over after its {what}", text=quoted(rest), what=what)
        )
    return slots
