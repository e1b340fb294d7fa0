"""A round: a board and a list of timed moves. Undo, resume and replay all come from that list."""

from game.engine.board import Deal
from game.engine.hints import mistakes
from game.engine.marks import Mark, Marks, values_in
from game.play.clock import Now
from game.play.position import Move, Position, Verb, after, opening


class Round:
    def __init__(self, deal: Deal, daily: str | None = None) -> None:
        self.deal = deal
        self.board = deal.board
        self.daily = daily  # a daily board's date
        self.moves: list[Move] = []
        self.hints = 0
        self.repeat = False  # the player had already been shown this board
        self.bridged = False  # the wall clock had to bridge a reboot
        self.origin: float | None = None  # the steady clock's reading at 0:00
        self._history = [opening(self.board)]
        self._at = 0
        self.review = self.board.review(self.position.written)

    @property
    def position(self) -> Position:
        return self._history[self._at]

    @property
    def started(self) -> bool:
        return self.origin is not None

    @property
    def finished(self) -> bool:
        return self.review.complete

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at < len(self._history) - 1

    def millis(self, now: Now) -> int:
        if self.origin is None:
            return 0
        if self.finished and self.moves:
            return self.moves[-1].millis
        return max(0, round((now.steady - self.origin) * 1000))

    def start(self, now: Now, entries: Marks = ()) -> None:
        """`entries` is a position that came with the board. Going on from one is a repeat."""
        self.origin = now.steady
        marks = [Mark(cell, v) for cell, mask in enumerate(entries) for v in values_in(mask)]
        move = Move(0, "write", tuple(marks))
        # A file that arrives solved is played from its givens, rather than won in no time.
        if not self.board.review(after(self.board, self.position, move).written).complete:
            self.repeat |= self.make(move)

    def play(self, now: Now, verb: Verb, *marks: Mark, joined: bool = False) -> bool:
        """False where the move would change nothing."""
        return not self.finished and self.make(Move(self.millis(now), verb, marks, joined))

    def toggle(self, now: Now, mark: Mark) -> bool:
        """Writes a value; the same choice again clears it."""
        there = self.position.written[mark.cell] >> mark.value & 1
        return self.play(now, "erase" if there else "write", mark)

    def make(self, move: Move) -> bool:
        before = self.position
        if move.verb in ("undo", "redo"):
            if not (self.can_undo if move.verb == "undo" else self.can_redo):
                return False
            self._at += -1 if move.verb == "undo" else 1
        else:
            position = after(self.board, before, move)
            if position == before:
                return False
            if not (move.joined and self.can_undo):
                self._at += 1
            self._history[self._at :] = [position]
        self.moves.append(move)
        if self.position.written != before.written:
            self.review = self.board.review(self.position.written)
        return True

    def forget_history(self) -> None:
        """For a position that was set up rather than played: nothing before it can be undone."""
        self._history, self._at = [self.position], 0

    def rewind(self, now: Now) -> None:
        """Undoes moves until no wrong entry is left. Redo can still bring them back."""
        while wrong := mistakes(self.deal.solution, self.position.written):
            if self._at == 1 and len(self.moves[0].marks) > len(wrong):
                # They came with the board, among right entries that must not go with them.
                self.play(now, "erase", *wrong)
            elif not self.play(now, "undo"):
                return
