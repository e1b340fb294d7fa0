"""The host's rows: real processes, real connections and a real disk."""

import asyncio
import random
import resource
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from datetime import date, datetime, timedelta
from itertools import product
from statistics import median
from typing import NamedTuple

import httpx

from game.cli.host import palette
from game.host.database.connection import Sqlite
from game.host.keeping.merging import merging
from game.host.parts import Host
from game.host.rooms import events
from game.host.rooms.events import Plan
from game.host.settings import HostSettings
from game.host.tokens import hashed
from game.names.screening import NameFilter
from game.play.results import Result, Table
from game.puzzles.stored_deal import StoredDeal
from game.storage.records import Usage, new_id
from tests.bench import meters
from tests.bench.ageing import FEW, MANY
from tests.bench.crowd import Caller, Place, listen
from tests.bench.lab import ROOT, new_folder
from tests.bench.table import AtLeast, Row, Stated, Times, percentile
from tests.host.hosting import KEY, HostProcess, board, free_port, moves_of
from tests.host.postgres import postgres
from tests.window.machine import running, until

ROOMS = 50
SEATS = 40
TIMED_FINISHES = 500
PAUSE_SECONDS = 0.02  # between two of them
CALLERS = 16
BOARDS = [board(number, size=6) for number in range(3)]
MOVES = [moves_of(dealt) for dealt in BOARDS]


class Load(NamedTuple):
    latency: float  # milliseconds, p95
    rate: float  # results a second
    memory: float  # kilobytes a listener


def _result(number):
    return {"id": new_id(), "board": number, "moves": MOVES[number]}


async def _apply_load(places, pids, rate_path=None):
    """The rate is taken with nobody listening, as its baseline has nobody."""
    rate = await _rate(places, rate_path)
    before = sum(map(meters.memory_alone, pids))
    listeners = {place: await listen(place) for place in places}
    await asyncio.sleep(1)
    memory = 1000 * (sum(map(meters.memory_alone, pids)) - before) / len(places)
    delays = []
    with closing(Caller()) as caller:
        for place in random.Random(24).sample(places, TIMED_FINISHES):
            theirs = [listeners[one] for one in places if one.room == place.room]
            expected = theirs[0].results + 1
            began = time.perf_counter()
            await caller.post(place.port, f"{place.room}/results", place.token, _result(2))
            for listener in theirs:
                await listener.until_results(expected)
            delays.append(1000 * (max(one.heard_at for one in theirs) - began))
            await asyncio.sleep(PAUSE_SECONDS)
    await asyncio.sleep(1)
    assert sum(one.results for one in listeners.values()) == TIMED_FINISHES * SEATS
    for listener in listeners.values():
        listener.close()
    return Load(percentile(delays, 95), rate, memory)


async def _rate(places, path):
    waiting = [(place, number) for place in places for number in range(2)]
    random.Random(24).shuffle(waiting)

    async def call():
        with closing(Caller()) as caller:
            while waiting:
                place, number = waiting.pop()
                address = path or f"{place.room}/results"
                await caller.post(place.port, address, place.token, _result(number))

    count = len(waiting)
    began = time.perf_counter()
    await asyncio.gather(*(call() for _caller in range(CALLERS)))
    return count / (time.perf_counter() - began)


def _on_the_baseline(scratch):
    port = free_port()
    command = (sys.executable, "-m", "tests.bench.bare_host", port, new_folder(scratch) / "bare.db")

    def serves():
        try:
            return httpx.get(f"http://127.0.0.1:{port}/healthz", trust_env=False).is_success
        except httpx.TransportError:
            return False

    with running(*command, cwd=ROOT) as process:
        until(serves, "the baseline")
        places = [
            Place(port, f"/{room}", str(seat)) for room in range(ROOMS) for seat in range(SEATS)
        ]
        return asyncio.run(_apply_load(places, [process.pid], "/insert"))


def _on_hosts(scratch, count=1, url=None):
    with ExitStack() as stack:
        folder = new_folder(scratch)
        hosts = [stack.enter_context(HostProcess(folder, url=url)) for _host in range(count)]
        ports = [httpx.URL(host.client.url).port for host in hosts]
        links = [dealt.board.link() for dealt in BOARDS]
        rooms = [hosts[0].client.room("race", links) for _room in range(ROOMS)]
        places = [
            Place(ports[seat % count], room.path, room.join(f"Racer {seat}"))
            for room in rooms
            for seat in range(SEATS)
        ]
        for room in rooms:
            room.post("start")
        rooms[-1].wait_until("running")
        load = asyncio.run(_apply_load(places, [host.process.pid for host in hosts]))
        solved = sum(row["solved"] for room in rooms for row in room.standings())
        assert solved == 2 * len(places) + TIMED_FINISHES, "a result was lost or doubled"
        return load


def crowds(scratch):
    meters.require_linux()
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
    bare = _on_the_baseline(scratch)
    ours = _on_hosts(scratch)
    latency = "Host: a finish to the last listener, p95"
    rate = "Host: results verified and committed"
    yield Row(latency, ours.latency, "a bare broadcast", bare.latency, "ms", Times(3))
    yield Row(rate, ours.rate, "a bare insert", bare.rate, "a second", AtLeast(0.3))
    yield Row(
        "Host: memory for each listener",
        ours.memory,
        "a bare broadcast",
        bare.memory,
        "KB",
        Times(2),
    )
    with postgres(durable=True) as cluster:
        one, two = (_on_hosts(scratch, count, cluster.new_database()) for count in (1, 2))
    where = "two processes on PostgreSQL"
    yield Row(f"{latency}, {where}", two.latency, "one process", one.latency, "ms", Stated())
    yield Row(f"{rate}, {where}", two.rate, "one process", one.rate, "a second", Stated())


def _fill(folder, results):
    """Half are a year of three kiosks' entries, and half are in contests of 200 players."""
    rng = random.Random(results)
    with closing(Sqlite(folder / "host.db")) as database:
        database.upgrade()
        host = Host(HostSettings(KEY, palette()), database)
        now = datetime.now().astimezone()
        tables = [
            Table("doppelblock", size, level) for size in (5, 6) for level in ("easy", "hard")
        ]
        with merging(database, NameFilter()) as merge:
            for number in range(results // 2):
                when = now - timedelta(days=number % 365)
                millis = rng.randrange(20_000, 400_000)
                merge.add(
                    Result(
                        new_id(), rng.choice(tables), millis, when, "", name=f"Guest {number % 999}"
                    )
                )
            for day, hour, kiosk in product(range(365), range(10, 18), "abc"):
                usage = Usage(
                    kiosk, "", date.today() - timedelta(day), hour, "doppelblock", "classic"
                )
                merge.add(usage._replace(started=results // 10_000, finished=1), kiosk)
        boards = [StoredDeal.of(board(number)) for number in range(5)]
        for _room in range(results // 2 // 1000):
            room = host.open_room(Plan("event", "Contest", on_wall=False), boards, None)
            host.rooms.change(room.code, lambda room, now: _a_contest(room, rng))
    return room.code


def _a_contest(room, rng):
    players = range(room.last_event + 1, room.last_event + 201)
    joins = [events.Joined(player, f"Guest {player}", hashed(new_id())) for player in players]
    times = product(players, range(len(room.boards)))
    return joins + [
        events.Finished(player, new_id(), n, rng.randrange(10**5)) for player, n in times
    ]


@contextmanager
def _filled(scratch, results):
    code = _fill(folder := new_folder(scratch), results)
    with HostProcess(folder) as host:
        host.client.sign_in()
        yield host.client, code


def years(scratch):
    with _filled(scratch, MANY) as many, _filled(scratch, FEW) as few:
        pages = {
            "standings": "/api/rooms/{}/results",
            "the wall's tables": "/wall",
            "a contest's wall": "/desk/rooms/{}/wall",  # /wall is kept for the tables
            "a report of 30 days": "/desk/reports?days=30",
        }
        for name, path in pages.items():
            turns = [
                [_fetching(client, path.format(code)) for client, code in (many, few)]
                for _ in range(31)
            ]
            at_many, at_few = map(median, zip(*turns, strict=True))
            yield Row(
                f"Host: {name}, {MANY:,} results",
                at_many,
                f"{FEW:,} results",
                at_few,
                "ms",
                Times(2),
            )


def _fetching(client, path):
    began = time.perf_counter()
    assert client.get(path).status_code == 200
    return 1000 * (time.perf_counter() - began)
