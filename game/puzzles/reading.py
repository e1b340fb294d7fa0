"""Boards from outside, for any puzzle: a file, a paste or a link, holding one board or many."""

import os
import re
import stat
import sys
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from game.engine.board import CUSTOM, Board, Deal, ImportedBoard
from game.engine.errors import BadBoard
from game.engine.marks import Cell, Marks, square_name
from game.puzzles.decoding import clean_text
from game.puzzles.foreign import refuse_short_address
from game.puzzles.scanning import MOST_BOARDS, boards_in
from game.text.decoding import UNREADABLE
from game.text.messages import Message, _, joined, plural

MOST_BYTES = 2_000_000
MOST_LINES = 500_000
MOST_SEEDS = 20  # each such address is a board to generate, which can take a second
SEARCH_SECONDS = 30.0
_MOST_QUOTED = 200  # characters of a board's own words, in a refusal

NOT_UNICODE = _("some of its letters are not Unicode, so save it as UTF-8")
SEED = r"(?i)[?&;]-*seed="
CODE_FENCE = r"(?m)^```\w*[ \t]*$"


class NoBoard(BadBoard):
    """The text is in none of the formats, as opposed to a board gone wrong."""


class SeveralSolutions(BadBoard):
    def __init__(self, imported: ImportedBoard, examples: Sequence[Marks]) -> None:
        cause = _(
            "this board has more than one solution, so it cannot be played; "
            "two differ at {squares}",
            squares=differences(imported.board, examples),
        )
        super().__init__(_with_own_words(cause, imported))
        self.examples = examples


def read_file(path: Path | str) -> list[ImportedBoard]:
    """Raises BadBoard, whose message leaves it to the caller to name the file."""
    try:
        mode = Path(path).stat().st_mode
        if stat.S_ISDIR(mode):
            raise BadBoard(_("this is a folder, not a board file"))
        if not (stat.S_ISREG(mode) or stat.S_ISFIFO(mode)):
            raise BadBoard(_("this is a device, not a board file"))
        with open(path, "rb", opener=_open_at_once) as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadBoard(_("the file cannot be read: {cause}", cause=error.strerror)) from None
    except BadBoard:
        raise
    except ValueError:
        raise BadBoard(_("the file cannot be read: its name is not valid")) from None
    return read_boards(data)


def read_boards(data: bytes | str) -> list[ImportedBoard]:
    """Every board in `data`, in order, and at least one. Raises BadBoard."""
    if len(data) > MOST_BYTES:
        raise BadBoard(
            _("the input is larger than the limit of {megabytes} MB", megabytes=MOST_BYTES // 10**6)
        )
    text = re.sub(CODE_FENCE, "", clean_text(data))
    if not text.strip():
        raise BadBoard(_("the input is empty"))
    if text.count("\n") > MOST_LINES:
        raise BadBoard(_("the input has more than the limit of {most:,} lines", most=MOST_LINES))
    if len(re.findall(SEED, text)) > MOST_SEEDS:
        raise BadBoard(
            _("the input has more than the limit of {most} addresses with a seed", most=MOST_SEEDS)
        )
    boards = _boards_in_unicode(text)
    if len(boards) > MOST_BOARDS:
        raise BadBoard(_("the input has more than the limit of {most:,} boards", most=MOST_BOARDS))
    if not boards:
        refuse_short_address(text)
        raise NoBoard(_("no board found: expected a link, JSON, a pzprv3 file or three-line text"))
    return boards


def _boards_in_unicode(text: str) -> list[ImportedBoard]:
    """Letters in another encoding do no harm in a comment, and are refused where they matter."""
    try:
        boards = list(islice(boards_in(text), MOST_BOARDS + 1))
    except BadBoard as error:
        if UNREADABLE not in text:
            raise
        raise BadBoard(joined([error.message, NOT_UNICODE], "; ")) from None
    if UNREADABLE in text and any(UNREADABLE in "".join(one.byline) for one in boards):
        raise BadBoard(NOT_UNICODE)
    return boards


def playable(imported: ImportedBoard) -> Deal:
    """Raises BadBoard unless the board has exactly one solution, or Undecided."""
    return graded(imported)._replace(level=CUSTOM)


def graded(imported: ImportedBoard) -> Deal:
    """The same, with the level that it has rather than the one that it ranks under."""
    if imported.board.review(imported.board.givens).complete:
        raise BadBoard(_("this board's givens already solve it, so there is nothing to play"))
    match imported.board.solutions(SEARCH_SECONDS):
        case [solution]:
            level, effort = imported.board.grade() or (CUSTOM, None)
            return Deal(imported.board, solution, level, effort, imported.byline)
        case []:
            cause = _("this board has no solution, so it cannot be played")
            raise BadBoard(_with_own_words(cause, imported))
        case examples:
            raise SeveralSolutions(imported, examples)


def _with_own_words(cause: Message, imported: ImportedBoard) -> Message:
    """They may explain it, by naming a variant."""
    words = ": ".join(filter(None, [imported.byline.title, imported.own_rules]))
    if not words:
        return cause
    if len(words) > _MOST_QUOTED:
        words = f"{words[:_MOST_QUOTED]}…"
    return joined([cause, _("it says {words!r}", words=words)], "; ")


def differing(examples: Sequence[Marks]) -> list[Cell]:
    return [cell for cell, masks in enumerate(zip(*examples, strict=True)) if len(set(masks)) > 1]


def differences(board: Board, examples: Sequence[Marks]) -> Message:
    """The first square in which two solutions differ, and how many more there are."""
    first, *others = differing(examples)
    return plural(
        "{square} and {count} other square",
        "{square} and {count} other squares",
        len(others),
        square=square_name(board.shape.size, first),
    )


def _open_at_once(path: str, flags: int) -> int:
    """Opening a pipe that nobody writes to would otherwise wait for ever."""
    if sys.platform == "win32":
        return os.open(path, flags)
    descriptor = os.open(path, flags | os.O_NONBLOCK)
    os.set_blocking(descriptor, True)
    return descriptor
