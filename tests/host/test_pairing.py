"""Real data folders, paired with a real host."""

import json
import shutil
from contextlib import ExitStack, closing

import pytest

from game.app.network import Outside
from game.app.policy import PERSONAL
from game.cli import main
from game.host.database.backup import back_up, restore
from game.host.keeping.plays import report
from tests.host.devices import Device, run_until
from tests.host.hosting import database_at, free_port, in_this_process
from tests.storage.making import score

WEEK = 7 * 86_400


@pytest.fixture
def device(tmp_path):
    with ExitStack() as stack:
        yield lambda name, **how: stack.enter_context(
            closing(Device(tmp_path / name, pace=50, **how))
        )


def venue_names(client):
    return sorted(entry["name"] for entry in client.get("/api/scores").json())


def by_id(entries):
    """Equal times rank in the order in which they came, which differs from place to place."""
    return {entry["id"]: entry | {"rank": None} for entry in entries}


def test_three_kiosks_share_one_table_with_what_each_had_before(client, device, capsys):
    kiosks = [device(name) for name in "abc"]
    kiosks[0].store.write(*(score(f"Old{number:03}", 1000 + number) for number in range(450)))
    for kiosk, name in zip(kiosks, ("Ann", "Bo", "Cy"), strict=True):
        kiosk.pair(client).score(name)
    run_until(lambda: {len(kiosk.names()) for kiosk in kiosks} == {453}, "the tables", *kiosks)
    capsys.readouterr()
    main(["scores", "--json", "--data-dir", str(kiosks[2].folder)])
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert by_id(printed) == by_id(client.get("/api/scores").json())


def test_hiding_and_deleting_reach_every_kiosk_from_the_desk_or_from_another(one_host, device):
    one, two = (device(name).pair(one_host) for name in "ab")
    entries = [one.score(name) for name in ("Ann", "Bo", "Cy", "Di")]
    run_until(lambda: len(two.names()) == 4, "the entries", one, two)
    one_host.sign_in()
    one_host.press("/desk/names/hide", name="Ann")
    one_host.press("/desk/hall/delete", entry=entries[1].id)
    two.core.hall.hide("Cy", True, two.now)
    run_until(lambda: one.names() == two.names() == ["Di"], "the names to go", one, two)
    assert venue_names(one_host) == ["Di"]


def test_a_players_own_device_shares_entries_alone_and_keeps_them_its_players(one_host, device):
    own, kiosk = device("own", policy=PERSONAL).pair(one_host), device("kiosk").pair(one_host)
    entry = own.score("Ann")
    kiosk.score("Bo")
    run_until(lambda: own.names() == kiosk.names() == ["Ann", "Bo"], "the entries", own, kiosk)
    players = [one.core.hall.entry(entry.id).result().player for one in (own, kiosk)]
    assert players == [own.core.player.id, None]


def test_the_outbox_outlasts_a_week_and_restarts_with_no_host(tmp_path, device):
    port = free_port()
    kiosk = device("kiosk")
    with in_this_process(tmp_path, port=port) as client:
        kiosk.pair(client)
    for day in range(7):
        kiosk.fast_by = day * 86_400 - WEEK
        kiosk.score(f"Day{day}")
        run_until(lambda: kiosk.together.pair.trouble, "it to notice", kiosk)
        kiosk.close()
        kiosk.open()
    kiosk.fast_by = 0
    with in_this_process(tmp_path, port=port) as client:
        run_until(lambda: len(venue_names(client)) == 7, "the week's entries", kiosk)
        assert report(client.host.database, kiosk.now.today, 10).total.finished == 7


def test_a_kiosk_whose_folder_is_put_back_still_sends_all_that_is_new(one_host, device, tmp_path):
    kiosk = device("kiosk").pair(one_host)
    kiosk.close()
    shutil.copytree(kiosk.folder, tmp_path / "copy")
    kiosk.open()
    kiosk.score("Ann")
    run_until(lambda: venue_names(one_host) == ["Ann"], "the first entry", kiosk)
    kiosk.close()
    shutil.copytree(tmp_path / "copy", kiosk.folder, dirs_exist_ok=True)
    kiosk.open()
    kiosk.score("Bo")
    run_until(lambda: venue_names(one_host) == kiosk.names() == ["Ann", "Bo"], "both", kiosk)


def test_kiosks_give_a_restored_host_all_that_came_after_its_backup(tmp_path, device):
    port = free_port()
    one, two = device("a"), device("b")
    with in_this_process(tmp_path, port=port) as client:
        two.pair(client)
        one.pair(client).score("Ann")
        run_until(lambda: two.names() == ["Ann"], "the first entry", one, two)
        back_up(client.host.database, tmp_path / "backup.db")
        one.score("Bo")
        run_until(lambda: len(two.names()) == 2, "the second", one, two)
    (fresh := tmp_path / "fresh").mkdir()
    with closing(database_at(fresh)) as database:
        database.upgrade()
        restore(tmp_path / "backup.db", database)
    with in_this_process(fresh, port=port) as client:
        one.score("Cy")
        run_until(
            lambda: venue_names(client) == two.names() == ["Ann", "Bo", "Cy"], "all", one, two
        )


def test_a_device_contacts_nothing_unless_it_is_paired(one_host, device):
    kiosk = device("kiosk").pair(one_host)
    assert main(["pair", "--forget", "--data-dir", str(kiosk.folder)]) == 0
    asked = []
    for one in (kiosk, device("new")):
        one.core.outside = Outside(asked.append)
        one.core._together = None
        one.score("Ann")
        for hour in range(5):
            one.core.update(one.now._replace(steady=one.now.steady + 3600 * hour))
    assert asked == []


def test_no_export_holds_a_token(one_host, device, tmp_path):
    own = device("own", policy=PERSONAL).pair(one_host)
    own.join(one_host.room(boards=2), "Ann")
    run_until(lambda: own.seat.open_boards() and own.together.pair.pairing.host, "the room", own)
    own.play_next()
    own.seat.begin(own.seat.match_for(1).result(), own.now)
    text = own.core.transfer().export(tmp_path / "scores.json").result().file.read_text()
    assert own.seat.line.ticket.code in text
    assert own.seat.line.ticket.token not in text and own.together.pair.pairing.token not in text
