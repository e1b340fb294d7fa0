"""Keeping the garbage collector away from what the launch makes."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def making_to_last() -> Iterator[None]:
    """A collection now would slow the launch, and a later one that walked it all, drop a frame."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
