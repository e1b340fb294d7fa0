"""The boards named on a command line: a file, a link, or standard input."""

import os
import re
import sys

from game.cli.errors import BadUsage
from game.engine.board import ImportedBoard
from game.engine.errors import BadBoard
from game.puzzles.reading import MOST_BYTES, NoBoard, read_boards, read_file

FILE_NAME = r"[^?{\n]*\.[A-Za-z][A-Za-z0-9]{1,7}"


def boards_from(source: str) -> list[ImportedBoard]:
    try:
        if source == "-":
            return read_boards(sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b"")
        if os.path.lexists(source) or (re.fullmatch(FILE_NAME, source) and "://" not in source):
            return read_file(source)
    except BadBoard as error:
        raise BadUsage(f"{'standard input' if source == '-' else source}: {error}") from None
    try:
        return read_boards(source)
    except NoBoard:
        raise BadUsage(f"{source!r} is neither a file nor a link to a board") from None
    except BadBoard as error:
        raise BadUsage(
            str(error) if "\n" in source else str(error).removeprefix("line 1: ")
        ) from None
