"""Sizes of paper, and which one a locale uses."""

import os
import re
from collections.abc import Iterable

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # in millimetres
# As Unicode's CLDR has them. Every other country uses A4.
_LETTER_COUNTRIES = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"


def usual_paper(locales: Iterable[str]) -> str:
    """By the first that names a country, such as "en-US" or "es_MX.UTF-8"."""
    for locale in locales:
        if country := re.search(r"[-_]([A-Za-z]{2})(?![A-Za-z])", locale.partition(".")[0]):
            return "letter" if country[1].upper() in _LETTER_COUNTRIES.split() else "a4"
    return "a4"


def paper_locale() -> str:
    """The one that the environment chooses for paper."""
    return next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
