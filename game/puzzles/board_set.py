"""A set: a title, and some boards to be played in order."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.board import Deal
from game.engine.dealing import digest
from game.puzzles.stored_deal import StoredDeal
from game.text.messages import Wording


class BoardSet(NamedTuple):
    title: Wording = ""  # a plain string, where a player typed it
    boards: tuple[StoredDeal, ...] = ()  # each with its own level, and no two alike

    @property
    def id(self) -> str:
        """The same on every device."""
        words = [str(self.title), *(board.link for board in self.boards)]
        return f"{digest(' '.join(words)):08x}"

    @property
    def deals(self) -> list[Deal]:
        """Raises one of MALFORMED."""
        return [board.deal for board in self.boards]

    def index_of(self, link: str) -> int | None:
        return next((index for index, one in enumerate(self.boards) if one.link == link), None)

    def adding(self, deals: Iterable[Deal]) -> "BoardSet":
        """A board that it has already keeps its place."""
        by_link = {board.link: board for board in (*self.boards, *map(StoredDeal.of, deals))}
        return self._replace(boards=tuple(by_link.values()))

    def without(self, index: int) -> "BoardSet":
        return self._replace(boards=self.boards[:index] + self.boards[index + 1 :])

    def moving(self, index: int, to: int) -> "BoardSet":
        others = self.without(index).boards
        return self._replace(boards=(*others[:to], self.boards[index], *others[to:]))
