"""What the host does unasked. Each chore goes on through any failure of the database."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from threading import Event, Thread

from game.host import clock
from game.host.clock import DAY, SECOND
from game.host.database.connection import CHANNEL, FAILURES, Postgres, cause_of
from game.host.keeping import numbers
from game.host.keeping.rooms import Changed
from game.host.parts import Host
from game.host.problems import Refused

_POSITIONS_SECONDS = 0.25
_LOOK_SECONDS = 1.0
_EXPIRY_SECONDS = 600

_log = logging.getLogger("doppelblock")


@asynccontextmanager
async def running(host: Host) -> AsyncIterator[None]:
    loop = asyncio.get_running_loop()
    chores = _Chores(host)
    stopping = Event()

    def pass_on(changed: Changed) -> None:
        host.meters.count(changed)
        loop.call_soon_threadsafe(host.hub.take, changed)

    def nudge(code: str) -> None:
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(host.hub.nudge, code)

    host.rooms.on_change = pass_on
    if isinstance(host.database, Postgres):
        Thread(target=_listen, args=(host.database, nudge, stopping), daemon=True).start()
    each = (chores.write_positions, chores.keep_time, chores.look_again, chores.expire)
    tasks = [asyncio.create_task(_for_ever(chore)) for chore in each]
    try:
        yield
    finally:
        stopping.set()
        for task in tasks:
            task.cancel()


async def _for_ever(chore: Callable[[], Awaitable[float]]) -> None:
    """A chore returns the seconds until it is next due."""
    last_cause = ""
    while True:
        pause = _LOOK_SECONDS
        try:
            pause = await chore()
            last_cause = ""
        except FAILURES as error:
            if last_cause != (last_cause := cause_of(error)):
                _log.warning("the database failed: %s", last_cause)
        except Exception:
            _log.exception("a chore failed")
        await asyncio.sleep(pause)


class _Chores:
    def __init__(self, host: Host) -> None:
        self._host = host

    async def write_positions(self) -> float:
        if self._host.positions.are_waiting:
            for code in await asyncio.to_thread(self._host.positions.write):
                self._host.hub.nudge(code)
        return _POSITIONS_SECONDS

    async def keep_time(self) -> float:
        """It looks more often than any countdown is long, and so is on time for each."""
        rooms = self._host.rooms
        for code, due_at in (await asyncio.to_thread(rooms.next_due)).items():
            if (wait := (due_at - clock.now()) / SECOND) > 0:
                return min(wait, _LOOK_SECONDS)
            with suppress(Refused):  # it has just been deleted
                await asyncio.to_thread(rooms.change, code, lambda room, now: [])
        return _LOOK_SECONDS

    async def look_again(self) -> float:
        if self._host.hub.count:
            self._host.hub.compare(await asyncio.to_thread(self._host.positions.heads))
        return _LOOK_SECONDS

    async def expire(self) -> float:
        await asyncio.to_thread(delete_unused_rooms, self._host)
        return _EXPIRY_SECONDS


def delete_unused_rooms(host: Host) -> None:
    with host.database.reading() as connection:
        days = numbers.read(connection, numbers.KEEP_DAYS)
    for code in host.rooms.unused_since(clock.now() - days * DAY) if days else ():
        host.rooms.delete(code)


def _listen(database: Postgres, nudge: Callable[[str], None], stopping: Event) -> None:
    import psycopg

    while not stopping.is_set():
        try:
            with database.connect() as connection:
                connection.autocommit = True
                connection.execute(f"LISTEN {CHANNEL}")
                while not stopping.is_set():
                    for notice in connection.notifies(timeout=_LOOK_SECONDS):
                        sender, code = notice.payload.split()
                        if sender != database.id:
                            nudge(code)
        except (psycopg.Error, ValueError):
            stopping.wait(_LOOK_SECONDS)
