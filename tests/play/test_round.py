import json
import random
from contextlib import suppress

import pytest

from game.engine.marks import UNSHADED_BIT, Mark, values_in
from game.platforms.desktop.clock import read_clock
from game.play.clock import MatchClock, Now
from game.play.match import Match, resumed
from game.play.modes.custom import Custom
from game.play.moves import Begin, Dealt, Edit, TimedMove
from game.play.replay import snapshots
from game.puzzles.stored_deal import MALFORMED, StoredDeal
from game.storage.codec import decode, encode
from game.text.messages import clock_text
from tests.ui.boards import CIRCLES, KNOWN, deal_of

VERBS = ["write"] * 4 + ["note", "note", "unnote", "erase", "undo", "undo", "redo"]


def random_match(text, seed):
    rng = random.Random(seed)
    board = StoredDeal.of(deal_of(text))
    clock = MatchClock(0, Now(10, 1e9))
    live = resumed(Match("id", Custom(board), "me", clock))
    live.make(TimedMove(0, Dealt(board)))
    live.make(TimedMove(0, Begin()))
    shape = live.round.board.shape
    for second in range(1, 290):
        mark = Mark(rng.randrange(shape.size**2), rng.choice(values_in(shape.values)))
        verb = "restart" if second % 97 == 0 else rng.choice(VERBS)
        live.make(TimedMove(1000 * second, Edit(verb, (mark,), joined=rng.random() < 0.1)))
    return live


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("text", [KNOWN, CIRCLES], ids=["doppelblock", "four-by-four"])
def test_the_move_list_alone_gives_resume_replay_and_undo(text, seed):
    live = random_match(text, seed)
    again = resumed(decode(json.loads(encode(live.match))))
    assert again.millis(Now(400, 1e9)) == 390_000
    played, round_ = live.round, again.round
    assert snapshots(played)[-1].position == played.position
    by_changes = list(played.board.givens)
    for change in played.changes:
        by_changes[change.cell] = change.mask
    assert [mask & ~UNSHADED_BIT for mask in by_changes] == [
        mask & ~UNSHADED_BIT for mask in played.position.written
    ]
    givens = played.board.givens
    while played.history.can_undo:
        assert round_.position == played.position
        assert all(w & g == g for w, g in zip(played.position.written, givens, strict=True))
        played.play(Edit("undo"))
        round_.play(Edit("undo"))
    assert round_.position.written == givens and not any(round_.position.notes)


@pytest.mark.parametrize(
    "junk", [None, "x", -1, 1e999, [], [[1]], {}, [[0, "write", [[99, 1]], 0]]]
)
def test_a_damaged_match_is_whole_or_is_refused_in_a_way_that_the_shelf_expects(junk):
    live = random_match(KNOWN, 0)
    record = json.loads(encode(live.match._replace(moves=live.match.moves[:9])))
    for holder in (record, record["moves"][0]["move"]["board"], record["moves"][-1]["move"]):
        for key, kept in list(holder.items()):
            holder[key] = junk
            with suppress(*MALFORMED):
                again = resumed(decode(record))
                assert not again.round or again.round.deal.solution == live.round.deal.solution
            holder[key] = kept
    record["moves"][-1] = junk
    with pytest.raises(MALFORMED):
        resumed(decode(record))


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
