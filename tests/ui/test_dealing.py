"""Which boards the game deals."""

import pytest

from game.config import Config
from game.engine.dealing import BoardKind, deals, digest
from game.jobs.tasks import make_board
from game.puzzles import puzzle_named
from tests.tools.inline_runner import InlineRunner


def test_the_warm_up_is_on_offer_and_the_level_comes_back_after_it(launch):
    game = launch()
    game.tap("classic", "level-hard", "size-4")
    assert "Warm-up" in game.text and "level-hard" not in game.targets
    game.tap("level-easy", "play", "start")
    game.finish()
    game.tap("name", "save")
    assert game.scene.table[:3] == ("doppelblock", 4, "easy")
    game.tap("back", "classic", "size-5")
    assert game.ctx.core.chosen_kind() == BoardKind("doppelblock", 5, "hard")


def test_a_kiosk_may_offer_the_warm_up_beside_hard_boards_alone(launch):
    game = launch(kiosk=True, config=Config(sizes=(4, 7), levels=("hard",)))
    game.tap("wake", "classic", "size-4", "play")
    assert (game.round.board.shape.size, game.round.deal.level) == (4, "easy")


@pytest.mark.sweep
def test_it_deals_the_last_unseen_board_and_then_any(launch):
    *seen, last = deals(puzzle_named("doppelblock"), BoardKind("doppelblock", 4, "easy"), "all")
    game = launch(runner=InlineRunner())
    game.tap("classic", "size-4")
    game.wait(0.3)  # which puts one in stock
    for one in seen:
        game.ctx.player.seen.add([one.board.link()])
    game.tap("play")
    assert game.round.deal == last
    every = {digest(one.board.link()) for one in (*seen, last)}
    assert make_board(BoardKind("doppelblock", 4, "easy"), "x", every) in (*seen, last)


def test_a_board_with_several_solutions_shows_where_two_differ(launch):
    def ringed():
        return [node.id for node in game.app.outline() if "in brackets" in str(node.label)]

    game = launch()
    game.drop("https://puzz.link/p?doppelblock/5/5/2g06h3h5")
    game.settle()
    one, other = game.scene.found.examples
    before = [node.label for node in game.app.outline()]
    game.tap("example-1")
    assert len(ringed()) == sum(a != b for a, b in zip(one, other, strict=True)) > 1
    assert [node.label for node in game.app.outline()] != before
