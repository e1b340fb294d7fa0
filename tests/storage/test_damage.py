import random
import re
import shutil
import zlib

import pytest

from game.storage.records import Table
from game.storage.trouble import NEWER, REBUILT, SALVAGED
from tests.shared import SOAK
from tests.storage.making import (
    COPY,
    MAIN,
    TABLE,
    finish,
    listed,
    names,
    opened,
    run_sql,
    saved_round,
    score,
)

DAILY = Table("doppelblock", 6, "medium", "2026-03-14")
NAMES = [f"P{number}" for number in range(1, 60)]

RUINS = {
    "empty": lambda data: b"",
    "cut in half": lambda data: data[: len(data) // 2],
    "cut by a little": lambda data: data[:-9],
    "garbage": lambda data: random.Random(1).randbytes(len(data)),
    "garbage after the magic": lambda data: data[:16] + random.Random(2).randbytes(len(data) - 16),
    "garbage over the version": lambda data: data[:24].ljust(len(data), b"\x55"),
    "zeros after the start": lambda data: data[:4096].ljust(len(data), b"\0"),
}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    with opened(folder) as store:
        store.set_setting("volume", 30)
        store.save_round({"moves": 3})
        finish(store, score("Daily", 5, table=DAILY))
        assert store.delete_score(finish(store, score("Rude", 1)).id).result()
        for number, name in enumerate(NAMES, 1):
            finish(store, score(name, number * 1000))
    return folder


@pytest.fixture
def folder(original, tmp_path):
    return shutil.copytree(original, tmp_path / "data")


def ruin(path, how):
    wreck = RUINS[how](path.read_bytes())
    path.write_bytes(wreck)
    return wreck


def assert_whole(store):
    assert names(store) == NAMES
    assert (store.best(TABLE), store.setting("volume", 70)) == (1000, 30)
    assert store.daily_dates("doppelblock") == [DAILY.daily]
    assert store.statistics(TABLE).result().solved == len(NAMES) + 1 + len(names(store, DAILY))


def set_aside(folder):
    return [path.read_bytes() for path in sorted(folder.glob("*.damaged-*"))]


@pytest.mark.parametrize("how", RUINS)
def test_a_ruined_main_file_is_set_aside_and_rebuilt(folder, how):
    wrecks = []
    for _ in range(2):
        wrecks.append(ruin(folder / MAIN, how))
        with opened(folder) as store:
            assert_whole(store)
            assert list(iter(store.take_warning, None)) == [REBUILT]
    assert set_aside(folder) == wrecks


@pytest.mark.parametrize("how", [*RUINS, "missing"])
def test_damage_met_in_mid_use_loses_neither_scores_nor_the_round(folder, how):
    with opened(folder) as store:
        (folder / MAIN).unlink() if how == "missing" else ruin(folder / MAIN, how)
        finish(store, score("Next", 6, table=DAILY))
        assert store.take_warning() == REBUILT
    with opened(folder) as store:
        assert_whole(store)
        assert (names(store, DAILY), saved_round(store)) == (["Daily", "Next"], {"moves": 3})


@pytest.mark.parametrize("how", [*RUINS, "missing"])
def test_a_ruined_second_copy_is_remade(folder, how):
    (folder / COPY).unlink() if how == "missing" else ruin(folder / COPY, how)
    with opened(folder) as store:
        assert store.take_warning() is None
    assert len(set_aside(folder)) == (how != "missing")
    (folder / MAIN).unlink()
    with opened(folder) as store:
        assert_whole(store)


@pytest.mark.parametrize("main_is_lost", [False, True])
def test_a_torn_last_record_harms_none_before_or_after_it(folder, main_is_lost):
    with (folder / COPY).open("ab") as copy:
        copy.write(b'0badf00d ["score", "doppel')
    if main_is_lost:
        (folder / MAIN).unlink()
    with opened(folder) as store:
        finish(store, score("Next", 6, table=DAILY))
    (folder / MAIN).unlink()
    with opened(folder) as store:
        assert_whole(store)
        assert (names(store, DAILY), store.take_warning()) == (["Daily", "Next"], REBUILT)


def test_a_deleted_entry_leaves_no_trace_to_recover(folder):
    assert b"Rude" not in (folder / COPY).read_bytes()
    with opened(folder) as store:
        assert store.clear(TABLE).result()
    assert b"P59" not in (folder / COPY).read_bytes()
    ruin(folder / MAIN, "cut in half")
    with opened(folder) as store:
        assert (names(store), store.best(TABLE), names(store, DAILY)) == ([], None, ["Daily"])


def test_a_deletion_does_not_spread_unnoticed_damage_to_the_copy(folder):
    data = bytearray((folder / MAIN).read_bytes())
    page = re.search(rb'"P30"', data, re.DOTALL).start() // 4096 * 4096
    data[page + 4] -= 1  # the count of rows on that page
    (folder / MAIN).write_bytes(data)
    with opened(folder) as store:
        assert store.delete_score(listed(store, DAILY)[0].id).result()
    (folder / MAIN).unlink()
    with opened(folder) as store:
        assert (names(store), names(store, DAILY)) == (NAMES, [])


@pytest.mark.parametrize("deleting", [False, True])
@pytest.mark.parametrize("stale", [MAIN, COPY])
def test_an_out_of_date_file_catches_up_with_the_other(folder, original, stale, deleting):
    with opened(folder) as store:
        finish(store, score("Next", 10**6))
        if deleting:
            assert store.delete_score(listed(store)[0].id).result()
    shutil.copy(original / stale, folder)
    for _ in range(2):
        with opened(folder) as store:
            assert names(store) == [*NAMES[deleting:], "Next"]
        (folder / MAIN).unlink()


def test_with_both_files_damaged_each_fills_the_gaps_in_the_other(folder):
    copy = folder / COPY
    copy.write_bytes(copy.read_bytes().replace(b'"P7"', b'"Q7"'))
    run_sql(folder / MAIN, "UPDATE changes SET line = 'junk' WHERE merit = 8000")
    with opened(folder) as store:
        assert_whole(store)
        assert (store.take_warning(), saved_round(store)) == (SALVAGED, {"moves": 3})


def test_with_every_file_garbage_play_starts_afresh(folder):
    for path in folder.iterdir():
        path.write_bytes(b"garbage" * 999)
    with opened(folder) as store:
        finish(store, score("Ann", 5))
        assert (names(store), store.take_warning()) == (["Ann"], SALVAGED)
    assert set_aside(folder) == [b"garbage" * 999] * 2


@pytest.mark.parametrize(
    "script",
    [
        "UPDATE changes SET line = CAST(replace(line, 'P7', 'Q7') AS BLOB)",
        "UPDATE changes SET line = CAST(replace(line, ',30]', ',31]') AS BLOB)",
        "UPDATE changes SET line = NULL WHERE kind = 'Solve'",
        "UPDATE changes SET merit = 0 WHERE merit = 9000",
        "UPDATE changes SET tab = 'Score|elsewhere' WHERE merit = 9000",
        "DELETE FROM changes WHERE merit = 9000",
        "UPDATE sizes SET size = size + 1",
        "DELETE FROM second_copy",
        "DROP TABLE second_copy",
        "PRAGMA user_version = 0",
    ],
)
def test_malformed_values_are_mended(folder, script):
    run_sql(folder / MAIN, script)
    with opened(folder) as store:
        assert_whole(store)
        assert (store.take_warning(), saved_round(store)) == (REBUILT, {"moves": 3})


def test_where_a_name_differs_between_the_files_the_checked_one_wins(folder):
    for name, wrong in ((MAIN, b'"kat"'), (COPY, b'"kot"')):
        with opened(folder) as store:
            finish(store, score("kit", 1))
        (folder / name).write_bytes((folder / name).read_bytes().replace(b'"kit"', wrong))
        with opened(folder) as store:
            assert set(names(store)) == {"kit", *NAMES}
        assert wrong not in (folder / MAIN).read_bytes() + (folder / COPY).read_bytes()


def test_a_monkey_scribbling_on_the_main_file_breaks_no_call(original, tmp_path):
    for seed in range(500 if SOAK else 40):
        rng = random.Random(seed)
        folder = shutil.copytree(original, tmp_path / "data")
        data = bytearray((folder / MAIN).read_bytes())
        for _ in range(rng.choice([1, 5, 60])):
            data[rng.randrange(64, rng.choice([4096, len(data)]))] = rng.randrange(256)
        (folder / MAIN).write_bytes(data)
        with opened(folder) as store:
            entry = finish(store, score("Next", 30_500))
            for answer in (store.tables(), store.statistics(TABLE), store.rank_of(entry, None)):
                answer.result()
            listed(store)
        (folder / MAIN).unlink()
        with opened(folder) as store:
            assert names(store) == [*NAMES[:30], "Next", *NAMES[30:]], seed
        shutil.rmtree(folder)


@pytest.mark.parametrize("newer", [MAIN, COPY])
def test_files_from_a_newer_version_are_left_alone(folder, newer):
    if newer == MAIN:
        run_sql(folder / MAIN, "DROP TABLE changes; PRAGMA user_version = 99")
    else:
        header = b'["doppelblock second copy", 99]'
        (folder / COPY).write_bytes(b"%08x %b\nanything" % (zlib.crc32(header), header))
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with opened(folder) as store:
        assert not store.save_score(score("Next", 10**6)).result()
        assert not store.delete_score(listed(store)[0].id).result()
        assert store.clear(TABLE).result() is None
        assert names(store) == [*NAMES[1:], "Next"]
        assert list(iter(store.take_warning, None)) == [NEWER]
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_with_the_copy_cut_off_too_it_does_not_claim_to_have_every_score(folder):
    ruin(folder / MAIN, "garbage")
    cut = ruin(folder / COPY, "cut in half")
    with opened(folder) as store:
        assert 0 < len(names(store)) < len(NAMES) and store.take_warning() == SALVAGED
    assert cut in set_aside(folder)


INDEX_PAGE = 10  # the first byte of one


@pytest.mark.parametrize(
    "key", [b"Played|classic|000000005", b"Progress|classic", b"Solve |classic"]
)
def test_a_spoilt_index_hides_no_move_and_no_solve(folder, key):
    moves = [[number] for number in range(9)]
    with opened(folder) as store:
        store.save_round({"board": 1}, moves)
    data = bytearray((folder / MAIN).read_bytes())
    # Every copy, since some builds of SQLite leave stale ones in a page's free space.
    for at in [found.end() - 1 for found in re.finditer(re.escape(key), data)]:
        if data[at // 4096 * 4096] == INDEX_PAGE:
            data[at] = ord("~")
    (folder / MAIN).write_bytes(data)
    with opened(folder) as store:
        assert_whole(store)
        assert (store.round().moves, store.take_warning()) == (moves, REBUILT)
