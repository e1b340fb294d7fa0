"""The API of docs/host.md, over real connections and on both databases."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.cli import main
from game.host import limits
from game.host.rooms.timing import COUNTDOWN
from tests.host.hosting import KEY, RoomClient, board, links, moves_of
from tests.window.machine import until


def test_a_race_from_its_lobby_to_its_standings(client, later):
    made = client.post("/api/rooms", kind="race", title="Friday", boards=links(2))
    code = made.json()["code"]
    assert (made.status_code, made.json()["join"]) == (201, f"{client.url}/?join={code}")
    room = RoomClient(client, code.lower())
    ann, bo = room.join("Ann"), room.join("Bo")
    lobby = room.view(ann)
    assert (lobby["kind"], lobby["title"], lobby["state"]) == ("race", "Friday", "lobby")
    assert ([one["name"] for one in lobby["players"]], lobby["boards"]) == (["Ann", "Bo"], None)
    assert room.finish(ann).status_code == 409
    with room.listen(bo) as stream:
        assert room.post("start").json()["starts_in"] <= 3000
        assert (room.view(ann)["boards"], room.finish(ann).status_code) == (None, 409)
        later(COUNTDOWN)
        stream.next("start")
        assert stream.next("room")["data"]["boards"] == links(2)
        assert [room.finish(*one).status_code for one in [(ann,), (bo,), (bo, 1)]] == [201] * 3
        assert stream.next("result")["data"]["name"] == "Ann"
    rows = [(one["rank"], one["name"], one["solved"]) for one in room.standings(ann)]
    assert rows == [(1, "Bo", 2), (2, "Ann", 1)]


def test_a_result_counts_once_however_it_is_repeated(client):
    room = client.room()
    ann = room.join("Ann")
    assert room.finish(ann, moves=moves_of(board())[1:]).status_code == 422
    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(pool.map(lambda _: room.finish(ann, id="one").status_code, range(8)))
    assert statuses == [200] * 7 + [201]
    assert room.finish(ann, millis=1000).status_code == 409
    assert [(one["solved"], one["seconds"]) for one in room.standings()] == [(1, 20)]


@pytest.mark.parametrize("puzzle", [("doppelblock", 6), ("four-by-four", 9)], ids=str)
def test_the_steps_that_solve_prints_are_a_result(one_host, capsys, puzzle):
    link = board(0, *puzzle, "medium").board.link()
    main(["solve", link, "--explain", "--json"])
    places = [
        one for step in json.loads(capsys.readouterr().out)["steps"] for one in step["places"]
    ]
    moves = [[100 * n, one["row"], one["col"], one["value"]] for n, one in enumerate(places)]
    room = one_host.room(boards=[link])
    assert room.finish(room.join("Ann"), moves=moves).status_code == 201


def test_to_join_again_with_ones_own_token_is_the_same_seat(client):
    room = client.room()
    answers = [room.post("players", None, name="Ann", token="a" * 32) for _ in range(2)]
    assert [one.status_code for one in answers] == [201, 200]
    assert (answers[0].json(), room.names()) == (answers[1].json(), ["Ann"])


def test_a_stream_resumes_after_its_last_event(client):
    room = client.room()
    ann, bo = room.join("Ann"), room.join("Bo")
    with room.listen(ann) as stream:
        room.finish(ann)
        seen = stream.next("result")["id"]
    room.finish(bo)
    with room.listen(ann, **{"last-event-id": str(seen)}) as stream:
        missed = next(iter(stream))
    assert (missed["id"], missed["event"], missed["data"]["name"]) == (seen + 1, "result", "Bo")


def test_progress_reaches_the_others_as_a_count_and_never_as_squares(client):
    room = client.room("set", ranked=True)
    ann, bo = room.join("Ann"), room.join("Bo")
    with room.listen(bo) as stream:
        assert room.post("progress", ann, board=0, written=board().solution).status_code == 204
        (advance,) = stream.next("progress")["data"]
    assert advance["made"] == advance["out_of"] == len(moves_of(board()))
    assert room.view(bo)["progress"] == [advance]
    assert advance.keys() == {"player", "board", "made", "out_of", "points"}
    assert room.post("progress", ann, board=0, written=[1]).status_code == 422


def test_two_hundred_join_at_once_and_the_wall_keeps_up(client):
    room = client.room("race")
    with room.listen() as stream, ThreadPoolExecutor(20) as pool:
        tokens = set(pool.map(room.join, (f"Pupil {number}" for number in range(200))))
        next(one for one in stream if one["event"] == "room" and one["data"]["players"][199:])
    assert len(tokens) == len(set(room.names())) == 200
    assert "200 players" in client.http.get("/wall").text


def test_the_desks_rematch_has_new_boards_of_the_same_kind(client, later):
    room = client.room("race")
    ann = room.join("Ann")
    for _edition in range(2):
        room.post("start")
        later(COUNTDOWN)
        view = room.view()
        room.finish(ann)
    assert (view["edition"], view["grades"][0]["level"], room.standings()) == (1, "easy", [])
    assert view["boards"] != links()


def test_a_deleted_room_ends_its_streams(client):
    room = client.room()
    with room.listen(room.join("Ann")) as stream:
        stream.next("room")
        client.http.delete(room.path, headers={"authorization": f"Bearer {KEY}"})
        assert "result" not in [event["event"] for event in stream]
    assert client.get(room.path).status_code == 404


def test_a_listener_that_never_reads_is_dropped_and_holds_up_nobody(one_host, monkeypatch):
    monkeypatch.setattr(limits, "BACKLOG_BYTES", 100_000)
    room = one_host.room()
    ann = room.join("Ann")
    hub = one_host.host.hub
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        deaf.connect(("127.0.0.1", int(one_host.url.rpartition(":")[2])))
        deaf.sendall(f"GET {room.path}/events HTTP/1.1\r\nHost: localhost\r\n".encode())
        deaf.sendall(f"Authorization: Bearer {ann}\r\n\r\n".encode())
        until(lambda: hub.count, "the stream")
        channel = hub._channels[room.code]
        (listener,) = channel.listeners

        def flood():
            channel._task.get_loop().call_soon_threadsafe(listener.give, b":" * 90_000 + b"\n\n")
            return one_host.http.get("/healthz") and listener.is_dropped

        until(flood, "it to be dropped")
        with room.listen(ann) as stream:
            assert room.finish(ann).status_code == 201
            assert stream.next("result")["data"]["name"] == "Ann"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"boards": []}, "needs at least one"),
        ({"boards": ["nonsense"]}, "No board found"),
        ({"boards": ["https://puzz.link/p?doppelblock/5/5/2g06h3h5"]}, "more than one solution"),
        ({"closes": "2001-01-01T00:00:00Z"}, "It must close after"),
        ({"opens": "0001-01-01T00:00:00"}, "The year must be"),
        ({"kind": "party"}, "body.kind"),
        ({"kind": "race", "style": "rush", "boards": [], "puzzle": "chess"}, "puzzle must be"),
    ],
)
def test_a_bad_room_is_a_problem_that_names_its_cause(one_host, body, cause):
    answer = one_host.post("/api/rooms", **{"kind": "event", "boards": links()} | body)
    assert (answer.status_code, answer.headers["content-type"]) == (422, "application/problem+json")
    assert cause in answer.json()["detail"] and answer.json()["status"] == 422


def test_metrics_count_what_happens(one_host):
    room = one_host.room()
    room.finish(room.join("Ann"))
    text = one_host.get("/metrics").text
    assert (
        'doppelblock_events_total{event="result"} 1.0' in text and "doppelblock_rooms 1.0" in text
    )
    assert room.code not in text
