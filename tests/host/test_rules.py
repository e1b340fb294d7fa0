"""A room's rules, with no database and no clock."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.app import room_labels
from game.host.clock import HOUR, MINUTE, SECOND
from game.host.problems import Refused
from game.host.rooms import boards, events, rules, timing
from game.host.rooms.events import Logged, Plan
from game.host.rooms.replaying import check_solved, rush_tally
from game.host.rooms.room import Room, after
from game.host.rooms.standings import standings
from game.host.rooms.view import view_of
from game.host.web.api.shapes import NewResult
from game.play.match import Match
from game.play.modes.room import Leg, RacedRush, moves_for_the_host
from game.play.moves import Dealt, Edit, TimedMove
from game.play.rooms import Advance, lanes_of
from game.puzzles.stored_deal import StoredDeal
from game.text.languages import language_of
from game.text.messages import say
from tests.host.hosting import board, moves_of
from tests.tools.desk import missing


def entries(moves):
    return NewResult(id="x", moves=moves).entries()


class Table:
    """A room, and a clock that the test moves."""

    def __init__(self, kind="race", count=1, names=("Ann", "Bo"), opens_at=None, **plan):
        self.now = HOUR
        self.room = Room("AAAAAA")
        dealt = [StoredDeal.of(board(number)) for number in range(count)]
        self.do(rules.opening(Plan(kind, "", **plan), dealt, self.now, opens_at))
        for name in names:
            self.do(rules.join(self.room, self.now, name, name))

    def do(self, first):
        for step in (lambda *_: first, rules.start_if_ready, timing.due):
            for event in step(self.room, self.now):
                self.room = after(self.room, Logged(self.room.last_event + 1, self.now, event))

    def wait(self, millis):
        self.now += millis
        self.do([])

    def start(self):
        self.do(rules.start(self.room, self.now))
        self.wait(timing.COUNTDOWN)

    def finish(self, name, number=0, millis=SECOND, **more):
        claim = rules.Claim(f"{self.now}", number, entries(moves_of(board(number), millis)), **more)
        self.do(rules.finish(self.room, self.now, self.room.seat_of(name), claim))

    def ready(self, name):
        self.do(rules.ready(self.room, self.now, self.room.seat_of(name), True))

    @property
    def state(self):
        return self.room.state(self.now)

    @property
    def order(self):
        return [(one.rank, one.seat.name, one.millis) for one in standings(self.room)]


def refusal(action, *args, **more):
    with pytest.raises(Refused) as caught:
        action(*args, **more)
    return caught.value.problem.name


def test_a_race_is_timed_by_the_host_whatever_the_moves_say():
    table = Table()
    table.start()
    table.wait(40 * SECOND)
    table.finish("Bo", millis=39 * SECOND)
    table.wait(10 * SECOND)
    table.finish("Ann", millis=1)
    assert table.order == [(1, "Bo", 40_000), (2, "Ann", 50_000)]
    assert table.state == "over"


def test_a_wait_for_the_host_is_no_part_of_a_time_and_cannot_beat_the_moves():
    table = Table()
    table.start()
    table.wait(60 * SECOND)
    table.finish("Bo", millis=45 * SECOND, waited=15 * SECOND)
    table.finish("Ann", millis=30 * SECOND, waited=HOUR)
    assert table.order == [(1, "Ann", 30_000), (2, "Bo", 45_000)]


def test_a_race_ends_without_a_straggler_and_still_takes_their_time():
    table = Table()
    table.start()
    table.wait(3 * MINUTE)
    table.finish("Ann")
    table.wait(3 * MINUTE - 1)
    assert table.state == "running"
    table.wait(1)
    assert table.state == "over"
    table.finish("Bo")
    assert table.order[1] == (2, "Bo", 6 * MINUTE)


def test_nobody_waits_for_a_player_who_has_left():
    table = Table()
    table.start()
    table.do(rules.leave(table.room, table.now, table.room.seat_of("Bo")))
    table.finish("Ann")
    assert table.state == "over"


@pytest.mark.parametrize(("winners", "champion"), [("Ann Ann", "Ann"), ("Ann Bo Bo", "Bo")])
def test_best_of_three_shows_one_board_at_a_time_and_stops_at_two_wins(winners, champion):
    table = Table(count=3, style="heats")
    table.start()
    for number, winner in enumerate(winners.split()):
        assert len(view_of(table.room, table.now).boards) == number + 1
        if number < 2:
            assert refusal(table.finish, winner, number + 1) == "not-started"
        table.wait(10 * SECOND)
        table.finish(winner, number)
        table.wait(30 * SECOND)
        assert len(view_of(table.room, table.now).boards) == number + 1
        table.wait(timing.INTERVAL)
    assert table.state == "over"
    assert (standings(table.room)[0].seat.name, standings(table.room)[0].wins) == (champion, 2)


def test_a_race_that_is_ended_in_its_countdown_never_shows_its_boards():
    table = Table()
    table.do(rules.start(table.room, table.now))
    table.do(rules.end(table.room))
    table.wait(MINUTE)
    assert view_of(table.room, table.now).boards is None


def test_players_start_a_race_and_its_rematch_only_when_all_are_ready():
    table = Table(players_start=True)
    table.ready("Ann")
    assert table.state == "lobby"
    table.ready("Bo")
    table.wait(timing.COUNTDOWN)
    table.finish("Ann")
    table.finish("Bo")
    table.ready("Ann")
    table.do([events.Prepared((StoredDeal.of(board(1)),))])
    assert table.state == "over"
    table.ready("Bo")
    table.wait(timing.COUNTDOWN)
    assert view_of(table.room, table.now).boards == (board(1).board.link(),)
    assert table.order == [(None, "Ann", 0), (None, "Bo", 0)]
    assert refusal(table.finish, "Ann", edition=0) == "over"


@pytest.mark.parametrize(
    ("names", "state"), [("ABC", "countdown"), ("ABCD", "countdown"), ("ABCDE", "over")]
)
def test_half_the_room_gets_its_rematch_without_those_who_say_nothing(names, state):
    table = Table(names=names, players_start=True)
    table.start()
    table.do([events.Ended(), events.Prepared((StoredDeal.of(board()),))])
    table.ready("A")
    table.ready("B")
    table.wait(timing.PATIENCE - 1)
    assert table.state == "over"
    table.wait(1)
    table.wait(0)
    assert table.state == state
    assert len(table.room.present) == (2 if state == "countdown" else 5)


def test_a_tie_on_wins_is_explained():
    table = Table(count=3, names="ABC", style="heats")
    table.start()
    for number, name in enumerate("ABC"):
        table.wait(9 * SECOND if name == "A" else 5 * SECOND + number)
        table.finish(name, number)
        assert view_of(table.room, table.now).closes_in == 30 * SECOND
        table.wait(30 * SECOND)
        table.wait(timing.INTERVAL)
    said = say(room_labels.victory(view_of(table.room, table.now)), language_of("en"))
    assert said == "B wins the tie, on boards solved and then time."


def test_players_cannot_start_a_race_that_is_the_desks():
    assert refusal(Table().ready, "Ann") == "not-allowed"


def test_an_event_is_open_between_its_times_and_ranks_by_boards_and_then_time():
    table = Table("event", 2, ("Ann", "Bo", "Cy", "Di"), opens_at=2 * HOUR, closes_at=4 * HOUR)
    assert refusal(table.finish, "Ann") == "not-started"
    table.wait(HOUR)
    for name, number, millis in [("Ann", 0, 10), ("Bo", 0, 50), ("Bo", 1, 60), ("Cy", 1, 10)]:
        table.wait(1)
        table.finish(name, number, millis * SECOND)
    table.wait(2 * HOUR)
    assert table.order == [
        (1, "Bo", 110_000),
        (2, "Ann", 10_000),
        (2, "Cy", 10_000),
        (None, "Di", 0),
    ]
    assert refusal(rules.join, table.room, table.now, "Ed", "Ed") == "over"


def test_a_closed_event_takes_only_what_was_finished_in_time_and_soon_delivered():
    table = Table("event", closes_at=2 * HOUR)
    table.wait(HOUR + MINUTE)
    assert refusal(table.finish, "Ann", waited=MINUTE // 2) == "over"
    table.finish("Ann", waited=2 * MINUTE)
    table.wait(rules.LATEST_DELIVERY)
    assert refusal(table.finish, "Bo", waited=HOUR) == "over"


def test_a_set_ranks_only_if_asked_and_is_never_on_the_wall():
    for ranked, rank in [(False, None), (True, 1)]:
        table = Table("set", ranked=ranked)
        table.finish("Ann")
        assert table.order[0][0] == rank
        assert timing.wall_time(table.room) == (0, 0)


def test_two_of_one_name_are_told_apart():
    table = Table(names=["Sam"])
    table.do(rules.join(table.room, table.now, "sam", "another"))
    assert [seat.name for seat in table.room.seats.values()] == ["Sam", "sam 2"]


def test_a_full_board_with_a_mistake_is_behind_a_finisher():
    table = Table()
    table.start()
    table.finish("Bo")
    full = Advance(table.room.seat_of("Ann").player, 0, made=20, out_of=20)
    first, second = lanes_of(view_of(table.room, table.now), [full])
    assert (first.entrant.name, first.share, second.share < 1) == ("Bo", 1, True)


@pytest.mark.parametrize("dealt", [board(), board(0, "four-by-four", 9)], ids=["small", "sudoku"])
@settings(max_examples=40, derandomize=True, deadline=None)
@given(data=st.data())
def test_moves_solve_a_board_only_if_every_square_ends_right(dealt, data):
    moves = data.draw(st.permutations(moves_of(dealt)))
    digit = data.draw(st.sampled_from([move for move in moves if move[3] != "#"]))
    wrong = [*digit[:3], "2" if digit[3] == "1" else "1"]
    check_solved(dealt.board, entries([wrong, [*digit[:3], None], *moves]))
    for spoilt in (moves[1:], [*moves, wrong], [*moves, [*digit[:3], None]]):
        assert refusal(check_solved, dealt.board, entries(spoilt)) == "unsolved"


@pytest.fixture(scope="module")
def rush_boards():
    return boards.for_a_rush("doppelblock")


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(1, 9000), st.sampled_from([0, 0, 0, 0, 0, 1])), min_size=30))
def test_the_host_scores_a_rush_as_the_game_did(rush_boards, taps):
    mode = RacedRush("doppelblock", "", Leg("", "", 0, 0, 0), ())
    live = mode.rules(Match("", mode))
    millis = 0
    for pause, slips in taps:
        if live.awaits_board:
            millis += pause
            live.make(TimedMove(millis, Dealt(rush_boards[live.boards_dealt])))
        if live.due(millis := millis + pause):
            break
        mark = missing(live.round)[0]
        mark = mark._replace(value=1 + (mark.value == 1)) if slips else mark
        live.make(TimedMove(millis, Edit("write", (mark,))))
    assert rush_tally(rush_boards, entries(moves_for_the_host(live))) == live.tally
