"""The operator's PIN. Each wrong try doubles the wait before the next."""

import math

_LONGEST_WAIT = 300


class PinLock:
    def __init__(self, pin: str) -> None:
        self._pin = pin
        self._wrong_tries = 0
        self._opens_at = -math.inf

    def wait(self, now: float) -> int:
        """Whole seconds until another try is allowed."""
        return math.ceil(max(0, self._opens_at - now))

    def opens_with(self, digits: str, now: float) -> bool:
        if self.wait(now):
            return False
        if self._pin and digits == self._pin:
            self._wrong_tries = 0
            return True
        self._wrong_tries += 1
        self._opens_at = now + min(_LONGEST_WAIT, 2**self._wrong_tries)
        return False
