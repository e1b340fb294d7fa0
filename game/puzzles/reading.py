"""Boards from outside, for any puzzle: a file, a paste or a link, holding one board or many."""

import json
import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.engine.board import CUSTOM, Deal, ImportedBoard
from game.engine.errors import BadBoard
from game.puzzles import KEYS, puzzle_named
from game.puzzles.decoding import clean_text

MOST_BYTES = 2_000_000
MOST_BOARDS = 10_000
SEARCH_SECONDS = 30.0

BETWEEN_VALUES = r"(?:[\s,]++|(?:#|//).*+)*+"  # commas and comments are let pass
# Not "[InternetShortcut]", "[a link](...)" or "{\rtf1".
JSON_START = rf"""{BETWEEN_VALUES}(?:[{{](?!\\)|\[\s*+(?:[{{](?![0-9A-F]+-)|[\["\]]|\Z))"""
JSON_LINE = r'(?m)^[ \t]*+\{ ?"'
CODE_FENCE = r"(?m)^```\w*[ \t]*$"
# A word and a slash, which every link has and no grid does.
ADDRESS = r"[A-Za-z]{3}[\d.:]{0,4}+(?:/|%(?:25)?(?:2[Ff]|3[Aa]))"


class NoBoard(BadBoard):
    """The text is in none of the formats, as opposed to a board gone wrong."""


class _Line(NamedTuple):
    number: int
    words: list[str]  # the first, and any others as one
    readings: list[ImportedBoard]


def read_file(path: Path | str) -> list[ImportedBoard]:
    """Raises BadBoard, whose message leaves it to the caller to name the file."""
    try:
        mode = Path(path).stat().st_mode
        if stat.S_ISDIR(mode):
            raise BadBoard("this is a folder, not a board file")
        if not (stat.S_ISREG(mode) or stat.S_ISFIFO(mode)):
            raise BadBoard("this is a device, not a board file")
        with open(path, "rb", opener=_open_at_once) as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadBoard(f"the file cannot be read: {error.strerror}") from None
    except BadBoard:
        raise
    except ValueError:
        raise BadBoard("the file cannot be read: its name is not valid") from None
    return read_boards(data)


def read_boards(data: bytes | str) -> list[ImportedBoard]:
    """Every board in `data`, in order, and at least one. Raises BadBoard."""
    if len(data) > MOST_BYTES:
        raise BadBoard(f"the input is larger than the limit of {MOST_BYTES // 10**6} MB")
    text = re.sub(CODE_FENCE, "", clean_text(data))
    if not text.strip():
        raise BadBoard("the input is empty")
    found = _json_boards(text) if re.match(JSON_START, text) else _text_boards(text)
    readings = list(islice(found, MOST_BOARDS + 1))
    if len(readings) > MOST_BOARDS:
        raise BadBoard(f"the input has more than the limit of {MOST_BOARDS:,} boards")
    if not readings:
        raise NoBoard("no board found: expected a link, JSON, a pzprv3 file or three-line text")
    return readings


def playable(reading: ImportedBoard) -> Deal:
    """Raises BadBoard unless the board has exactly one solution, or Undecided."""
    if reading.board.review(reading.board.givens).complete:
        raise BadBoard("this board's givens already solve it, so there is nothing to play")
    match reading.board.solutions(SEARCH_SECONDS):
        case [solution]:
            return Deal(reading.board, solution, CUSTOM)
        case []:
            raise BadBoard("this board has no solution, so it cannot be played")
        case _:
            raise BadBoard("this board has more than one solution, so it cannot be played")


def _open_at_once(path: str, flags: int) -> int:
    """Opening a pipe that nobody writes to would otherwise wait for ever."""
    if sys.platform == "win32":
        return os.open(path, flags)
    descriptor = os.open(path, flags | os.O_NONBLOCK)
    os.set_blocking(descriptor, True)
    return descriptor


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except BadBoard as error:
        raise BadBoard(f"{place}: {error}") from None


def _json_boards(text: str, line: int = 1) -> Iterator[ImportedBoard]:
    """JSON values one after another, however they are spread over lines, or links among them."""
    decoder, start_of_value = (
        json.JSONDecoder(parse_float=_number),
        re.compile(f"{BETWEEN_VALUES}(.)"),
    )
    end = counted = 0
    while match := start_of_value.match(text, end):
        start = match.start(1)
        line, counted = line + text.count("\n", counted, start), start
        if match[1] in '{["':
            value, end = _json_value(decoder, text, start, line)
        else:
            end = text.find("\n", start) % (len(text) + 1)
            value = text[start:end]
        if isinstance(value, list):
            if not value:
                raise BadBoard(f"line {line}: the list holds no boards")
            for number, item in enumerate(value, 1):
                with _at(f"board {number} of the list"):
                    yield _from_json(item)
        else:
            with _at(f"line {line}"):
                yield _from_json(value)


def _number(text: str) -> float:
    """A data frame writes 4 as 4.0 when there is a null in its column."""
    return int(number) if (number := float(text)).is_integer() else number


def _json_value(decoder: json.JSONDecoder, text: str, start: int, line: int) -> tuple[object, int]:
    try:
        return decoder.raw_decode(text, start)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
        below = text.count("\n", start, error.pos)
        place = f"line {line + below}, column {error.colno}"
        if below:  # a line of JSON Lines that is cut off runs into the next
            raise BadBoard(f"line {line}: not valid JSON: {cause} at {place}") from None
        raise BadBoard(f"{place}: not valid JSON: {cause}") from None
    except RecursionError:
        raise BadBoard(f"line {line}: the JSON is nested too deeply to be a board") from None
    except ValueError:
        raise BadBoard(f"line {line}: a number in the JSON is far too long") from None


def _from_json(value: object) -> ImportedBoard:
    if isinstance(value, str):
        if reading := _from_text(value):
            return reading
        raise BadBoard("this is neither a JSON board nor a link")
    if not isinstance(value, dict):
        raise BadBoard("a board must be a JSON object")
    key = value.get("puzzle")
    if isinstance(key, str) and (name := key.strip().lower()) in KEYS:
        return puzzle_named(name).from_json(value)
    found = f"is {key[:24]!r}" if isinstance(key, str) else "is missing or not a string"
    raise BadBoard(f'"puzzle" {found}; it must be {" or ".join(KEYS)}')


def _from_text(text: str) -> ImportedBoard | None:
    return next(filter(None, (puzzle_named(key).from_text(text) for key in KEYS)), None)


def _text_boards(text: str) -> Iterator[ImportedBoard]:
    """One board spread over lines, or links."""
    link = re.search(ADDRESS, text)
    # A board found ahead of the first link is one of those spread over lines.
    if reading := _from_text(text[: link.start()] if link else text):
        yield reading
    elif link or re.search(JSON_LINE, text):
        yield from _linked_boards(text)


def _linked_boards(text: str) -> list[ImportedBoard]:
    """A list of links, which starts with a bare one, or links among other words."""
    addresses = islice(re.finditer(rf"{ADDRESS}[^\s,;]*+", text), MOST_BOARDS, None)
    if text.count("\n") > 5 * MOST_BOARDS or any(addresses):
        raise BadBoard(f"the input is longer than a list of {MOST_BOARDS:,} links, the limit")
    lines = [
        _Line(number, words, _links_in(line, number))
        for number, line in enumerate(text.split("\n"), 1)
        if (words := line.split(maxsplit=1))
    ]
    lines = [line for line in lines if line.readings or not line.words[0].startswith("#")]
    readings = [reading for line in lines for reading in line.readings]
    if not (readings and lines[0].readings and len(lines[0].words) == 1):
        return list(dict.fromkeys(readings))  # a shortcut or a web page may give its link twice
    # In a list, a line passed over would shift every later answer.
    for number, words, found in lines:
        if not found and (len(readings) > 1 or (len(words) == 1 and "/" in words[0])):
            raise BadBoard(f"line {number}: this is not a link to a board")
    return readings


def _links_in(line: str, number: int) -> list[ImportedBoard]:
    """A link takes the words up to the next one, since a pzprv3 address may hold spaces."""
    if re.match(JSON_LINE, line):
        return list(_json_boards(line, number))
    if not re.search(ADDRESS, line):
        return []
    pieces = re.split(rf"(?<![^\s,;])(?=[^\s,;]*?{ADDRESS})", line)[1:]
    with _at(f"line {number}"):
        return list(filter(None, map(_from_text, pieces)))
