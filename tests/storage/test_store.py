import random
import sqlite3
import statistics
from datetime import date, timedelta

import pytest

from game.storage import apply, files
from game.storage import store as store_module
from game.storage.records import PlayCount, Score, Table, new_id
from game.storage.store import Store
from tests.storage.making import (
    MAIN,
    NOON,
    TABLE,
    finish,
    listed,
    names,
    opened,
    result,
    saved_round,
    score,
)

TODAY = NOON.date()


def daily(day, puzzle="doppelblock"):
    return Table(puzzle, 6, "medium", f"2026-03-{day:02}")


def test_a_new_folder_is_empty_and_gives_no_warning(tmp_path):
    with opened(tmp_path / "a b?#%" / "é") as store:
        assert (saved_round(store), store.kept("stock", []), store.best(TABLE)) == (None, [], None)
        assert store.page(TABLE, None, 0, 10).result() == ((), 1, 0)
        assert store.standing(result(5)).result() == (1, 1)
        assert store.statistics(TABLE).result() == (0, None, (), None)
        assert store.save().result()
        assert store.take_warning() is None


def test_small_things_outlast_closing(tmp_path):
    with opened(tmp_path) as store:
        store.set_setting("volume", 30)
        store.save_round({"moves": [[1, "é"]]})
        store.keep("stock", [{"link": "a"}])
        store.mark_shown("seen")
    with opened(tmp_path) as store:
        assert store.setting("volume", 70) == 30
        assert store.setting("volume", "of another type") == "of another type"
        assert (saved_round(store), store.kept("stock", [])) == (
            {"moves": [[1, "é"]]},
            [{"link": "a"}],
        )
        assert store.was_shown("seen") and not store.was_shown("unseen")
        store.save_round(None)
    with opened(tmp_path) as store:
        assert saved_round(store) is None


def test_a_move_reaches_the_disk_a_tenth_of_a_second_later(tmp_path):
    store = Store(tmp_path)
    store.save_round({"moves": 1})
    for now, expected in [(5, None), (5.09, None), (5.11, {"moves": 1})]:
        store.update(now)
        assert saved_round(Store(tmp_path)) == expected


def test_no_call_waits_for_a_stalled_disk(tmp_path):
    with opened(tmp_path) as store:
        store.save().result()
        with files.locked(tmp_path / "doppelblock.lock"):
            saving = store.save_score(score("Ann", 5))
            store.record_result(result(5), personal=True)
            store.save_round({"moves": 2})
            assert (store.best(TABLE), saved_round(store)) == (5, {"moves": 2})
            assert not saving.done()
        assert saving.result()


def test_a_cancelled_request_is_still_carried_out(tmp_path):
    with opened(tmp_path) as store:
        entry = finish(store, score("Ann", 5))
        with files.locked(tmp_path / "doppelblock.lock"):
            store.tables()
            store.delete_score(entry.id).cancel()
        assert names(store) == []


def test_only_a_plain_round_sets_best(tmp_path):
    rounds = [result(50), result(1, hints=1), result(2, repeat=True), result(3, bridged=True)]
    with opened(tmp_path) as store:
        for one in [*rounds, result(60)]:
            store.record_result(one, personal=True)
        assert store.best(TABLE) == 50
    with opened(tmp_path) as store:
        assert (store.best(TABLE), store.best(TABLE._replace(size=7))) == (50, None)


@pytest.mark.parametrize("spread", [3, 1000, 400_000, 10**10])
def test_ranks_and_pages_match_a_sorted_list(tmp_path, spread):
    rng = random.Random(spread)

    def any_score():
        marks = {"hints": rng.choice([0, 0, 0, 2]), "repeat": rng.random() < 0.1}
        millis = rng.choice([rng.randrange(spread), (1 << 17) + rng.randrange(-2, 2)])
        return score("Ann", millis, days=rng.randint(-8, 1), **marks)

    def order(entry):
        return entry.result.assisted, entry.result.millis

    saved = [any_score() for _ in range(80)]
    with opened(tmp_path) as store:
        for entry in [*saved, score("Other", 0, table=daily(1))]:
            store.save_score(entry)
        for _ in range(5):
            assert store.delete_score(saved.pop(rng.randrange(len(saved))).id).result()
        week = TODAY - timedelta(days=6)
        for since, until in [(None, None), (TODAY, TODAY), (week, None), (None, week)]:
            days = since or date.min, until or date.max
            within = [one for one in saved if days[0] <= one.result.finished.date() <= days[1]]
            expected = sorted(within, key=order)
            for offset in range(0, len(expected) + 7, 3):
                page = store.page(TABLE, since, offset, 7, until).result()
                assert page == (tuple(expected[offset : offset + 7]), offset + 1, len(expected))
            for entry in saved[::2]:
                rank = expected.index(entry) + 1 if entry in expected else None
                assert store.rank_of(entry, since, until).result() == rank
        for entry in [any_score() for _ in range(20)]:
            rank = sorted([*saved, entry], key=order).index(entry) + 1
            assert store.standing(entry.result).result() == (rank, len(saved) + 1)
            assert store.rank_of(entry, None).result() is None


def test_ties_keep_their_order_when_the_wall_clock_moves_a_day_each_way(tmp_path):
    with opened(tmp_path) as store:
        for name, days in [("First", 0), ("Ahead", 1), ("Behind", -1), ("Last", 0)]:
            finish(store, score(name, 9000, days=days))
        today = store.page(TABLE, TODAY, 0, 9, TODAY).result()
        assert [entry.name for entry in today.scores] == ["First", "Last"]
    (tmp_path / MAIN).unlink()
    with opened(tmp_path) as store:
        assert names(store) == ["First", "Ahead", "Behind", "Last"]


@pytest.mark.parametrize("name", ["'); DROP--", '"; --', "%s ? :a", "名前🙂", "123", ""])
def test_a_name_is_only_ever_a_value(tmp_path, name):
    with opened(tmp_path) as store:
        entry = finish(store, score(name, 5))
        assert listed(store) == [entry]


def test_names_are_cleaned_and_a_score_saved_twice_is_one_entry(tmp_path):
    entry = Score(new_id(), "A\0n\ud800n" + "e" * 20, result(5))
    with opened(tmp_path) as store:
        assert store.save_score(entry).result() and store.save_score(entry).result()
        assert names(store) == ["Anneeeeeeeee"]


def test_statistics_and_dailies_count_personal_rounds_only(tmp_path):
    times = random.Random(1).sample(range(0, 10**6, 2), 24)
    with opened(tmp_path) as store:
        for millis in times:
            store.record_result(result(millis), personal=True)
        store.record_result(result(7), personal=False)
        store.record_result(result(7, daily(1)), personal=False)
        store.record_result(result(7, daily(2, "four-by-four")), personal=True)
        for day in (9, 3, 9, 4, 1):
            store.record_result(result(7, daily(day)), personal=True)
        played = ["2026-03-09", "2026-03-03", "2026-03-04", "2026-03-01"]
        assert store.daily_dates("doppelblock") == played
    with opened(tmp_path) as store:
        assert store.daily_dates("doppelblock") == played
        own = times + [7] * 5
        assert store.statistics(TABLE).result() == (29, statistics.median(own), (*own[9:],), 7)


def test_play_counts(tmp_path):
    with opened(tmp_path) as store:
        for back in (0, 0, 1, 2):
            store.count_start("doppelblock", TODAY - timedelta(days=back))
        for days in (0, -1, -1):
            store.record_result(result(5, days=days), personal=False)
        assert store.play_counts(TODAY).result() == [
            PlayCount("doppelblock", 4, 3, 2, 1),
            PlayCount("four-by-four", 0, 0, 0, 0),
        ]


def test_tables_are_those_with_entries_and_the_latest_dailies(tmp_path):
    easy, hard = TABLE._replace(level="easy"), TABLE._replace(level="hard")
    with opened(tmp_path) as store:
        for table in [hard, *map(daily, (2, 5, 1, 4, 3)), TABLE, easy]:
            finish(store, score("Ann", 5, table=table))
        store.record_result(result(5, TABLE._replace(size=8)), personal=True)
        assert store.tables().result() == [easy, TABLE, hard, daily(5), daily(4), daily(3)]


def test_deleting_the_best_entry_passes_best_on(tmp_path):
    with opened(tmp_path) as store:
        first, second, third = (finish(store, score("Ann", millis)) for millis in (10, 20, 40))
        finish(store, score("Hinted", 5, hints=1))
        finish(store, score("Bridged", 6, bridged=True))
        store.record_result(result(30), personal=True)
        for entry, best in [(second, 10), (first, 30), (third, 30)]:
            assert store.delete_score(entry.id).result()
            assert store.best(TABLE) == best


def test_clearing_leaves_a_backup_that_can_be_put_back(tmp_path):
    with opened(tmp_path) as store:
        finish(store, score("Ann", 10))
        finish(store, score("Daily", 10, table=daily(1)))
        backup = store.clear(TABLE).result()
        assert (names(store), store.best(TABLE)) == ([], None)
        assert (names(store, daily(1)), store.best(daily(1))) == (["Daily"], 10)
        finish(store, score("Later", 20))
    (tmp_path / MAIN).write_bytes(backup.read_bytes())
    with opened(tmp_path) as store:
        assert (names(store), store.best(TABLE)) == (["Ann", "Later"], 10)


def test_with_no_backup_nothing_is_cleared(tmp_path):
    (tmp_path / "backups").write_text("in the way")
    with opened(tmp_path) as store:
        finish(store, score("Ann", 10))
        assert store.clear(TABLE).result() is None
        assert (names(store), store.best(TABLE)) == (["Ann"], 10)


def test_only_the_latest_boards_are_remembered_as_shown(tmp_path, monkeypatch):
    for module in (apply, store_module):
        monkeypatch.setattr(module, "SHOWN_LIMIT", 3)
    with opened(tmp_path) as store:
        for link in "abcde":
            store.mark_shown(link)
        assert list(filter(store.was_shown, "abcde")) == [*"cde"]
    with opened(tmp_path) as store:
        assert list(filter(store.was_shown, "abcde")) == [*"cde"]


def stored_moves(folder, *slot):
    with opened(folder) as store:
        return store.round(*slot).moves


def test_a_move_writes_the_same_few_rows_however_long_the_round(tmp_path, monkeypatch):
    written, put, moves = [], apply.put, []
    monkeypatch.setattr(apply, "put", lambda db, change: written.append(change) or put(db, change))
    with opened(tmp_path) as store:
        for length in (20, 21, 2000, 2001):
            written.clear()
            moves += [[number, "undo"] for number in range(len(moves), length)]
            store.save_round({"board": 1}, moves)
            assert store.save().result() and (length % 20 == 0 or len(written) == 2)
    assert stored_moves(tmp_path) == moves


def test_of_two_games_in_one_slot_the_last_to_move_wins_whole(tmp_path):
    with opened(tmp_path) as one, opened(tmp_path) as other:
        for store, moves in [
            (one, [[1], [2]]),
            (other, [[1], [7], [8]]),
            (one, [[1], [2], [3], [4]]),
        ]:
            store.save_round({"board": 1}, moves)
            assert store.save().result() and stored_moves(tmp_path) == moves


def test_rounds_are_kept_apart_by_slot_and_player(tmp_path):
    slots = [("classic", ""), ("rush", ""), ("classic", "Ada")]
    with opened(tmp_path) as store:
        for number, slot in enumerate(slots):
            store.save_round({"board": 1}, [[number]], *slot)
        store.set_setting("size", 7, "Ada")
        store.record_result(result(5)._replace(player="Ada"), personal=True)
    assert [stored_moves(tmp_path, *slot) for slot in slots] == [[[0]], [[1]], [[2]]]
    with opened(tmp_path) as store:
        assert (store.setting("size", 6), store.setting("size", 6, "Ada")) == (6, 7)
        assert (store.best(TABLE), store.best(TABLE, "Ada")) == (None, 5)


def test_a_table_of_points_ranks_the_most_first_and_apart_from_classic(tmp_path):
    rush = TABLE._replace(mode="rush", by_points=True)
    with opened(tmp_path) as store:
        for points in (20, 300, 0):
            finish(
                store, Score(new_id(), str(points), result(points, rush)._replace(points=points))
            )
    with opened(tmp_path) as store:
        assert (names(store, rush), store.best(rush), names(store)) == (["300", "20", "0"], 300, [])


def test_a_tables_own_best_is_always_one_of_its_rows(tmp_path):
    with opened(tmp_path) as store:
        finish(store, score("Ann", 50), personal=False)
        store.record_result(result(10), personal=False)
        store.record_result(result(20), personal=True)
        assert (store.best(TABLE, None), store.best(TABLE)) == (50, 20)
    with opened(tmp_path) as store:
        assert (store.best(TABLE, None), store.best(TABLE)) == (50, 20)


def test_no_path_is_turned_into_an_address_which_a_network_share_would_not_survive(
    tmp_path, monkeypatch
):
    connect, seen = sqlite3.connect, []
    monkeypatch.setattr(
        sqlite3, "connect", lambda path, **how: seen.append(path) or connect(path, **how)
    )
    with opened(tmp_path) as store:
        finish(store, score("Ann", 5))
    assert seen and all(path.parent == tmp_path for path in seen)
