import random
import sqlite3
import statistics
import threading
import time
from datetime import date, timedelta

import pytest

from game.app.player import CurrentPlayer
from game.play.match import Match
from game.play.results import Table
from game.storage import entries, memory, own_results, rows
from game.storage.entries import Period
from game.storage.journal import files
from game.storage.records import Deletion, Memo, Preference, Stock
from game.storage.store import Store
from game.storage.trouble import Unsaved
from tests.storage.making import (
    MAIN,
    ME,
    NOON,
    NOW,
    TABLE,
    best,
    delete,
    finish,
    hall_of,
    listed,
    match,
    moves_saved,
    names,
    opened,
    result,
    saves,
    score,
)

TODAY = NOON.date()


def daily(day, puzzle="doppelblock"):
    return Table(puzzle, 6, "medium", date(2026, 3, day))


def test_a_new_folder_is_empty_and_gives_no_warning(tmp_path):
    with opened(tmp_path / "a b?#%" / "é") as store:
        assert (moves_saved(store), store.get(Stock), best(store)) == ([], None, None)
        assert hall_of(store).page(TABLE, limit=10).result() == ((), 1, 0)
        assert hall_of(store).standing(result(5)).result() == (1, 1)
        assert store.ask(own_results.statistics, [ME], TABLE.puzzle).result() == {}
        assert store.save().result()
        assert store.take_warning() is None


def player_in(store, id_=ME):
    return CurrentPlayer.of(store, id_, (id_,))


def test_small_things_outlast_closing(tmp_path):
    with opened(tmp_path) as store:
        store.write(match(2), Memo("note", "é"), Preference(ME, "size", "of another type"))
        player_in(store).change(theme="paper")
        player_in(store).seen.add(["seen"])
    with opened(tmp_path) as store:
        player = player_in(store)
        assert (player.settings.theme, player.settings.size) == ("paper", 6)
        assert (store.all(Match), store.all(Memo)) == ([match(2)], [Memo("note", "é")])
        assert player.seen.has("seen") and not player.seen.has("unseen")
        store.write(Deletion("match", "match"))
    with opened(tmp_path) as store:
        assert moves_saved(store) == []


def test_a_move_reaches_the_disk_a_tenth_of_a_second_later(tmp_path):
    store = Store(tmp_path)
    store.write(match(1))
    for now, expected in [(5, []), (5.09, []), (5.11, [1])]:
        store.update(now)
        assert moves_saved(Store(tmp_path)) == expected


def test_no_call_waits_for_a_stalled_disk(tmp_path):
    with opened(tmp_path) as store:
        store.save().result()
        with files.locked(tmp_path / "doppelblock.lock"):
            store.write(score("Ann", 5), match(2))
            saving = store.save()
            assert (store.has_results(ME), moves_saved(store)) == (True, [2])
            assert not saving.done()
        assert saving.result()


def test_a_cancelled_request_is_still_carried_out(tmp_path):
    with opened(tmp_path) as store:
        entry = finish(store, score("Ann", 5))
        with files.locked(tmp_path / "doppelblock.lock"):
            hall_of(store).tables()
            hall_of(store).delete(entry.id).cancel()
        assert names(store) == []


def test_leaving_waits_for_every_write_however_slow_the_disk(tmp_path, monkeypatch):
    """Any patience that it had would run out at once here, and drop the write."""
    join = threading.Thread.join
    monkeypatch.setattr(
        threading.Thread, "join", lambda thread, timeout=None: join(thread, timeout and 0)
    )
    with opened(tmp_path) as store:
        store.run(lambda: time.sleep(0.2))
        hall_of(store).hide("Rude", True, NOW)
        store.write(score("Rude", 4), score("Ann", 5))
    assert names(Store(tmp_path)) == ["Ann"]


def test_only_a_plain_round_sets_best(tmp_path):
    rounds = [result(50), result(1, hints=1), result(2, repeat=True), result(3, bridged=True)]
    with opened(tmp_path) as store:
        store.write(*rounds, result(60), result(4, ranked=False))
        assert best(store) == 50
    with opened(tmp_path) as store:
        assert (best(store), best(store, TABLE._replace(size=7))) == (50, None)


@pytest.mark.parametrize("spread", [3, 1000, 400_000, 10**10])
def test_ranks_and_pages_match_a_sorted_list(tmp_path, spread):
    rng = random.Random(spread)

    def any_score():
        marks = {"hints": rng.choice([0, 0, 0, 2]), "repeat": rng.random() < 0.1}
        millis = rng.choice([rng.randrange(spread), (1 << 17) + rng.randrange(-2, 2)])
        return score("Ann", millis, days=rng.randint(-8, 1), **marks)

    def order(entry):
        return entry.assisted, entry.millis

    saved = [any_score() for _ in range(80)]
    with opened(tmp_path) as store:
        hall = hall_of(store)
        hidden = [any_score()._replace(name="Rude") for _ in range(9)]
        store.write(*hidden, *saved, score("Other", 0, table=daily(1)))
        hall.hide("rude", True, NOW)
        for _ in range(5):
            assert delete(store, saved.pop(rng.randrange(len(saved))))
        week = TODAY - timedelta(days=6)
        for period in [Period(), Period(TODAY, TODAY), Period(first=week), Period(last=week)]:
            within = [one for one in saved if period.first <= one.finished.date() <= period.last]
            expected = sorted(within, key=order)
            for offset in range(0, len(expected) + 7, 3):
                page = hall.page(TABLE, period, offset, 7).result()
                assert page == (tuple(expected[offset : offset + 7]), offset + 1, len(expected))
            for entry in saved[::2] + hidden[:1]:
                rank = expected.index(entry) + 1 if entry in expected else None
                assert hall.rank_of(entry, period).result() == rank
        for entry in [any_score() for _ in range(20)]:
            rank = sorted([*saved, entry], key=order).index(entry) + 1
            assert store.ask(entries.standing, entry).result() == (rank, len(saved) + 1)
            assert hall.rank_of(entry).result() is None


def test_ties_keep_their_order_when_the_wall_clock_moves_a_day_each_way(tmp_path):
    with opened(tmp_path) as store:
        for name, days in [("First", 0), ("Ahead", 1), ("Behind", -1), ("Last", 0)]:
            finish(store, score(name, 9000, days=days))
        today = hall_of(store).page(TABLE, Period(TODAY, TODAY)).result()
        assert [entry.name for entry in today.entries] == ["First", "Last"]
    (tmp_path / MAIN).unlink()
    with opened(tmp_path) as store:
        assert names(store) == ["First", "Ahead", "Behind", "Last"]


@pytest.mark.parametrize("name", ["'); DROP--", '"; --', "%s ? :a", "名前🙂", "123"])
def test_a_name_is_only_ever_a_value(tmp_path, name):
    with opened(tmp_path) as store:
        entry = finish(store, score(name, 5))
        assert listed(store) == [entry]


def test_a_score_saved_twice_is_one_entry(tmp_path):
    entry = score("Ann", 5)
    with opened(tmp_path) as store:
        assert saves(store, entry) and saves(store, entry)
        assert names(store) == ["Ann"]


def test_statistics_and_dailies_count_a_players_own_rounds_only(tmp_path):
    times = random.Random(1).sample(range(0, 10**6, 2), 24)
    with opened(tmp_path) as store:
        store.write(*map(result, times))
        store.write(result(7, player=None), result(7, daily(8), player="other"))
        store.write(result(7, daily(2, "four-by-four")))
        store.write(*(result(7, daily(day)) for day in (9, 3, 9, 4, 1)))
    with opened(tmp_path) as store:
        days = store.ask(own_results.solved_days, [ME], "doppelblock").result()
        assert sorted(day.day for day in days.on_time) == [1, 3, 4, 9]
        own = times + [7] * 5
        found = store.ask(own_results.statistics, [ME], TABLE.puzzle).result()
        assert found == {TABLE: (29, statistics.median(own), 7)}


def test_tables_are_those_with_entries_and_the_latest_dailies(tmp_path):
    easy, hard = TABLE._replace(level="easy"), TABLE._replace(level="hard")
    with opened(tmp_path) as store:
        for table in [hard, *map(daily, (2, 5, 1, 4, 3)), TABLE, easy]:
            finish(store, score("Ann", 5, table=table))
        store.write(result(5, TABLE._replace(size=8)))
        assert hall_of(store).tables().result() == [easy, TABLE, hard, daily(5), daily(4), daily(3)]


def test_deleting_the_best_entry_passes_best_on(tmp_path):
    with opened(tmp_path) as store:
        first, second, third = (finish(store, score("Ann", millis)) for millis in (10, 20, 40))
        finish(store, score("Hinted", 5, hints=1))
        finish(store, score("Bridged", 6, bridged=True))
        store.write(result(30))
        for entry, left in [(second, 10), (first, 30), (third, 30)]:
            assert delete(store, entry)
            assert best(store) == left


def test_clearing_leaves_a_backup_that_can_be_put_back(tmp_path):
    with opened(tmp_path) as store:
        finish(store, score("Ann", 10))
        finish(store, score("Daily", 10, table=daily(1)))
        backup = hall_of(store).clear(TABLE).result()
        assert (names(store), best(store)) == ([], None)
        assert (names(store, daily(1)), best(store, daily(1))) == (["Daily"], 10)
        finish(store, score("Later", 20))
    (tmp_path / MAIN).write_bytes(backup.read_bytes())
    with opened(tmp_path) as store:
        assert (names(store), best(store)) == (["Ann", "Later"], 10)


def test_with_no_backup_nothing_is_cleared(tmp_path):
    (tmp_path / "backups").write_text("in the way")
    with opened(tmp_path) as store:
        finish(store, score("Ann", 10))
        with pytest.raises(Unsaved):
            hall_of(store).clear(TABLE).result()
        assert (names(store), best(store)) == (["Ann"], 10)


def test_only_the_latest_boards_are_remembered_as_shown(tmp_path, monkeypatch):
    monkeypatch.setattr(memory, "MOST_SEEN", 3)
    for links in ("abcde", ""):
        with opened(tmp_path) as store:
            player_in(store).seen.add(links)
            assert list(filter(player_in(store).seen.has, "abcde")) == [*"cde"]


def stored_matches(folder):
    with opened(folder) as store:
        return store.all(Match)


def test_a_move_writes_the_same_few_rows_however_long_the_round(tmp_path, monkeypatch):
    written, put = [], rows.put
    monkeypatch.setattr(rows, "put", lambda db, record: written.append(record) or put(db, record))
    with opened(tmp_path) as store:
        for length in (20, 21, 2000, 2001):
            written.clear()
            assert saves(store, match(length)) and (length % 20 == 0 or len(written) == 2)
    assert stored_matches(tmp_path) == [match(2001)]


def test_of_two_windows_on_one_match_the_one_that_has_got_further_wins_whole(tmp_path):
    with opened(tmp_path) as one, opened(tmp_path) as other:
        for store, moves, kept in [
            (one, [1, 2], [1, 2]),
            (other, [1, 7, 8], [1, 7, 8]),
            (one, [1, 2, 3, 4], [1, 2, 3, 4]),
            (other, [1, 7, 8], [1, 2, 3, 4]),
        ]:
            assert saves(store, match(moves)) and stored_matches(tmp_path) == [match(kept)]


def test_settings_and_bests_are_kept_apart_by_player(tmp_path):
    with opened(tmp_path) as store:
        player_in(store, "ada").change(size=7)
        store.write(result(5, player="ada"))
    with opened(tmp_path) as store:
        assert (player_in(store).settings.size, player_in(store, "ada").settings.size) == (6, 7)
        assert (best(store), best(store, player="ada")) == (None, 5)


def test_a_table_of_points_ranks_the_most_first_and_apart_from_classic(tmp_path):
    rush = Table("doppelblock", mode="rush", by_points=True)
    with opened(tmp_path) as store:
        store.write(*(score(str(n), n, table=rush, points=n) for n in (20, 300, 0)))
    with opened(tmp_path) as store:
        assert (names(store, rush), best(store, rush), names(store)) == (
            ["300", "20", "0"],
            300,
            [],
        )


def test_a_tables_own_best_is_always_one_of_its_rows(tmp_path):
    with opened(tmp_path) as store:
        store.write(score("Ann", 50, player=None), result(10, player=None), result(20))
    with opened(tmp_path) as store:
        assert (store.ask(entries.bests, None).result(), best(store)) == ({TABLE: 50}, 20)


def test_no_path_is_turned_into_an_address_which_a_network_share_would_not_survive(
    tmp_path, monkeypatch
):
    connect, seen = sqlite3.connect, []
    monkeypatch.setattr(
        sqlite3, "connect", lambda path, **how: seen.append(path) or connect(path, **how)
    )
    with opened(tmp_path) as store:
        finish(store, score("Ann", 5))
    assert {path.parent for path in seen if path not in ("", ":memory:")} == {tmp_path}
