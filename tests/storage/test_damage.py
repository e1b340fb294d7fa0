import random
import re
import shutil
import zlib
from datetime import date

import pytest

from game.play.results import Table
from game.storage import entries, own_results
from game.storage.records import DEVICE, Preference
from game.storage.trouble import NEWER, REBUILT, SALVAGED, Unsaved
from tests.shared import SOAK
from tests.storage.making import (
    COPY,
    MAIN,
    ME,
    TABLE,
    best,
    contents,
    delete,
    finish,
    hall_of,
    listed,
    match,
    moves_saved,
    names,
    opened,
    run_sql,
    saves,
    score,
    solved,
    transfer_of,
)

DAILY = Table("doppelblock", 6, "medium", date(2026, 3, 14))
VOLUME = Preference(DEVICE, "volume", 30)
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
        store.write(VOLUME, match(3))
        finish(store, score("Daily", 5, table=DAILY))
        assert delete(store, finish(store, score("Rude", 1)))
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
    assert (best(store), store.all(Preference)) == (1000, [VOLUME])
    assert store.ask(own_results.solved_days, [ME], "doppelblock").result().on_time == {DAILY.daily}
    assert solved(store) == len(NAMES) + 1 + len(names(store, DAILY))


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
        assert (names(store, DAILY), moves_saved(store)) == (["Daily", "Next"], [3])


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
        assert hall_of(store).clear(TABLE).result()
    assert b"P59" not in (folder / COPY).read_bytes()
    ruin(folder / MAIN, "cut in half")
    with opened(folder) as store:
        assert (names(store), best(store), names(store, DAILY)) == ([], None, ["Daily"])


def test_a_deletion_does_not_spread_unnoticed_damage_to_the_copy(folder):
    data = bytearray((folder / MAIN).read_bytes())
    page = re.search(rb'"P30"', data, re.DOTALL).start() // 4096 * 4096
    data[page + 4] -= 1  # the count of rows on that page
    (folder / MAIN).write_bytes(data)
    with opened(folder) as store:
        assert delete(store, listed(store, DAILY)[0])
    (folder / MAIN).unlink()
    with opened(folder) as store:
        assert (names(store), names(store, DAILY)) == (NAMES, [])


@pytest.mark.parametrize("deleting", [False, True])
@pytest.mark.parametrize("stale", [MAIN, COPY])
def test_an_out_of_date_file_catches_up_with_the_other(folder, original, stale, deleting):
    with opened(folder) as store:
        finish(store, score("Next", 10**6))
        if deleting:
            assert delete(store, listed(store)[0])
    shutil.copy(original / stale, folder)
    for _ in range(2):
        with opened(folder) as store:
            assert names(store) == [*NAMES[deleting:], "Next"]
        (folder / MAIN).unlink()


def test_with_both_files_damaged_each_fills_the_gaps_in_the_other(folder):
    copy = folder / COPY
    copy.write_bytes(copy.read_bytes().replace(b'"P7"', b'"Q7"'))
    run_sql(folder / MAIN, "UPDATE records SET line = 'junk' WHERE number = 8000")
    with opened(folder) as store:
        assert_whole(store)
        assert (store.take_warning(), moves_saved(store)) == (SALVAGED, [3])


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
        "UPDATE records SET line = CAST(replace(line, 'P7', 'Q7') AS BLOB)",
        "UPDATE records SET line = CAST(replace(line, ':30}', ':31}') AS BLOB)",
        "UPDATE records SET line = NULL WHERE kind = 'result'",
        "UPDATE records SET number = 0 WHERE number = 9000",
        "UPDATE records SET tab = 'elsewhere' WHERE number = 9000",
        "DELETE FROM records WHERE number = 9000",
        "UPDATE sizes SET size = size + 1",
        "DELETE FROM second_copy",
        "DROP TABLE second_copy",
        "PRAGMA user_version = 0",
        "PRAGMA user_version = 67",
    ],
)
def test_malformed_values_are_mended(folder, script):
    run_sql(folder / MAIN, script)
    with opened(folder) as store:
        assert_whole(store)
        assert (store.take_warning(), moves_saved(store)) == (REBUILT, [3])


def test_a_version_number_turned_into_an_older_one_loses_nothing(folder):
    run_sql(folder / MAIN, "PRAGMA user_version = 2")
    with opened(folder) as store:
        assert_whole(store)
        assert moves_saved(store) == [3]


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
            store.ask(entries.current_tables).result()
            store.ask(entries.rank_of, entry).result()
            solved(store)
            listed(store)
        (folder / MAIN).unlink()
        with opened(folder) as store:
            assert names(store) == [*NAMES[:30], "Next", *NAMES[30:]], seed
        shutil.rmtree(folder)


@pytest.mark.parametrize("main_too", [False, True])
def test_files_from_a_newer_version_are_left_alone(folder, main_too):
    header = b'["doppelblock second copy", 99]'
    (folder / COPY).write_bytes(b"%08x %b\nanything" % (zlib.crc32(header), header))
    if main_too:
        run_sql(folder / MAIN, "PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with opened(folder) as store:
        assert not saves(store, score("Next", 10**6))
        assert not delete(store, listed(store)[0])
        with pytest.raises(Unsaved):
            hall_of(store).clear(TABLE).result()
        assert names(store) == ([] if main_too else [*NAMES[1:], "Next"])
        assert list(iter(store.take_warning, None)) == [NEWER]
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_with_the_copy_cut_off_too_it_does_not_claim_to_have_every_score(folder):
    ruin(folder / MAIN, "garbage")
    cut = ruin(folder / COPY, "cut in half")
    with opened(folder) as store:
        assert 0 < len(names(store)) < len(NAMES) and store.take_warning() == SALVAGED
    assert cut in set_aside(folder)


INDEX_PAGE = 10  # the first byte of one


@pytest.mark.parametrize("key", [b"movematch/000000005", b"matchmatch", b"medoppelblock/classic"])
def test_a_spoilt_index_hides_no_move_and_no_solve(folder, key):
    with opened(folder) as store:
        store.write(match(9))
    data = bytearray((folder / MAIN).read_bytes())
    # Every copy, since some builds of SQLite leave stale ones in a page's free space.
    for at in [found.end() - 1 for found in re.finditer(re.escape(key), data)]:
        if data[at // 4096 * 4096] == INDEX_PAGE:
            data[at] = ord("~")
    (folder / MAIN).write_bytes(data)
    with opened(folder) as store:
        assert_whole(store)
        assert (moves_saved(store), store.take_warning()) == ([9], REBUILT)


@pytest.mark.parametrize("at", range(60, 64))
def test_a_changed_byte_of_the_version_number_does_not_stop_saving(folder, at):
    data = bytearray((folder / MAIN).read_bytes())
    data[at] ^= 0x10
    (folder / MAIN).write_bytes(data)
    with opened(folder) as store:
        finish(store, score("Next", 6, table=DAILY))
        assert_whole(store)
        assert (moves_saved(store), list(iter(store.take_warning, None))) == ([3], [REBUILT])


@pytest.mark.parametrize("ruined", [MAIN, COPY])
@pytest.mark.parametrize("how", ["cut in half", "garbage", "zeros after the start"])
def test_damage_met_by_an_export_or_an_import_costs_neither_anything(folder, how, ruined, tmp_path):
    whole = contents(folder)
    with opened(tmp_path / "other") as store:
        finish(store, score("Tom", 1, table=DAILY))
    toms = contents(tmp_path / "other")
    with opened(folder) as store:
        transfer = transfer_of(store)
        ruin(folder / ruined, how)
        file = transfer.export(tmp_path / "out").result().file
        assert sorted(line.rstrip(",") for line in file.read_text().splitlines()[1:-1]) == whole
        ruin(folder / ruined, how)
        transfer.merge(transfer.read(tmp_path / "other.json").result(), False).result()
    assert contents(folder) == sorted(whole + toms)
