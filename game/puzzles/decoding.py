"""From the bytes of a file, however it was saved, to clean text."""

import re

from game.engine.errors import BadBoard
from game.text.decoding import decoded
from game.text.messages import _

CONTROLS = r"[\x00-\x08\x0e-\x1f]"
INVISIBLE = "[\ufeff\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]"  # added by chat programs
ODD_SPACES = "[\u00a0\u2000-\u200a\u202f\u3000\f\v]"
BINARY = _("this is binary data, not a board")


def clean_text(data: bytes | str) -> str:
    """Text with plain newlines and spaces, and nothing invisible. Raises BadBoard."""
    if isinstance(data, bytes) and data.startswith(b"bplist00"):
        data = _webloc_address(data)
    text = data if isinstance(data, str) else decoded(data)
    text = text.rstrip("\0\x1a")  # a clipboard's terminator, or the end-of-file mark of DOS
    if re.search(CONTROLS, text):
        raise BadBoard(BINARY)
    if not text.isascii():
        text = re.sub(ODD_SPACES, " ", re.sub(INVISIBLE, "", text))
    return text.replace("\r\n", "\n").replace("\r", "\n")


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
