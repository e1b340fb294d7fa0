import json
import random

import pytest

from game.engine.marks import Mark, values_in
from game.platforms.desktop.clock import read_clock
from game.play.clock import Now
from game.play.replay import frames
from game.play.round import Round
from game.play.saving import round_from, round_record
from game.text.messages import clock_text
from tests.ui.boards import CIRCLES, KNOWN, deal_of

VERBS = ["write"] * 4 + ["note", "note", "unnote", "erase", "undo", "undo", "redo"]


def random_round(text, seed):
    rng, round_ = random.Random(seed), Round(deal_of(text))
    round_.start(Now(10, 1e9))
    shape = round_.board.shape
    for second in range(11, 300):
        mark = Mark(rng.randrange(shape.size**2), rng.choice(values_in(shape.values)))
        verb = "restart" if second % 97 == 0 else rng.choice(VERBS)
        round_.play(Now(second, 1e9), verb, mark, joined=rng.random() < 0.1)
    return round_


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("text", [KNOWN, CIRCLES], ids=["doppelblock", "four-by-four"])
def test_the_move_list_alone_gives_resume_replay_and_undo(text, seed):
    played, now = random_round(text, seed), Now(400, 1e9, "boot")
    resumed = round_from(*json.loads(json.dumps([round_record(played, now), played.moves])), now)
    assert resumed.millis(now) == played.millis(now) == 390_000
    assert frames(played)[-1].position == played.position
    givens = played.board.givens
    while played.history.can_undo:
        assert resumed.position == played.position
        assert all(w & g == g for w, g in zip(played.position.written, givens, strict=True))
        played.play(now, "undo")
        resumed.play(now, "undo")
    assert resumed.position.written == givens and not any(resumed.position.notes)


@pytest.mark.parametrize(
    "junk", [None, "x", -1, 1e999, [], [[1]], {}, [[0, "write", [[99, 1]], 0]]]
)
def test_a_damaged_record_never_raises(junk):
    now = Now(400, 1e9, "boot")
    record = json.loads(json.dumps(round_record(random_round(KNOWN, 0), now)))
    for key in record:
        resumed = round_from({**record, key: junk}, [], now)
        assert resumed is None or resumed.deal.solution == tuple(record["solution"])
        assert resumed is None or resumed.daily is None
    assert round_from(record, [junk], now) is None


@pytest.mark.parametrize(
    ("millis", "text"),
    [
        (0, "0:00"),
        (59_999, "0:59"),
        (600_000, "10:00"),
        (3_600_000, "1:00:00"),
        (360_061_000, "100:01:01"),
    ],
)
def test_clock_text(millis, text):
    assert clock_text(millis) == text


def test_two_readings_share_a_boot():
    earlier = read_clock()
    assert read_clock().same_boot_as(earlier)


def test_without_a_boot_id_the_two_clocks_must_agree():
    assert Now(160, 5060).same_boot_as(Now(100, 5000))
    assert not Now(160, 9000).same_boot_as(Now(100, 5000))
    assert not Now(20, 4920).same_boot_as(Now(100, 5000))
