"""The languages. Each is one .po file here, named by its code, with its own name on line one."""

import os
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations
from io import BytesIO

from game.engine.messages import ENGLISH, Language

SOURCE = "en"


@cache
def languages() -> dict[str, str]:
    """Each one's name for itself, by its code."""
    from importlib.resources import files

    names = {SOURCE: "English"}
    for file in sorted(files(__name__).iterdir(), key=lambda file: file.name):
        if file.name.endswith(".po"):
            with file.open("r", encoding="utf-8-sig") as lines:
                names[file.name.removesuffix(".po")] = lines.readline().strip("#\r\n ")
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
    """English, for one that we do not have."""
    if code == SOURCE or code not in languages():
        return ENGLISH
    from importlib.resources import files

    import polib

    text = files(__name__).joinpath(f"{code}.po").read_text(encoding="utf-8-sig")
    return GNUTranslations(BytesIO(polib.pofile(text, encoding="utf-8").to_binary()))
