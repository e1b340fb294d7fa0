import argparse
import csv
import io
import json
from datetime import date
from pathlib import Path

import pytest

from game.cli import scores
from game.cli.errors import BadUsage, MachineFault
from game.storage.codec import sealed
from tests.storage.making import COPY, MAIN, TABLE, best, finish, opened, result, score

DAILY = TABLE._replace(daily=date(2026, 3, 14))


@pytest.fixture
def command(tmp_path, capsys, monkeypatch):
    def command(*words, typed=""):
        parser = argparse.ArgumentParser()
        scores.add_arguments(parser)
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert scores.run(parser.parse_args(["--data-dir", str(tmp_path), *words])) == 0
        return capsys.readouterr().out

    return command


@pytest.fixture
def entries(tmp_path):
    with opened(tmp_path) as store:
        hinted, daily = score("Hinted", 1000, hints=2), score("Daily", 3_725_000, table=DAILY)
        return [finish(store, entry) for entry in (hinted, daily, score("Zoë", 61_500))]


def names(command, *words):
    return [json.loads(line)["name"] for line in command("--json", *words).splitlines()]


def test_with_no_data_no_file_is_made(command, tmp_path):
    assert command("--json") == ""
    assert "No scores" in command() and "No scores" in command("--clear")
    with pytest.raises(BadUsage, match="no entry"):
        command("--delete", "abc")
    assert list(tmp_path.iterdir()) == []


def test_json_is_in_rank_order_within_each_table(command, entries):
    first, second, third = map(json.loads, command("--json").splitlines())
    assert first == {
        **{"name": "Zoë", "seconds": 61.5, "puzzle": "doppelblock", "size": 6, "level": "medium"},
        **{"daily": None, "hints": 0, "repeat": False, "finished": "2026-03-14T12:00:00+01:00"},
        **{"link": "board/61500", "id": entries[2].id, "rank": 1, "missing_clues": False},
        "challenge": None,
    }
    assert (second["rank"], second["hints"]) == (2, 2)
    assert (third["rank"], third["daily"]) == (1, "2026-03-14")


def test_the_table_for_people(command, entries):
    text = command()
    for part in ("Doppelblock 6×6, medium", "1:01", "hints: 2", "1:02:05", entries[0].id):
        assert part in text


def test_filters(command, entries):
    assert names(command, "--level", "medium") == ["Zoë", "Hinted"]
    assert names(command, "--daily", "2026-03-14") == ["Daily"]
    assert names(command, "--puzzle", "four-by-four") == names(command, "--size", "0") == []


def test_no_name_becomes_a_formula(command, tmp_path):
    risky = ["=1+1", "+1", "-1", "@A1", " =1", "\t=1", "＝1", '"=1', "a;=1", "a,=1"]
    with opened(tmp_path) as store:
        for millis, name in enumerate([*risky, "Anne-Zoë"]):
            finish(store, score(name, millis))
    text = command("--csv")
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@＝"))]
    found = [row["name"] for row in csv.DictReader(io.StringIO(text))]
    assert (found[0], found[-1]) == ("'=1+1", "Anne-Zoë")


@pytest.mark.parametrize("form", [["--csv"], ["--json"], []], ids=str)
def test_output_holds_what_would_have_been_printed_as_utf_8(command, entries, tmp_path, form):
    file = tmp_path / "out" / "scores.txt"
    with pytest.raises(BadUsage, match="no folder"):
        command(*form, "--output", str(file))
    file.parent.mkdir()
    assert str(file) in command(*form, "--output", str(file))
    assert file.read_bytes() == command(*form).encode()


def test_delete(command, entries):
    assert "Zoë" in command("--delete", entries[2].id)
    assert names(command) == ["Hinted", "Daily"]
    for unknown in (entries[2].id, "", "\udcff"):
        with pytest.raises(BadUsage, match="no entry"):
            command("--delete", unknown)


def test_clearing_asks_first_and_leaves_a_backup(command, entries):
    with pytest.raises(BadUsage, match="--yes"):
        command("--clear")
    assert "Nothing" in command("--clear", typed="\n")
    said = command("--clear", "--size", "6", typed="y\n")
    assert "2 entries" in said and Path(said.partition("backup is ")[2].strip()).is_file()
    assert names(command) == ["Daily"]
    assert "1 entry" in command("--clear", "--yes")
    assert names(command) == []


def test_a_damaged_file_is_mended_and_a_newer_one_refused(command, entries, tmp_path):
    (tmp_path / MAIN).write_text("garbage")
    assert names(command) == ["Zoë", "Hinted", "Daily"]
    (tmp_path / COPY).write_bytes(sealed('["doppelblock second copy", 99]'))
    with pytest.raises(MachineFault, match="newer version"):
        command()


def test_a_file_is_not_a_data_folder(command, entries, tmp_path):
    with pytest.raises(BadUsage, match="takes a folder"):
        command("--data-dir", str(tmp_path / MAIN))


def test_clearing_resets_a_best_that_has_no_entry(command, tmp_path):
    with opened(tmp_path) as store:
        finish(store, result(5000))
        assert best(store) == 5000
    command("--clear", "--yes")
    with opened(tmp_path) as store:
        assert best(store) is None
