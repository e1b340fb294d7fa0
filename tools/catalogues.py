"""Brings each .po file up to date with the game's messages: `make languages`.

With a code, as in `make languages ARGS=it`, it does only that one, and begins it if it is new.
"""

import sys
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import generate_po, read_po

from game.puzzles.collection import COLLECTION, boards_in

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "game" / "text" / "languages"


def template():
    catalogue = Catalog()
    found = extract_from_dir(
        ROOT / "game",
        method_map=[("**.py", "python"), ("host/**.html", "jinja2.ext:babel_extract")],
        options_map={"host/**.html": {"silent": "false"}},
        keywords={"_": None, "plural": (1, 2)},
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    )
    for file, _line, message, comments, _context in found:
        catalogue.add(message, locations=[(file, None)], auto_comments=comments).flags.clear()
    for board in boards_in(COLLECTION):
        comment = "The title of a board. tools/collection/ideas.py has its idea."
        catalogue.add(
            board.title,
            locations=[(f"puzzles/collection/{COLLECTION}", None)],
            auto_comments=[comment],
        )
    return catalogue


def catalogue_of(code):
    if not (path := FOLDER / f"{code}.po").exists():
        return Catalog(code, header_comment=f"# {Locale.parse(code).display_name.title()}")
    with path.open(encoding="utf-8-sig") as file:
        return read_po(file, code, abort_invalid=True)


def update(code, messages):
    catalogue = catalogue_of(code)
    catalogue.update(messages, no_fuzzy_matching=True, keep_user_comments=True)
    fields = {
        "Language": code,
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": catalogue.plural_forms,
    }
    head = [catalogue.header_comment, 'msgid ""', 'msgstr ""']
    head += [f'"{name}: {value}\\n"' for name, value in fields.items()]
    body = "".join(generate_po(catalogue, omit_header=True, ignore_obsolete=True, width=0))
    lines = (line for line in body.strip().split("\n") if not line.endswith("-format"))
    (FOLDER / f"{code}.po").write_text("\n".join([*head, "", *lines, ""]), encoding="utf-8")


if __name__ == "__main__":
    messages = template()
    for code in sys.argv[1:] or [path.stem for path in FOLDER.glob("*.po")]:
        update(code, messages)
