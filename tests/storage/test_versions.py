import json
import shutil
import sys
from itertools import count
from pathlib import Path

import pytest

from game.storage.schema import VERSION
from tests.storage import sample
from tests.storage.making import (
    COPY,
    MAIN,
    NOON,
    TABLE,
    child,
    finish,
    listed,
    opened,
    run_sql,
    saved_round,
    score,
)


def folder_of(version, parent):
    return shutil.copytree(Path(__file__).parent / "data" / f"v{version}", parent / "data")


def assert_whole(store, with_round=True):
    assert (listed(store), listed(store, sample.DAILY)) == (sample.SCORES, [sample.DAILY_SCORE])
    assert store.best(TABLE) == sample.UNNAMED.millis
    assert {
        key: store.setting(key, None, sample.whose(key)) for key in sample.SETTINGS
    } == sample.SETTINGS
    assert store.daily_dates("four-by-four") == [sample.DAILY.daily]
    assert store.statistics(TABLE).result().solved == 7
    if with_round:
        assert (saved_round(store), store.kept("stock", [])) == (sample.RECORD, sample.STOCK)
        assert store.round().moves == sample.ROUND["moves"]
        assert store.was_shown(sample.UNNAMED.link)
        assert store.play_counts(NOON.date()).result()[0] == ("doppelblock", 6, 7, 6, 6)
        assert store.take_warning() is None


@pytest.mark.parametrize("lost", [None, MAIN, COPY])
@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_folder_of_each_version_opens_whole(tmp_path, version, lost):
    folder = folder_of(version, tmp_path)
    if lost:
        (folder / lost).unlink()
    for _ in range(2):
        with opened(folder) as store:
            assert_whole(store, with_round=lost != MAIN)
    with opened(folder) as store:
        assert store.rank_of(finish(store, score("New", 65_000)), None).result() == 3


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
@pytest.mark.sweep
def test_a_migration_killed_at_any_step_on_the_disk_loses_nothing(tmp_path):
    for step in count(1):
        folder = folder_of(1, tmp_path / str(step))
        originals = {(folder / name).read_bytes() for name in (MAIN, COPY)}
        with child("open_until_step", folder, step) as migrating:
            status = migrating.wait()
        with opened(folder) as store:
            assert_whole(store)
        assert {path.read_bytes() for path in (folder / "backups").iterdir()} == originals
        if status == 0:
            break
        assert status == -9
    assert step > 20


def test_a_name_spoilt_in_a_format_1_file_is_migrated_from_its_copy(tmp_path):
    folder = folder_of(1, tmp_path)
    (folder / MAIN).write_bytes((folder / MAIN).read_bytes().replace(b"Hinted", b"Hunted"))
    with opened(folder) as store:
        assert_whole(store)


def test_a_backup_made_in_format_1_can_still_be_put_back(tmp_path):
    folder = folder_of(1, tmp_path)
    backup = shutil.copy(folder / MAIN, tmp_path / "backup")
    run_sql(backup, "UPDATE second_copy SET token = 'backup', length = 0")
    with opened(folder) as store:
        assert store.clear(TABLE).result() and not listed(store)
    shutil.copy(backup, folder / MAIN)
    with opened(folder) as store:
        assert_whole(store)


def test_a_note_that_format_1_toggled_off_stays_off(tmp_path):
    folder = folder_of(1, tmp_path)
    moves = [[n, "note", [[0, digit]], False] for n, digit in enumerate((2, 3, 2))]
    record = json.dumps(sample.ROUND | {"moves": moves})
    run_sql(folder / MAIN, f"UPDATE state SET json = '{record}' WHERE key = 'round'")
    with opened(folder) as store:
        assert [move[1] for move in store.round().moves] == ["note", "note", "unnote"]
