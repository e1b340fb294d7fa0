"""The archives that follow the first frame. `tools/web/pack.py` makes them."""

import sys
from importlib import import_module

# The first download has only some of their modules.
SPLIT_PACKAGES = ("asyncio", "concurrent", "concurrent.futures", "encodings", "logging", "urllib")


def add_archive(archive: str) -> None:
    sys.path.append(archive)
    for name in SPLIT_PACKAGES:
        import_module(name).__path__.append(f"{archive}/{name.replace('.', '/')}")
