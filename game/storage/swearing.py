"""Finding a rude word in a name, however it is disguised, while letting real names through.

The words are glin-profanity's. Its own search is made for sentences, and passes "XXSH1TXX".
"""

import json
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from game.storage.names import NAME_LIMIT, has_width

LISTS = ("english",)
_ALSO = """1488 arse bellend biatch bollock btch chink cnt cnut dago dyke fag fck fcuk fking fkn fuc
    fux fxck gasjews gasthejews gook gypo hitler homo jap killjews kkk knobhead kunt kys lesbo minge
    nazi nig niga nigg niggr nigguh nonce paedo pedo pikey piss prick sht spastic spaz tard wanker
    whore wog wop"""
_MILD = "butt cumming dvda escort guro hoe lolita scat shota simp skeet snatch suck twinkie xxx"
# These count even inside another word, as do all of this length or more.
_ANYWHERE = {
    "fuck",
    "fvck",
    "fcuk",
    "shit",
    "cunt",
    "twat",
    "bitch",
    "whore",
    "dildo",
    "nigga",
    "slut",
}
_LONG = 6
_INNOCENT = re.compile(
    r"scunthorpe|[aeiou]shit(a(?!ss)|i(?!ng|d)|o(?!ff|n)|[ehr])|\bshit(al|ara)|twat(er|so|kin)"
    r"|van ?dyke|\b[ck]*c[ck]*\b|\bnazim|(k|ar|an|ni)shit|therapist|grope[rz]|\bana l\b"
    r"|bonn?er[^s]|\bbonner|montenegro|\bnazi(ye|me)|\bspicer|\btit(i|ti|us)\b|dick(ie|ey)"
    r"|\bdarcie|\bknut|rotich|\bnazli"
)
# What people put before and after any other word.
_PADDING = re.compile(
    r"""([\dx]|i|u|a|im|my|mr|dr|ur|you|your|the|big|fat|lil|bad|dumb|hot|wet|huge|tiny|eat|kiss
    |lick|suck|love|luv|heil|neo|kick|smart|sir|lord|king|gay|[a-z]+is(an?)?)*""",
    re.VERBOSE,
)
_ENDING = re.compile(
    r"""(e?s|z|y|er|ers|ing|ed)?([\dx]|me|you|off|head|face|hole|hat|bag|wad|man|boy|girl|lord
    |king|master|god|star|lover|eater|licker|sucker|shot|dump|hub|party|lol
    |scum|tard|ring|stain|rag|flap|clown|wipe|breath|rider)*(e?s)?""",
    re.VERBOSE,
)
# Each letter, and what can stand for it: digits, signs, and Cyrillic and Greek of either case.
_DISGUISES = """a4@аαдλ b8вьβб c(<¢©сςk dԁ e3€еεзёє fƒғϝ g69qɡ hнηһ i1!|lyіιї jј kкκc l1|! mмμ
    nηπпийν o0оοσθфø pрρ rяг s5$zѕ§ t7+тτ uvυцμуи vνu wшщω xхχ yуγυ zζ"""
_WILDCARDS = "*#?"


def holds_rude_word(name: str, own_words: tuple[str, ...], built_in: bool) -> bool:
    """A venue's own word counts inside any other; a short one that we know, at either end."""
    text, (words, anywhere) = _folded(name), _vocabulary(own_words, built_in)
    if any(word in text for word in words if not word.isalnum()):  # an emoji, say
        return True
    innocent = [found.span() for found in _INNOCENT.finditer(text)]
    for start, end, word in _spellings(text, words):
        if word not in anywhere - _known() and any(a <= start and end <= b for a, b in innocent):
            continue
        before, after = re.split(r"[\W_]", text[:start])[-1], re.split(r"[\W_]", text[end:])[0]
        spaced = " " in text[start:end] and (before or after)
        if word in map(_squeezed, own_words) and not (spaced or (before and after)):
            return True
        if _PADDING.fullmatch(before) and _ENDING.fullmatch(after):
            return True
        if word in anywhere and not spaced:
            return True
    return False


def _spellings(text: str, words: list[str]) -> Iterator[tuple[int, int, str]]:
    """Every stretch of the text that can be read as one of the words."""
    begun: set[tuple[int, str]] = set()  # where each began, and its letters so far
    for at, char in enumerate(text):
        onward = set() if char.isalpha() else set(begun)  # anything else may be a gap
        for start, so_far in {*begun, (at, "")}:
            wild = char in _WILDCARDS and so_far[-1:] and text[at - 1] not in _WILDCARDS
            for letter in "aeiouch" if wild else _readings().get(char, "") + char:
                for spelt in {so_far + letter, so_far if so_far.endswith(letter) else ""} - {""}:
                    nearest = "".join(words[(index := bisect_left(words, spelt)) : index + 1])
                    if nearest.startswith(spelt):
                        onward.add((start, spelt))
                    # A bare number, such as 455, is no word.
                    if nearest == spelt and (spelt.isdigit() or not text[start : at + 1].isdigit()):
                        yield start, at + 1, spelt
        begun = onward


@cache
def _readings() -> dict[str, str]:
    readings: dict[str, str] = {}
    for letter, *disguises in map(list, _DISGUISES.split()):
        readings |= {one: readings.get(one, "") + letter for one in disguises}
    return readings


@cache
def _vocabulary(own_words: tuple[str, ...], built_in: bool) -> tuple[list[str], set[str]]:
    """All the words in order, and those of them that count anywhere."""
    own = {_squeezed(word) for word in own_words} - {""}
    words = own | (_known() if built_in else set())
    anywhere = {word for word in words if word in _ANYWHERE or len(word) >= _LONG}
    return sorted(words), anywhere | (own - _known() - set(_MILD.split()))


@cache
def _known() -> set[str]:
    listed = (word for language in LISTS for word in _word_list(language))
    plain = {_squeezed(word) for word in listed if not re.search(r"[!-,@]|\d.*\D", word)}
    fitting = {word for word in plain if 3 <= len(word) <= NAME_LIMIT or not word.isascii()}
    return fitting - set(_MILD.split()) | set(_ALSO.split())


def _word_list(language: str) -> list[str]:
    """Read without importing the package, which would cost 50 ms and 1.6 MB."""
    package: Any = find_spec("glin_profanity")
    file = Path(package.origin).parent / "data" / "dictionaries" / f"{language}.json"
    return list(json.loads(package.loader.get_data(str(file)))["words"])


def _squeezed(word: str) -> str:
    folded = _folded(word).replace(" ", "")
    return "".join(filter(str.isalnum, folded)) or folded


def _folded(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).upper().casefold()  # upper() catches a dotless ı
    return "".join(_bare(char) for char in plain if has_width(char))


def _bare(char: str) -> str:
    """The plain letter of such as ø, ł, ᴋ and 🅵, which Unicode does not decompose."""
    name = unicodedata.name(char, "")
    latin = re.search(r"(LATIN|INDICATOR).* (LETTER|CAPITAL) ([A-Z])( WITH |$)", name)
    return latin[3].lower() if latin else " " if char.isspace() else char
