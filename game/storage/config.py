"""The operator's settings, from one TOML file."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from os.path import expanduser
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.board import LEVELS, Level
from game.languages import first_known
from game.play import MODES
from game.puzzles import KEYS, puzzle_named
from game.puzzles.decoding import decoded
from game.storage.folders import default_config_path
from game.storage.hours import Opening, openings

__all__ = ["EXAMPLE", "BadConfig", "Config", "default_config_path", "load_config"]

VERSION = 1
_CHOICES = [puzzle_named(key).sizes for key in KEYS]
SIZES = tuple(sorted({size for sizes in _CHOICES if len(sizes) > 1 for size in sizes}))
THEMES = ("night", "paper", "contrast")
VENUE_LIMIT, WELCOME_LIMIT = 40, 80
MOST_IDLE_SECONDS = 86_400
LARGEST_FILE = 1 << 20

EXAMPLE = """\
# Doppelblock's settings. Every line is optional, and these are the defaults.
version = 1

# Shown on the title screen; at most 40 characters.
venue = ""

# A line of welcome, in place of the game's own; at most 80 characters.
welcome = ""

# A PNG, JPEG or SVG file, such as "logo.png" beside this one.
logo = ""

# The colour of headings and main buttons, such as "#ff7a1a".
accent = ""

# "en", "de", "es", "fr" or "ja"; with none, the system's.
language = ""

# "night", "paper" or "contrast".
theme = "night"

# Set to true to start each visitor with larger text, or with all keys low on a tall screen.
large_text = false
low_reach = false

# Outside these hours a kiosk is dark until it is touched. With none it is always open.
# For example: ["Mon-Fri 09:00-17:30", "Sat 18:00-01:00"]
hours = []

# What is on offer. Sizes apply to puzzles that come in more than one; 4 is always easy.
puzzles = ["doppelblock", "four-by-four"]
sizes = [4, 5, 6, 7, 8]
levels = ["easy", "medium", "hard", "expert"]
modes = ["classic", "daily", "rush", "duel"]

# Where you have published the web app, such as "https://example.org/doppelblock/". The finish's
# QR code then opens the board there.
web_address = ""

# From 0 (silent) to 100.
volume = 70

# Set to true for music in a kiosk's attract loop.
attract_music = false

# The seconds that a kiosk waits on an untouched round before giving it up.
idle = 180

# Set to true to ask for three initials instead of a name.
initials = false

# A kiosk refuses swearing by itself. Names that contain one of these are refused too, however
# it is disguised, and hidden if already saved.
blocked_words = []

# 4 to 8 digits that open the operator's menu. With no PIN there is no menu.
pin = ""

# Set to false if the panel's touch is already turned, so that --rotate turns only the picture.
turn_touch = true
"""


class BadConfig(ValueError):
    """One line that names the file, the key and what is allowed."""


@dataclass(frozen=True)
class Config:
    venue: str = ""
    welcome: str = ""
    logo: Path | None = None
    accent: str = ""  # as "#rrggbb"
    language: str = ""
    theme: str = THEMES[0]
    large_text: bool = False
    low_reach: bool = False
    hours: tuple[Opening, ...] = ()
    initials: bool = False
    puzzles: tuple[str, ...] = KEYS
    sizes: tuple[int, ...] = SIZES  # for puzzles that have a choice of sizes
    levels: tuple[Level, ...] = LEVELS
    modes: tuple[str, ...] = MODES
    web_address: str = ""
    volume: int = 70
    attract_music: bool = False
    idle: float = 180  # seconds
    blocked_words: tuple[str, ...] = ()
    pin: str = ""
    turn_touch: bool = True


def load_config(path: Path | None) -> Config:
    """With no path, the file in the user's config folder, if there is one. Raises BadConfig."""
    file = path or default_config_path()
    try:
        with file.open("rb") as stream:
            config = _checked(_parsed(_decoded(stream.read(LARGEST_FILE + 1))))
    except OSError as error:
        if path is None and isinstance(error, FileNotFoundError | NotADirectoryError):
            return Config()
        raise BadConfig(f"{file}: cannot be read: {error.strerror}") from None
    except BadConfig as error:
        raise BadConfig(f"{file}: {error}") from None
    return replace(config, logo=config.logo and file.parent / config.logo)


def _decoded(data: bytes) -> str:
    """Any of the encodings and line ends that Notepad offers."""
    if len(data) > LARGEST_FILE:
        raise BadConfig("is over 1 MB, too large to be a settings file")
    return re.sub("\r+\n?", "\n", decoded(data))


def _parsed(text: str) -> dict[str, Any]:
    import tomllib

    try:
        data = tomllib.loads(text)
        repr(data)  # raises now for a value that no message could show
    except tomllib.TOMLDecodeError as error:
        raise BadConfig(_syntax_advice(str(error), text.rstrip().split("\n"))) from None
    except (RecursionError, ValueError):
        raise BadConfig("holds a value too long or too deeply nested to be a setting") from None
    return data


def _syntax_advice(complaint: str, lines: list[str]) -> str:
    reason, _, place = complaint.partition(" (at ")
    found = re.match(r"line (\d+)", place)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    line = lines[number - 1]
    if re.search("[=,[]\\s*[“”„‘’«»]|^\\s*[“”„‘’«»]|[“”‘’«»]\\s*[],]?\\s*$", line):
        reason = 'curly quotes do not work here; type straight ones (")'
    elif "\u00a0" in line:
        reason = "a no-break space does not work here; type an ordinary one"
    elif reason.startswith("Cannot overwrite"):
        reason = "this key is set twice"
    # The key stands on the line at fault, or above it if a list is still open there.
    so_far = "\n".join(lines[:number])
    setting = re.search(r"^ *(\w+)[ \t\u00a0]*[=:](.*|\s*\[[^]=]*(].*)?)\Z", so_far, re.MULTILINE)
    if setting and (key := setting[1]) in _RULES:
        return f"line {number}: {reason}; {key} must be {_RULES[key].allowed}"
    return f"line {number}: {reason}; each setting is written as key = value"


class _Rule(NamedTuple):
    allowed: str
    accepts: Callable[[Any], object]
    convert: Callable[[Any], object] = lambda value: value


def _some_of(choices: Sequence[object]) -> _Rule:
    listed = ", ".join(f'"{one}"' if isinstance(one, str) else str(one) for one in choices)
    return _Rule(
        f"a list of one or more of [{listed}]",
        lambda value: value and _is_list_of(type(choices[0]), value) and {*value} <= {*choices},
        lambda value: tuple(choice for choice in choices if choice in value),
    )


def _is_list_of(kind: type, value: object) -> bool:
    return isinstance(value, list) and all(type(item) is kind for item in value)


def _line(limit: int, convert: Callable[[str], object] = str) -> _Rule:
    return _Rule(
        f"one line of at most {limit} characters, in quotes",
        lambda value: (
            isinstance(value, str) and re.fullmatch(f"[^\0-\x1f\x7f-\x9f]{{,{limit}}}", value)
        ),
        convert,
    )


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value] if value != "" else []


def _colour(text: str) -> str:
    digits = text.lower().lstrip("#")
    return digits and "#" + (digits if len(digits) == 6 else "".join(2 * one for one in digits))


_SWITCH = _Rule("true or false, without quotes", lambda value: type(value) is bool)
_RULES = {
    "version": _Rule(
        f"{VERSION}, without quotes", lambda value: type(value) is int and value == VERSION
    ),
    "venue": _line(VENUE_LIMIT),
    "welcome": _line(WELCOME_LIMIT),
    "logo": _line(255, lambda text: Path(expanduser(text)) if text else None),  # noqa: PTH111
    "accent": _Rule(
        'a colour in quotes, such as "#ff7a1a"',
        lambda value: isinstance(value, str) and re.fullmatch("|#?([0-9a-fA-F]{3}){1,2}", value),
        _colour,
    ),
    "language": _Rule(
        'the code of one of the game\'s languages in quotes, such as "de"',
        lambda value: isinstance(value, str) and (not value or first_known([value])),
        lambda value: value and first_known([value]),
    ),
    "theme": _Rule(
        '"night", "paper" or "contrast"',
        lambda value: isinstance(value, str) and value.lower() in THEMES,
        str.lower,
    ),
    "large_text": _SWITCH,
    "low_reach": _SWITCH,
    "hours": _Rule(
        'a list such as ["Mon-Fri 09:00-17:30", "Sat 10:00-14:00"], in 24-hour time',
        lambda value: all(isinstance(one, str) and openings(one) for one in _listed(value)),
        lambda value: tuple(opening for one in _listed(value) for opening in openings(one)),
    ),
    "initials": _SWITCH,
    "puzzles": _some_of(KEYS),
    "sizes": _some_of(SIZES),
    "levels": _some_of(LEVELS),
    "modes": _some_of(MODES),
    "web_address": _Rule(
        'an address in quotes, such as "https://example.org/doppelblock/", of up to 200 characters',
        lambda value: isinstance(value, str) and re.fullmatch(r"|https?://[^\s]{1,192}", value),
        lambda value: re.split("[?#]", value)[0],
    ),
    "attract_music": _SWITCH,
    "volume": _Rule(
        "a whole number from 0 to 100", lambda value: type(value) is int and 0 <= value <= 100
    ),
    "idle": _Rule(
        f"a number of seconds from 1 to {MOST_IDLE_SECONDS}",
        lambda value: type(value) in (int, float) and 1 <= value <= MOST_IDLE_SECONDS,
    ),
    "blocked_words": _Rule(
        'a list of words in quotes, such as ["one", "two"]',
        lambda value: _is_list_of(str, value),
        tuple,
    ),
    "pin": _Rule(
        '4 to 8 digits in quotes, such as "0451", or "" for none',
        lambda value: type(value) in (str, int) and re.fullmatch("([0-9]{4,8})?", str(value)),
        str,
    ),
    "turn_touch": _SWITCH,
}


def _checked(data: dict[str, Any]) -> Config:
    version = data.get("version")
    if type(version) is int and version > VERSION:
        raise BadConfig(f"version {version} is for a newer Doppelblock; this one reads {VERSION}")
    values: dict[str, Any] = {}
    for key, value in data.items():
        if key not in _RULES:
            raise BadConfig(_unknown_key(key, value))
        rule = _RULES[key]
        if not rule.accepts(value):
            # A nearly right PIN should not end up in a log.
            found = "" if key == "pin" else f", not {_shown(value)}"
            raise BadConfig(f"{key} must be {rule.allowed}{found}")
        values[key] = rule.convert(value)
    values.pop("version", None)
    return Config(**values)


def _unknown_key(key: str, value: object) -> str:
    from difflib import get_close_matches

    if isinstance(value, dict):
        return f"unknown section {_shown(key)}; settings stand on their own, with no [heading]"
    if near := get_close_matches(key.lower(), _RULES, n=1):
        return f"unknown key {_shown(key)}; did you mean {near[0]}?"
    return f"unknown key {_shown(key)}; the keys are {', '.join(_RULES)}"


def _shown(value: object) -> str:
    import json

    text = json.dumps(value, ensure_ascii=False, default=str)
    text = "".join(char if char.isprintable() else "?" for char in text)
    return text if len(text) <= 60 else f"{text[:57]}..."
