"""What the wall and the desk say, and what the desk's forms do."""

import csv
import io
from datetime import datetime, timedelta

import pytest

from game.engine.dealing import kind_teaching
from game.host.clock import HOUR, MINUTE
from game.host.rooms.timing import COUNTDOWN
from game.puzzles import puzzle_named, set_link
from game.storage.rows import tab_of
from game.text.languages import SOURCE, languages
from tests.host.hosting import RoomClient, board, links
from tests.storage.making import score
from tests.window.machine import until


@pytest.fixture
def desk(client):
    client.sign_in()
    return client


def made_by(desk, kind, **fields):
    answer = desk.press(f"/desk/new/{kind}", **fields)
    assert answer.status_code == 303, answer.text
    return RoomClient(desk, answer.headers["location"].rpartition("/")[2])


def test_the_form_makes_boards_by_level_by_technique_and_from_links(desk):
    view = made_by(
        desk, "race", race="three", level="doppelblock 5 medium", players_start="on"
    ).view()
    assert (view["style"], view["players_start"]) == ("heats", True)
    assert [(one["size"], one["level"]) for one in view["grades"]] == [(5, "medium")] * 3
    view = made_by(
        desk, "set", source="technique", technique="doppelblock counting", count=2
    ).view()
    level = kind_teaching(puzzle_named("doppelblock"), "counting").level
    assert ([one["level"] for one in view["grades"]], view["ranked"]) == ([level] * 2, False)
    pasted = f"{links()[0]}\r\n\r\n{set_link.write('Two', [board(1), board(2)])}\r\n"
    assert made_by(desk, "set", source="pasted", pasted=pasted).view()["boards"] == links(3)


def test_a_form_with_a_mistake_says_why_and_keeps_what_was_typed(desk):
    answer = desk.press("/desk/new/set", title="Class 6b", source="pasted", pasted="no board here")
    assert answer.status_code == 422
    assert all(words in answer.text for words in ("No board found", "Class 6b", "no board here"))


def test_a_best_of_three_needs_three_boards(desk):
    answer = desk.press("/desk/new/race", race="three", source="pasted", pasted=links()[0])
    assert (answer.status_code, "needs that many boards" in answer.text) == (422, True)


def test_only_a_race_that_is_in_use_takes_the_wall_from_an_open_contest(desk, later):
    def is_on_the_wall(title):
        return title in desk.http.get("/wall").text

    desk.room(title="Saturday")
    race = desk.room("race", title="Sprint")
    assert is_on_the_wall("Saturday")
    ann = race.join("Ann")
    assert is_on_the_wall("Sprint")
    later(3 * MINUTE)
    assert is_on_the_wall("Saturday")
    race.post("start")
    later(COUNTDOWN)
    assert is_on_the_wall("Sprint")
    # Its only player falls silent, and then is heard again.
    until(lambda: later(3 * MINUTE) or is_on_the_wall("Saturday"), "the contest")
    race.post("progress", ann, board=0, written=board().board.givens)
    until(lambda: is_on_the_wall("Sprint"), "the race")
    desk.press(f"/desk/rooms/{race.code}/end")
    assert is_on_the_wall("Saturday")


@pytest.mark.parametrize("kind", ["set", "race"])
def test_a_room_that_is_kept_off_the_wall_is_shown_only_by_the_desk(desk, kind):
    room = desk.room(kind, on_wall=False)
    room.join("Zuleika")
    assert desk.http.get(f"/wall/{room.code}").status_code == 404
    assert "Zuleika" in desk.http.get(f"/desk/rooms/{room.code}/wall").text


def test_the_wall_follows_an_event_from_its_announcement_to_its_podium(desk, later):
    desk.pair().sync(score("Champion", 1000))
    opens = datetime.now() + timedelta(hours=3)
    times = {
        "opens": f"{opens:%Y-%m-%dT%H:%M}",
        "closes": f"{opens + timedelta(hours=2):%Y-%m-%dT%H:%M}",
    }
    room = made_by(
        desk, "event", title="Saturday", source="pasted", pasted=links()[0], on_wall="on", **times
    )

    def wall():
        return desk.http.get("/wall").text

    assert "Champion" in wall() and "Saturday" not in wall()
    later(2 * HOUR + 30 * MINUTE)
    assert "Opens in" in wall()
    later(HOUR)
    room.finish(room.join("Ann"))
    assert "Closes in" in wall() and f"{room.code[:3]} {room.code[3:]}" in wall()
    later(HOUR + 31 * MINUTE)
    assert "Ann wins!" in wall() and "podium" in wall()
    later(HOUR)
    assert "Champion" in wall() and "Ann" not in wall()


def test_a_race_takes_the_wall_from_an_event_and_a_private_room_never_has_it(client, later):
    client.room("event", title="Contest")
    race = client.room("race", title="Sprint")
    client.room("set", title="Class")
    client.room("race", title="Private", on_wall=False)
    race.join("Ann")
    race.post("start")
    later(COUNTDOWN)
    page = client.http.get("/wall").text
    assert "Sprint" in page and 'class="lane ' in page
    assert not any(title in page for title in ("Contest", "Class", "Private"))


def test_the_grid_shows_who_is_stuck_and_on_what(desk):
    room = desk.room("set", 2)
    ann, bo, _cy = map(room.join, ("Ann", "Bo", "Cy"))
    room.finish(ann, millis=48_000, hints=1)
    wrong = [
        mask or 1 << 1 + (right == 2)
        for mask, right in zip(board(1).board.givens, board(1).solution, strict=True)
    ]
    room.post("progress", ann, board=1, written=wrong, idle=4 * MINUTE)
    room.post("progress", bo, board=0, written=board().board.givens)
    until(lambda: len(room.view()["progress"]) == 2, "the positions")
    page = desk.http.get(f"/desk/rooms/{room.code}").text
    for words in (
        "0:48",
        "1 hint",
        "stuck 4 min",
        "working",
        "Ann, board 2",
        "A mistake",
        '<svg class="board"',
    ):
        assert words in page
    text = desk.http.get(f"/desk/rooms/{room.code}/results.csv").content.decode("utf-8-sig")
    first, second, third = csv.DictReader(io.StringIO(text))
    facts = [
        first[name] for name in ("name", "state", "board", "technique", "seconds 1", "hints 1")
    ]
    assert facts == ["Ann", "stuck", "2", "A mistake", "48.0", "1"]
    assert (second["state"], bool(second["technique"]), third["state"]) == (
        "working",
        True,
        "waiting",
    )
    assert desk.http.get(f"/desk/rooms/{room.code}/boards.pdf").content.startswith(b"%PDF")


def test_a_pupils_next_step_opens_with_its_pictures(desk):
    room = desk.room("set", 1)
    ann = room.join("Ann")
    here = f"/desk/rooms/{room.code}"
    step = f"{here}/players/{room.player('Ann')}/step"
    room.post("progress", ann, board=0, written=board().board.givens)
    until(lambda: step in desk.http.get(here).text, "the link")
    page = desk.http.get(step).text
    assert "Ann, board 1" in page
    assert 'role="img" aria-label="Fits, R' in page
    room.finish(ann)
    assert desk.http.get(step).headers["location"].startswith(f"{here}?player=")


def test_the_desk_renames_removes_locks_ends_and_deletes(desk):
    room = desk.room()
    ann, bo = room.join("Ann"), room.join("Bo")
    room.finish(bo)
    here = f"/desk/rooms/{room.code}"
    assert (
        "Try another name"
        in desk.press(f"{here}/players/{room.player('Ann')}/rename", name="FUCK").text
    )
    desk.press(f"{here}/players/{room.player('Ann')}/rename", name="Anna")
    desk.press(f"{here}/players/{room.player('Bo')}/remove")
    assert (room.names(), room.standings(), desk.get(room.path, bo).status_code) == (
        ["Anna"],
        [],
        401,
    )
    desk.press(f"{here}/lock")
    assert (room.post("players", None, name="Cy").status_code, room.finish(ann).status_code) == (
        403,
        201,
    )
    desk.press(f"{here}/end")
    assert room.view()["state"] == "over"
    desk.press(f"{here}/delete")
    assert desk.get(room.path).status_code == 404


def test_the_desk_deletes_an_entry_and_clears_a_table(desk):
    ann, bo = score("Ann", 1000), score("Bo", 2000)
    desk.pair().sync(ann, bo)
    desk.press("/desk/hall/delete", entry=ann.id)
    page = desk.http.get("/desk/hall").text
    assert "Bo" in page and "Ann" not in page
    desk.press(f"/desk/hall/clear?table={tab_of(bo.table)}")
    assert desk.get("/api/scores").json() == []


@pytest.mark.parametrize("code", sorted(languages().keys() - {SOURCE}))
def test_every_page_comes_in_each_language(one_host, code):
    one_host.sign_in()
    one_host.pair().sync(score("Ann", 1000))
    room = one_host.room()
    paths = ["/", "/wall", f"/desk/rooms/{room.code}"]
    paths += [
        f"/desk{path}" for path in ("", "/new/race", "/hall", "/kiosks", "/reports", "/names")
    ]
    for path in paths:
        english = one_host.http.get(path).text
        page = one_host.http.get(path, headers={"accept-language": f"xx,{code};q=0.8"}).text
        assert f'<html lang="{code}">' in page and "Message(" not in page + english
        assert "Trying again" in english and "Trying again" not in page
