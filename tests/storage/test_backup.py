"""Scores that travel: exporting, and merging a file that may be anything."""

import json
import random
from contextlib import suppress

import pytest

from game.storage import backup
from game.storage.changes import KINDS
from game.storage.screening import NameFilter
from tests.cli.conftest import cli  # noqa: F401
from tests.storage.making import TABLE, finish, listed, names, opened, score
from tests.storage.test_versions import assert_whole, folder_of


@pytest.fixture
def scores(cli, tmp_path):  # noqa: F811
    return lambda folder, *words: cli("scores", "--data-dir", tmp_path / folder, *words)


@pytest.fixture
def file(scores, tmp_path):
    folder_of(2, tmp_path)
    assert scores("data", "--export", tmp_path / "out").out.startswith("Wrote 6 entries")
    return tmp_path / "out"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.*")}


@pytest.mark.parametrize("version", [1, 2])
def test_a_new_device_gets_everything_and_a_second_import_changes_nothing(
    scores, tmp_path, version
):
    with opened(folder_of(version, tmp_path)) as store:
        store.export(tmp_path / "out").result()
        stock = store.kept("stock", [])
    assert scores("new", "--import", tmp_path / "out").out == "6 entries were added.\n"
    before = contents(tmp_path / "new")
    assert scores("new", "--import", tmp_path / "out").out == "0 entries were added.\n"
    assert contents(tmp_path / "new") == before
    with opened(tmp_path / "new") as store:
        assert store.kept("stock", []) == []
        store.keep("stock", stock)
        assert_whole(store)


def test_every_kind_of_change_travels_or_is_known_to_stay(tmp_path):
    """A new kind fails here until the sample folder has one, and so proves that it is read."""
    with opened(folder_of(2, tmp_path)) as store:
        store.hide_name("Rude", True)
        store.export(tmp_path / "out").result()
    kinds = {type(change) for change in backup.read(tmp_path / "out")}
    assert kinds == set(KINDS.values()) - set(backup.STAYING)


def test_two_kiosks_merge_both_ways_and_a_deletion_on_either_holds(scores, tmp_path):
    def swap():
        for giver, taker in ("ab", "ba"):
            scores(giver, "--export", tmp_path / f"{giver}.json")
            assert scores(taker, "--import", tmp_path / f"{giver}.json").status == 0
        return [[one["name"] for one in scores(x, "--json").objects] for x in "ab"]

    for folder, entries in {"a": {"Al": 1000, "Ann": 3000}, "b": {"Bo": 2000}}.items():
        with opened(tmp_path / folder) as store:
            ids = [finish(store, score(*one)).id for one in entries.items()]
    assert swap() == [["Al", "Bo", "Ann"]] * 2
    scores("b", "--delete", ids[0])
    scores("b", "--delete", scores("b", "--json").objects[0]["id"])
    assert swap() == [["Ann"]] * 2
    assert len(list(tmp_path.glob("a/backups/*.db"))) == 1
    with opened(tmp_path / "a") as store:
        assert store.best(TABLE) == 3000
    scores("a", "--clear", "--yes")
    scores("a", "--import", tmp_path / "b.json")
    assert scores("a", "--json").objects == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_that_an_editor_has_saved_again(scores, file, encoding):
    text = json.dumps(json.loads(file.read_text()), indent=2, ensure_ascii=False)
    file.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    scores("new", "--import", file)
    assert scores("new", "--json") == scores("data", "--json")


def test_a_cut_foreign_or_huge_file_changes_nothing(scores, file, tmp_path, monkeypatch):
    whole = file.read_bytes()
    cases = {whole[:cut]: "cut off" for cut in range(0, len(whole) - 1, 211)}
    cases |= {b"[" * 100_000: "not a scores", b"\xff\0\1": "not a scores", b"{}": "not a scores"}
    cases[whole.replace(b'"version": 2', b'"version": 3')] = "newer version"
    cases[whole.replace(b"61500", b"-1")] = "damaged"
    cases[whole.replace(b'"doppelblock",6', b'"chess",6')] = "damaged"
    cases[whole + b" " * 200_000] = "over the limit"
    monkeypatch.setattr(backup, "MOST_BYTES", 200_000)
    for data, cause in cases.items():
        file.write_bytes(data)
        assert cause in scores("new", "--import", file).complaint()
    assert "cannot be read" in scores("new", "--import", tmp_path / "none").complaint()
    assert not (tmp_path / "new").exists()


def test_whatever_value_is_put_in_it_is_refused_or_can_be_shown(file, launch):
    rng, odd = random.Random(1), [None, -1, 2**70, 1.5, "", "\ud800", "x" * 99, [], [[]], {}, True]
    for number in range(150):
        holder = document = json.loads(file.read_text().replace('"a', f'"a{number}'))
        key = "changes"
        while isinstance(inner := holder[key], list | dict) and inner and rng.random() < 0.9:
            holder, key = (
                inner,
                rng.choice([*(inner if isinstance(inner, dict) else range(len(inner)))]),
            )
        holder[key] = rng.choice(odd)
        with opened(file.with_name("data")) as store, suppress(backup.BadBackup):
            store.merge(json.dumps(document).encode(), (), own=True).result()
    game = launch()
    game.store.verify().result()
    assert game.store.take_warning() is None
    assert len(listed(game.store)) > 50


def test_names_are_cleaned_and_filtered(scores, file, tmp_path):
    text = file.read_text()
    for old, new in {
        "Hinted": "SH1T",
        "Again": "zorp",
        "Bridged": r"\u202eA\u001b" + "b" * 20,
    }.items():
        text = text.replace(f'"{old}"', f'"{new}"')
    file.write_text(text)
    (config := tmp_path / "config.toml").write_text('blocked_words = ["zorp"]')
    assert "2 are hidden" in scores("new", "--import", file, "--config", config).out
    listing = [one["name"] for one in scores("new", "--json").objects]
    assert listing == ["Zoë", "名前", "Abbbbbbbbbbb", "Daily"]
    assert "SH1T" in scores("new", "--hidden").out


def test_an_export_never_lands_on_the_games_own_files(scores, file, tmp_path):
    assert "own files" in scores("data", "--export", tmp_path / "data/doppelblock.db").complaint()
    assert "exists" in scores("data", "--export", tmp_path / "no" / "out").complaint()


def test_hidden_entries_leave_the_table_and_its_best_and_can_return(tmp_path):
    with opened(tmp_path) as store:
        for name, millis in {"Zorp": 1000, "Al": 2000, "z0rp!": 3000}.items():
            finish(store, score(name, millis), personal=False)
        assert store.screen(NameFilter(words=("zorp",))).result()
    (tmp_path / "doppelblock.db").unlink()
    with opened(tmp_path) as store:
        assert (names(store), store.page(TABLE).result().total) == (["Al"], 1)
        assert store.best(TABLE) == 2000
        store.screen(NameFilter(swearing=True)).result()
        assert (names(store), store.best(TABLE)) == (["Zorp", "Al", "z0rp!"], 1000)
        store.screen(NameFilter(words=("zorp",)))
        store.clear(TABLE).result()
        assert store.hidden().result() == []
