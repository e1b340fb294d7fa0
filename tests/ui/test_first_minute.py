"""A stranger's first Play: a medal within twenty taps and about forty words, and a gentle climb."""

import re

import pytest

from game.config import Config
from game.engine.marks import SHADED, UNSHADED
from game.puzzles import KEYS
from game.ui.toolkit import styles
from game.ui.toolkit.button import Button

SECONDS_A_TAP = 1.5
WORDS_A_SECOND = 2.5  # a slow reader's


class Stranger:
    """Presses the gold key, goes where the hand points, and reads all that the lesson shows."""

    def __init__(self, game):
        self.game = game
        self.taps = 0
        self.read = set()

    @property
    def words(self):
        return sum(len(re.findall(r"[^\W\d_]+|\d+(?= or| to|\.)", text)) for text in self.read)

    def tap(self, name):
        self.taps += 1
        self.game.tap(name)

    def press_gold(self):
        keys = (key for key in self.game.targets.values() if isinstance(key, Button))
        (gold,) = (key for key in keys if key.style == styles.PRIMARY)
        self.read.add(str(gold.label))
        self.tap(gold.id)

    def look(self):
        self.game.settle()
        self.read |= {str(line.passage[0]) for line in self.game.app.canvas.lettering}

    def win(self):
        game = self.game
        self.look()
        while beat := game.scene.beat:
            self.taps += 1
            game.tap_cell(beat.mark.cell)
            self.look()
            self.tap(f"key-{game.scene.beat.mark.value}")
            self.look()


@pytest.mark.parametrize("window", [(800, 480), (1180, 820), (390, 844)], ids=str)
@pytest.mark.parametrize("kiosk", [False, True], ids=["personal", "kiosk"])
@pytest.mark.parametrize("puzzle", KEYS)
def test_the_taps_and_words_from_the_first_launch_to_the_first_medal(launch, puzzle, kiosk, window):
    stranger = Stranger(game := launch(kiosk=kiosk, window=window))
    if kiosk:
        stranger.press_gold()
    if puzzle != KEYS[0]:
        stranger.tap(f"puzzle-{puzzle}")
    stranger.press_gold()
    stranger.win()
    print(f"{stranger.taps} taps, {stranger.words} words")
    assert "GOLD!" in game.text and "medal-3" in game.sounds and "refuse" not in game.sounds
    assert game.round.board.puzzle == puzzle
    assert stranger.taps <= 20 and stranger.words <= 42
    assert stranger.taps * SECONDS_A_TAP + stranger.words / WORDS_A_SECOND < 60


def next_board(game):
    if game.at == "Lesson":
        Stranger(game).win()
        game.tap("onward")
    else:
        if not game.round.started:
            game.tap("start")
        game.finish()
        game.tap("again")
    game.settle()
    return "warm-up" if game.at == "Lesson" else game.scene.table[1:3]


@pytest.mark.parametrize(
    ("puzzle", "options", "boards"),
    [
        (KEYS[0], {}, [(4, "easy"), (5, "easy"), (6, "easy"), (6, "medium"), (6, "medium")]),
        (KEYS[0], {"kiosk": True}, [(4, "easy"), (5, "easy"), (6, "easy"), (6, "easy")]),
        (KEYS[0], {"config": Config(sizes=(5, 7))}, [(5, "easy"), (5, "medium"), (5, "medium")]),
        (KEYS[1], {}, [*["warm-up"] * 3, (9, "easy"), (9, "medium")]),
    ],
)
def test_next_climbs_gently_to_the_usual_board(launch, puzzle, options, boards):
    game = launch(**options)
    game.tap(*["wake"] * ("wake" in game.targets), f"puzzle-{puzzle}", "lesson")
    assert [next_board(game) for _board in boards] == boards


def test_a_climb_outlasts_a_restart_and_ends_when_the_player_chooses(launch):
    game = launch()
    game.tap("lesson")
    assert [next_board(game), next_board(game)] == [(4, "easy"), (5, "easy")]
    game = launch()
    assert "Play 5×5 · Easy" in game.text
    game.tap("classic", "level-hard", "play")
    assert next_board(game) == (5, "hard")


@pytest.mark.parametrize("keys", [["play"], ["lesson", "aside"], ["classic", "play"]])
def test_whoever_knows_the_rules_gets_the_seeds_game(launch, keys):
    game = launch()
    game.tap(*keys)
    assert game.at == "Play" and game.scene.table[:3] == ("doppelblock", 6, "medium")
    assert "start" in game.targets and not game.round.started


def test_four_by_four_teaches_on_a_corner_that_the_arrows_cannot_leave(launch):
    game = launch()
    game.tap("puzzle-four-by-four", "lesson")
    assert len(game.scene.field.view.cells) == 15
    game.press(*["right", "down"] * 8)
    assert game.scene.entry.cursor == 2 * 9 + 4


@pytest.mark.parametrize("puzzle", KEYS)
def test_the_lesson_is_won_by_keyboard_alone(launch, puzzle):
    game = launch()
    game.tap(f"puzzle-{puzzle}", "lesson")
    while beat := game.scene.beat:
        game.walk_to(beat.mark.cell, game.arrow)
        game.press(str(beat.mark.value))
    game.press("enter")
    game.settle()
    assert not game.round.finished


def test_a_wrong_move_is_kept_off_the_board_and_the_right_key_is_then_shown(launch):
    game = launch()
    game.tap("lesson")
    while game.scene.beat.is_told:
        game.put(*game.scene.beat.mark)
    cell, value = game.scene.lesson.beats[-1].mark
    game.tap_cell(cell)
    assert not game.targets[f"key-{value}"].chosen
    game.tap("key-2")
    assert not game.written(cell) and game.targets[f"key-{value}"].chosen


def test_the_lesson_is_on_offer_until_it_is_won_and_the_climb_begins_with_its_medal(launch):
    launch().tap("lesson", "back")
    game = launch()
    game.tap("lesson")
    Stranger(game).win()
    game.tap("back")
    assert "Play 4×4 · Easy" in game.text


def test_a_gamepad_finds_the_key_that_the_hand_points_to(launch):
    game = launch()
    game.tap("lesson")
    cell, value = game.scene.beat.mark
    game.walk_to(cell, game.stick)
    game.button(0)
    game.button(0)
    assert game.written(cell) == (value,)


def test_a_warm_up_says_what_to_do_and_takes_a_right_unshaded_mark(launch):
    game = launch(window=(1180, 820))
    game.tap("puzzle-four-by-four", "lesson")
    assert next_board(game) == "warm-up" and "Finish the marked squares." in game.text
    marks = [beat.mark for beat in game.scene.lesson.beats]
    shaded = {cell for cell, value in marks if value == SHADED}
    for cell in {cell for cell, _value in marks}:
        game.put(cell, UNSHADED)
        assert (UNSHADED in game.written(cell)) == (cell not in shaded)


def test_a_newcomers_tablet_keeps_the_pencil_case_shut(launch):
    game = launch(window=(1180, 820))
    game.tap("lesson")
    next_board(game)
    game.tap("start")
    assert "colour-1" not in game.targets
    game.use("colour-1")
    assert game.round.position.colours[0] == 1
