"""Where the sprites and sounds are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def asset(name: str) -> Path:
    """A wheel carries the assets inside the package; a checkout has them beside it."""
    packed = _PACKAGE / "assets" / name
    return packed if packed.exists() else _PACKAGE.parent / "assets" / name
