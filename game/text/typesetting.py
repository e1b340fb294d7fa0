"""Where a line may break, and which of its letters need the Japanese font."""

import re
from bisect import bisect
from collections.abc import Callable
from itertools import accumulate

_HIRAGANA = "\u3041-\u309f"
_KATAKANA = "\u30a1-\u30fa\u30fc-\u30ff"
_KANJI = "\u3005\u3400-\u9fff"
_JAPANESE = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
_OPENING = "「『（［〈《【"
_CLOSING = "、。，．・／：；？！」』）］〉》】ー〜…ぁぃぅぇぉっゃゅょァィゥェォッャュョ々,.:;?!)"
# These are slow to compile, so that waits until there is Japanese to set.
_RUN = f"([{_JAPANESE}]+)"
_WORD = "[^ ]* |[^ ]+"
# No line starts with what closes, or ends with what opens. A word keeps its ending and its
# particle, and a number its counter. Only a cramped box breaks a phrase, between letters.
_LATIN = rf"(?: [^{_JAPANESE} ] | 〜(?=\d) )"
_PHRASE = rf"""(?x) [{_OPENING}]* [おご]?
    (?: (?: \d+ [{_KANJI}] (?=\d) )? {_LATIN}*
        (?: [{_KANJI}]{{0,2}} [{_KATAKANA}]+ | [{_KANJI}]+ ) | {_LATIN}+ | . )
    [」』）]* (?: (?<!を) [{_HIRAGANA}] )* [{_CLOSING}]* [ ]?"""
_LETTER = f"[{_OPENING}]*(?:[^{_JAPANESE} ]+|.)[{_CLOSING}]* ?"


def has_japanese(text: str) -> bool:
    return not text.isascii() and max(text) >= _JAPANESE[0] and bool(re.search(_RUN, text))


def runs(text: str) -> list[tuple[str, bool]]:
    """Its stretches, and whether each is Japanese."""
    parts = re.split(_RUN, text) if has_japanese(text) else [text]
    return [(run, bool(index % 2)) for index, run in enumerate(parts) if run]


def pieces(paragraph: str, cramped: bool = False) -> list[str]:
    """A line may break after any of them. Each keeps the space that follows it."""
    pattern = _WORD if not has_japanese(paragraph) else _LETTER if cramped else _PHRASE
    return re.findall(pattern, paragraph) or [""]


def wrapped(
    text: str,
    room: float,
    width_of: Callable[[str], float],
    fits: Callable[[str], bool] | None = None,
    cramped: bool = False,
) -> list[str]:
    """Breaks text into lines no wider than `room`, by the width of each piece.

    Where those widths are only estimates, `fits` has the last word on each line.
    """
    room += width_of(" ")  # a line's last space is not drawn
    lines = []
    for paragraph in text.split("\n"):
        words = pieces(paragraph, cramped)
        ends = [0, *accumulate(map(width_of, words))]
        start = 0
        while start < len(words):
            stop = max(start + 1, bisect(ends, ends[start] + room) - 1)
            while fits and stop > start + 1 and not fits(_line(words[start:stop])):
                stop -= 1
            lines.append(_line(words[start:stop]))
            start = stop
    return lines


def _line(words: list[str]) -> str:
    return "".join(words).rstrip(" ")
