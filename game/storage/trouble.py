"""What can go wrong on disk, and the sentence that a player reads about it."""

import errno
import sqlite3

from game.engine.errors import Refusal
from game.text.messages import Message, _

READ_ONLY = _(
    "The data folder cannot be written to, so new scores last only until the game closes."
)
FULL = _(
    "The disk is full or failing, so new scores will be lost on closing unless space is freed."
)
BUSY = _(
    "Another program is holding the score file, so new scores wait in memory until it lets go."
)
NEWER = _(
    "The score file is from a newer version, so it is left alone and new scores are not saved."
)
REBUILT = _("The score file was damaged or missing and has been rebuilt with every saved score.")
SALVAGED = _(
    "The score file and its copy were damaged and set aside, so some scores may be missing."
)


class BadFile(Refusal):
    """A scores file cannot be imported or exported. Nothing was changed."""


class Unsaved(BadFile):
    """The fault is the machine's, not the file's."""


class Damaged(Exception):
    """The main file holds something that we cannot have written."""


class OutOfStep(Exception):
    """The main file may be sound, but is of an older format or does not match its copy."""


class Newer(Exception):
    """A file has a later format version than this program knows."""


# sqlite3 raises UnicodeDecodeError when its own message quotes a garbled schema.
DISK_ERRORS = (OSError, sqlite3.Error, UnicodeDecodeError, Damaged, OutOfStep, Newer)


def is_damage(error: Exception) -> bool:
    """Whether the file's contents are at fault, rather than the disk or its permissions."""
    if isinstance(error, OSError | Newer | sqlite3.ProgrammingError):
        return False
    return _is(error, "IOERR_READ") or not _is(
        error, "BUSY", "LOCKED", "READONLY", "CANTOPEN", "PERM", "FULL", "IOERR", "NOMEM"
    )


def is_busy(error: Exception) -> bool:
    return _is(error, "BUSY", "LOCKED")


def sentence_for(error: Exception) -> Message:
    if isinstance(error, Newer):
        return NEWER
    if is_busy(error):
        return BUSY
    if isinstance(error, OSError):
        failing = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)
        return FULL if failing else READ_ONLY
    return READ_ONLY if _is(error, "READONLY", "CANTOPEN", "PERM") else FULL


def _is(error: Exception, *codes: str) -> bool:
    name = getattr(error, "sqlite_errorname", None) or ""
    return name.startswith(tuple(f"SQLITE_{code}" for code in codes))
