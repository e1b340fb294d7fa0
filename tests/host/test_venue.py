"""Paired devices, the venue's tables and the reports, as the host keeps them."""

import csv
import io
import json
import random
from datetime import date, datetime, timedelta

from game.config import Config
from game.host import clock, limits
from game.host.chores import delete_unused_rooms
from game.host.clock import DAY, MINUTE
from game.play.results import rush_table
from game.storage.codec import encode
from game.storage.records import Deletion, NameVerdict, Player, Usage
from game.storage.trouble import FULL
from game.text.languages import language_of
from game.text.messages import say
from tests.host.hosting import in_this_process
from tests.storage.making import result, score


def names(client):
    return [entry["name"] for entry in client.get("/api/scores").json()]


def test_a_pairing_code_serves_once_and_not_for_long(client, later):
    first, second = (client.post("/api/devices", name="Hall").json()["pairing"] for _ in range(2))
    statuses = [
        client.post("/api/devices/pair", None, code=first.lower()).status_code for _ in range(2)
    ]
    later(limits.PAIRING_MINUTES * MINUTE + 1)
    assert [*statuses, client.post("/api/devices/pair", None, code=second).status_code] == [
        201,
        404,
        404,
    ]


def test_an_unpaired_device_is_refused_and_its_scores_stay(client):
    kiosk = client.pair()
    kiosk.sync(score("Ann", 1000))
    client.sign_in()
    client.press("/desk/kiosks/unpair", device=client.host.devices.all()[0].id)
    assert (client.post("/api/devices/sync", kiosk.token).status_code, names(client)) == (
        401,
        ["Ann"],
    )


def test_records_merge_to_the_same_tables_in_any_order(client):
    kiosks = [client.pair(), client.pair()]
    for seed in range(6):
        ann, bo, gone = (score(f"{name}{seed}", 1000 * seed + n) for n, name in enumerate("ABC", 1))
        records = [
            ann,
            bo,
            bo._replace(name=f"D{seed}", named_at=5),
            gone,
            Deletion("entry", gone.id),
        ]
        records += [
            score(f"E{seed}", 1),
            NameVerdict(f"e{seed}", True, 2),
            NameVerdict(f"e{seed}", False, 1),
        ]
        rng = random.Random(seed)
        for record in rng.sample(records * 2, 2 * len(records)):
            rng.choice(kiosks).sync(record)
    assert names(client) == [f"{name}{seed}" for seed in range(6) for name in "AD"]


def test_only_sound_entries_are_taken_and_passed_on_with_nothing_of_their_player(client):
    kiosk = client.pair()
    ann = score("Ann", 5000)
    nonsense = [
        {"record": "result"},
        {"record": 7},
        json.loads(encode(ann)) | {"id": "\x00", "name": "\x00"},
    ]
    others = [
        result(1),
        Player("p", "Zoe"),
        score("FUCK", 2),
        score("X", 3, table=rush_table("chess")),
    ]
    kiosk.sync(*others, *nonsense, ann, NameVerdict("\x00", True), Deletion("player", "p"))
    sent = [one for one in client.pair().sync()["records"] if one["record"] != "name verdict"]
    assert sent == [json.loads(encode(ann._replace(player=None)))]


def test_a_batch_that_does_not_follow_on_is_not_taken(client):
    kiosk = client.pair()
    kiosk.sync(score("Ann", 1000))
    mark = kiosk.mark
    kiosk.mark = "a later one, from before a restore"
    assert (kiosk.sync(score("Bo", 2000))["received"], names(client)) == (mark, ["Ann"])


def test_a_hidden_name_goes_from_tables_rooms_wall_and_devices_and_can_come_back(client):
    kiosk = client.pair()
    last = kiosk.sync(score("Nasty", 1000), score("Ann", 2000))["last"]
    room = client.room()
    room.finish(room.join("nasty"))
    number = f"#{room.player('nasty')}"
    client.sign_in()
    client.press("/desk/names/hide", name="NASTY")
    assert (names(client), room.names()) == (["Ann"], [number])
    assert "nasty" not in client.http.get("/wall").text.lower()
    with room.listen() as stream:
        assert stream.next("result")["data"]["name"] == number
    assert room.post("players", None, name="Nasty").status_code == 422
    assert [(one["name"], one["hidden"]) for one in kiosk.sync(after=last)["records"]] == [
        ("nasty", True)
    ]
    client.press("/desk/names/show", name="nasty")
    assert names(client) == ["Nasty", "Ann"]


def test_new_blocked_words_apply_to_old_entries_at_the_next_start(tmp_path, database_url):
    with in_this_process(tmp_path, database_url) as client:
        client.pair().sync(score("Rival", 1000), score("Ann", 2000))
    for words, shown in [(("rival",), ["Ann"]), ((), ["Rival", "Ann"])]:
        with in_this_process(tmp_path, database_url, config=Config(blocked_words=words)) as client:
            assert names(client) == shown


def test_erasing_a_name_leaves_it_nowhere_in_the_files(one_host, tmp_path):
    kiosk = one_host.pair()
    entry = score("Zuleika", 1000)
    kiosk.sync(entry)
    room = one_host.room("set")
    room.finish(room.join("Zuleika"))
    one_host.sign_in()
    one_host.press("/desk/names/erase", name="zuleika")
    assert (names(one_host), room.names()) == ([], [])
    assert kiosk.sync(entry)["records"] == [json.loads(encode(Deletion("entry", entry.id)))]
    assert [path for path in tmp_path.glob("host.db*") if b"uleika" in path.read_bytes()] == []


def report_of(client):
    client.sign_in()
    rows = csv.DictReader(
        io.StringIO(client.http.get("/desk/reports.csv").content.decode("utf-8-sig"))
    )
    return [tuple(row.values()) for row in rows]


def test_the_report_counts_each_play_once_by_day_and_hour(client):
    now = datetime.now()
    yesterday = now.date() - timedelta(1)
    usage = Usage("d", "launch", yesterday, 14, "doppelblock", "classic", 3, 1)
    kiosk = client.pair()
    for record in (
        usage,
        usage._replace(started=5, finished=2),
        usage,
        usage._replace(mode="room"),
    ):
        kiosk.sync(record)
    room = client.room()
    room.finish(room.join("Ann"))
    client.host.rooms.delete(room.code)
    on_the_kiosk, in_rooms = report_of(client)
    assert on_the_kiosk == (str(yesterday), "14", "Entrance", "8", "3", "0", "0")
    assert in_rooms[2:] == ("", "0", "0", "1", "1")


def test_a_kiosk_with_a_wrong_clock_is_flagged_and_counted_on_the_right_day(client):
    long_ago = datetime(2001, 1, 1, 12, 30)
    usage = Usage("d", "launch", date(2001, 1, 1), 12, "doppelblock", "classic", 3, 1)
    client.pair().sync(usage, clock=clock.moment_of(long_ago))
    assert [row[0] for row in report_of(client)] == [str(date.today())]
    assert "Its clock differs" in client.http.get("/desk/kiosks").text


def test_the_desk_says_when_a_kiosk_is_down_or_in_trouble(client, later):
    kiosk = client.pair()
    client.sign_in()
    kiosk.sync(version="3.0", clock=clock.now(), last_round=5 * MINUTE, free_bytes=10**10)
    page = client.http.get("/desk/kiosks").text
    assert ">Up<" in page and "5 minutes ago" in page and "needs a look" not in page
    later(3 * MINUTE)
    assert ">Down<" in client.http.get("/desk/kiosks").text
    assert "1 needs a look" in client.http.get("/desk").text
    kiosk.sync(trouble=FULL.template, free_bytes=0)
    page = client.http.get("/desk/kiosks?language=de").text
    assert say(FULL, language_of("de")) in page


def test_a_room_is_kept_until_the_operator_sets_a_time(client, later):
    old, ahead = client.room("set"), client.room(opens="2999-01-01T00:00:00")
    later(400 * DAY)
    fresh = client.room("set")
    delete_unused_rooms(client.host)
    assert client.host.rooms.count() == 3
    client.sign_in()
    client.press("/desk/keep", days=30)
    delete_unused_rooms(client.host)
    assert [client.get(room.path).status_code for room in (old, ahead, fresh)] == [404, 200, 200]
