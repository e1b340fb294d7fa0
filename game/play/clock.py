"""Real time: it counts through suspend, and setting the wall clock does not move it."""

from datetime import date, datetime
from typing import NamedTuple

# Without a boot id, two readings share a boot if both clocks agree on the time between them.
_AGREEMENT_SECONDS = 5.0


class Now(NamedTuple):
    steady: float  # seconds since some moment of this boot
    wall: float  # seconds since 1970, as far as the machine knows
    boot: str = ""

    @property
    def local(self) -> datetime:
        return datetime.fromtimestamp(self.wall).astimezone()

    @property
    def today(self) -> date:
        return date.fromtimestamp(self.wall)

    def same_boot_as(self, earlier: "Now") -> bool:
        passed = self.steady - earlier.steady
        if self.boot and earlier.boot:
            return self.boot == earlier.boot and passed >= 0
        return passed >= 0 and abs(self.wall - earlier.wall - passed) < _AGREEMENT_SECONDS


class MatchClock(NamedTuple):
    """A clock, as what it showed at some moment."""

    seconds: float
    read_at: Now
    bridged: bool = False  # only the wall clock could measure some of it, and that can be set
    stopped: bool = False  # for a break

    def millis(self, now: Now) -> int:
        return round(1000 * self.read(now).seconds)

    def read(self, now: Now) -> "MatchClock":
        passed = 0 if self.stopped else max(0.0, now.steady - self.read_at.steady)
        return MatchClock(self.seconds + passed, now, self.bridged, self.stopped)

    def read_after_absence(self, now: Now) -> "MatchClock":
        """For a clock that was stored: the machine may have been restarted since."""
        if self.stopped or now.same_boot_as(self.read_at):
            return self.read(now)
        passed = max(0.0, now.wall - self.read_at.wall)
        return MatchClock(self.seconds + passed, now, bridged=True)
