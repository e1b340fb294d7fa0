"""Each release's folder, export and browser journal opens whole."""

import json
import shutil
import sys
from contextlib import closing
from datetime import date

import pytest

from game.app.player import CurrentPlayer
from game.app.roster import Roster
from game.app.summary import summary_of
from game.app.transfer import account
from game.app.usage import usage_by_day
from game.play.clock import Now
from game.play.match import Match, resumed
from game.play.results import Table
from game.storage import entries, own_results
from game.storage.journal.schema import VERSION
from game.storage.store import Store
from tests.cli.conftest import cli  # noqa: F401
from tests.storage import sample
from tests.storage.making import (
    COPY,
    DATA,
    MAIN,
    NOON,
    TABLE,
    best,
    contents,
    finish,
    folder_of,
    hall_of,
    kills,
    listed,
    opened,
    run_sql,
    score,
    solved,
)
from tests.tools.desk import Desk, missing

WHEN_THE_FAMILY_LEFT = Now(175694.85, 1774009894.85, "first boot")


def as_shown(results):
    return [result._replace(player=None, named_at=0) for result in results]


def assert_whole(store, with_round=True):
    shown = as_shown(listed(store) + listed(store, sample.DAILY))
    assert shown == as_shown([*sample.SCORES, sample.DAILY_SCORE])
    (profile,) = Roster(store).profiles()
    player = CurrentPlayer.of(store, profile.id, profile.ids)
    assert (player.name, player.settings.left_handed) == ("Zoë", True)
    assert best(store, player=player.id) == sample.UNNAMED.millis
    days = store.ask(own_results.solved_days, player.ids, "four-by-four").result()
    assert days.on_time == {sample.DAILY.daily}
    assert solved(store, player=player.id) == 7
    if with_round:
        (match,) = store.all(Match)
        assert (match.moves, match.clock.seconds, match.player) == (sample.MOVES, 30.167, player.id)
        assert player.seen.has(sample.UNNAMED.link)
        usage = [one for one in store.ask(usage_by_day).result() if one.puzzle == "doppelblock"]
        assert (sum(one.started for one in usage), sum(one.finished for one in usage)) == (6, 7)
        assert usage[-1].day == NOON.date()
        assert store.take_warning() is None


@pytest.mark.parametrize("lost", [None, MAIN, COPY])
@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_folder_of_each_version_opens_whole(tmp_path, version, lost):
    folder = folder_of(f"v{version}", tmp_path)
    if lost:
        (folder / lost).unlink()
    for _ in range(2):
        with opened(folder) as store:
            assert_whole(store, with_round=lost != MAIN)
    with opened(folder) as store:
        assert store.ask(entries.rank_of, finish(store, score("New", 65_000))).result() == 3


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
@pytest.mark.sweep
@pytest.mark.parametrize("version", range(1, VERSION))
def test_a_migration_killed_at_any_step_on_the_disk_loses_nothing(tmp_path, version):
    older = f"v{version}"
    originals = {(DATA / older / name).read_bytes() for name in (MAIN, COPY)}
    for folder in kills("open_until_step", lambda step: folder_of(older, tmp_path / str(step))):
        with opened(folder) as store:
            assert_whole(store)
        assert {path.read_bytes() for path in (folder / "backups").iterdir()} == originals


@pytest.mark.parametrize("version", range(1, VERSION))
def test_a_name_spoilt_in_an_older_file_is_migrated_from_its_copy(tmp_path, version):
    folder = folder_of(f"v{version}", tmp_path)
    (folder / MAIN).write_bytes((folder / MAIN).read_bytes().replace(b"Hinted", b"Hunted"))
    with opened(folder) as store:
        store.take_warning()
        assert_whole(store)


@pytest.mark.parametrize("version", range(1, VERSION))
def test_an_older_backup_can_still_be_put_back(tmp_path, version):
    folder = folder_of(f"v{version}", tmp_path)
    backup = shutil.copy(folder / MAIN, tmp_path / "backup")
    run_sql(backup, "UPDATE second_copy SET token = 'backup', length = 0")
    with opened(folder) as store:
        assert hall_of(store).clear(TABLE).result() and not listed(store)
    shutil.copy(backup, folder / MAIN)
    with opened(folder) as store:
        assert_whole(store)


def test_a_note_that_format_1_toggled_off_stays_off(tmp_path):
    folder = folder_of("v1", tmp_path)
    record = json.loads((DATA / "v1-records.json").read_text())["round"]
    record["moves"] = [[n, "note", [[0, digit]], False] for n, digit in enumerate((2, 3, 2))]
    run_sql(folder / MAIN, f"UPDATE state SET json = '{json.dumps(record)}' WHERE key = 'round'")
    with opened(folder) as store:
        edits = resumed(store.all(Match)[0]).round.moves
        assert [edit.verb for edit in edits] == ["note", "note", "unnote"]


# A family's tablet under commit a28b117. Ann played most. Tom saved a time under Other name, and
# Gus played the daily as a guest. Mia is in the middle of a Rush, and a third player was deleted.


@pytest.fixture(params=["folder", "export", "both", "export twice"])
def family(request, tmp_path):
    folder = tmp_path / "data"
    if request.param in ("folder", "both"):
        folder_of("v2-family", tmp_path)
    desk = Desk(folder, now=WHEN_THE_FAMILY_LEFT)
    for _ in range({"folder": 0, "export twice": 2}.get(request.param, 1)):
        desk.take(DATA / "v2-family-export.json")
    desk.relaunch()
    return desk


def test_a_family_keeps_every_entry_as_it_was_listed(family, cli):  # noqa: F811
    listing = [
        entry
        for mode in ("classic", "rush")
        for entry in cli("scores", "--json", "--mode", mode, "--data-dir", family.folder).objects
    ]
    before = (DATA / "v2-family-scores.jsonl").read_text().splitlines()
    assert not any(entry.pop("missing_clues", False) for entry in listing)
    dares = {entry["id"]: entry.pop("challenge") for entry in listing}
    assert listing == list(map(json.loads, before)) and any(dares.values())
    for entry in (one for one in listing if dares[one["id"]]):
        (answer,) = cli("solve", dares[entry["id"]], "--json").objects
        assert answer["challenge"] == {"name": entry["name"], "seconds": entry["seconds"]}


def test_each_of_a_family_keeps_their_own_and_no_guests(family):
    assert list(family.players) == ["Ann", "Mia"]
    ann, mia = family.players.values()
    assert (ann.solved, ann.stars, ann.streak, ann.unfinished, ann.drafts) == (7, 3, 3, 2, 1)
    assert (mia.solved, mia.stars, mia.streak, mia.unfinished, mia.drafts) == (1, 0, 0, 1, 0)
    assert ann.bests == {Table("doppelblock", 5, "easy"): 101_400}
    family.core.seat(family.now, ann.profile.id)
    assert family.best(Table("doppelblock", 6, "hard", date(2026, 3, 20))) == 304_400
    assert family.core.achievements.solved_days("doppelblock").caught_up == {date(2026, 3, 16)}
    assert not family.core.player.needs_lesson("doppelblock")


def test_a_familys_rounds_in_progress_can_be_finished(family):
    for summary in family.players.values():
        family.core.seat(family.now, summary.profile.id)
        for live in family.shelf:
            family.referee.pick_up(live, family.now)
            assert live.round.moves and missing(live.round)
            family.solve(live)
            if live.table.by_points:
                family.put_up_next(live)
                family.wait(600)  # until the Rush runs out
                family.referee.tick(live, family.now)
            assert live.over
    family.take(DATA / "v2-family-export.json")
    assert [(one.solved, one.unfinished) for one in family.players.values()] == [(9, 0), (1, 0)]


def test_a_familys_plays_are_counted_once(family, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    assert family.usage == Desk(folder_of("v2-family", elsewhere)).usage != []


def test_the_report_tells_once_of_a_first_player_who_is_taken_for_a_namesake(tmp_path):
    desk = Desk(tmp_path / "data")
    desk.play(name="Ann")
    first, second = (str(account(desk.take(DATA / "v2-family-export.json"))) for _ in range(2))
    assert "Ann in the file and Ann here count as one person." in first
    assert "one person" not in second


def test_a_first_player_with_no_name_or_result_is_known_by_a_draft(tmp_path):
    draft = {"puzzle": "doppelblock", "link": sample.UNNAMED.link, "byline": ["", ""]}
    changes = [["Setting", "", "draft 069b9a0c01234", draft]]
    desk = Desk(tmp_path / "data")
    for later in ([], [["Setting", "", "sound", False]]):
        export = {"format": "doppelblock scores", "version": 2, "changes": changes + later}
        (file := tmp_path / "old.json").write_text(json.dumps(export))
        desk.take(file)
    (profile,) = desk.core.roster.profiles()
    assert len(profile.ids) == 2


def test_what_a_browser_had_not_yet_written_in_format_2_is_kept(tmp_path):
    folder = folder_of("v2-family", tmp_path)
    journal = (DATA / "v2-family-journal.txt").read_bytes().splitlines(keepends=True)
    outcomes = []
    for _reload_before_the_journal_was_emptied in range(2):
        with closing(Store(folder, journal=journal)) as store:
            ann = summary_of(store, Roster(store).named("Ann"), WHEN_THE_FAMILY_LEFT.today)
            assert (ann.solved, ann.unfinished) == (8, 1)
        outcomes.append(contents(folder))
    assert outcomes[0] == outcomes[1]
