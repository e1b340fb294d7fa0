"""A round: one board and the edits made to it. Undo, resume and replay all come from that list."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.board import Deal
from game.engine.effort import SquareChange
from game.engine.marks import UNSHADED_BIT, Cell, Marks, Mask, differing, mistakes
from game.engine.steps import Review
from game.play.history import History
from game.play.moves import Edit
from game.play.position import Position, after, marks_in, opening


class _Writing(NamedTuple):
    """A square that has just been written in, and the position before that."""

    cell: Cell
    facet: Mask
    before: Position


class _State(NamedTuple):
    position: Position
    writing: _Writing | None = None


class Round:
    """It has no clock of its own. Times come in as milliseconds on its match's clock."""

    def __init__(self, deal: Deal, started_at: int | None = None) -> None:
        self.deal = deal
        self.board = deal.board
        self.started_at = started_at  # None while it lies face down
        self.moves: list[Edit] = []  # only ever added to
        self.times: list[int] = []  # of each, from the round's start
        self.changes: list[SquareChange] = []  # to what is written, but for unshaded squares
        self.history = History(_State(opening(self.board)))
        self._reviewed: Marks = ()
        self._review: Review | None = None

    @property
    def position(self) -> Position:
        return self.history.present.position

    @property
    def review(self) -> Review:
        """Worked out on demand, so that folding a long list of moves is quick."""
        written = self.history.present.position.written
        if self._review is None or (written is not self._reviewed and written != self._reviewed):
            self._review = self.board.review(written)
        self._reviewed = written
        return self._review

    @property
    def started(self) -> bool:
        return self.started_at is not None

    @property
    def finished(self) -> bool:
        return self.review.complete

    @property
    def last_cell(self) -> Cell | None:
        """Where the player last wrote, apart from any position that came with the board."""
        for edit, millis in zip(reversed(self.moves), reversed(self.times), strict=True):
            if edit.verb == "write" and millis:
                return edit.marks[-1].cell
        return None

    def elapsed(self, millis: int) -> int:
        """The round's own time, which stops when it is finished."""
        if self.started_at is None:
            return 0
        if self.finished and self.times:
            return self.times[-1]
        return max(0, millis - self.started_at)

    def play(self, edit: Edit, millis: int = 0) -> None:
        """For a board outside any match, such as a lesson's."""
        for each in self.consequences(edit):
            self.make(each, millis)

    def consequences(self, edit: Edit) -> Iterator[Edit]:
        """The edits that a player's choice comes to. Make each before asking for the next."""
        if self.finished or not self.started:
            return
        if edit.verb == "rewind":
            yield from self._rewinding()
            return
        corrected = self._writing_changed_by(edit)
        count = len(self.moves)
        yield edit
        if corrected and len(self.moves) > count:
            yield from self._notes_to_restore(corrected, edit)

    def make(self, edit: Edit, millis: int) -> bool:
        """False where the edit would change nothing."""
        before = self.position.written
        if edit.verb == "undo":
            made = self.history.undo()
        elif edit.verb == "redo":
            made = self.history.redo()
        else:
            position = after(self.board, self.position, edit)
            made = position != self.position
            if made:
                self.history.push(_State(position, self._writing_after(edit)), edit.joined)
        if made:
            self.moves.append(edit)
            self.times.append(max(0, millis - (self.started_at or 0)))
            self._note_changes(before)
        return made

    def _note_changes(self, before: Marks) -> None:
        written = self.position.written
        for cell in differing(before, written):
            if (before[cell] ^ written[cell]) & ~UNSHADED_BIT:
                mask = written[cell] & ~UNSHADED_BIT
                self.changes.append(SquareChange(self.times[-1], cell, mask))

    def forget_history(self) -> None:
        """For a position that was set up rather than played: nothing before it can be undone."""
        self.history = History(_State(self.position))

    def _notes_to_restore(self, corrected: _Writing, edit: Edit) -> Iterator[Edit]:
        """The notes that a slip wiped come back, less any that its correction wipes."""
        wanted = corrected.before._replace(written=self.position.written)
        if edit.verb == "write":
            wanted = after(self.board, wanted, edit)
        for pencil, kept in self.position.pencilled.items():
            lost = (then & ~now for then, now in zip(wanted.pencilled[pencil], kept, strict=True))
            yield Edit(pencil, marks_in(lost), joined=True)

    def _rewinding(self) -> Iterator[Edit]:
        """Redo can still bring back what this undoes."""
        while self.history.can_undo:
            wrong = mistakes(self.deal.solution, self.position.written)
            if not wrong:
                return
            if self.history.depth == 1 and len(self.moves[0].marks) > len(wrong):
                # They came with the board, among right entries that must not go with them.
                yield Edit("erase", tuple(wrong))
            else:
                yield Edit("undo")

    def _writing_changed_by(self, edit: Edit) -> _Writing | None:
        writing = self.history.present.writing
        if writing and edit.verb in ("write", "erase") and len(edit.marks) == 1:
            cell, value = edit.marks[0]
            if cell == writing.cell and writing.facet >> value & 1:
                return writing
        return None

    def _writing_after(self, edit: Edit) -> _Writing | None:
        if edit.verb == "write" and len(edit.marks) == 1:
            cell, value = edit.marks[0]
            fresh = _Writing(cell, self.board.shape.facet_of(value), self.position)
            return self._writing_changed_by(edit) or fresh
        return self.history.present.writing if edit.joined else None
