"""From the bytes of a file, however it was saved, to clean text."""

import math
import re

from game.engine.errors import BadBoard
from game.engine.messages import _

# As editors save text. In any other encoding, a board loses only the words around it.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "cp1252", "latin_1"]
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


def decoded(data: bytes) -> str:
    """The detector expects prose. Our files are short and mostly ASCII, so the most ASCII wins."""
    from charset_normalizer import from_bytes

    texts = map(
        str,
        from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False),
    )
    return max(texts, key=lambda text: len(re.sub("[^ -~]+", "", text)) / (len(text) + 1))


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
