"""A language is one catalogue: in a padded one no English is left, and all of it fits."""

import gettext
import io
import re
from functools import cache

import pytest
from babel.messages.mofile import write_mo

from game.engine.messages import _, all_of, capitals, plural, say
from game.puzzles import KEYS, puzzle_named
from game.puzzles.foreign import TOOLS
from tests.shared import SOAK
from tests.tools.driver import Game
from tests.tools.tour import NAMES, WELCOME, tour
from tests.ui.test_layout import faults_on
from tools.catalogues import template

LOOKALIKES = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áþçðéƒĝĥíĵķļмñóρğŕšţúνŵхýžÁÞÇÐÉΓĜĤÍĴĶĻМÑÓΡĞŔŠŢÚΝŴХÝŽ",
)


def padded(english):
    """A third longer, as German is, and with none of the letters of English."""
    pieces = re.split(r"(\{.*?\})", english)
    pieces[::2] = [
        re.sub(r"(\w\w)(\w)", r"\1\2\2", text).translate(LOOKALIKES) for text in pieces[::2]
    ]
    return "".join(pieces)


@cache
def pseudo_language():
    catalogue, compiled = template(), io.BytesIO()
    for message in catalogue:
        if message.id:
            message.string = (
                tuple(map(padded, message.id)) if message.pluralizable else padded(message.id)
            )
    write_mo(compiled, catalogue)
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def test_arguments_are_translated_too_but_never_read_as_templates():
    language = pseudo_language()
    assert say(capitals(_("Continue {kind}", kind=_("Easy"))), language) == "ÇÓÑÑŢÍÑÑÚÉ ÉÁŠŠÝ"
    assert say(all_of(["{x}", "Easy"]), language) == "{x} áñðð Easy"
    assert [say(plural("{count} hint", "{count} hints", n), language) for n in (1, 2)] == [
        "1 ĥíññţ",
        "2 ĥíññţš",
    ]


@pytest.mark.parametrize("size", [(800, 480)] + [(480, 800)] * SOAK, ids=str)
@pytest.mark.sweep
def test_every_screen_in_a_padded_pseudo_language(tmp_path, size):
    names = [
        *NAMES,
        "YOU MIA",
        "The Corner Café",
        WELCOME,
        "nurikabe",
        *TOOLS.values(),
        *(puzzle_named(k).title for k in KEYS),
    ]
    allowed = set(re.findall("[a-z]+", " ".join(names).lower()))
    faults = []
    for screen, game in tour(Game, tmp_path, size, language=pseudo_language()):
        english = set(re.findall("[a-z]{2,}", game.text.lower())) - allowed
        faults += [f"{screen}: {fault}" for fault in [*faults_on(game, size), *english]]
    assert faults == []
