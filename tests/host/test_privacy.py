"""In a set that does not rank, how a pupil does is between them and their teacher."""

from itertools import takewhile

import pytest

from tests.host.hosting import KEY, board
from tests.window.machine import until


@pytest.fixture
def pupils(client):
    room = client.room("set", 2)
    return room, room.join("Ann"), room.join("Bo")


def times_in(view):
    return {one["name"]: one["times"] for one in view["players"]}


def test_a_pupil_reads_their_own_results_and_the_teacher_everyones(pupils):
    room, ann, bo = pupils
    room.finish(ann, millis=30_000)
    room.finish(bo, millis=40_000)
    assert [(one["name"], one["seconds"]) for one in room.standings(bo)] == [("Bo", 40)]
    assert times_in(room.view(bo)) == {"Ann": [None, None], "Bo": [40_000, None]}
    assert [one["millis"] for one in room.view(bo)["players"]] == [0, 40_000]
    assert [one["seconds"] for one in room.standings(KEY)] == [30, 40]
    assert times_in(room.view(KEY)) == {"Ann": [30_000, None], "Bo": [40_000, None]}


def test_a_pupils_stream_has_no_time_but_their_own(pupils):
    room, ann, bo = pupils
    room.finish(ann, 0, millis=30_000)
    with room.listen(bo) as stream, room.listen(KEY) as teachers:
        assert stream.next("result")["data"].keys() == {"player", "name"}
        assert times_in(stream.next("room")["data"]) == {"Bo": [None, None]}
        assert teachers.next("result")["data"]["seconds"] == 30
        room.finish(ann, 1, millis=31_000)
        assert stream.next("result")["data"].keys() == {"player", "name"}
        assert teachers.next("result")["data"]["seconds"] == 31
        room.finish(bo, 0, millis=40_000)
        assert stream.next("result")["data"]["seconds"] == 40
        assert times_in(stream.next("room")["data"]) == {"Bo": [40_000, None]}


def test_a_pupil_is_not_told_how_far_another_has_come(pupils):
    room, ann, bo = pupils
    with room.listen(bo) as stream, room.listen(KEY) as teachers:
        stream.next("room")
        teachers.next("room")
        room.post("progress", ann, board=0, written=board().solution)
        assert len(teachers.next("progress")["data"]) == 1
        room.finish(bo)
        heard = [one["event"] for one in takewhile(lambda one: one["event"] != "result", stream)]
    assert "progress" not in heard
    until(lambda: room.view(KEY)["progress"], "Ann's report")
    assert room.view(bo)["progress"] == []
    with room.listen(bo) as stream:
        assert stream.next("room")["data"]["progress"] == []


def test_before_a_set_opens_its_pupils_see_who_has_come(client):
    room = client.room("set", opens="2999-01-01T00:00:00")
    room.join("Ann")
    with room.listen(room.join("Bo")) as stream:
        assert times_in(stream.next("room")["data"]) == {"Ann": [None], "Bo": [None]}


def test_a_set_that_ranks_shows_everyones_results(client):
    room = client.room("set", ranked=True)
    room.finish(room.join("Ann"), millis=30_000)
    assert [one["seconds"] for one in room.standings(room.join("Bo"))] == [30]
