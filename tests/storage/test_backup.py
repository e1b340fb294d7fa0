"""Scores that travel: exporting, and merging a file that may be anything."""

import json
import random
from contextlib import suppress

import pytest

from game.app.policy import KIOSK
from game.storage import entries
from game.storage.exchange import limits, reading
from game.storage.kinds import KINDS, Reach
from game.storage.records import MatchHead, MatchMove, Stock
from game.storage.trouble import BadFile
from tests.cli.conftest import cli  # noqa: F401
from tests.storage.making import (
    DATA,
    TABLE,
    finish,
    folder_of,
    hall_of,
    listed,
    names,
    opened,
    score,
    transfer_of,
)
from tests.storage.test_versions import assert_whole
from tests.tools.desk import Desk


@pytest.fixture
def scores(cli, tmp_path):  # noqa: F811
    return lambda folder, *words: cli("scores", "--data-dir", tmp_path / folder, *words)


@pytest.fixture
def file(scores, tmp_path):
    folder_of("v3", tmp_path)
    assert scores("data", "--export", tmp_path / "out").out.startswith("Wrote 6 entries")
    return tmp_path / "out"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.*")}


@pytest.mark.parametrize("version", ["v1", "v2", "v3"])
def test_a_new_device_gets_everything_and_a_second_import_changes_nothing(
    scores, tmp_path, version
):
    with opened(folder_of(version, tmp_path)) as store:
        transfer_of(store).export(tmp_path / "out").result()
    said = scores("new", "--import", tmp_path / "out").out
    assert said.startswith("6 entries were added. The file also brought the player Zoë, ")
    before = contents(tmp_path / "new")
    assert scores("new", "--import", tmp_path / "out").out == "0 entries were added.\n"
    assert contents(tmp_path / "new") == before
    with opened(tmp_path / "new") as store:
        assert store.get(Stock) is None
        assert_whole(store)


def test_every_kind_of_record_travels_or_is_known_to_stay(file):
    """A new kind fails here until the sample folder has one, and so proves that it is read."""
    travelling = {type_ for type_, kind in KINDS.items() if kind.reach is not Reach.DEVICE}
    assert {type(record) for record in reading.read(file)} == travelling - {MatchHead, MatchMove}


def test_two_kiosks_merge_both_ways_and_a_deletion_on_either_holds(scores, tmp_path):
    def swap():
        for giver, taker in ("ab", "ba"):
            scores(giver, "--export", tmp_path / f"{giver}.json")
            assert scores(taker, "--import", tmp_path / f"{giver}.json").status == 0
        return [[one["name"] for one in scores(x, "--json").objects] for x in "ab"]

    for folder, times in {"a": {"Al": 1000, "Ann": 3000}, "b": {"Bo": 2000}}.items():
        with opened(tmp_path / folder) as store:
            ids = [finish(store, score(*one)).id for one in times.items()]
    assert swap() == [["Al", "Bo", "Ann"]] * 2
    scores("b", "--delete", ids[0])
    scores("b", "--delete", scores("b", "--json").objects[0]["id"])
    assert swap() == [["Ann"]] * 2
    assert len(list(tmp_path.glob("a/backups/*.db"))) == 1
    with opened(tmp_path / "a") as store:
        assert hall_of(store).page(TABLE).result().entries[0].millis == 3000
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
    cases[whole.replace(b'"version": 3', b'"version": 4')] = "newer version"
    cases[whole.replace(b"61500", b"-1")] = "damaged"
    cases[whole.replace(b'"doppelblock","size"', b'"chess","size"')] = "damaged"
    cases[whole + b" " * 200_000] = "over the limit"
    monkeypatch.setattr(limits, "MOST_BYTES", 200_000)
    for data, cause in cases.items():
        file.write_bytes(data)
        assert cause in scores("new", "--import", file).complaint()
    assert "cannot be read" in scores("new", "--import", tmp_path / "none").complaint()
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(("version", "list_name"), [(2, "changes"), (3, "records")])
def test_whatever_value_is_put_in_it_is_refused_or_can_be_shown(file, launch, version, list_name):
    text = (DATA / "v2-family-export.json" if version == 2 else file).read_text()
    rng = random.Random(1)
    odd = [None, -1, 7, 2**70, 1.5, "", "\ud800", "x" * 99, [], [[]], {}, True]
    taken = 0
    with opened(file.with_name("data")) as store:
        transfer = transfer_of(store)
        for number in range(400 if version == 3 else 100):
            holder = document = json.loads(text.replace('"id":"a', f'"id":"a{number}'))
            key = list_name
            while isinstance(inner := holder[key], list | dict) and inner and rng.random() < 0.9:
                holder = inner
                key = rng.choice([*(inner if isinstance(inner, dict) else range(len(inner)))])
            holder[key] = rng.choice(odd)
            file.write_text(json.dumps(document))
            with suppress(BadFile):
                transfer.merge(transfer.read(file).result(), scores_only=False).result()
                taken += 1
    game = launch()
    game.store.verify().result()
    assert game.store.take_warning() is None
    assert taken > 10 and game.unfinished and listed(game.store)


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
    assert "1 is hidden" in scores("new", "--import", file, "--config", config).out
    listing = [one["name"] for one in scores("new", "--json").objects]
    assert listing == ["Zoë", "名前", "Abbbbbbbbbbb", "SH1T", "Daily"]
    assert "zorp" in scores("new", "--hidden").out
    Desk(tmp_path / "kiosk", KIOSK).store.close()
    assert "2 are hidden" in scores("kiosk", "--import", file, "--config", config).out
    assert "SH1T" in scores("kiosk", "--hidden").out


def test_an_export_never_lands_on_the_games_own_files(scores, file, tmp_path):
    assert "own files" in scores("data", "--export", tmp_path / "data/doppelblock.db").complaint()
    assert "exists" in scores("data", "--export", tmp_path / "no" / "out").complaint()


def test_hidden_entries_leave_the_table_and_its_best_and_can_return(tmp_path):
    with opened(tmp_path) as store:
        for name, millis in {"Zorp": 1000, "Al": 2000, "z0rp!": 3000}.items():
            finish(store, score(name, millis, player=None))
        hall_of(store, words=("zorp",)).screen()
    (tmp_path / "doppelblock.db").unlink()
    with opened(tmp_path) as store:
        assert (names(store), hall_of(store).page(TABLE).result().total) == (["Al"], 1)
        assert store.ask(entries.bests, None).result() == {TABLE: 2000}
        hall_of(store, swearing=True).screen()
        assert names(store) == ["Zorp", "Al", "z0rp!"]
        assert store.ask(entries.bests, None).result() == {TABLE: 1000}
        hall = hall_of(store, words=("zorp",))
        hall.screen()
        hall.clear(TABLE).result()
        assert hall.hidden().result() == []


def test_junk_is_refused_before_the_rest_of_it_is_read(tmp_path):
    """Each is a shape that takes many times its own size once it is parsed."""
    heading = b'{"format": "doppelblock scores", "version": 3, '
    for start in (
        b"[",
        heading + b'"records": [',
        heading + b'"records": [[',
        heading + b'"changes": [',
    ):
        (tmp_path / "junk").write_bytes(start + b"[]," * 3_000_000)
        with (tmp_path / "junk").open("rb", buffering=0) as junk:
            with pytest.raises((BadFile, ValueError)):
                list(reading._records(open(junk.fileno(), "rb", closefd=False)))  # noqa: SIM115
            assert junk.tell() < 2_000_000


def test_what_is_too_much_to_import_is_not_exported(scores, file, monkeypatch):
    monkeypatch.setattr(limits, "MOST_BYTES", file.stat().st_size)
    assert scores("data", "--export", file).status == scores("new", "--import", file).status == 0
    monkeypatch.setattr(limits, "MOST_BYTES", file.stat().st_size - 1)
    assert "over the limit" in scores("new", "--import", file).complaint()
    assert "over the limit" in scores("data", "--export", file).complaint(1)
