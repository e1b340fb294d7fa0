"""A real host on a real port, in this process or in its own, and a client for its API."""

import http.client
import json
import os
import re
import socket
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from functools import cache

import httpx

from game.cli.host import palette
from game.engine.dealing import deal
from game.engine.marks import UNSHADED, symbol
from game.host import serving
from game.host.database.connection import Postgres, Sqlite
from game.host.parts import Host
from game.host.settings import HostSettings
from game.play.position import marks_in
from game.puzzles import puzzle_named
from game.storage.codec import encode
from game.storage.records import new_id
from tests.shared import ROOT
from tests.window.machine import PATIENCE, until

PROGRAM = (sys.executable, ROOT / "main.py")
KEY = "the key of the tests' desk"


@cache
def board(number=0, puzzle="doppelblock", size=5, level="easy"):
    return deal(puzzle_named(puzzle), size, level, f"host {number}")


def links(count=1):
    return [board(number).board.link() for number in range(count)]


def moves_of(dealt, millis=20_000):
    """They solve it, and the last comes at `millis`."""
    size = dealt.board.shape.size
    needed = marks_in(a & ~b for a, b in zip(dealt.solution, dealt.board.givens, strict=True))
    needed = [mark for mark in needed if mark.value != UNSHADED]
    return [
        [millis * number // len(needed), cell // size + 1, cell % size + 1, symbol(value)]
        for number, (cell, value) in enumerate(needed, 1)
    ]


def bearer(token):
    return {"authorization": f"Bearer {token}"}


class Client:
    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False, verify=False)

    def get(self, path, token=KEY, **more):
        return self.http.get(path, headers=bearer(token) | more.pop("headers", {}), **more)

    def post(self, path, token=KEY, /, **body):
        return self.http.post(path, headers=bearer(token) if token else {}, json=body)

    def room(self, kind="event", boards=1, **more):
        links_ = links(boards) if isinstance(boards, int) else boards
        made = self.post("/api/rooms", **{"kind": kind, "title": "A room", "boards": links_} | more)
        assert made.status_code == 201, made.text
        return RoomClient(self, made.json()["code"])

    def pair(self, name="Entrance"):
        code = self.post("/api/devices", name=name).json()["pairing"]
        return DeviceClient(self, self.post("/api/devices/pair", None, code=code).json()["token"])

    def sign_in(self):
        assert self.http.post("/desk", data={"key": KEY}).status_code == 303

    def press(self, path, **fields):
        """Sends one of the desk's forms."""
        token = re.search('name="form_token" value="(.*?)"', self.http.get("/desk").text)[1]
        return self.http.post(path, data={"form_token": token} | fields)


class RoomClient:
    def __init__(self, client, code):
        self.client = client
        self.code = code
        self.path = f"/api/rooms/{code}"
        self.address = f"{client.url}/?join={code}"

    def join(self, name):
        """Returns the token."""
        seated = self.client.post(f"{self.path}/players", None, name=name)
        assert seated.status_code == 201, seated.text
        return seated.json()["token"]

    def post(self, what, token=KEY, /, **body):
        return self.client.post(f"{self.path}/{what}", token, **body)

    def view(self, token=KEY):
        return self.client.get(self.path, token).json()

    def start(self):
        assert self.post("start").status_code == 200
        self.wait_until("running")

    def wait_until(self, state):
        until(lambda: self.view().get("state") == state, f"the room to be {state}")

    def finish(self, token, number=0, millis=20_000, **more):
        body = {"id": new_id(), "board": number, "moves": moves_of(board(number), millis)}
        return self.post("results", token, **body | more)

    def standings(self, token=KEY):
        return self.client.get(f"{self.path}/results", token).json()

    def player(self, name):
        return next(one["player"] for one in self.view()["players"] if one["name"] == name)

    def names(self):
        return [player["name"] for player in self.view()["players"]]

    def listen(self, token=KEY, **headers):
        return closing(Stream(self.client.url, f"{self.path}/events", bearer(token) | headers))


class DeviceClient:
    """Speaks as a kiosk would."""

    def __init__(self, client, token):
        self.client = client
        self.token = token
        self.mark = ""

    def sync(self, *records, after=0, **health):
        sent = [one if isinstance(one, dict) else json.loads(encode(one)) for one in records]
        until_ = new_id() if records else self.mark
        body = {"since": self.mark, "until": until_, "records": sent, "after": after}
        answer = self.client.post("/api/devices/sync", self.token, health=health, **body)
        assert answer.status_code == 200, answer.text
        self.mark = answer.json()["received"]
        return answer.json()


class Stream:
    def __init__(self, url, path, headers):
        address = httpx.URL(url)
        self._connection = http.client.HTTPConnection(address.host, address.port, timeout=PATIENCE)
        self._connection.request("GET", path, headers=headers)
        self.response = self._connection.getresponse()

    def __iter__(self):
        fields = {}
        for line in self.response:
            name, _, value = line.decode().strip().partition(": ")
            if value:
                fields[name] = json.loads(value) if name != "event" else value
            elif fields:
                yield fields
                fields = {}

    def next(self, name):
        return next(event for event in self if event["event"] == name)

    def close(self):
        self.response.close()
        self._connection.close()


def database_at(folder, url=None):
    return Postgres(url) if url else Sqlite(folder / "host.db")


@contextmanager
def in_this_process(folder, url=None, port=0, **settings):
    """So that a test can set its clock and its limits. The client's `host` is the host itself."""
    with (
        closing(database_at(folder, url)) as database,
        serving.listen("127.0.0.1", port) as socket_,
    ):
        database.upgrade()
        host = Host(HostSettings(KEY, palette(), **settings), database)
        host.names.screen_again()
        ready = threading.Event()
        server = serving.Server(host, ready.set)
        client = Client(f"http://127.0.0.1:{socket_.getsockname()[1]}")
        client.host = host
        thread = threading.Thread(target=server.run, args=([socket_],), daemon=True)
        thread.start()
        try:
            assert ready.wait(PATIENCE)
            yield client
        finally:
            client.http.close()
            server.should_exit = True
            thread.join(PATIENCE)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class HostProcess:
    """`doppelblock host`, which can be killed and started again on the same port."""

    def __init__(self, folder, *options, url=None, key=KEY, port=None, program=PROGRAM):
        port = port or free_port()
        self.log = folder / f"host-{port}.log"
        self.client = Client(f"http://127.0.0.1:{port}")
        words = ["host", "--port", port, "--data-dir", folder, *options]
        words += ["--database", url] if url else []
        self._command = [*program, *map(str, words)]
        self._env = os.environ | {"DOPPELBLOCK_HOST_KEY": key}
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.client.http.close()
        self.kill()

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(self._command, stdout=log, stderr=log, env=self._env)
        until(self._serves, "the host to start")

    def _serves(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return self.client.http.get("/healthz").status_code == 200
        except httpx.TransportError:
            return False

    def kill(self):
        self.process.kill()
        self.process.wait()
