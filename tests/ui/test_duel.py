"""A Duel: two at once, the computer, and turns."""

from itertools import zip_longest

import pygame
import pytest

from game.engine.dealing import BoardKind
from game.engine.effort import par
from game.engine.symmetry import WAYS
from game.play.modes.duel import PACES


def duel(launch, *choices, puzzle="doppelblock", size=5, **options):
    game = launch(mode="duel", kind=BoardKind(puzzle, size, "easy"), seed="d", **options)
    game.tap(*choices, "start")
    game.wait(2.5)
    return game


def onward(game):
    game.wait(1.5)
    game.tap("onward")
    game.wait(2.5)


def winners(game):
    (scene,) = (one for one in game.ctx.stage.scenes if hasattr(one, "bout"))
    return [bout.winner for bout in scene.live.bouts if bout.winner is not None]


def rounds(game):
    return [seat.field.round for seat in game.scene.seats]


@pytest.mark.parametrize(
    ("company", "window", "puzzle", "size"),
    [
        ("wall", (800, 480), "doppelblock", 6),
        ("table", (800, 480), "doppelblock", 5),
        ("table", (480, 800), "doppelblock", 5),
        ("table", (1280, 800), "doppelblock", 5),
        ("wall", (1280, 800), "four-by-four", 9),
    ],
)
def test_both_touch_at_once_on_one_board_turned(launch, company, window, puzzle, size):
    game = duel(launch, f"company-{company}", window=window, puzzle=puzzle, size=size)
    one, two = rounds(game)
    assert two.deal != one.deal and two.deal in [one.deal.turned(way) for way in WAYS]
    assert two.board.grade() == one.board.grade() and two.board.solutions(5) == [two.deal.solution]
    for spots in zip_longest(game.seat_taps(0)[:-1], game.seat_taps(1)):
        game.skip(0.4)
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            game.send(*(game.finger(kind, at, finger) for finger, at in enumerate(spots) if at))
    assert (len(game.missing(one)), two.finished) == (1, True)
    game.wait(0.8)
    assert "PLAYER 2 TAKES IT!" in game.text
    assert {"mallet", "pluck"} <= {sound.split("-")[0] for sound in game.sounds}


def test_best_of_three_and_a_rematch_in_one_tap(launch):
    game, boards = duel(launch), set()
    for winner in (0, 1, 0):
        boards.add(rounds(game)[0].board)
        game.solve_seat(winner)
        game.wait(0.8)
        said = game.text
        game.tap("onward")  # a finger that was still on its way
        assert game.at == "Interval"
        onward(game)
    assert "PLAYER 1 WINS!" in said and "2–1" in said and len(boards) == 3
    assert winners(game) == [] and all(one.started for one in rounds(game))


def test_two_halves_of_a_keyboard(launch):
    game = duel(launch)
    game.press("d", "s", "down", "down", "right")
    entries = [seat.field.entry for seat in game.scene.seats]
    assert [entry.cursor for entry in entries] == [6, 11]
    for entry in entries:
        entry.select(entry.round.board.givens.index(0))
    for keys, values in {("2", "[3]"): (2, 3), ("space", "j"): (0, 1), ("1", "m"): (1, 0)}.items():
        game.press(*keys)
        assert tuple(one.moves[-1].marks[0].value for one in rounds(game)) == values


def test_two_pads_take_a_side_each(launch):
    game = duel(launch)
    for pad, value in ((8, 1), (5, 1), (5, 0), (5, 1)):
        game.send(pygame.Event(pygame.JOYAXISMOTION, instance_id=pad, axis=0, value=value))
    assert [seat.field.entry.cursor for seat in game.scene.seats] == [1, 2]


def test_each_side_has_its_own_head_start_in_gold(launch):
    game = duel(launch, "more-0", "more-1", "more-1", "more-1", "more-1", "less-1")
    plain = rounds(duel(launch))[0]
    gold = [sum(map(bool, one.board.givens)) for one in (plain, *rounds(game))]
    assert [count - gold[0] for count in gold] == [0, 2, 6]


@pytest.mark.parametrize("strength", range(3))
def test_the_computer_keeps_its_pace_whatever_the_score(launch, strength):
    game = duel(launch, "company-computer", f"strength-{strength}")
    for bout in range(2):
        scene, (mine,) = game.scene, rounds(game)
        game.skip(PACES[strength] * par(mine.deal) - 4)
        assert game.at == "Duel" and 0.7 < scene.standings()[1].progress.share < 1
        game.wait(6)
        assert winners(game) == [1] * (bout + 1)
        onward(game)
    game.solve_seat(0)
    game.wait(0.8)
    assert "PLAYER 1 TAKES IT!" in game.text


@pytest.mark.parametrize(("second", "winner"), [(20, 1), (200, 0)])
def test_on_a_small_screen_they_take_turns_against_a_ghost(launch, second, winner):
    game = duel(launch, window=(480, 320), size=7)
    assert "take turns" in game.text
    onward(game)
    scene = game.scene
    game.solve_seat(0, leave=5)
    game.skip(100)
    game.solve_seat(0)
    game.wait(0.8)
    assert "OVER TO PLAYER 2" in game.text and "1:4" in game.text
    onward(game)
    assert scene.standings()[0].progress.share < 0.8
    game.skip(second)
    if winner:
        assert 0.8 < scene.standings()[0].progress.share < 1
        game.solve_seat(0)
    assert winners(game) == [winner]


def test_one_player_cannot_end_it_unasked_between_boards(launch):
    game = duel(launch)
    game.solve_seat(0)
    game.wait(1.5)
    game.button(1)
    assert "Leave this Duel?" in game.text


def test_whoever_plays_second_is_not_shown_the_first_solution(launch):
    game = duel(launch, size=6, window=(480, 320))
    onward(game)
    game.solve_seat(0)
    game.wait(1.5)
    assert game.at == "Interval" and "Shade" not in game.text


def test_the_company_is_remembered(launch):
    duel(launch, "company-computer", "strength-2")
    game = launch()
    game.ctx.referee.give_up(game.live, game.now)
    game = launch()
    game.tap("duel")
    assert game.targets["company-computer"].on and game.targets["strength-2"].on


def test_each_side_has_a_name_and_either_can_give_up_a_board_or_concede(launch):
    game = duel(launch, "name-1", "letter-B", "letter-O", "save")
    assert "BO" in game.text
    game.open_duel_menu()
    game.tap("give-up-0")
    game.wait(0.8)
    assert "BO TAKES IT!" in game.text
    onward(game)
    game.open_duel_menu()
    game.tap("concede-1", "yes")
    game.wait(0.8)
    assert "PLAYER 1 WINS!" in game.text and not game.unfinished


def test_it_goes_on_after_the_game_was_closed(launch):
    game = duel(launch, "name-1", "letter-B", "save")
    game.solve_seat(1)
    onward(game)
    game.solve_seat(0, leave=3)
    positions = [one.position for one in rounds(game)]
    game = launch()
    game.wait(2.5)
    assert [one.position for one in rounds(game)] == positions and winners(game) == [1]
    game.solve_seat(1)
    game.wait(0.8)
    assert "B WINS!" in game.text
