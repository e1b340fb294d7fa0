"""Reading the settings file, with an error that says what to change."""

import re
from pathlib import Path
from typing import Any

from game.config import BadConfig, Config
from game.config.folders import default_config_path
from game.config.rules import RULES, VERSION
from game.text.decoding import UNREADABLE, decoded

LARGEST_FILE = 1 << 20
NOT_UNICODE = "has letters that are not Unicode; save the file again as UTF-8"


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
    return config._replace(logo=config.logo and file.parent / config.logo)


def _decoded(data: bytes) -> str:
    """With any line ends."""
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
    if UNREADABLE in line:
        return f"line {number} {NOT_UNICODE}"
    if re.search("[=,[]\\s*[“”„‘’«»]|^\\s*[“”„‘’«»]|[“”‘’«»]\\s*[],]?\\s*$", line):
        reason = 'curly quotes do not work here; type straight ones (")'
    elif "\u00a0" in line:
        reason = "a no-break space does not work here; type an ordinary one"
    elif reason.startswith("Cannot overwrite"):
        reason = "this key is set twice"
    # The key stands on the line at fault, or above it if a list is still open there.
    so_far = "\n".join(lines[:number])
    setting = re.search(r"^ *(\w+)[ \t\u00a0]*[=:](.*|\s*\[[^]=]*(].*)?)\Z", so_far, re.MULTILINE)
    if setting and (key := setting[1]) in RULES:
        return f"line {number}: {reason}; {key} must be {RULES[key].allowed}"
    return f"line {number}: {reason}; each setting is written as key = value"


def _checked(data: dict[str, Any]) -> Config:
    version = data.get("version")
    if type(version) is int and version > VERSION:
        raise BadConfig(f"version {version} is for a newer Doppelblock; this one reads {VERSION}")
    values: dict[str, Any] = {}
    for key, value in data.items():
        if UNREADABLE in f"{key}{value}":
            raise BadConfig(f"{_shown(key)} {NOT_UNICODE}")
        if key not in RULES:
            raise BadConfig(_unknown_key(key, value))
        rule = RULES[key]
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
    if near := get_close_matches(key.lower(), RULES, n=1):
        return f"unknown key {_shown(key)}; did you mean {near[0]}?"
    return f"unknown key {_shown(key)}; the keys are {', '.join(RULES)}"


def _shown(value: object) -> str:
    import json

    text = json.dumps(value, ensure_ascii=False, default=str)
    text = "".join(char if char.isprintable() else "?" for char in text)
    return text if len(text) <= 60 else f"{text[:57]}..."
