"""The collection, missing clues and boards by technique, as a player reaches them."""

import pytest

from game.engine.dealing import BoardKind
from game.engine.grid import Grid
from game.engine.ladder import as_far_as, ascent
from game.jobs.supply import BoardRequest
from game.play.medals import GOLD, NONE
from game.play.results import Table
from game.puzzles import KEYS
from game.puzzles.collection import chapters


def past_the_lesson(game):
    for puzzle in KEYS:
        game.ctx.player.stop_offering_lesson(puzzle)
    game.ctx.stage.home()
    game.settle()
    return game


@pytest.mark.parametrize("puzzle", KEYS)
def test_a_chapter_is_played_in_order_and_its_medals_are_kept(launch, puzzle):
    first, second, *_ = chapters(puzzle)[0].boards
    game = past_the_lesson(launch())
    game.tap("collection", f"puzzle-{puzzle}", "chapter-0", "play")
    assert game.round.board.link() == first.link and first.title.upper() in game.text
    game.tap("start")
    game.finish()
    game.tap("again")
    assert game.round.board.link() == second.link
    game = launch()
    game.tap("collection", f"puzzle-{puzzle}")
    assert "1 of" in game.text
    assert [game.core.sets.medal(board) for board in (first, second)] == [GOLD, NONE]


def test_back_from_a_chapters_board_leads_through_the_chapter_to_the_collection(launch):
    game = past_the_lesson(launch())
    game.tap("collection", "chapter-2", "play", "start", "menu", "origin")
    assert "Pencil work" in game.text and "board-0" in game.targets
    game.tap("back")
    assert "chapter-2" in game.targets


def test_missing_clues_are_a_choice_that_stays_and_has_tables_of_its_own(launch):
    game = past_the_lesson(launch())
    game.tap("classic", "missing-clues", "level-easy", "play", "start")
    assert game.round.board.misses_clues
    game.finish()
    plain = Table("doppelblock", 6, "easy")
    own = plain._replace(missing_clues=True)
    assert game.scene.result.table == own
    game.tap("home")
    game = launch()
    game.settle()
    assert "Missing clues" in game.text
    assert game.core.achievements.best(own) and not game.core.achievements.best(plain)
    game.tap("puzzle-four-by-four", "classic")
    assert "missing-clues" not in game.targets and "level-master" not in game.targets


def test_master_is_offered_from_six_by_six(launch):
    game = past_the_lesson(launch())
    game.tap("classic", "level-master")
    assert game.core.chosen_kind().level == "master"
    game.tap("size-5")
    assert "level-master" not in game.targets and game.core.chosen_kind().level == "expert"


def test_create_deals_a_board_that_needs_the_chosen_technique(launch):
    game = past_the_lesson(launch())
    game.tap("create", "technique", "technique-trial-pair", "generated")
    game.settle()
    board = game.scene.checker.board
    found = ascent(as_far_as(board.techniques(), "trial-pair"), Grid(board.shape, board.givens))
    assert found.uses("trial-pair")


def test_a_slow_kind_is_dealt_at_once_from_the_reserve_and_never_twice(launch):
    game = launch()
    game.runner.stalled = True
    request = BoardRequest(BoardKind("doppelblock", 8, "master", missing_clues=True))
    jobs = [game.core.dealer.take(request) for _ in range(4)]
    assert [job.done() for job in jobs] == [True, True, True, False]
    assert len({job.result().effort for job in jobs[:3]}) == 3
