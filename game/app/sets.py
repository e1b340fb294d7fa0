"""A player's sets, and how far they have come in each. That is worked out from their results."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.app.achievements import Achievements
from game.app.player import CurrentPlayer
from game.engine.board import CUSTOM
from game.engine.effort import par
from game.play.clock import Now
from game.play.medals import NONE, award
from game.play.modes.custom import Custom
from game.puzzles import KEYS, collection, set_link
from game.puzzles.board_set import BoardSet
from game.puzzles.stored_deal import MALFORMED, StoredDeal
from game.storage.records import KeptSet, edit_time
from game.text.languages import language_of

MOST_SETS = 48  # to keep one more lets go of the one opened longest ago
_IN_THE_MAKING = "making"  # stands for the id of the set that has yet to get its boards


class Progress(NamedTuple):
    solved: tuple[bool, ...]  # for each board

    @property
    def solved_count(self) -> int:
        return sum(self.solved)

    def next_after(self, index: int | None = None) -> int | None:
        """The first board still to solve; or the first after that one, going round to the start."""
        order = range(len(self.solved))
        others = order if index is None else [*order[index + 1 :], *order[:index]]
        return next((other for other in others if not self.solved[other]), None)


class Sets:
    def __init__(self, player: CurrentPlayer, achievements: Achievements) -> None:
        self._player = player
        self._achievements = achievements

    # Playing. These serve any set, kept or not.

    def progress(self, board_set: BoardSet) -> Progress:
        times = self._achievements.outside_times()
        return Progress(tuple(board.link in times for board in board_set.boards))

    def medal(self, board: StoredDeal) -> int:
        """The player's best, or NONE."""
        millis = self._achievements.outside_times().get(board.link)
        if millis is None or not (seconds := par(board.deal)):
            return NONE
        return award(seconds, millis).medal

    def mode_of(self, board_set: BoardSet, index: int) -> Custom:
        """Anybody can have studied such a board, so it ranks as a custom one."""
        return Custom(replace(board_set.boards[index], level=CUSTOM), in_set=board_set.id)

    def next_mode(self, played: Custom) -> Custom | None:
        """None where no other board of its set is left to solve."""
        if not (board_set := self.find(played.in_set)):
            return None
        index = self.progress(board_set).next_after(board_set.index_of(played.board.link))
        return None if index is None else self.mode_of(board_set, index)

    def chapters(self, puzzle: str) -> list[BoardSet]:
        """Of the collection."""
        return collection.chapters(puzzle, language_of(self._player.settings.language))

    def chapter(self, id_: str) -> BoardSet | None:
        if id_ in ("", _IN_THE_MAKING):  # so that the collection is read only for a set
            return None
        every = (chapter for puzzle in KEYS for chapter in self.chapters(puzzle))
        return next((chapter for chapter in every if chapter.id == id_), None)

    # Keeping

    def kept(self) -> list[BoardSet]:
        """The one opened last comes first."""
        records = (one for one in self._records().values() if one.id != _IN_THE_MAKING)
        return [BoardSet(one.title, one.boards) for one in reversed([*records]) if one.boards]

    def find(self, id_: str) -> BoardSet | None:
        """None for one that has been removed, or whose boards make no sense."""
        if record := self._records().get(id_):
            with suppress(*MALFORMED):
                board_set = BoardSet(record.title, record.boards)
                return board_set if board_set.deals else None
        return self.chapter(id_)

    def keep(self, board_set: BoardSet, now: Now) -> None:
        self._write(board_set.id, board_set, now)
        for oldest in self.kept()[MOST_SETS:]:
            self.remove(oldest, now)

    def remove(self, board_set: BoardSet, now: Now) -> None:
        """Its results stay, so its link brings it back as it was."""
        self._write(board_set.id, BoardSet(), now)

    # Making

    @property
    def in_the_making(self) -> BoardSet:
        record = self._records().get(_IN_THE_MAKING)
        return self.find(_IN_THE_MAKING) or BoardSet(record.title if record else "")

    def keep_in_the_making(self, board_set: BoardSet, now: Now) -> None:
        self._write(_IN_THE_MAKING, board_set, now)

    def finish_making(self, now: Now) -> BoardSet:
        """Raises BadBoard for one that no link can hold."""
        board_set = self.in_the_making
        set_link.write(str(board_set.title), board_set.deals)
        self.keep(board_set, now)
        self.keep_in_the_making(BoardSet(), now)
        return board_set

    def _records(self) -> dict[str, KeptSet]:
        """The latest for each id, the oldest first. A player may have written under several ids."""
        own = (one for one in self._player.records.all(KeptSet) if one.player in self._player.ids)
        by_age = sorted(own, key=lambda one: (one.edited, one.player))
        latest = {one.id: one for one in by_age}
        return {one.id: one for one in by_age if latest[one.id] is one}

    def _write(self, id_: str, board_set: BoardSet, now: Now) -> None:
        newest = max((one.edited for one in self._records().values()), default=0)
        self._player.records.write(
            KeptSet(
                player=self._player.id,
                id=id_,
                title=str(board_set.title),
                boards=board_set.boards,
                edited=edit_time(now, newest),
            )
        )
