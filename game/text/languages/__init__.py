"""The languages. Each is one .po file here, named by its code, with its own name on line one."""

import os
import re
import sys
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations
from io import BytesIO

from game.text.messages import ENGLISH, Language

SOURCE = "en"


@cache
def languages() -> dict[str, str]:
    """Each one's name for itself, by its code."""
    from importlib.resources import files

    names = {SOURCE: "English"}
    for file in sorted(files(__name__).iterdir(), key=lambda file: file.name):
        if file.name.endswith(".po"):
            with file.open("r", encoding="utf-8-sig", errors="replace") as lines:
                code = file.name.removesuffix(".po")
                names[code] = lines.readline().strip("#\r\n ") or code
    return names


def first_known(tags: Iterable[str]) -> str | None:
    """The code for the first that we have of such as "de-AT" and "ja_JP.UTF-8"."""
    for tag in tags:
        whole = tag.partition(".")[0].partition("@")[0].replace("-", "_").lower()
        if (short := whole.partition("_")[0]) in (SOURCE, "c", "posix"):
            return SOURCE
        codes = {code.lower(): code for code in languages()}
        if code := codes.get(whole) or codes.get(short):
            return code
    return None


def system_languages() -> list[str]:
    """As the environment gives them to any program that uses gettext."""
    values = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next((value.split(":") for value in values if value), [])


@cache
def language_of(code: str) -> Language:
    """English, for one that we do not have or cannot read."""
    if code == SOURCE or code not in languages():
        return ENGLISH
    try:
        return _read(f"{code}.po")
    except (OSError, ValueError, LookupError) as error:
        print(f"doppelblock: {code}.po is skipped: {error}", file=sys.stderr)
        return ENGLISH


def _read(name: str) -> Language:
    from importlib.resources import files

    import polib

    catalogue = polib.pofile(files(__name__).joinpath(name).read_text("utf-8-sig"))
    for entry in catalogue.translated_entries():
        english = _placeholders(entry.msgid + entry.msgid_plural)
        if odd := _placeholders(" ".join([entry.msgstr, *entry.msgstr_plural.values()])) - english:
            raise ValueError(f"line {entry.linenum} has {min(odd)}, which its English has not")
    return GNUTranslations(BytesIO(catalogue.to_binary()))


def _placeholders(text: str) -> set[str]:
    """And any stray brace."""
    return set(re.findall("{[^{}]*}|[{}]", text))
