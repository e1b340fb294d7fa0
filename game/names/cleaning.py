"""Players' names: what one may hold."""

import unicodedata
import zlib

NAME_LIMIT = 12
LONGEST_NAME = 24  # in a host's room, where a class may need surnames
INITIALS = 3

_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}  # controls, lone surrogates and line breaks
_ZERO_WIDTH = {"Cf", "Mn", "Me"}
_HANGUL_FILLERS = "\u115f\u1160\u3164\uffa0"  # letters by category, but nothing to see
_BIDI_CONTROLS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def clean_name(text: str, limit: int = NAME_LIMIT) -> str:
    """Text that is safe to draw, print and store. Case and spaces stay, as it may be half typed."""
    printable = "".join(
        char
        for char in text
        if unicodedata.category(char) not in _UNPRINTABLE and char not in _BIDI_CONTROLS
    )
    name = unicodedata.normalize("NFC", printable)[:limit]
    return name if any(map(has_width, name)) else ""


def fitted(text: str, initials: bool, limit: int = NAME_LIMIT) -> str:
    """As a name field holds it, where the venue may ask for initials."""
    if initials:
        return clean_name(text.upper().replace(" ", "").replace(".", ""))[:INITIALS]
    return clean_name(text.lstrip(), limit)


def name_key(name: str) -> str:
    """Two names with the same key are one name."""
    return name.strip().casefold()


def avatar_number(name: str) -> int:
    """For a name that has not chosen one. It is the same on every screen."""
    return zlib.crc32(name.casefold().encode(errors="replace"))


def has_width(char: str) -> bool:
    return unicodedata.category(char) not in _ZERO_WIDTH and char not in _HANGUL_FILLERS
