"""One open stream, and what waits to be sent on it."""

import asyncio

from game.host import limits


class Listener:
    __slots__ = ("_backlog", "_size", "_waking", "is_dropped", "last_event", "player")

    def __init__(self, player: int | None, last_event: int) -> None:
        self.player = player  # None for the key
        self.last_event = last_event  # that it has been given
        self.is_dropped = False
        self._backlog: list[bytes] = []
        self._size = 0
        self._waking: asyncio.Future[None] | None = None

    def give(self, data: bytes) -> None:
        """Never waits. One that has fallen too far behind is dropped, and resumes by itself."""
        self._size += len(data)
        if self._size > limits.BACKLOG_BYTES or self.is_dropped:
            self._backlog.clear()
            self.is_dropped = True
        else:
            self._backlog.append(data)
        self._wake()

    def drop(self) -> None:
        """After whatever it has been given."""
        self.is_dropped = True
        self._wake()

    async def take(self) -> bytes:
        """Empty once it has been dropped."""
        if not (self._backlog or self.is_dropped):
            self._waking = asyncio.get_running_loop().create_future()
            await self._waking
        data = b"".join(self._backlog)
        self._backlog.clear()
        self._size = 0
        return data

    def _wake(self) -> None:
        if self._waking and not self._waking.done():
            self._waking.set_result(None)
