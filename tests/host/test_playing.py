"""The game's screens, by real input, against a real host."""

import socket
import time
from contextlib import closing

import pytest

from game.app.network import RoomAddress
from game.cli import main
from game.host.rooms import timing
from game.host.rooms.timing import COUNTDOWN, INTERVAL
from game.ui.routes import ToRoom
from game.ui.toolkit.widgets import Announcement
from tests.host.hosting import board, free_port, in_this_process, links, moves_of
from tests.tools.driver import Game
from tests.window.machine import PATIENCE


class Players:
    def __init__(self, folder):
        self._folder = folder
        self.games = {}

    def launch(self, who, room=None, **options):
        """Closes any game that they had open."""
        if earlier := self.games.pop(who, None):
            options["now"] = earlier.now
            self._close(earlier)
        if room:
            options = {"room": RoomAddress(room.client.url, room.code), "name": who} | options
        self.games[who] = Game(self._folder / who, **options)
        return self.games[who]

    @staticmethod
    def _close(game):
        if seat := game.core.together.seat:
            seat.close()
        game.close()

    def close(self):
        for game in self.games.values():
            self._close(game)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, [game.text for game in self.games.values()]
            for game in self.games.values():
                game.send(seconds=0.1)
            time.sleep(0.01)

    def all_at(self, scene):
        self.until(lambda: {game.at for game in self.games.values()} == {scene})

    def shown(self, game, words):
        self.until(lambda: words in game.text)


@pytest.fixture
def players(tmp_path):
    with closing(Players(tmp_path)) as players:
        yield players


def test_two_friends_race_best_of_three_and_then_again(one_host, players, later):
    room = one_host.room("race", 3, style="heats", players_start=True)
    ann, bo = players.launch("Ann", room), players.launch("Bo", room)

    def start_when_ready():
        ann.tap("onward")
        bo.wait(0.1)
        bo.press("enter")
        players.until(lambda: room.view()["state"] == "countdown")
        later(COUNTDOWN)
        players.all_at("RoomPlay")

    players.shown(ann, "Bo")
    players.shown(bo, "Ann")
    start_when_ready()
    assert (ann.scene.entry.cursor, ann.targets["hint"].enabled) == (0, False)
    bo.solve(leave=5)
    made = len(moves_of(board()))
    players.shown(ann, f"{made - 5}/{made}")
    ann.solve_by_keyboard()
    players.shown(ann, "The others are still racing. · Closes in 0:")
    players.shown(bo, "Closes in 0:")
    bo.solve()
    players.shown(bo, "1 win")
    later(INTERVAL)
    players.all_at("RoomPlay")
    ann.solve()
    players.until(lambda: room.standings()[0]["wins"] == 2)
    later(60_000)
    players.shown(bo, "Ann wins!")
    players.shown(ann, "You win!")
    assert bo.unfinished == []
    start_when_ready()
    assert ann.round.board == bo.round.board and ann.round.board.link() not in links(3)


def test_a_raced_rush_gives_the_host_the_score_on_the_screen(one_host, players, later):
    room = one_host.room("race", [], style="rush")
    ann = players.launch("Ann", room)
    players.shown(ann, "Wait here")
    room.post("start")
    later(COUNTDOWN)
    players.until(lambda: ann.at == "RoomRush" and ann.scene.round)
    for _board in range(3):
        ann.slip()
        ann.solve()
        ann.wait(0.5)
    live = ann.live
    ann.skip(400)
    players.shown(ann, "You win!")
    assert [(one["points"], one["solved"]) for one in room.standings()] == [(live.tally.points, 3)]
    assert ann.tables() == []


def test_a_relaunch_returns_to_the_same_seat_and_position(one_host, players, later):
    room = one_host.room("race")
    players.shown(players.launch("Ann", room), "Wait here")
    players.shown(players.launch("Ann"), "Wait here")
    room.post("start")
    later(COUNTDOWN)
    players.all_at("RoomPlay")
    players.games["Ann"].solve(leave=4)
    ann = players.launch("Ann", room)
    players.all_at("RoomPlay")
    assert len(ann.missing()) == 4
    ann.solve()
    ann = players.launch("Ann")  # before the result could be sent
    players.shown(ann, "You win!")
    assert (room.names(), room.standings()[0]["solved"]) == (["Ann"], 1)


def test_a_race_starts_without_a_silent_player_who_may_still_join_in(one_host, players, later):
    room = one_host.room("race", players_start=True)
    cy = players.launch("Cy", room)
    players.shown(cy, "It starts when all are ready.")
    for name in ("Ann", "Bo"):
        room.post("ready", room.join(name), ready=True)
    players.shown(cy, "It starts in 0:4")
    later(timing.PATIENCE)
    players.until(lambda: room.view()["state"] == "countdown")
    later(COUNTDOWN)
    players.all_at("RoomPlay")
    assert [one["name"] for one in room.view()["players"] if one["left"]] == ["Cy"]
    cy.solve(leave=5)
    players.until(lambda: not any(one["left"] for one in room.view()["players"]))


def test_a_pupils_time_has_all_their_thinking_and_none_of_their_absence(one_host, players):
    room = one_host.room("set")
    ann = players.launch("Ann", room)
    players.shown(ann, "0 of 1 solved")
    ann.tap("onward")
    ann.solve(leave=4)
    ann.skip(300)
    ann.tap("menu", "boards")
    ann.skip(1000)
    ann.tap("onward")
    ann.skip(200)
    ann = players.launch("Ann", room)
    players.all_at("RoomPlay")
    ann.solve()
    players.until(room.standings)
    assert 500 < room.standings()[0]["seconds"] < 530


def test_a_pupil_plays_on_with_the_host_away_and_all_arrives_later(tmp_path, players):
    port = free_port()
    with in_this_process(tmp_path, port=port) as client:
        room = client.room("set", 2)
        ann = players.launch("Ann", room)
        players.shown(ann, "0 of 2 solved")
    ann.tap("board-1", "hint", "hint")
    ann.tap("hint-close")
    ann.finish()
    players.shown(ann, "The host is not answering")
    ann.tap("onward")
    ann = players.launch("Ann")
    players.all_at("RoomPlay")
    ann.finish()
    with in_this_process(tmp_path, port=port) as room.client:
        players.shown(ann, "2 of 2 solved")
        players.until(
            lambda: [(one["solved"], one["hints"]) for one in room.standings()] == [(2, 1)]
        )


def test_a_typed_code_and_address_lead_in_after_a_wrong_code_and_a_refused_name(one_host, players):
    room = one_host.room("set")
    game = players.launch("Ann")
    game.tap("join")
    for text in ("222222", one_host.url.removeprefix("http://"), "Fuck"):
        game.type(text)
        game.press("enter")
    players.shown(game, "There is no room with that code.")
    game.press("enter", *["backspace"] * 6)
    game.type(room.code.lower())
    game.press("enter")
    players.shown(game, "Try another name")
    game.press("enter")
    game.type("Ann")
    game.press("enter")
    players.shown(game, "0 of 1 solved")
    game.tap("back", "join", "last-room")
    players.shown(game, "0 of 1 solved")
    assert room.names() == ["Ann"]


def test_a_pasted_address_asks_for_a_name_and_leaving_the_lobby_frees_the_seat(one_host, players):
    room = one_host.room("race")
    game = players.launch("Ann")
    game.drop(room.address)
    game.tap("letter-A", "save")
    players.shown(game, "Wait here")
    game.tap("back", "yes")
    players.until(lambda: room.names() == [])
    assert players.launch("Ann").at == "Title"


def test_a_player_who_is_removed_is_told_and_keeps_no_round(one_host, players):
    room = one_host.room("set")
    ann = players.launch("Ann", room)
    players.shown(ann, "0 of 1 solved")
    ann.tap("onward")
    one_host.sign_in()
    one_host.press(f"/desk/rooms/{room.code}/players/{room.player('Ann')}/remove")
    players.shown(ann, "you have been taken out")
    assert (ann.unfinished, ann.core.together.tickets) == ([], ())


def test_reading_the_rules_does_not_cost_the_start(one_host, players, later):
    room = one_host.room("race")
    ann = players.launch("Ann", room)
    players.shown(ann, "Wait here")
    ann.tap("how-to")
    room.post("start")
    later(COUNTDOWN)
    players.all_at("RoomPlay")


def test_nobody_is_told_that_they_have_finished_as_a_race_starts(one_host, players, later):
    room = one_host.room("race")
    ann = players.launch("Ann", room)
    players.shown(ann, "Wait here for the start.")
    lobby = ann.scene
    room.post("start")
    later(COUNTDOWN)
    players.all_at("RoomPlay")
    said = [one.text for one in lobby.widgets() if isinstance(one, Announcement)]
    assert list(map(str, said)) == ["The race is on!"]


def test_a_kiosks_visitor_enters_the_contest_from_the_attract_loop(one_host, players, tmp_path):
    room = one_host.room(title="Saturday")
    code = one_host.post("/api/devices", name="Hall").json()["pairing"]
    main(["pair", one_host.url, code, "--data-dir", str(tmp_path / "kiosk")])
    kiosk = players.launch("kiosk", kiosk=True)
    players.shown(kiosk, "Saturday")
    kiosk.tap("contest", "letter-A", "save")
    players.shown(kiosk, "0 of 1 solved")
    kiosk.tap("onward")
    kiosk.finish()
    kiosk.tap("next-player")
    players.until(lambda: [one["name"] for one in room.standings()] == ["A"])
    assert kiosk.core.together.tickets == ()


def test_a_host_that_never_answers_holds_up_no_frame(players, monkeypatch):
    monkeypatch.setattr("game.app.together.calls.PATIENCE_SECONDS", 10 * PATIENCE)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = RoomAddress(f"http://127.0.0.1:{silent.getsockname()[1]}", "K7M4QX")
        game = players.launch(
            "Ann",
        )
        game.ctx.go(ToRoom(address, "Ann"))
        game.wait(1)
        silent.settimeout(PATIENCE)
        with silent.accept()[0] as connection:
            assert connection.recv(4) == b"POST" and "Joining" in game.text
            game.tap("back", "classic", "play", "start")
            game.finish()
            assert game.at == "Solved"
