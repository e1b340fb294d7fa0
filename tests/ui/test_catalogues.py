"""Each .po file has every message and no other, with its placeholders, in letters we can draw."""

from functools import cache
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from game.engine.assets import JAPANESE_FONT, asset, latin_font
from game.text.languages import SOURCE, languages
from game.text.typesetting import runs
from tools import catalogues

template = cache(catalogues.template)
each_language = pytest.mark.parametrize("code", sorted(languages().keys() - {SOURCE}))


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {(name, spec, how) for _, name, spec, how in Formatter().parse(text) if name is not None}


def misfits(message):
    """Any form but the last may write its count as a word, if the English singular does."""
    one, many = (placeholders(forms(message.id)[index]) for index in (0, -1))
    *singulars, last = map(placeholders, forms(message.string))
    return last != many or any(found not in (one, many) for found in singulars)


def test_there_are_five_languages_each_under_its_own_name():
    named = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français", "ja": "日本語"}
    assert languages().items() >= named.items()


@each_language
def test_no_message_is_missing_or_stale(code):
    catalogue = catalogues.catalogue_of(code)
    done = {one.id for one in catalogue if one.id and all(forms(one.string)) and not one.fuzzy}
    wanted = {one.id for one in template() if one.id}
    assert wanted - done == set(), "missing; `make languages` adds them"
    assert {one.id for one in catalogue if one.id} - wanted == set(), "stale"
    counts = {len(one.string) for one in catalogue if one.pluralizable}
    assert counts == {catalogue.num_plurals}


@each_language
def test_the_placeholders_are_those_of_the_english(code):
    assert [one.id for one in catalogues.catalogue_of(code) if one.id and misfits(one)] == []


@each_language
def test_a_font_has_every_letter(code):
    latin = asset(latin_font("BlackIt"))
    with TTFont(latin) as one, TTFont(asset(JAPANESE_FONT)) as other:
        known = one.getBestCmap(), other.getBestCmap()
    texts = (text for one in catalogues.catalogue_of(code) if one.id for text in forms(one.string))
    lacking = {
        letter
        for run, japanese in runs(" ".join([languages()[code], *texts]).replace("\n", " "))
        for letter in run + run.upper()
        if ord(letter) not in known[japanese]
    }
    assert lacking == set(), "`make font` adds a Japanese one"
