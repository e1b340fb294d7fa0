"""The operator's PIN. Each wrong try doubles the wait before the next."""

import math
from datetime import date

from game.app.venue import Venue
from game.config import PIN_LENGTHS
from game.text.messages import Message, _

_LONGEST_WAIT = 300
_CHOSEN = "pin"
_PUBLISHED = "published pin"
_RESET = "pin reset on"


class PinLock:
    """With the PIN of the settings file."""

    def __init__(self, pin: str) -> None:
        self._pin = pin
        self._wrong_tries = 0
        self._opens_at = -math.inf

    @property
    def has_pin(self) -> bool:
        return bool(self._pin)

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


class DevicePinLock(PinLock):
    """Where the settings file is published, the PIN is chosen on the device, and is in no export.

    Until one is, a PIN in the file serves. The device remembers it, so that taking it out of the
    file locks no operator out.
    """

    def __init__(self, venue: Venue, published: str, reset_on: date | None = None) -> None:
        """`reset_on` is today, if the file allows a new PIN today."""
        if published:
            venue.note(_PUBLISHED, published)
        super().__init__(venue.memo(_CHOSEN, "") or venue.memo(_PUBLISHED, ""))
        self._venue = venue
        self._reset_on = reset_on

    def awaits_reset(self) -> bool:
        """Once is enough: with no network, the device goes by the file that it last saw."""
        return bool(self._reset_on) and self._venue.memo(_RESET, "") != str(self._reset_on)

    def is_public(self) -> bool:
        return self._was_published(self._pin)

    def objection_to(self, pin: str) -> Message | None:
        if len(pin) not in PIN_LENGTHS:
            return _("A PIN has 4 to 8 digits.")
        if self._was_published(pin):
            return _("That one was published. Choose another.")
        return None

    def _was_published(self, pin: str) -> bool:
        return bool(pin) and pin == self._venue.memo(_PUBLISHED, "")

    def choose(self, pin: str) -> None:
        self._pin = pin
        self._venue.note(_CHOSEN, pin)
        if self._reset_on:
            self._venue.note(_RESET, str(self._reset_on))
