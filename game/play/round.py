"""A round: a board and a list of timed moves. Undo, resume and replay all come from that list."""

from typing import NamedTuple

from game.engine.board import Deal
from game.engine.hints import mistakes
from game.engine.marks import Cell, Mark, Marks, Mask
from game.engine.steps import Review
from game.play.clock import Now
from game.play.ghost import Ghost
from game.play.history import History
from game.play.position import Move, Position, Verb, after, marks_in, opening


class _Writing(NamedTuple):
    """A square that has just been written in, and the position before that."""

    cell: Cell
    facet: Mask
    before: Position


class _State(NamedTuple):
    position: Position
    writing: _Writing | None = None


class Round:
    def __init__(self, deal: Deal, daily: str | None = None) -> None:
        self.deal = deal
        self.board = deal.board
        self.daily = daily  # a daily board's date
        self.moves: list[Move] = []  # only ever added to
        self.hints = 0
        self.repeat = False  # the player had already been shown this board
        self.guest = False  # somebody else is playing on this player's device
        self.bridged = False  # the wall clock had to bridge a reboot
        self.ranked = True  # a past day's daily is not
        self.relaxed = False  # it has no clock and no rank
        self.stop: str | None = None  # of the path, which this board ends
        self.slot = ""  # where it is stored
        self.rival: Ghost | None = None
        self.origin: float | None = None  # the steady clock's reading at 0:00
        self.history = History(_State(opening(self.board)))
        self._reviewed: tuple[Marks, Review] | None = None

    @property
    def position(self) -> Position:
        return self.history.present.position

    @property
    def review(self) -> Review:
        """Worked out on demand, so that folding a long list of moves is quick."""
        written = self.position.written
        if self._reviewed is None or self._reviewed[0] != written:
            self._reviewed = written, self.board.review(written)
        return self._reviewed[1]

    @property
    def started(self) -> bool:
        return self.origin is not None

    @property
    def finished(self) -> bool:
        return self.review.complete

    def millis(self, now: Now) -> int:
        if self.origin is None:
            return 0
        if self.finished and self.moves:
            return self.moves[-1].millis
        return max(0, round((now.steady - self.origin) * 1000))

    def start(self, now: Now, entries: Marks = ()) -> None:
        """`entries` is a position that came with the board. Going on from one is a repeat."""
        self.origin = now.steady
        move = Move(0, "write", marks_in(entries))
        # A file that arrives solved is played from its givens, rather than won in no time.
        if not self.board.review(after(self.board, self.position, move).written).complete:
            self.repeat |= self.make(move)

    def pick_up(self, now: Now) -> None:
        """While a relaxed round was put down, nobody was thinking about it."""
        if self.relaxed and self.started:
            self.origin = now.steady - (self.moves[-1].millis if self.moves else 0) / 1000

    @property
    def last_cell(self) -> Cell | None:
        writings = (move for move in reversed(self.moves) if move.verb == "write" and move.millis)
        return next((move.marks[-1].cell for move in writings), None)

    def play(self, now: Now, verb: Verb, *marks: Mark, joined: bool = False) -> bool:
        """False where the move would change nothing."""
        move = Move(self.millis(now), verb, marks, joined)
        corrected = self._writing_changed_by(move)
        if self.finished or not self.make(move):
            return False
        if corrected:  # the notes that a slip wiped come back, less any that this move wipes
            was = corrected.before._replace(written=self.position.written)
            was = after(self.board, was, move) if verb == "write" else was
            for kind, kept in self.position.pencilled.items():
                lost = (then & ~now for then, now in zip(was.pencilled[kind], kept, strict=True))
                self.make(Move(move.millis, kind, marks_in(lost), joined=True))
        return True

    def make(self, move: Move) -> bool:
        if move.verb in ("undo", "redo"):
            made = self.history.undo() if move.verb == "undo" else self.history.redo()
        elif made := (position := after(self.board, self.position, move)) != self.position:
            self.history.push(_State(position, self._writing_after(move)), move.joined)
        if made:
            self.moves.append(move)
        return made

    def _writing_changed_by(self, move: Move) -> _Writing | None:
        writing = self.history.present.writing
        if writing and move.verb in ("write", "erase") and len(move.marks) == 1:
            cell, value = move.marks[0]
            return writing if cell == writing.cell and writing.facet >> value & 1 else None
        return None

    def _writing_after(self, move: Move) -> _Writing | None:
        if move.verb == "write" and len(move.marks) == 1:
            cell, value = move.marks[0]
            fresh = _Writing(cell, self.board.shape.facet_of(value), self.position)
            return self._writing_changed_by(move) or fresh
        return self.history.present.writing if move.joined else None

    def forget_history(self) -> None:
        """For a position that was set up rather than played: nothing before it can be undone."""
        self.history = History(_State(self.position))

    def rewind(self, now: Now) -> None:
        """Undoes moves until no wrong entry is left. Redo can still bring them back."""
        while wrong := mistakes(self.deal.solution, self.position.written):
            if self.history.depth == 1 and len(self.moves[0].marks) > len(wrong):
                # They came with the board, among right entries that must not go with them.
                self.play(now, "erase", *wrong)
            elif not self.play(now, "undo"):
                return
