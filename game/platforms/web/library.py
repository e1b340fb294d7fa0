"""The archives that follow the first frame. `tools/web/pack.py` makes them."""

import sys

# The first download has only some of their modules. Pyodide imports all of these as it starts.
SPLIT_PACKAGES = ("asyncio", "encodings", "logging")


def add_archive(archive: str) -> None:
    sys.path.append(archive)
    for name in SPLIT_PACKAGES:
        sys.modules[name].__path__.append(f"{archive}/{name}")
