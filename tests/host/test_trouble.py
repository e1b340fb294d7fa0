"""Real processes: killed, short of disk, without their database, and two on one."""

import random
import resource
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import takewhile

import httpx
import pytest

from game.app.policy import PERSONAL
from tests.host.devices import Device, run_until
from tests.host.hosting import HostProcess, RoomClient, board, links
from tests.host.postgres import postgres
from tests.shared import SOAK
from tests.window.machine import until

BOARDS = 4
YEAR = 365 * 86_400


class Venue:
    """Kiosks that save scores, racers that race, and a caller that notes what is acknowledged."""

    def __init__(self, stack, folder, client):
        def device(name, **how):
            return stack.enter_context(closing(Device(folder / name, **how)))

        self.client = client
        self.kiosks = [device(f"kiosk{n}", fast_by=-n * 9 * YEAR).pair(client) for n in range(2)]
        self.racers = [device(f"racer{n}", policy=PERSONAL, fast_by=n * YEAR) for n in range(2)]
        self.saved = []
        self.races = []
        self.acknowledged = []
        self._rng = random.Random(24)
        self._event = client.room()
        self._stopping = threading.Event()
        self._caller = threading.Thread(target=self._call)
        self._caller.start()
        stack.callback(self._stop_calling)

    def _call(self):
        """It never asks twice, so only the host's word stands behind what it notes."""
        while not self._stopping.wait(0.02):
            try:
                seated = self._event.post("players", None, name="Caller")
                if seated.status_code == 429:
                    made = self.client.post("/api/rooms", kind="event", boards=links()).json()
                    self._event = RoomClient(self.client, made.get("code", self._event.code))
                elif seated.is_success and self._event.finish(seated.json()["token"]).is_success:
                    self.acknowledged.append((self._event, seated.json()["name"]))
            except httpx.TransportError:
                pass

    def _stop_calling(self):
        self._stopping.set()
        self._caller.join()

    def begin_a_race(self):
        """Unless one is under way. The host must be up."""
        if self.races and not all(self._has_finished(racer) for racer in self.racers):
            return
        self.races.append(room := self.client.room("race", BOARDS))
        for number, racer in enumerate(self.racers):
            if racer.together.seat:
                racer.together.stand_up(racer.seat, racer.now)
            racer.join(room, f"Racer{number}")
        room.post("start")

    @staticmethod
    def _has_finished(racer):
        return all(racer.seat.time_of(number) is not None for number in range(BOARDS))

    def step(self, is_busy=True):
        if is_busy and self._rng.random() < 0.05:
            self.saved.append(self._rng.choice(self.kiosks).score("Ann").id)
        for racer in self.racers:
            if self._rng.random() < 0.03:
                racer.play_next()
        for device in (*self.kiosks, *self.racers):
            device.update()

    def play_for(self, seconds):
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self.step()
            time.sleep(0.005)

    def check_that_all_is_there_once(self):
        self._stop_calling()

        def is_settled():
            self.step(is_busy=False)
            is_sent = not any(racer.together.postbag.postings for racer in self.racers)
            has_all = {len(kiosk.names()) for kiosk in self.kiosks} == {len(self.saved)}
            return is_sent and has_all and all(map(self._has_finished, self.racers))

        run_until(is_settled, "every device to catch up")
        scores = self.client.get("/api/scores").json()
        assert self.saved and sorted(entry["id"] for entry in scores) == sorted(self.saved)
        for race in self.races:
            assert results_in(race) == {"Racer0": BOARDS, "Racer1": BOARDS}
        stored = {room: results_in(room) for room in {room for room, _name in self.acknowledged}}
        assert {stored[room][name] for room, name in self.acknowledged} == {1}


def results_in(room):
    """From its log, where one that was doubled would show."""
    with room.listen() as stream:
        history = takewhile(lambda event: "id" in event, stream)
        return Counter(event["data"]["name"] for event in history if event["event"] == "result")


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


def test_killing_the_host_at_random_loses_and_doubles_nothing(stack, tmp_path, database_url):
    host = stack.enter_context(HostProcess(tmp_path, url=database_url))
    venue = Venue(stack, tmp_path, host.client)
    rng = random.Random(200)
    for _kill in range(200 if SOAK else 3):
        venue.begin_a_race()
        killing = threading.Timer(rng.uniform(0.05, 1.2), host.kill)
        killing.start()
        while killing.is_alive():
            venue.play_for(0.02)
        venue.play_for(rng.uniform(0, 0.2))
        host.start()
    venue.check_that_all_is_there_once()
    assert "Traceback" not in host.log.read_text()


def test_the_host_and_its_devices_outlast_the_database_going_away(stack, tmp_path):
    cluster = stack.enter_context(postgres(durable=True))
    host = stack.enter_context(HostProcess(tmp_path, url=cluster.new_database()))
    venue = Venue(stack, tmp_path, host.client)
    for _crash in range(20 if SOAK else 1):
        venue.begin_a_race()
        venue.play_for(1)
        cluster.crash()
        answer = host.client.get(venue.races[-1].path)
        assert (answer.status_code, answer.json()["problem"]) == (503, "no-database")
        venue.play_for(1)
        cluster.start()
        until(lambda: host.client.get("/healthz").is_success, "the host to recover")
    venue.check_that_all_is_there_once()
    assert "Traceback" not in host.log.read_text()


def test_a_full_disk_acknowledges_nothing_and_loses_nothing(stack, tmp_path):
    host = stack.enter_context(HostProcess(tmp_path))
    venue = Venue(stack, tmp_path, host.client)
    room = host.client.room()
    ann = room.join("Ann")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    for _filling in range(20 if SOAK else 1):
        venue.begin_a_race()
        venue.play_for(1)
        resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (1, usual[1]))  # no write fits
        assert (room.finish(ann).status_code, room.standings()) == (503, [])
        venue.play_for(1)
        resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, usual)
    assert room.finish(ann).status_code == 201
    venue.check_that_all_is_there_once()


def test_a_race_is_one_race_across_two_processes(stack, tmp_path, cluster):
    url = cluster.new_database()
    with ThreadPoolExecutor() as pool:  # at once, so that both find no tables
        one, two = pool.map(stack.enter_context, [HostProcess(tmp_path, url=url) for _ in range(2)])
    here = one.client.room("race")
    there = RoomClient(two.client, here.code)
    sides = [here, there] * 10
    with ThreadPoolExecutor(10) as pool, here.listen() as near, there.listen() as far:
        tokens = list(pool.map(RoomClient.join, sides, (f"P{number}" for number in range(20))))
        there.post("start")
        assert near.next("start")["id"] == far.next("start")["id"]
        here.post("progress", tokens[1], board=0, written=board().solution)
        assert far.next("progress")["data"][0]["made"]
        sent = [(side, token) for token in tokens for side in (here, there)]
        statuses = pool.map(lambda pair: pair[0].finish(pair[1], id="x").status_code, sent)
        assert Counter(statuses) == {201: 20, 200: 20}
        heard = [[stream.next("result") for _ in tokens] for stream in (near, far)]
    assert heard[0] == heard[1] and len({event["data"]["name"] for event in heard[0]}) == 20
    assert here.standings() == there.standings() and there.view()["state"] == "over"
