"""From the bytes of a file, however it was saved, to clean text."""

import codecs
import re

from game.engine.errors import BadBoard

BYTE_ORDER_MARKS = (  # UTF-32's begins with UTF-16's, so it comes first
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
CONTROLS = r"[\x00-\x08\x0e-\x1f]"
INVISIBLE = "[\ufeff\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]"  # added by chat programs
ODD_SPACES = "[\u00a0\u2000-\u200a\u202f\u3000\f\v]"
BINARY = "this is binary data, not a board"


def clean_text(data: bytes | str) -> str:
    """Text with plain newlines and spaces, and nothing invisible. Raises BadBoard."""
    text = data if isinstance(data, str) else _decoded(data)
    text = text.rstrip("\0\x1a")  # a clipboard's terminator, or the end-of-file mark of DOS
    if re.search(CONTROLS, text):
        raise BadBoard(BINARY)
    if not text.isascii():
        text = re.sub(ODD_SPACES, " ", re.sub(INVISIBLE, "", text))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decoded(data: bytes) -> str:
    if data.startswith(b"bplist00"):
        return _webloc_address(data)
    # Boards are ASCII, so text in a legacy encoding loses only the words around them.
    return data.decode(_encoding(data), errors="replace")


def _encoding(data: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows itself by a zero in every other byte.
    head = data[:4096]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def _webloc_address(data: bytes) -> str:
    """Safari saves a shortcut as a binary property list."""
    import plistlib

    try:
        address = plistlib.loads(data)["URL"]
    except Exception:  # plistlib has no one exception for damage
        raise BadBoard(BINARY) from None
    if not isinstance(address, str):
        raise BadBoard(BINARY)
    return address
