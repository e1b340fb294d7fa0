"""The desk's key: from the environment, or from a file that only its user can read."""

import os
from pathlib import Path
from typing import NamedTuple

from game.cli.errors import MachineFault
from game.host.tokens import new_code
from game.storage.journal import files
from game.text.decoding import decoded

VARIABLE = "DOPPELBLOCK_HOST_KEY"
FILE_NAME = "host.key"
_GROUPS = 5  # of four letters, which makes 99 bits


class Key(NamedTuple):
    text: str
    file: Path | None = None
    is_new: bool = False


def find_key(folder: Path) -> Key:
    if given := os.environ.get(VARIABLE, "").strip():
        return Key(given)
    file = folder / FILE_NAME
    is_new = not file.exists()
    if is_new:
        with files.draft_of(file) as draft:
            draft.chmod(0o600)
            draft.write_text("-".join(new_code(4) for _group in range(_GROUPS)).lower() + "\n")
            files.install(draft, file)
    if not (text := decoded(file.read_bytes()).strip()):
        raise MachineFault(f"{file} is empty; delete it, and a new key is made")
    return Key(text, file, is_new)
