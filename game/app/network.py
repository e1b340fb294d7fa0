"""What a platform offers for reaching a host. Nothing here ever waits."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

MOST_UNREAD = 8_000_000  # characters


class RoomAddress(NamedTuple):
    host: str  # empty for the usual one
    code: str


class Request(NamedTuple):
    url: str
    headers: dict[str, str]
    body: str | None  # with one it is a POST
    patience: float  # seconds of silence, after which it is given up


class Exchange:
    """A request under way. The platform fills it in, perhaps from another thread."""

    def __init__(self) -> None:
        self.status = 0  # until the host answers
        self.is_over = False
        self.on_cancel: Callable[[], object] = lambda: None
        self._pieces: deque[str] = deque()
        self._unread = 0

    def add(self, text: str) -> None:
        self._pieces.append(text)
        self._unread += len(text)
        if self._unread > MOST_UNREAD:
            self.status = 0
            self.cancel()

    def take(self) -> str:
        """What has come since the last time."""
        self._unread = 0
        return "".join(self._pieces.popleft() for _piece in range(len(self._pieces)))

    def done(self) -> bool:
        return self.is_over

    def cancel(self) -> None:
        self.is_over = True
        self.on_cancel()


Network: TypeAlias = Callable[[Request], Exchange]  # it follows no redirect


def no_network(request: Request) -> Exchange:
    exchange = Exchange()
    exchange.cancel()
    return exchange


class Outside(NamedTuple):
    network: Network = no_network
    free_bytes: Callable[[], int | None] = lambda: None  # where the data folder is; it may block
