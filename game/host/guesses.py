"""Counting wrong codes and keys, by the address that they come from."""

import time
from threading import Lock

from game.host import problems
from game.host.problems import Refused

_WINDOW_SECONDS = 60
_MOST_ADDRESSES = 10_000
_MOST_KNOWN = 100_000


class Guesses:
    """The same mistake counts once, however many make it. What has been right there stays so."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._wrong: dict[str, dict[int, float]] = {}
        self._right: dict[tuple[str, str], None] = {}
        self._turn = Lock()

    def check(self, address: str, guess: str = "") -> None:
        """Raises Refused."""
        with self._turn:
            if (address, guess) not in self._right and len(self._recent(address)) >= self._most:
                raise Refused(problems.TOO_MANY_GUESSES)

    def note_wrong(self, address: str, guess: str) -> None:
        with self._turn:
            self._wrong[address] = self._recent(address) | {hash(guess): time.monotonic()}
            if len(self._wrong) > _MOST_ADDRESSES:
                del self._wrong[next(iter(self._wrong))]

    def note_right(self, address: str, guess: str) -> None:
        with self._turn:
            self._right[address, guess] = None
            if len(self._right) > _MOST_KNOWN:
                del self._right[next(iter(self._right))]

    def _recent(self, address: str) -> dict[int, float]:
        oldest = time.monotonic() - _WINDOW_SECONDS
        return {guess: at for guess, at in self._wrong.get(address, {}).items() if at > oldest}
