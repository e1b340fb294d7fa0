"""Gathers the messages into a gettext template: `python -m tools.catalogues FILE`."""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

ROOT = Path(__file__).resolve().parent.parent


def template():
    catalogue = Catalog(project="doppelblock")
    found = extract_from_dir(ROOT / "game", keywords={"_": None, "plural": (1, 2)})
    for file, line, message, _comments, _context in found:
        catalogue.add(message, locations=[(f"game/{file}", line)])
    return catalogue


if __name__ == "__main__":
    with Path(sys.argv[1]).open("wb") as file:
        write_po(file, template())
