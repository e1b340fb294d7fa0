"""Booklets, as a reader and a phone meet them."""

import json
import os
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


def test_a_worksheet_has_its_title_and_a_line_for_the_name_and_its_answers_apart(cli, tmp_path):
    sheet = tmp_path / "sheet.pdf"
    answers = tmp_path / "answers.pdf"
    title = "Класс 7Б {nb} <b> (100%)"
    options = "--title", title, "--name-line", "--no-par", "--answers", answers, "--per-page", 1
    done = cli("print", f"{KNOWN}\n{CIRCLES}", "--output", sheet, *options)
    assert done.out == f"Wrote 2 boards to {sheet}, and the answers to {answers}\n"
    first, second = (text for _size, text, _picture in pages_of(sheet))
    for text in (first, second):
        assert title in text and "Name" in text
        assert "Par " not in text and "SOLUTIONS" not in text
    ((_size, text, picture),) = pages_of(answers)
    assert title in text and "SOLUTIONS" in text and "Name" not in text
    assert scanned(picture) == set()


@pytest.mark.parametrize(
    ("environment", "width"),
    [
        ({"LANG": "en_US.UTF-8"}, 612),
        ({"LANG": "es_MX"}, 612),
        ({"LANG": "en_GB.UTF-8"}, 595),
        ({"LANG": "C.UTF-8"}, 595),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE@euro"}, 595),
        ({"LC_PAPER": "de_DE", "LC_ALL": "fr_CA.UTF-8"}, 612),
    ],
    ids=str,
)
def test_the_paper_is_the_locales_unless_it_is_named(
    cli, tmp_path, monkeypatch, environment, width
):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    for options, expected in (((), width), (("--paper", "a4"), 595)):
        cli("print", KNOWN, "--output", tmp_path / "x.pdf", *options)
        ((size, _text, _picture),) = pages_of(tmp_path / "x.pdf")
        assert size[0] == expected


def test_the_answers_may_not_replace_the_worksheet_or_the_boards(cli, tmp_path):
    (source := tmp_path / "boards.json").write_text(KNOWN)
    (tmp_path / "here").symlink_to(tmp_path)

    def complaint(*options):
        return cli("print", source, "--output", tmp_path / "x.pdf", *options).complaint()

    for name in ("x.pdf", "X.PDF", "here/x.pdf"):
        assert "--answers: that is the same file" in complaint("--answers", tmp_path / name)
    assert "--answers: that is the file that holds" in complaint("--answers", source)
    assert "--answers" in complaint("--answers", tmp_path / "no" / "a.pdf")
    assert "--title: it has 61 characters" in complaint("--title", "x" * 61)
    assert {file.name for file in tmp_path.iterdir()} == {"boards.json", "here"}


@pytest.mark.parametrize("files_that_fit", [0, 1])
def test_a_disk_that_fills_leaves_both_old_files(cli, tmp_path, monkeypatch, files_that_fit):
    old = [tmp_path / "sheet.pdf", tmp_path / "answers.pdf"]
    for file in old:
        file.write_text("old")
    synced = set()

    def fill_up(descriptor):
        synced.add(os.fstat(descriptor).st_ino)
        if len(synced) > files_that_fit:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", fill_up)
    assert "No space" in cli("print", KNOWN, "--output", old[0], "--answers", old[1]).complaint(1)
    assert {file: file.read_text() for file in tmp_path.iterdir()} == dict.fromkeys(old, "old")
