"""The limits of a scores file. Writing checks the same ones, so what we export, we import."""

from game.storage.kinds import kind_of
from game.storage.records import BoardSeen, MatchHead, MatchMove, Record
from game.storage.trouble import BadFile
from game.text.messages import _

MOST_BYTES = 2_000_000_000
# Of the records that a running game holds in memory: players, settings, drafts and matches.
MOST_RESIDENT_BYTES = 8_000_000


def too_long() -> BadFile:
    return BadFile(_("it is over the limit of {most} MB", most=MOST_BYTES // 10**6))


class Meter:
    def __init__(self) -> None:
        self._resident = 0

    def count(self, record: Record, length: int) -> None:
        """Raises BadFile."""
        resident = kind_of(record).resident and not isinstance(record, BoardSeen)
        if resident or isinstance(record, MatchHead | MatchMove):
            self._resident += length
        if self._resident > MOST_RESIDENT_BYTES:
            raise BadFile(
                _(
                    "its players, drafts and unfinished rounds are over the limit of {most} MB",
                    most=MOST_RESIDENT_BYTES // 10**6,
                )
            )
