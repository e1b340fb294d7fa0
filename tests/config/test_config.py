import tomllib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.config import BadConfig, Config, settings_file
from game.config.example import EXAMPLE
from game.config.settings_file import load_config


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "config.toml").write_bytes(text.encode(encoding))
        return load_config(tmp_path / "config.toml")

    return load


def test_the_example_holds_every_default(load):
    assert load(EXAMPLE) == load("") == Config()
    assert set(tomllib.loads(EXAMPLE)) == {"version", *Config._fields}


def test_only_the_default_file_may_be_absent(tmp_path, monkeypatch):
    monkeypatch.setattr(settings_file, "default_config_path", lambda: tmp_path / "config.toml")
    assert load_config(None) == Config()
    with pytest.raises(BadConfig, match="cannot be read"):
        load_config(tmp_path / "config.toml")
    (tmp_path / "config.toml").write_text("volume = 5")
    assert load_config(None).volume == 5


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_files_as_notepad_saves_them(load, encoding, line_end):
    lines = ['venue = "Zoë’s Café"', "pin = 1234", "sizes = [7, 5, 7]", "turn_touch = false"]
    expected = Config(venue="Zoë’s Café", pin="1234", sizes=(5, 7), turn_touch=False)
    assert load(line_end.join(lines), encoding) == expected


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("volume = 101", "volume must be a whole number from 0 to 100, not 101"),
        ("volume = true", "volume must be"),
        ("volume = 70%", "line 1: .*volume must be"),
        ("idle = nan", "idle must be"),
        ("idle = 0", "idle must be"),
        ("sizes = []", r"sizes must be .*\[4, 5, 6, 7, 8\]"),
        ("sizes = [[5]]", "sizes must be"),
        ('levels = "easy"', "levels must be a list"),
        ('puzzles = ["sudoku"]', "puzzles must be .*four-by-four"),
        ('blocked_words = [\n"a",\nb\n]', "line 3: .*blocked_words must be"),
        ("pin = 0451", "pin must be 4 to 8 digits in quotes"),
        ("pin = 1_234_5678_9", "pin must be"),
        ('pin = "١٢٣٤"', "pin must be"),
        ('venue = "a\\u0000"', "venue must be"),
        ("venue = My Café", "venue must be .*in quotes"),
        ("\nvenue = “Café”", "line 2: curly quotes.*venue"),
        ('venue = "Café”', "curly quotes"),
        ('reset_pin = "31.3.2027"', "reset_pin must be a day as year-month-day"),
        ('reset_pin = "2027-02-30"', "reset_pin must be a day"),
        ("reset_pin = 2027-03-31T10:00:00", "reset_pin must be a day"),
        ("turn_touch = False", "turn_touch must be true or false"),
        ("volume = 1\nvolume = 2", "line 2: this key is set twice"),
        ("volume = 1\nwhat now", "line 2: .*key = value"),
        ("Volumme = 3", "did you mean volume"),
        ('"a\\nb" = 3', "the keys are .*pin"),
        ("[kiosk]\nidle = 9", 'unknown section "kiosk"'),
        ("shiny = 1\nversion = 2", "version 2 is for a newer"),
        pytest.param("sizes = " + "[" * 9999, "too deeply nested", id="deep"),
        pytest.param("volume = 0x" + "f" * 9999, "too long", id="long number"),
        pytest.param("#" * 2**21, "over 1 MB", id="huge"),
    ],
)
def test_a_mistake_is_one_line_with_file_key_and_what_is_allowed(load, text, advice):
    with pytest.raises(BadConfig, match=rf"\A.*config\.toml: .*{advice}.*\Z"):
        load(text)


@settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.integers(0, len(EXAMPLE)), st.integers(0, 30), st.text(max_size=5))
def test_a_mangled_file_loads_or_gets_one_line(load, at, cut, junk):
    try:
        assert 0 <= load(EXAMPLE[:at] + junk + EXAMPLE[at + cut :]).volume <= 100
    except BadConfig as error:
        assert len(str(error).splitlines()) == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("venue", ["Éa", "Ñandú €5", "£ ½ ™"])
def test_a_file_of_one_short_line_is_not_taken_for_another_encoding(load, venue, encoding):
    assert load(f'venue="{venue}"\n', encoding).venue == venue


@pytest.mark.parametrize(
    ("venue", "encoding"),
    [
        ("Muzeum Łódź", "cp1250"),
        ("Музей", "cp1251"),
        ("Genève", "cp1252"),
        ("科学館", "shift_jis"),
        ("時刻表", "shift_jis"),  # it ends in the byte of a backslash
    ],
)
def test_letters_in_a_code_page_are_never_guessed_at(load, venue, encoding):
    with pytest.raises(BadConfig, match="save the file again as UTF-8"):
        load(f'venue = "{venue}"', encoding)
    assert load(f"# {venue}\nvolume = 5", encoding).volume == 5


@pytest.mark.parametrize("words", ["alpha, bravo", "alpha;bravo,", "alpha、bravo"])
def test_blocked_words_within_one_pair_of_quotes_count_apart(load, words):
    assert load(f'blocked_words = ["{words}", "big foot"]').blocked_words == (
        "alpha",
        "bravo",
        "big foot",
    )
