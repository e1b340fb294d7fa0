import json
import random
import sqlite3
import statistics
import threading
from contextlib import closing
from datetime import date, timedelta

import pytest

from game.storage import files, ledger, queries, trouble
from game.storage import store as store_module
from game.storage.ranking import Ranking
from game.storage.records import PlayCount, Score, Table
from tests.storage.filling import fill
from tests.storage.making import MAIN, NOON, TABLE, finish, listed, names, opened, result, score

TODAY = NOON.date()


def daily(day, puzzle="doppelblock"):
    return Table(puzzle, 6, "medium", f"2026-03-{day:02}")


def test_a_new_folder_is_empty_and_gives_no_warning(tmp_path):
    with opened(tmp_path / "a b?#%" / "é") as store:
        assert (store.round, store.stock, store.best(TABLE)) == (None, [], None)
        assert store.page(TABLE, None, 0, 10).result() == ((), 1, 0)
        assert store.standing(result(5)).result() == (1, 1)
        assert store.statistics(TABLE).result() == (0, None, ())
        assert store.flush()
        assert store.take_warning() is None


def test_small_things_outlast_closing(tmp_path):
    with opened(tmp_path) as store:
        store.set_setting("volume", 30)
        store.save_round({"moves": [[1, "é"]]})
        store.save_stock([{"link": "a"}])
        store.mark_shown("seen")
    with opened(tmp_path) as store:
        assert store.setting("volume", 70) == 30
        assert store.setting("volume", "of another type") == "of another type"
        assert (store.round, store.stock) == ({"moves": [[1, "é"]]}, [{"link": "a"}])
        assert store.was_shown("seen") and not store.was_shown("unseen")
        store.save_round(None)
    with opened(tmp_path) as store:
        assert store.round is None


def test_a_move_reaches_the_disk_unprompted(tmp_path):
    with opened(tmp_path) as store:
        store.flush()
        store.save_round({"moves": 1})
        for _ in range(1000):
            with closing(sqlite3.connect(tmp_path / MAIN)) as db:
                if rows := db.execute("SELECT json FROM state").fetchall():
                    break
            threading.Event().wait(0.02)
        assert json.loads(rows[0][0]) == {"moves": 1}


def test_no_call_waits_for_a_stalled_disk(tmp_path):
    with opened(tmp_path) as store:
        store.flush()
        with files.locked(tmp_path / "doppelblock.lock"):
            saving = store.save_score(score("Ann", 5))
            store.record_result(result(5), personal=True)
            store.save_round({"moves": 2})
            assert (store.best(TABLE), store.round) == (5, {"moves": 2})
            assert not saving.done()
        assert saving.result()


def test_a_cancelled_request_is_still_carried_out(tmp_path):
    with opened(tmp_path) as store:
        entry = finish(store, score("Ann", 5))
        with files.locked(tmp_path / "doppelblock.lock"):
            store.tables()
            assert store.delete_score(entry.id).cancel()
        assert names(store) == []


def test_only_a_plain_round_sets_best(tmp_path):
    rounds = [result(50), result(1, hints=1), result(2, repeat=True), result(3, bridged=True)]
    with opened(tmp_path) as store:
        for one in [*rounds, result(60)]:
            store.record_result(one, personal=False)
        assert store.best(TABLE) == 50
    with opened(tmp_path) as store:
        assert (store.best(TABLE), store.best(TABLE._replace(size=7))) == (50, None)


@pytest.mark.parametrize("spread", [3, 1000, 400_000, 10**10])
def test_ranks_and_pages_match_a_sorted_list(tmp_path, spread):
    dice = random.Random(spread)

    def any_score():
        marks = {"hints": dice.choice([0, 0, 0, 2]), "repeat": dice.random() < 0.1}
        millis = dice.choice([dice.randrange(spread), (1 << 17) + dice.randrange(-2, 2)])
        return score("Ann", millis, days=dice.randint(-8, 1), **marks)

    def order(entry):
        return entry.result.assisted, entry.result.millis

    saved = [any_score() for _ in range(80)]
    with opened(tmp_path) as store:
        for entry in [*saved, score("Other", 0, table=daily(1))]:
            store.save_score(entry)
        for _ in range(5):
            assert store.delete_score(saved.pop(dice.randrange(len(saved))).id).result()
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


def test_ten_times_the_scores_take_under_twice_the_database_steps(tmp_path):
    def steps(count):
        fill(tmp_path / str(count), count, TABLE, days=3)
        taken = []
        with closing(sqlite3.connect(tmp_path / str(count) / MAIN)) as db:
            db.set_progress_handler(lambda: taken.append(1), 10)
            queries.basics(db)
            for since in (None, date.today() - timedelta(days=1)):
                ranking = Ranking(db, TABLE, since)
                middle = ranking.page(ranking.total() // 2, 10).scores[0]
                assert ranking.rank_of(middle) == ranking.total() // 2 + 1
        return len(taken)

    assert steps(40_000) < 2 * steps(4000)


@pytest.mark.parametrize("name", ["'); DROP--", '"; --', "%s ? :a", "名前🙂", "123", ""])
def test_a_name_is_only_ever_a_value(tmp_path, name):
    with opened(tmp_path) as store:
        entry = finish(store, score(name, 5))
        assert listed(store) == [entry]


def test_names_are_cleaned_and_a_score_saved_twice_is_one_entry(tmp_path):
    entry = Score("A\0n\ud800n" + "e" * 20, result(5))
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
        assert store.statistics(TABLE).result() == (24, statistics.median(times), (*times[4:],))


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
        assert not store.delete_score(first.id).result()


def test_clearing_leaves_a_backup_that_can_be_put_back(tmp_path):
    with opened(tmp_path) as store:
        finish(store, score("Ann", 10))
        finish(store, score("Daily", 10, table=daily(1)))
        backup = store.clear_table(TABLE).result()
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
        assert store.clear_table(TABLE).result() is None
        assert (names(store), store.best(TABLE)) == (["Ann"], 10)


def test_only_the_latest_boards_are_remembered_as_shown(tmp_path, monkeypatch):
    for module in (ledger, store_module):
        monkeypatch.setattr(module, "SHOWN_LIMIT", 3)
    with opened(tmp_path) as store:
        for link in "abcde":
            store.mark_shown(link)
        assert list(filter(store.was_shown, "abcde")) == [*"cde"]
    with opened(tmp_path) as store:
        assert list(filter(store.was_shown, "abcde")) == [*"cde"]


def test_every_warning_fits_the_card():
    sentences = [text for text in vars(trouble).values() if str(text).endswith(".")]
    assert trouble.FULL in sentences
    assert max(map(len, sentences)) <= 110
