"""How far a player has come in a set, and which sets they have."""

import pytest

from game.app.policy import KIOSK
from game.app.sets import MOST_SETS
from game.engine.effort import par
from game.jobs.tasks import make_boards
from game.play.medals import BRONZE, GOLD, NONE, SILVER
from game.play.moves import HintTaken
from game.puzzles.board_set import BoardSet
from game.storage.records import KeptSet
from game.storage.trouble import BadFile
from tests.tools.desk import SMALL

DEALS = make_boards(SMALL, "a set", 4)
SET = BoardSet("Class 7b").adding(DEALS)


@pytest.fixture
def ann(device):
    desk = device("ann")
    desk.core.sets.keep(SET, desk.now)
    return desk


def play(desk, index, pars=0.5, **details):
    mode = desk.core.sets.mode_of(SET, index)
    desk.play(seconds=pars * par(DEALS[index]), mode=mode, **details)
    return mode


def solved(desk):
    return [index for index, done in enumerate(desk.core.sets.progress(SET).solved) if done]


def medals(desk):
    return [desk.core.sets.medal(board) for board in SET.boards]


def test_each_board_has_the_medal_of_its_time_after_a_relaunch(ann):
    for index, pars in enumerate((0.9, 1.3, 1.8, 3)):
        play(ann, index, pars)
    ann.relaunch()
    assert (solved(ann), medals(ann)) == ([0, 1, 2, 3], [GOLD, SILVER, BRONZE, NONE])
    assert ann.core.sets.kept() == [SET]


def test_a_hint_or_a_repeat_solves_a_board_but_wins_no_medal_and_loses_none(ann):
    live = ann.start(ann.core.sets.mode_of(SET, 0))
    ann.act(live, HintTaken())
    ann.solve(live)
    play(ann, 1, pars=1.3)
    play(ann, 1, pars=0.1)
    assert (solved(ann), medals(ann)[:2]) == ([0, 1], [NONE, SILVER])


def test_next_passes_over_solved_boards_goes_round_and_then_ends(ann):
    sets = ann.core.sets
    play(ann, 2)
    assert sets.next_mode(play(ann, 1)) == sets.mode_of(SET, 3)
    assert sets.next_mode(play(ann, 3)) == sets.mode_of(SET, 0)
    assert sets.next_mode(play(ann, 0)) is None


def test_its_boards_rank_as_custom_ones(ann):
    play(ann, 0)
    assert ann.referee.finish.result.table.level == "custom" and ann.best() is None


def test_each_player_has_their_own_sets_and_progress_until_they_are_made_one(ann):
    core = ann.core
    play(ann, 0)
    first = core.roster.profile_of(core.player.id)
    core.add_player("Tom", ann.now)
    assert (core.sets.kept(), solved(ann)) == ([], [])
    core.sets.keep(SET, ann.now)
    play(ann, 2)
    core.make_one_player(first, core.roster.profile_of(core.player.id), ann.now)
    assert (core.sets.kept(), solved(ann)) == ([SET], [0, 2])
    core.sets.remove(SET, ann.now)
    assert core.sets.kept() == []


def test_two_devices_add_their_progress_up_and_the_later_removal_holds(ann, device):
    play(ann, 0)
    tablet = device("tablet")
    assert tablet.take(ann).sets == 1
    play(tablet, 1)
    assert ann.take(tablet).sets == 0
    assert solved(ann) == solved(tablet) == [0, 1]
    tablet.wait(3600)
    tablet.core.sets.remove(SET, tablet.now)
    tablet.take(ann)
    ann.take(tablet)
    assert ann.core.sets.kept() == tablet.core.sets.kept() == []
    ann.core.sets.keep(SET, ann.now)
    assert (ann.core.sets.kept(), solved(ann)) == ([SET], [0, 1])


def test_an_import_of_scores_only_takes_no_set(ann, device):
    other = device("other")
    assert other.take(ann, scores_only=True).sets == 0 and other.store.all(KeptSet) == []


@pytest.mark.parametrize(
    ("old", "new"), [("Class 7b", r"\u001b[2J"), ('"puzzle":"doppelblock"', '"puzzle":"chess"')]
)
def test_a_file_with_a_set_that_the_game_could_not_have_written_is_refused(ann, device, old, new):
    file = ann.export()
    file.write_text(file.read_text().replace(old, new))
    with pytest.raises(BadFile, match="damaged"):
        device("other").take(file)


def test_a_visitors_progress_ends_with_their_visit(device):
    kiosk = device("kiosk", policy=KIOSK)
    play(kiosk, 0)
    assert (solved(kiosk), medals(kiosk)[0]) == ([0], GOLD)
    kiosk.core.seat(kiosk.now)
    assert solved(kiosk) == []


def test_the_set_opened_longest_ago_gives_way(ann):
    sets = ann.core.sets
    others = [SET._replace(title=str(number)) for number in range(MOST_SETS)]
    for one in (*others[:-1], SET, others[-1]):
        sets.keep(one, ann.now)
    assert sets.kept() == [others[-1], SET, *reversed(others[1:-1])]
