"""Players' names: what one may hold, and whether it hides a blocked word."""

import unicodedata
from collections.abc import Iterable

NAME_LIMIT = 12

_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}  # controls, lone surrogates and line breaks
_ZERO_WIDTH = {"Cf", "Mn", "Me"}
_HANGUL_FILLERS = "\u115f\u1160\u3164\uffa0"  # letters by category, but nothing to see
_BIDI_CONTROLS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def clean_name(text: str) -> str:
    """Text that is safe to draw, print and store. Case and spaces stay, as it may be half typed."""
    printable = "".join(
        char
        for char in text
        if unicodedata.category(char) not in _UNPRINTABLE and char not in _BIDI_CONTROLS
    )
    name = unicodedata.normalize("NFC", printable)[:NAME_LIMIT]
    return name if any(map(_has_width, name)) else ""


def is_blocked(name: str, words: Iterable[str]) -> bool:
    """Whether the name holds one of the words, whatever its case, accents, gaps or punctuation."""
    folded = _fold(name)
    letters = _letters(folded)
    # A blocked word with no letter in it, an emoji say, is looked for as it stands.
    return any(
        _letters(word) in letters if _letters(word) else word in folded
        for word in map(_fold, words)
        if word
    )


def _has_width(char: str) -> bool:
    return unicodedata.category(char) not in _ZERO_WIDTH and char not in _HANGUL_FILLERS


def _fold(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).upper().casefold()  # upper() catches a dotless ı
    return "".join(_bare(char) for char in plain if _has_width(char) and not char.isspace())


def _bare(char: str) -> str:
    """Takes the stroke off letters such as ø and ł, which Unicode does not decompose."""
    base, decorated, _ = unicodedata.name(char, "").partition(" WITH ")
    try:
        return unicodedata.lookup(base) if decorated and char.isalpha() else char
    except KeyError:
        return char


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
