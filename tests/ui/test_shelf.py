"""Relaxed rounds, and the shelf of unfinished ones."""

from game.app import path
from game.app.policy import PERSONAL
from tests.tools.desk import import_file
from tests.tools.driver import Game


def begin(game, *way, moves=2):
    game.tap(*way)
    for mark in game.missing()[:moves]:
        game.put(*mark)
    state = game.round.board, game.round.position
    game.tap("menu", "home")
    return state


def shelved(game):
    return [(one.round.board, one.round.position) for one in game.unfinished]


def test_a_relaxed_round_has_no_clock_and_no_rank_and_can_be_put_down(launch):
    game = launch()
    state = begin(game, "classic", "relaxed")
    game.skip(86400)
    game = launch()
    assert (game.round.board, game.round.position) == state and "TIME" not in game.text
    game.tap("hint")
    assert game.scene.coach.hint  # there is no cost to be warned of
    game.tap("hint-close")
    game.finish()
    assert game.at == "Play" and game.round.times[-1] < 100_000
    assert not game.tables() and game.ctx.core.achievements.best(game.scene.table) is None
    game.tap("onward")
    assert game.live.match.mode.key == "relaxed" and game.round.started and len(shelved(game)) == 1


def test_the_daily_and_a_rush_cost_no_half_solved_expert_and_its_clock_runs_on(launch):
    game = launch()
    expert = begin(game, "classic", "level-expert", "play", "start")
    daily = begin(game, "daily", "play", "start")
    game.tap("rush", "start")
    game.wait(3)
    game.skip(600)
    game.wait(4)
    game.tap("home")
    game = launch()
    assert shelved(game) == [daily, expert] and game.round.board == daily[0]
    game.finish()
    game.tap("home")
    assert "play" in game.targets
    game.tap("shelf", "round-0")
    assert (game.round.board, game.round.position) == expert
    assert game.millis > 600_000


def test_a_shelved_daily_is_taken_up_again_from_the_calendar(launch):
    game = launch()
    daily = begin(game, "daily", "play", "start")
    begin(game, "classic", "relaxed")
    game.tap("daily", "play")
    assert (game.round.board, game.round.position) == daily and not game.live.match.repeat


def test_a_full_shelf_warns_and_gives_up_the_least_played(launch):
    game = launch()
    states = [
        begin(game, "classic", "relaxed", moves=1 if n == 3 else 2)
        for n in range(PERSONAL.shelf_room)
    ]
    game = launch()
    game.tap("menu", "home", "classic", "relaxed")
    assert "shelf is full" in game.text
    newest = begin(game, "start")
    del states[3]
    assert shelved(launch()) == [newest, *states[::-1]]


def test_a_round_is_given_up_from_the_shelf(launch):
    game = launch()
    kept, _other = (begin(game, "classic", "relaxed") for _ in range(2))
    game.tap("shelf", "clear", "round-0", "yes")
    assert shelved(launch()) == [kept]


def test_a_kiosk_has_neither(launch):
    game = launch(kiosk=True)
    game.tap("wake", "classic")
    assert "relaxed" not in game.targets


def test_a_backup_carries_the_shelf_and_the_stars(launch, tmp_path):
    game = launch()
    game.tap("learn", "stop-counting", "drill", "stop-board")
    game.finish()
    game.tap("home")
    states = [begin(game, "classic", "relaxed") for _ in range(3)]
    game.core.transfer().export(tmp_path / "backup.json").result()
    other = Game(tmp_path / "other")
    import_file(other.core, tmp_path / "backup.json", other.now)
    other.close()
    other = Game(tmp_path / "other")
    assert sorted(map(hash, shelved(other))) == sorted(map(hash, states))
    assert path.stars(other.ctx.player, "doppelblock", "counting") == 2
    other.close()


def test_the_share_that_is_done_leaves_out_the_givens(known):
    left = len(known.missing())
    assert any(known.round.board.givens)
    known.put(*known.missing()[0])
    known.tap("menu", "home")
    begin(known, "classic", "relaxed")
    known.tap("shelf")
    assert f" {round(100 / left)}% " in known.text
