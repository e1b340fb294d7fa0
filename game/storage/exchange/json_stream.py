"""Reading a JSON object whose lists may be far larger than the memory that we can spare."""

import io
import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

LONGEST_VALUE = 1_500_000  # characters; parsed, the worst takes fifty times as many bytes
_CHUNK = 1 << 16
_SPACE = re.compile(r"\s*")


class TooLong(Exception):
    """The whole is over its limit."""


class Member(NamedTuple):
    name: str
    value: Any
    is_item: bool = False  # the member is a list, and this is one of its items
    length: int = 0  # of the value's text


def members(file: io.BufferedReader, most: int) -> Iterator[Member]:
    """Raises ValueError for anything but one whole object, and TooLong past `most` characters."""
    with io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4])) as text:
        yield from _members(_Reader(text, most))


def _members(reader: "_Reader") -> Iterator[Member]:
    reader.expect("{")
    for _member in reader.until("}"):
        name, _length = reader.value()
        reader.expect(":")
        if reader.skips("["):
            for _item in reader.until("]"):
                value, length = reader.value()
                yield Member(name, value, is_item=True, length=length)
        else:
            yield Member(name, reader.value()[0])
    if reader.peek():
        raise ValueError("there is more after the end")


class _Reader:
    def __init__(self, text: io.TextIOWrapper, most: int) -> None:
        self._text = text
        self._left = most
        self._buffer = ""
        self._at = 0
        self._decode = json.JSONDecoder().raw_decode

    def peek(self) -> str:
        """The next character that is no space; empty at the end."""
        while True:
            spaces = _SPACE.match(self._buffer, self._at)
            self._at = spaces.end() if spaces else self._at
            if self._at < len(self._buffer) or not self._read_on(_CHUNK):
                return self._buffer[self._at : self._at + 1]

    def skips(self, sign: str) -> bool:
        if found := self.peek() == sign:
            self._at += 1
        return found

    def expect(self, sign: str) -> None:
        if not self.skips(sign):
            raise ValueError(f"{sign} is missing")

    def until(self, closing: str) -> Iterator[None]:
        """Pauses before each thing of a list with commas, and takes its closing bracket."""
        if self.skips(closing):
            return
        yield
        while self.skips(","):
            yield
        self.expect(closing)

    def value(self) -> tuple[Any, int]:
        """And its length. It counts as whole only once something follows it."""
        self.peek()
        while True:
            try:
                value, end = self._decode(self._buffer, self._at)
            except RecursionError:
                raise ValueError("it is nested too deeply") from None
            except ValueError:
                end = len(self._buffer)
            if end < len(self._buffer):
                length = end - self._at
                self._at = end
                return value, length
            held = len(self._buffer) - self._at
            if not self._read_on(min(max(_CHUNK, held), LONGEST_VALUE - held)):
                raise ValueError("a value is cut off, malformed or too long")

    def _read_on(self, count: int) -> bool:
        more = self._text.read(max(0, count))
        self._left -= len(more)
        if self._left < 0:
            raise TooLong
        self._buffer = self._buffer[self._at :] + more
        self._at = 0
        return bool(more)
