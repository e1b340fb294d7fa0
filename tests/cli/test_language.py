"""--language and --theme, and what stays English."""

import unicodedata

import pytest

import game.text.languages
from tests.cli.conftest import spawn
from tests.cli.test_print import pages_of
from tests.ui.boards import CIRCLES, KNOWN
from tools.catalogues import FOLDER

ROWS = {"de": "Zeile", "es": "fila", "fr": "ligne", "ja": "行目"}


@pytest.mark.parametrize("code", ROWS)
def test_solve_explains_in_it_within_the_terminals_width(cli, code):
    said = cli("solve", KNOWN, "--explain", "--language", code).out
    assert ROWS[code] in said and "row" not in said and "one solution" not in said
    widths = (
        sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in line)
        for line in said.splitlines()
    )
    assert max(widths) <= 79


def test_json_follows_the_option_but_not_the_system_and_only_in_its_text(cli, monkeypatch):
    (english,) = cli("solve", KNOWN, "--explain", "--json").objects
    monkeypatch.setenv("LANGUAGE", "de")
    assert "Zeile" in cli("solve", KNOWN, "--explain").out
    assert cli("solve", KNOWN, "--explain", "--json").objects == [english]
    (french,) = cli("solve", KNOWN, "--explain", "--json", "--language", "FR-ca").objects
    for one, other in zip(english["steps"], french["steps"], strict=True):
        assert one.pop("text") != other.pop("text")
        assert len(one.pop("because")) == len(other.pop("because"))
    assert french == english


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        (lambda po: b"\xef\xbb\xbf" + po.replace(b"\n", b"\r\n"), ""),
        (lambda po: po.replace(b"Zeile {number}", b"Zeile {Nummer}"), "has {Nummer}, which"),
        (lambda po: po.replace(b"Zeile {number}", b"Zeile {number"), "has {, which"),
        (lambda po: po.replace(b'msgstr "Leicht"', b"Leicht"), "(line "),
        (lambda po: po.decode().encode("utf-16"), "'utf-8' codec"),
    ],
)
def test_an_edited_catalogue_is_read_or_else_skipped_with_the_cause(
    cli, tmp_path, monkeypatch, edit, complaint
):
    (tmp_path / "xx.po").write_bytes(edit((FOLDER / "de.po").read_bytes()))
    monkeypatch.setattr("importlib.resources.files", lambda package: tmp_path)
    for name in ("languages", "language_of"):
        monkeypatch.setattr(
            game.text.languages, name, getattr(game.text.languages, name).__wrapped__
        )
    monkeypatch.setattr("game.cli.solve.language_of", game.text.languages.language_of)
    status, out, err = cli("solve", KNOWN, "--explain", "--language", "xx")
    assert status == 0 and ("row 3" if complaint else "Zeile 3") in out
    assert complaint in err and err.count("\n") == bool(complaint)


def test_a_terminal_without_kanji_gets_no_traceback():
    done = spawn("solve", KNOWN, "--language", "ja", PYTHONIOENCODING="ascii")
    assert (done.status, done.err) == (0, "") and "Doppelblock" in done.out


@pytest.mark.parametrize(
    ("code", "words"), [("de", "LÖSUNGEN"), ("es", "EJEMPLO"), ("fr", "EXEMPLE"), ("ja", "黒マス")]
)
def test_a_booklet_is_in_it(cli, tmp_path, code, words):
    options = "--output", tmp_path / "x.pdf", "--solutions", "--language", code
    assert cli("print", "-", *options, stdin=f"{KNOWN}\n{CIRCLES}").err == ""
    text = " ".join(text for _, text, _ in pages_of(tmp_path / "x.pdf"))
    assert words in text and "Shade" not in text and "??" not in text


@pytest.mark.parametrize("command", [(), ("solve", KNOWN), ("print", KNOWN), ("service",)])
def test_an_unknown_one_is_refused_with_the_choices(cli, command):
    assert "'xx' is not one of en, de, es, fr, ja" in cli(*command, "--language", "xx").complaint()


def test_the_unit_passes_them_on_and_the_settings_file_checks_them(cli, tmp_path):
    unit = cli("service", "--backend", "kmsdrm", "--language", "ja", "--theme", "paper").out
    assert "--language ja --theme paper" in unit
    assert "night" in cli("--theme", "sepia").complaint()
    for line in ('language = "xx"', "theme = 3", 'low_reach = "yes"'):
        (file := tmp_path / "config.toml").write_text(line)
        assert f"{line.split()[0]} must be" in cli("--config", file).complaint()
