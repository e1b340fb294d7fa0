"""What `service`, `launcher` and `config` share: finding this program, and writing a file."""

import os
import sys
import sysconfig
from pathlib import Path

from game.cli.errors import MachineFault
from game.platforms.desktop.interpreter import frozen_program

HOME = Path(__file__).resolve().parents[2]  # a checkout, or site-packages


def own_command() -> list[str]:
    """How to start this very installation, from any folder and with any PATH."""
    if program := frozen_program():
        return [str(program)]
    # The interpreter's path is left unresolved: the link is what selects a virtual environment.
    if (HOME / "main.py").exists() and (HOME / "pyproject.toml").exists():
        return [sys.executable, str(HOME / "main.py")]
    script = Path(sysconfig.get_path("scripts")) / "doppelblock"
    return [str(script)] if script.exists() else [sys.executable, "-m", "game.cli"]


def install(
    text: str, target: Path, advice: str = "name another place after --install", purpose: str = ""
) -> None:
    """Written aside and swapped in, so that a failure leaves any old file whole."""
    draft = target.with_name(f".{target.name}.new")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8", errors="surrogateescape", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())  # a kiosk is often restarted by its plug
        draft.replace(target)
    except OSError as error:
        raise MachineFault(f"cannot write {target}: {error.strerror}; {advice}") from None
    print(f"Wrote {target}{purpose and f': {purpose}'}")
