"""What each key of the settings file accepts, and the value that it then has."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from os.path import expanduser
from pathlib import Path
from typing import Any, NamedTuple

from game.config import MOST_IDLE_SECONDS, PIN_LENGTHS, SIZES, THEMES, TITLE_MODES
from game.config.hours import Opening, openings
from game.engine.board import LEVELS
from game.puzzles import KEYS
from game.text.languages import first_known

VERSION = 1
VENUE_LIMIT = 40
WELCOME_LIMIT = 80
PATH_LIMIT = 255


class Rule(NamedTuple):
    allowed: str  # in words, for an error
    accepts: Callable[[Any], object]
    convert: Callable[[Any], object] = lambda value: value


def _some_of(choices: Sequence[object]) -> Rule:
    listed = ", ".join(f'"{one}"' if isinstance(one, str) else str(one) for one in choices)

    def accepts(value: Any) -> bool:
        return bool(value) and _is_list_of(type(choices[0]), value) and {*value} <= {*choices}

    return Rule(
        allowed=f"a list of one or more of [{listed}]",
        accepts=accepts,
        convert=lambda value: tuple(choice for choice in choices if choice in value),
    )


def _line(limit: int, convert: Callable[[str], object] = str) -> Rule:
    return Rule(
        allowed=f"one line of at most {limit} characters, in quotes",
        accepts=_text_like(f"[^\0-\x1f\x7f-\x9f]{{,{limit}}}"),
        convert=convert,
    )


def _text_like(pattern: str) -> Callable[[Any], object]:
    return lambda value: isinstance(value, str) and re.fullmatch(pattern, value)


def _is_list_of(kind: type, value: object) -> bool:
    return isinstance(value, list) and all(type(item) is kind for item in value)


def _as_list(value: object) -> list[Any]:
    if isinstance(value, list):
        return value
    return [] if value == "" else [value]


def _logo(text: str) -> Path | None:
    return Path(expanduser(text)) if text else None  # noqa: PTH111 (Path's raises for a stranger)


def _colour(text: str) -> str:
    digits = text.lower().lstrip("#")
    if len(digits) == 3:
        digits = "".join(2 * digit for digit in digits)
    return f"#{digits}" if digits else ""


def _day(value: object) -> date | None:
    """TOML has dates of its own, but people put them in quotes too."""
    if re.fullmatch(r"\d{4}-\d\d-\d\d", str(value)):
        with suppress(ValueError):
            return date.fromisoformat(str(value))
    return None


def _hours(value: object) -> tuple[Opening, ...]:
    return tuple(opening for text in _as_list(value) for opening in openings(text))


def _words(texts: list[str]) -> tuple[str, ...]:
    """Several words within one pair of quotes count apart, if anything but spaces parts them."""
    words = (word.strip() for text in texts for word in re.split("[,;|\n\t，；、]", text))
    return tuple(word for word in words if word)


_SWITCH = Rule(allowed="true or false, without quotes", accepts=lambda value: type(value) is bool)

RULES = {
    "version": Rule(
        allowed=f"{VERSION}, without quotes",
        accepts=lambda value: type(value) is int and value == VERSION,
    ),
    "venue": _line(VENUE_LIMIT),
    "welcome": _line(WELCOME_LIMIT),
    "logo": _line(PATH_LIMIT, _logo),
    "accent": Rule(
        allowed='a colour in quotes, such as "#ff7a1a"',
        accepts=_text_like("|#?([0-9a-fA-F]{3}){1,2}"),
        convert=_colour,
    ),
    "language": Rule(
        allowed='the code of one of the game\'s languages in quotes, such as "de"',
        accepts=lambda value: isinstance(value, str) and (not value or first_known([value])),
        convert=lambda value: value and first_known([value]),
    ),
    "theme": Rule(
        allowed='"night", "paper" or "contrast"',
        accepts=lambda value: isinstance(value, str) and value.lower() in THEMES,
        convert=str.lower,
    ),
    "large_text": _SWITCH,
    "low_reach": _SWITCH,
    "hours": Rule(
        allowed='a list such as ["Mon-Fri 09:00-17:30", "Sat 10:00-14:00"], in 24-hour time',
        accepts=lambda value: all(type(one) is str and openings(one) for one in _as_list(value)),
        convert=_hours,
    ),
    "initials": _SWITCH,
    "puzzles": _some_of(KEYS),
    "sizes": _some_of(SIZES),
    "levels": _some_of(LEVELS),
    "default_size": Rule(
        allowed=f"a whole number from {SIZES[0]} to {SIZES[-1]}",
        accepts=lambda value: type(value) is int and value in SIZES,
    ),
    "default_level": Rule(
        allowed="one of " + ", ".join(f'"{level}"' for level in LEVELS),
        accepts=lambda value: isinstance(value, str) and value.lower() in ("", *LEVELS),
        convert=str.lower,
    ),
    "modes": _some_of(TITLE_MODES),
    "web_address": Rule(
        allowed=(
            'an address in quotes, such as "https://example.org/doppelblock/", '
            "of up to 200 characters"
        ),
        accepts=_text_like(r"|https?://[^\s]{1,192}"),
        convert=lambda value: re.split("[?#]", value)[0],
    ),
    "attract_music": _SWITCH,
    "volume": Rule(
        allowed="a whole number from 0 to 100",
        accepts=lambda value: type(value) is int and 0 <= value <= 100,
    ),
    "sound_card": Rule(
        allowed='a card that `doctor` lists, in quotes, such as "vc4hdmi0", or "" for the usual',
        accepts=_text_like("[A-Za-z0-9_-]{0,32}"),
    ),
    "idle": Rule(
        allowed=f"a number of seconds from 1 to {MOST_IDLE_SECONDS}",
        accepts=lambda value: type(value) in (int, float) and 1 <= value <= MOST_IDLE_SECONDS,
    ),
    "blocked_words": Rule(
        allowed='a list of words in quotes, such as ["one", "two"]',
        accepts=lambda value: _is_list_of(str, value),
        convert=_words,
    ),
    "pin": Rule(
        allowed='4 to 8 digits in quotes, such as "0451", or "" for none',
        accepts=lambda value: (
            type(value) in (str, int)
            and re.fullmatch("[0-9]*", str(value))
            and len(str(value)) in (0, *PIN_LENGTHS)
        ),
        convert=str,
    ),
    "reset_pin": Rule(
        allowed='a day as year-month-day, such as "2027-03-31", or "" for none',
        accepts=lambda value: value == "" or _day(value),
        convert=_day,
    ),
    "turn_touch": _SWITCH,
}
