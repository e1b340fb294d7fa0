"""Finding a rude word in a name, however it is disguised, while letting real names through.

The words are glin-profanity's. Its own search is made for sentences, and passes "XXSH1TXX".
"""

import json
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import find_spec
from itertools import takewhile
from pathlib import Path
from typing import Any

from game.names.cleaning import NAME_LIMIT, has_width
from game.names.rude_words import ALSO, ANYWHERE, BARE, ENDING, INNOCENT, LAST, MILD, PADDING

LISTS = ("english", "german", "french", "spanish", "japanese")
_LONG = 6  # letters, of which a kana is worth one and a half, and a kanji three
_INNOCENT = re.compile(INNOCENT)
_PADDING = re.compile(PADDING, re.VERBOSE)
_ENDING = re.compile(ENDING, re.VERBOSE)
# Each letter, and what can stand for it: digits, signs, Cyrillic and Greek of either case, kanji.
_DISGUISES = """a4@аαдλ b8вьβб c(<¢©сςk dԁ e3€еεзёє fƒғϝ g69qɡ hнηһ i1!|lyіιї jј kкκc l1|! mмμ
    nηπпийν o0оοσθфø pрρ rяг s5$zѕ§ t7+тτ uvυцμуи vνu wшщω xхχ yуγυ zζ
    え工 か力 こ子 た夕 ち千 と卜 に二 ろ口 んそ"""
_WILDCARDS = "*#?○◯●◎×✕□■"
_SMALL = "ぁぃぅぇぉっゃゅょゎ"
_LARGE = str.maketrans(_SMALL, "あいうえおつやゆよわ")
_DRAWL = "ぁぃぅぇぉっ一"  # these may only stretch the kana before them
# Kept apart from the bare letters, or Mose and Cono would be rude.
_SPELT_OUT = {"ä": "ae", "ö": "oe", "ü": "ue", "ñ": "ny"}
# NFKD would put a space before these voicing marks, and 〇 would pass for a number.
_SIGNS = str.maketrans("゛゜〇・･", "\u3099\u309a○  ")
_BARED = str.maketrans("äöüñ", "aoun")


def holds_rude_word(name: str, own_words: tuple[str, ...], built_in: bool) -> bool:
    """A venue's own word counts inside any other; a short one that we know, at either end."""
    text = _folded(name)
    words, anywhere = _vocabulary(own_words, built_in)
    if any(word in text for word in words if not word.isalnum()):  # an emoji, say
        return True
    innocent = [found.span() for found in _INNOCENT.finditer(text)]
    for start, end, word in _spellings(text, words):
        if word not in anywhere - _known() and any(a <= start and end <= b for a, b in innocent):
            continue
        before, after = _neighbours(text, start, end, word)
        spaced = " " in text[start:end] and (before or after)
        if word in _forms(own_words) and not (spaced or (before and after)):
            return True
        begins = _PADDING.fullmatch(before) or (word in LAST and not spaced)
        if begins and _ENDING.fullmatch(after):
            return True
        if word in anywhere and not spaced:
            return True
    return False


def _neighbours(text: str, start: int, end: int, word: str) -> tuple[str, str]:
    """The rest of the word on either side. Japanese has no spaces, so a new script is a break."""

    def kept(char: str) -> bool:
        if _is_kana(word[-1]):
            return _is_kana(char)
        return char.isalnum() and not (word.isascii() and _is_japanese(char))

    before = takewhile(kept, reversed(text[:start]))
    after = takewhile(kept, text[end:])
    return "".join(before)[::-1], "".join(after)


def _spellings(text: str, words: list[str]) -> Iterator[tuple[int, int, str]]:
    """Every stretch of the text that can be read as one of the words."""
    begun: set[tuple[int, str]] = set()  # where each began, and its letters so far
    for at, char in enumerate(text):
        gap = char in _DRAWL or not char.isalpha()
        onward = set(begun) if gap else set()
        for start, so_far in {*begun, (at, "")}:
            letters = {char, *_readings().get(char, ())}
            if so_far and text[at - 1] not in _WILDCARDS:
                letters |= _masked(char, so_far, words)
            for letter in letters:
                for spelt in {so_far + letter, so_far if so_far.endswith(letter) else ""} - {""}:
                    nearest = "".join(words[(index := bisect_left(words, spelt)) : index + 1])
                    if nearest.startswith(spelt):
                        onward.add((start, spelt))
                    # A bare number, such as 455, is no word.
                    if nearest == spelt and (spelt.isdigit() or not text[start : at + 1].isdigit()):
                        yield start, at + 1, spelt
        begun = onward


def _masked(char: str, so_far: str, words: list[str]) -> set[str]:
    """The letters that this may hide: in Japanese any at all, and o, 0 and x are masks too."""
    if not _is_japanese(so_far[-1]):
        return set("aeiouch" if char in _WILDCARDS else "")
    if char not in _WILDCARDS + "o0x":
        return set()
    onward = takewhile(lambda word: word.startswith(so_far), words[bisect_left(words, so_far) :])
    # Half of a word is too little to go on.
    return {word[len(so_far)] for word in onward if len(word) > max(len(so_far), 2)}


@cache
def _readings() -> dict[str, tuple[str, ...]]:
    readings: dict[str, tuple[str, ...]] = {one: (one.translate(_LARGE),) for one in _SMALL}
    readings |= {one: (spelt[0], spelt) for one, spelt in _SPELT_OUT.items()}
    for letter, *disguises in map(list, _DISGUISES.split()):
        readings |= {one: (*readings.get(one, ()), letter) for one in disguises}
    return readings


@cache
def _vocabulary(own_words: tuple[str, ...], built_in: bool) -> tuple[list[str], set[str]]:
    """All the words in order, and those of them that count anywhere."""
    own = _forms(own_words)
    short = ANYWHERE.split()
    words = own | (_known() if built_in else set())
    anywhere = {word for word in words if word in short or _length(word) >= _LONG}
    return sorted(words), anywhere | (own - _known() - _forms(MILD.split()))


@cache
def _known() -> set[str]:
    listed = (word for language in LISTS for word in _word_list(language))
    plain = _forms(word for word in listed if not re.search(r"[!-,@]|\d.*\D", word))
    fitting = {one for one in plain if len(one) <= NAME_LIMIT and (one[2:] or not one.isascii())}
    return fitting - _forms(f"{MILD} {BARE}".split()) | _forms(ALSO.split())


def _word_list(language: str) -> list[str]:
    """Read without importing the package, which would cost 50 ms and 1.6 MB."""
    package: Any = find_spec("glin_profanity")
    file = Path(package.origin).parent / "data" / "dictionaries" / f"{language}.json"
    return list(json.loads(package.loader.get_data(str(file)))["words"])


def _forms(words: Iterable[str]) -> set[str]:
    """Each word as it is looked for: with ä as a, and as ae."""
    tables = _BARED, str.maketrans(_SPELT_OUT)
    return {word.translate(table) for word in map(_squeezed, words) for table in tables} - {""}


def _length(word: str) -> float:
    return sum(1.5 if _is_kana(char) else 3 if _is_japanese(char) else 1 for char in word)


def _is_kana(char: str) -> bool:
    return "ぁ" <= char <= "ゖ"


def _is_japanese(char: str) -> bool:
    return _is_kana(char) or "一" <= char <= "鿿"


def _squeezed(word: str) -> str:
    folded = _folded(word).replace(" ", "").translate(_LARGE)
    return "".join(filter(str.isalnum, folded)) or folded


def _folded(text: str) -> str:
    """Lower case and hiragana, without accents. Voicing stays, or マンゴー would be rude."""
    if text.isascii():  # most of the lists, and the first use waits for them
        return re.sub(r"\s", " ", text.lower())
    marked = text.translate(_SIGNS)
    plain = unicodedata.normalize("NFKD", marked).upper().casefold()  # upper() catches a dotless ı
    letters = re.findall("[aou]\u0308|n\u0303|[^ー][\u3099\u309a]?", plain)
    joined = (unicodedata.normalize("NFC", letter)[0] for letter in letters)
    return "".join(
        char if char in _SPELT_OUT else _bare(char) for char in joined if has_width(char)
    )


def _bare(char: str) -> str:
    """The plain letter of such as ø, ł, ᴋ and 🅵, which Unicode does not decompose."""
    if "ァ" <= char <= "ヶ":
        return chr(ord(char) - ord("ァ") + ord("ぁ"))
    name = unicodedata.name(char, "")
    latin = re.search(r"(LATIN|INDICATOR).* (LETTER|CAPITAL) ([A-Z])( WITH |$)", name)
    return latin[3].lower() if latin else " " if char.isspace() else char
