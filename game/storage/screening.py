"""Which names are refused, and keeping the entries that bear them out of every table."""

from collections.abc import Sequence
from functools import cache
from sqlite3 import Connection
from typing import NamedTuple

from game import __version__
from game.storage.apply import rows
from game.storage.changes import Change, HiddenName, Kept
from game.storage.records import Score

SCREENED = "screened by"


class NameFilter(NamedTuple):
    """Which names are refused, and hidden where they are already saved."""

    swearing: bool = False
    words: tuple[str, ...] = ()  # the venue's own
    names: tuple[str, ...] = ()  # hidden by the operator, each as `name_key` gives it

    def refuses(self, name: str) -> bool:
        if name_key(name) in self.names:
            return True
        if not (self.swearing or self.words):
            return False
        from game.names.swearing import holds_rude_word

        return holds_rude_word(name, self.words, self.swearing)

    @property
    def stamp(self) -> str:
        """Another version may know other words."""
        return repr((__version__, *self)) if any(self) else ""


def name_key(name: str) -> str:
    return name.strip().casefold()


def screening(db: Connection, names: NameFilter) -> list[Change]:
    """What would hide every entry that the filter refuses, and bring back all others."""
    refuses = cache(names.refuses)
    wrong = (one for one in rows(db, Score, "kind = 'Score'") if one.hidden != refuses(one.name))
    return [*(one._replace(hidden=not one.hidden) for one in wrong), Kept(SCREENED, names.stamp)]


def hiding(db: Connection, news: Sequence[Change]) -> list[Score]:
    """What would hide the entries whose names these changes hide."""
    names = {one.name for one in news if isinstance(one, HiddenName) and one.hidden}
    scores = rows(db, Score, "kind = 'Score'") if names else ()
    return [one._replace(hidden=True) for one in scores if name_key(one.name) in names]
