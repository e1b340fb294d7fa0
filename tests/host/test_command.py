"""`host`, `pair`, `--join` and `service --host`, as an operator types them."""

import re
import signal
import stat
import sys
import threading
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from game.app.network import RoomAddress
from game.app.together.addresses import room_in
from game.host.database.tables import metadata
from game.host.serving import lan_addresses
from tests.host.hosting import (
    HostProcess,
    RoomClient,
    database_at,
    free_port,
    in_this_process,
    links,
)
from tests.shared import ROOT
from tests.storage.making import score
from tests.window.machine import PATIENCE, need, output, until


def test_the_first_start_makes_a_private_key_prints_it_once_and_stays_on_this_machine(tmp_path):
    with HostProcess(tmp_path, key="") as host:
        until(lambda: "Ctrl+C" in host.log.read_text(), "the banner")
        key = (tmp_path / "host.key").read_text().strip()
        banner = host.log.read_text()
        assert len(key) >= 20 and key in banner and f"{host.client.url}/desk" in banner
        assert "start it with --lan" in banner
        modes = {stat.S_IMODE(path.stat().st_mode) for path in tmp_path.glob("host.*")}
        assert modes == {0o600}
        listening = f"0100007F:{int(host.client.url.rpartition(':')[2]):04X} 00000000:0000 0A"
        assert listening in Path("/proc/net/tcp").read_text()
        room = RoomClient(
            host.client,
            host.client.post("/api/rooms", key, kind="set", boards=links()).json()["code"],
        )
        token = room.join("Ann")
        with room.listen(token) as stream:
            stream.next("room")
            host.process.send_signal(signal.SIGTERM)
            assert host.process.wait(PATIENCE) == 0
        host.start()
        assert room.view(key)["players"][0]["name"] == "Ann"
        until(lambda: host.log.read_text().count("Ctrl+C") == 2, "the second banner")
    log = host.log.read_text()
    assert (log.count(key), token in log, "Traceback" in log) == (1, False, False)


def test_an_address_for_phones_is_printed_as_a_code_and_given_to_rooms(tmp_path):
    with HostProcess(tmp_path, "--address", "https://games.example.org/") as host:
        made = host.client.post("/api/rooms", kind="set", boards=links()).json()
        assert made["join"] == f"https://games.example.org/?join={made['code']}"
        assert host.client.http.get("/healthz", headers={"host": "games.example.org"}).is_success
        until(lambda: "Ctrl+C" in host.log.read_text(), "the banner")
    assert "█" in host.log.read_text() and not (tmp_path / "host.key").exists()


def test_lan_gives_this_machines_addresses_and_never_its_loopback(monkeypatch):
    def adapter(name, *ips):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])

    found = [adapter("lo", "127.0.0.1"), adapter("docker0", "172.17.0.1")]
    found += [adapter("eth0", "169.254.3.4", ("fe80::1", 0, 2)), adapter("wlan0", "192.168.1.20")]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    assert lan_addresses() == ["192.168.1.20", "169.254.3.4", "172.17.0.1"]


def test_with_no_site_it_serves_the_rest_and_says_how_to_add_one(one_host):
    page = one_host.http.get("/?join=k7m4qx").text
    assert (
        f"--join &#34;{one_host.url}/?join=K7M4QX" in page.replace('"', "&#34;")
        and "--site" in page
    )


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (["--port", "70000"], 2, "above 65535"),
        (["--lan", "--bind", "::"], 2, "not allowed with"),
        (["--database", "mysql://me:secret@db"], 2, "postgresql://"),
        (["--address", "games.example.org"], 2, "https://games.example.org"),
        (["--site", "."], 2, "make web"),
        (["--backup", "copy.db"], 2, "no host keeps its data"),
        (["--restore", __file__], 2, "not a whole backup"),
    ],
)
def test_a_bad_option_gets_one_line(cli, tmp_path, words, status, cause):
    complaint = cli("host", "--data-dir", tmp_path, *words).complaint(status)
    assert cause in complaint and "secret" not in complaint


def test_a_machines_fault_gets_one_line_with_what_to_try(cli, tmp_path, one_host, monkeypatch):
    def complaint(*words):
        return cli("host", "--data-dir", tmp_path / "other", *words).complaint(1)

    assert "--port" in complaint("--port", one_host.url.rpartition(":")[2])
    away = complaint("--port", 0, "--database", f"postgresql://me:secret@127.0.0.1:{free_port()}/x")
    assert "that it runs" in away and "secret" not in away
    (tmp_path / "other" / "host.db").write_text("not a database at all" * 100)
    assert "host.db" in complaint("--port", 0)
    monkeypatch.setattr("game.cli.host.find_spec", lambda name: None)
    assert "doppelblock[host]" in complaint()


def test_the_migrations_make_the_tables_and_a_later_versions_are_left_alone(
    cli, tmp_path, database_url
):
    with closing(database_at(tmp_path, database_url)) as database:
        database.upgrade()
        with database.writing() as connection:
            assert compare_metadata(MigrationContext.configure(connection), metadata) == []
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'later'")
    options = ["--database", database_url] if database_url else []
    assert "newer version" in cli("host", "--port", 0, "--data-dir", tmp_path, *options).complaint(
        1
    )


@pytest.mark.parametrize("into", ["sqlite", "postgresql"])
def test_a_backup_made_during_play_restores_whole(
    cli, client, tmp_path, database_url, cluster, into
):
    room = client.room(boards=2)
    kiosk = client.pair()
    kiosk.sync(score("Bo", 1000))
    ann = room.join("Ann")
    room.finish(ann)
    busy = threading.Thread(target=lambda: [room.finish(room.join("Cy")) for _ in range(40)])
    busy.start()
    source = ["--database", database_url] if database_url else []
    assert (
        cli("host", "--data-dir", tmp_path, *source, "--backup", tmp_path / "copy.db").status == 0
    )
    busy.join()
    url = cluster.new_database() if into == "postgresql" else None
    restoring = ["host", "--data-dir", tmp_path / "new", "--restore", tmp_path / "copy.db"]
    restoring += ["--database", url] if url else []
    assert cli(*restoring).status == 0
    assert "would be lost" in cli(*restoring).complaint()
    with in_this_process(tmp_path / "new", url) as restored:
        room = RoomClient(restored, room.code)
        assert room.finish(ann, 1).status_code == 201
        assert (room.standings()[0]["name"], room.standings()[0]["solved"]) == ("Ann", 2)
        assert restored.post("/api/devices/sync", kiosk.token).json()["records"][0]["name"] == "Bo"


def test_pair_names_what_is_wrong(cli, one_host, tmp_path):
    def pair(*words):
        return cli("pair", *words, "--data-dir", tmp_path / "kiosk")

    assert "needs an ADDRESS and a CODE" in pair(one_host.url).complaint()
    assert "8 characters" in pair(one_host.url, "ABC").complaint()
    assert "ADDRESS" in pair("ftp://x", "ABCD2345").complaint()
    assert "wrong, used or too old" in pair(one_host.url, "ABCD2345").complaint()
    assert "does not answer" in pair(f"127.0.0.1:{free_port()}", "ABCD2345").complaint(1)
    code = one_host.post("/api/devices", name="Hall").json()["pairing"].lower()
    assert pair(f"{one_host.url}/desk", code[:4], code[4:]).status == 0


@pytest.mark.parametrize(
    ("text", "host"),
    [
        ("http://192.0.2.10:8765/?join=K7M4QX", "http://192.0.2.10:8765"),
        (" HTTPS://Games.example.org/?x=1&join=k7m4qx#top\n", "https://games.example.org"),
        ("192.0.2.10/k7m 4qx", "http://192.0.2.10:8765"),
        ("pi.local/K7M4QX/", "http://pi.local:8765"),
        ("games.example.org/K7M4QX", "https://games.example.org"),
        ("[::1]:80/K7M4QX", "http://[::1]:80"),
        ("k7m-4qx", ""),
    ],
)
def test_a_rooms_address_is_read_as_people_write_it(text, host):
    assert room_in(text) == RoomAddress(host, "K7M4QX")


@pytest.mark.parametrize("text", ["", "K7M4Q0", "http://host", "a@b/K7M4QX", "x:99999/K7M4QX"])
def test_join_refuses_what_is_no_rooms_address(cli, text):
    assert "--join" in cli("--join", text).complaint()


def test_service_installs_a_unit_that_systemd_accepts_and_takes_it_back(cli, tmp_path):
    need("systemd-analyze")
    assert (
        cli("service", "--host", "--lan", "--port", 80, "--install", "--root", tmp_path).status == 0
    )
    unit = tmp_path / "etc/systemd/system/doppelblock-host.service"
    assert re.search(r"^ExecStart=.* host --port 80 --lan$", unit.read_text(), re.MULTILINE)
    assert (unit.parent / "multi-user.target.wants" / unit.name).resolve() == unit
    output("systemd-analyze", "verify", unit)
    cli("service", "--host", "--uninstall", "--root", tmp_path)
    assert list(tmp_path.rglob("*.service")) == []
    assert (
        "password" in cli("service", "--host", "--database", "postgresql://me:pw@db/x").complaint()
    )
    assert "goes with --host" in cli("service", "--lan").complaint()


def test_the_game_imports_nothing_of_the_hosts():
    script = "import sys, game.platforms.desktop.launch, game.ui.scenes.router, game.cli.pair"
    loaded = (
        output(sys.executable, "-c", f"{script}; print(*sys.modules)", cwd=ROOT).decode().split()
    )
    assert "game.app.together.pairing" in loaded
    assert [
        name for name in loaded if name.startswith(("game.host", "fastapi", "sqlalchemy"))
    ] == []
