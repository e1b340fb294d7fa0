"""Booklets, as a reader and a phone meet them."""

import json
import sys
from contextlib import closing

import pypdfium2
import pytest
import zxingcpp
from PIL import ImageFilter

from game.puzzles.reading import read_boards
from tests.cli.conftest import spawn
from tests.ui.boards import CIRCLES, KNOWN, KNOWN_JSON


def pages_of(file):
    """Each page's size in points, its text, and what a poor copier makes of it."""
    with closing(pypdfium2.PdfDocument(file)) as pdf:
        for page in pdf:
            assert not any(
                part.type == pypdfium2.raw.FPDF_PAGEOBJ_IMAGE for part in page.get_objects()
            )
            copy = page.render(200 / 72).to_pil().convert("L").filter(ImageFilter.GaussianBlur(0.8))
            size = tuple(map(round, page.get_size()))
            yield size, page.get_textpage().get_text_range(), copy.point(lambda x: 255 * (x > 128))


def scanned(picture):
    codes = zxingcpp.read_barcodes(picture, zxingcpp.BarcodeFormat.QRCode)
    return {read_boards(code.text)[0].board.link() for code in codes}


@pytest.mark.parametrize(("count", "paper"), [(1, "a4"), (2, "letter"), (4, "a4"), (6, "letter")])
def test_every_page_is_full_and_every_code_is_its_board(cli, tmp_path, count, paper):
    made = cli("generate", "--seed", "p", "--level", "easy", "--count", count, "--json").objects
    links, file = [CIRCLES, *(one["link"] for one in made)], tmp_path / "set.pdf"
    options = "--per-page", count, "--paper", paper, "--solutions"
    assert cli("print", "-", "--output", file, *options, stdin="\n".join(links)).status == 0
    first, second, answers = pages_of(file)
    assert first[0] == {"a4": (595, 842), "letter": (612, 792)}[paper]
    assert scanned(first[2]) == set(links[:-1]) and scanned(second[2]) == {links[-1]}
    assert all(words in first[1] for words in ("IcyFruit", "Shade two", "EXAMPLE", "Par "))
    assert "EASY" in second[1] and f"{made[-1]['par'] // 60}:{made[-1]['par'] % 60:02}" in second[1]
    assert "EXAMPLE" not in second[1] and "SOLUTIONS" in answers[1]


def test_a_title_stays_text(cli, tmp_path):
    board = json.dumps(KNOWN_JSON | {"title": "{nb} **x** (\\) <b>", "author": "Zoë\n日本 😀"})
    assert cli("print", board, "--output", tmp_path / "x.pdf").err == ""
    ((_, text, _),) = pages_of(tmp_path / "x.pdf")
    assert "{nb} **x** (\\) <b>" in text and "by Zoë 日本 ?" in text


def test_a_failure_leaves_the_old_file_and_no_other(cli, tmp_path, monkeypatch):
    (file := tmp_path / "x.pdf").write_text("old")
    loose = "https://puzz.link/p?doppelblock/5/5/p"
    assert "board 2: " in cli("print", f"{CIRCLES}\n{loose}", "--output", file).complaint()
    assert "--output" in cli("print", KNOWN, "--output", tmp_path / "no" / "x.pdf").complaint()
    assert "--per-page" in cli("print", KNOWN, "--output", file, "--per-page", 3).complaint()

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    assert "No space" in cli("print", KNOWN, "--output", file).complaint(1)
    assert file.read_text() == "old" and list(tmp_path.iterdir()) == [file]


def test_links_are_added_only_when_asked_and_the_pdf_library_loads_only_to_print(cli):
    (plain,), (linked,) = (
        cli("solve", KNOWN, "--json", *more).objects for more in ((), ["--links"])
    )
    assert list(linked.pop("links")) == ["puzz.link", "penpa", "sudokupad"] and linked == plain
    code = "import sys, game.ui.scenes.router, game.cli.print; print('fpdf' in sys.modules)"
    assert spawn(program=[sys.executable, "-c", code]).out == "False\n"
