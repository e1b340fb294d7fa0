import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.names.cleaning import NAME_LIMIT, clean_name


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Ann b ", "Ann b "),
        ("e\u0301" * 13, "é" * 12),
        ("A\0\n\x1b\ud800\u2028n\u202en", "Ann"),
        ("\u200b\u200d\ufeff\u0301", ""),
        ("\u3164", ""),
        ("\u200b" * 12 + "A", ""),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
    ids=ascii,
)
def test_cleaning(text, name):
    assert clean_name(text) == name


@settings(derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(exclude_categories=())))
def test_any_text_cleans_to_a_name_that_stays_put(text):
    name = clean_name(text)
    assert len(name) <= NAME_LIMIT and unicodedata.is_normalized("NFC", name)
    assert min(name.encode(), default=32) >= 32
    assert clean_name(name) == name
