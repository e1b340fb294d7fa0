"""Kills, rivals and disks that refuse."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from game.storage.journal import files
from game.storage.trouble import BUSY, FULL, READ_ONLY
from tests.shared import SOAK
from tests.storage.making import (
    COPY,
    DATA,
    MAIN,
    TABLE,
    best,
    child,
    contents,
    finish,
    folder_of,
    hall_of,
    kills,
    listed,
    match,
    moves_saved,
    names,
    opened,
    saves,
    score,
    solved,
    transfer_of,
)

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and users")


def test_kills_at_random_moments_lose_nothing(tmp_path):
    rng = random.Random(0)
    saved, deleted, moves = set(), set(), 0
    for kill in range(200 if SOAK else 16):
        with child("play_until_killed", tmp_path) as player:
            # Every other kill comes in mid-play for certain; the rest may catch it opening.
            lines = [player.stdout.readline() for _ in range(1 + kill % 2)]
            time.sleep(rng.uniform(0, 0.08))
            assert player.poll() is None
            player.kill()
            lines += player.stdout
        for event, *details in map(json.loads, lines):
            if event == "saved":
                saved.add(details[0])
                moves = details[1]
            elif event == "deleting":
                saved.remove(details[0])
            elif event == "deleted":
                deleted.add(details[0])
        if kill % 4 == 3:
            with opened(tmp_path) as store:
                found = {entry.id for entry in listed(store)}
                assert saved and saved <= found and not deleted & found
                assert sum(moves_saved(store)) >= moves
                assert store.take_warning() is None
    (tmp_path / MAIN).unlink()
    with opened(tmp_path) as store:
        assert {entry.id for entry in listed(store)} == found


@pytest.mark.parametrize("start", ["new", "damaged"])
def test_two_copies_saving_at_once_lose_nothing(tmp_path, start):
    if start == "damaged":
        (tmp_path / MAIN).write_text("garbage")
    with child("save_many", tmp_path, "A", 60) as one, child("save_many", tmp_path, "B", 60) as two:
        for rival in (one, two):
            rival.stdout.readline()
        for rival in (one, two):
            rival.stdin.close()
        assert [json.loads(rival.stdout.read()) for rival in (one, two)] == [[True] * 60] * 2
    for _ in range(2):
        with opened(tmp_path) as store:
            assert sorted(names(store)) == ["A"] * 60 + ["B"] * 60
        (tmp_path / MAIN).unlink()


@posix_only
@pytest.mark.parametrize("main", ["sound", "garbage"])
@pytest.mark.parametrize(
    ("kind", "room", "warning"),
    [("read-only", 0, READ_ONLY), ("full", 0, FULL), ("full", 700, FULL), ("full", 20_000, FULL)],
    ids=["read-only", "full", "nearly full", "full at the commit"],
)
def test_play_goes_on_while_the_disk_refuses(monkeypatch, main, kind, room, warning):
    monkeypatch.setenv("ROOM", str(room))
    with tempfile.TemporaryDirectory() as name:  # pytest's own folders are closed to other users
        folder = Path(name)
        with opened(folder) as store:
            finish(store, score("Before", 9))
        if main == "garbage":
            (folder / MAIN).write_text("garbage")
        with child("play_through_trouble", folder, kind) as player:
            (report,) = json.loads(player.stdout.read())
        assert report == {
            "saved": [False, False],
            "names": ["During", "Too", "Before"],
            "cleared": False,
            "best": 1,
            "warnings": [str(warning)],
            "after": True,
        }
        with opened(folder) as store:
            assert names(store) == ["During", "Too", "After", "Before"]
            assert (best(store), moves_saved(store), solved(store)) == (1, [1], 4)


def test_a_folder_that_cannot_exist_leaves_a_game_in_memory(tmp_path):
    (tmp_path / "file").touch()
    with opened(tmp_path / "file" / "data") as store:
        assert not saves(store, score("Ann", 5))
        assert (names(store), store.take_warning()) == (["Ann"], READ_ONLY)


def test_a_rival_that_never_lets_go_is_waited_out(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "LOCK_PATIENCE", 0.01)
    with opened(tmp_path) as store:
        finish(store, score("Before", 9))
        with files.locked(tmp_path / "doppelblock.lock"):
            assert not saves(store, score("During", 5))
            assert (names(store), store.take_warning()) == (["During", "Before"], BUSY)
    with opened(tmp_path) as store:
        assert names(store) == ["During", "Before"]


@posix_only
def test_files_made_under_sudo_belong_to_the_folders_owner(tmp_path):
    if os.geteuid() != 0:
        pytest.skip("needs root")
    os.chown(tmp_path, 65534, 65534)
    with opened(tmp_path) as store:
        finish(store, score("Ann", 5))
        backup = hall_of(store).clear(TABLE).result()
    assert {backup, tmp_path / MAIN, tmp_path / COPY} < set(tmp_path.rglob("*"))
    assert {path.stat().st_uid for path in tmp_path.rglob("*")} == {65534}


# Import and export

FAMILY = DATA / "v2-family-export.json"


@posix_only
@pytest.mark.sweep
def test_an_import_killed_at_any_step_brings_all_or_nothing(tmp_path):
    before = contents(folder_of("v3", tmp_path))
    file = tmp_path / "other.json"
    with opened(tmp_path / "other") as store:
        store.write(*(score("Tom", millis) for millis in range(4)), match(2, "other"))
        transfer_of(store).export(file).result()
    after = sorted([*before, *contents(tmp_path / "other")])
    outcomes = []
    for folder in kills("import_until_step", lambda n: folder_of("v3", tmp_path / str(n)), file):
        outcomes.append([before, after].index(contents(folder)))
        assert not [*folder.glob("*.new")]
        (folder / MAIN).unlink()
        with opened(folder) as store:
            assert names(store).count("Tom") == 4 * outcomes[-1]
    assert outcomes == sorted(outcomes) and {*outcomes} == {0, 1}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has files with no name")
@pytest.mark.sweep
def test_an_export_killed_at_any_step_leaves_the_old_file_or_the_new(tmp_path):
    folder = folder_of("v3", tmp_path)
    contents(folder)
    whole = folder.with_suffix(".json").read_text()
    (stick := tmp_path / "stick").mkdir()
    (file := stick / "scores.json").write_text("the last backup")
    for _folder in kills("export_until_step", lambda step: folder, file):
        assert file.read_text() in ("the last backup", whole)
        assert {path.read_text() for path in stick.iterdir()} <= {"the last backup", whole, ""}
        assert [*stick.glob("[!.]*")] == [file]
    assert ([*stick.iterdir()], file.read_text()) == ([file], whole)


@posix_only
@pytest.mark.parametrize("room", [0, 2000, 20_000, 70_000])
def test_an_import_that_the_disk_has_no_room_for_changes_nothing(tmp_path, monkeypatch, room):
    monkeypatch.setenv("ROOM", str(room))
    folder = folder_of("v3", tmp_path)
    before = contents(folder)
    words = ("scores", "--import", FAMILY)
    with child("run_on_a_full_disk", folder, *words, stderr=subprocess.PIPE) as process:
        (complaint,) = process.stderr
    assert process.returncode == 1 and "nothing was" in complaint
    assert contents(folder) == before


@posix_only
def test_an_export_that_the_disk_has_no_room_for_leaves_the_old_file(tmp_path, monkeypatch):
    monkeypatch.setenv("ROOM", "2000")
    (stick := tmp_path / "stick").mkdir()
    (file := stick / "scores.json").write_text("the last backup")
    words = (folder_of("v3", tmp_path), "scores", "--export", file)
    with child("run_on_a_full_disk", *words, stderr=subprocess.PIPE) as process:
        (complaint,) = process.stderr
    assert process.returncode == 1 and "cannot be written" in complaint
    assert ([*stick.iterdir()], file.read_text()) == ([file], "the last backup")
