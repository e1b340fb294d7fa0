"""Handling files so that a power cut or a second running copy does no harm."""

import errno
import os
import sqlite3
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from game.storage.journal.schema import connect
from game.storage.trouble import is_busy, is_damage

LOCK_PATIENCE = 10.0  # seconds


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Shuts out other running copies, by a transaction on an empty database.

    The main file's own lock cannot serve, as it is of no use while that file is being replaced.
    """
    if not path.exists():
        path.touch()
        adopt(path)
    require_writable(path)
    deadline = time.monotonic() + LOCK_PATIENCE
    with closing(connect(path, timeout=0)) as lock:
        while True:
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN IMMEDIATE")
                break
            except sqlite3.Error as error:
                if time.monotonic() > deadline or not (is_busy(error) or is_damage(error)):
                    raise
                if is_damage(error):
                    os.truncate(path, 0)
                time.sleep(0.002)  # SQLite's own waits grow so long that a busy rival starves us
        yield


def require_writable(path: Path) -> None:
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))


def draft_name(path: Path) -> Path:
    """Hidden, and the same each time, so that the next try removes what a kill has left."""
    return path.with_name(f".{path.name}.new")


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """An empty file to fill and then `install`. If that never happens, it is removed."""
    draft = draft_name(path)
    try:
        draft.unlink(missing_ok=True)
        draft.touch()
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def install(draft: Path, path: Path) -> None:
    adopt(draft)
    _sync(draft)
    draft.replace(path)
    _sync(path)  # FAT writes a renamed file's length only now
    if sys.platform != "win32":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            with suppress(OSError):  # some file systems cannot sync a folder
                os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def writing_whole(path: Path) -> Iterator[BinaryIO]:
    """A file that appears at `path` once it is complete, or else not at all."""
    with draft_of(path) as draft:
        if nameless := _nameless_file(path.parent):
            draft.unlink()
            with nameless:
                yield nameless
                nameless.flush()
                os.fsync(nameless.fileno())
                _give_name(nameless, draft)
        else:
            with draft.open("wb") as file:
                yield file
        install(draft, path)


def write_whole(path: Path, data: bytes) -> None:
    write_all({path: data})


def write_all(contents: Mapping[Path, bytes]) -> None:
    """None appears until the disk has taken them all."""
    with ExitStack() as unfinished:
        for path, data in contents.items():
            file = unfinished.enter_context(writing_whole(path))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())


def _nameless_file(folder: Path) -> BinaryIO | None:
    """Even a kill leaves nothing of one. Only Linux has them, and not on a FAT stick."""
    if sys.platform == "linux":
        with suppress(OSError):
            return os.fdopen(os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666), "wb")
    return None


def _give_name(nameless: BinaryIO, path: Path) -> None:
    descriptors = os.open("/proc/self/fd", os.O_RDONLY)
    try:
        os.link(str(nameless.fileno()), path, src_dir_fd=descriptors, follow_symlinks=True)
    finally:
        os.close(descriptors)


def _sync(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def adopt(path: Path) -> None:
    """Hands a file made under sudo to the folder's owner, who could not otherwise write to it."""
    if sys.platform != "win32" and sys.platform != "emscripten" and os.geteuid() == 0:
        owner = path.parent.stat()
        with suppress(OSError):
            os.chown(path, owner.st_uid, owner.st_gid)


def set_aside(path: Path) -> None:
    """Renames a damaged file, and whatever SQLite keeps beside it, to a name not yet taken."""
    aside = unused_name(path.with_name(f"{path.name}.damaged"))
    for ending in ("", "-journal", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").replace(f"{aside}{ending}")


def unused_name(stem: Path, suffix: str = "") -> Path:
    names = (Path(f"{stem}-{number}{suffix}") for number in count(1))
    return next(name for name in names if not name.exists())
