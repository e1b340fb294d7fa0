"""Hints, in three taps: where to look, why, and what to write."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine import words
from game.engine.board import Board
from game.engine.marks import Marks
from game.engine.messages import Message, Wording, _, joined, plural
from game.engine.steps import MISTAKE, REVEAL, WHAT_IF, Hint, Step
from game.jobs.tasks import find_hint, hint_marks
from game.puzzles import puzzle_named
from game.ui.boards.look import NO_COACHING, Coaching, coaching_for
from game.ui.field.card import Card
from game.ui.field.entry import Entry
from game.ui.toolkit import styles
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button

WHERE, WHY, WHAT = 1, 2, 3


class Reason(NamedTuple):
    """One card of an explanation."""

    title: Wording
    text: str
    coaching: Coaching


def title_of(board: Board, step: Step) -> Wording:
    return words.technique_title(puzzle_named(board.puzzle), step.technique)


def reasons(board: Board, hint: Hint) -> list[Reason]:
    """Each piece of groundwork in turn, then the reason that decides the square."""
    result = []
    for index, step in enumerate(hint.groundwork):
        earlier, supposed = list(hint.groundwork[:index]), list[Step]()
        for text, page in words.pages(board, step):
            concludes = page.technique == WHAT_IF and bool(page.removes)
            marks = coaching_for(page, earlier if concludes else earlier + supposed)
            result.append(Reason(title_of(board, step), text, marks))
            supposed.append(page)
    asking = coaching_for(hint.step, hint.groundwork, answer=False)
    return [*result, Reason(title_of(board, hint.step), words.why(board, hint.step), asking)]


class Coach:
    def __init__(self, entry: Entry, on_hint: Callable[[], None]) -> None:
        self._entry = entry
        self._board = entry.round.board
        self._on_hint = on_hint
        self.hint: Hint | None = None
        self.stage = 0  # while there is no hint, WHERE means that one is being looked for
        self._asked_at: Marks = ()
        self._counted_at: Marks = ()
        self._reasons: list[Reason] = []
        self._page = 0

    @property
    def open(self) -> bool:
        return self.stage > 0

    def advance(self) -> None:
        """The next tap of the hint button."""
        entry, hint = self._entry, self.hint
        entry.refusal = None
        if not self.open:
            self._ask()
        elif hint is None:
            return
        elif hint.step.technique == MISTAKE and self.stage > WHERE:
            entry.play("erase", *hint.step.removes)
        elif hint.step.technique == REVEAL or self.stage == WHAT:
            entry.select(hint.step.places[0].cell)
            entry.play("write", *hint_marks(hint))
        elif self._in_groundwork:
            self.turn_page()
        else:
            self.stage += 1
            entry.select((hint.step.places or hint.step.removes)[0].cell)
            entry.ctx.play("tap")

    @property
    def _in_groundwork(self) -> bool:
        return self.stage == WHY and self._page < len(self._reasons) - 1

    def turn_page(self, by: int = 1) -> None:
        if self.hint and self.stage == WHY:
            self._page = (self._page + by) % len(self._reasons)
            self._entry.shows_selection = not self._in_groundwork

    def rewind(self) -> None:
        entry, before = self._entry, len(self._entry.round.moves)
        entry.change(partial(entry.round.rewind, entry.ctx.now))
        if undone := sum(move.verb == "undo" for move in entry.round.moves[before:]):
            entry.ctx.notices.append(
                plural("Took back {count} move.", "Took back {count:,} moves.", undone)
            )

    def dismiss(self) -> None:
        self.stage, self.hint, self._entry.shows_selection = 0, None, True

    def follow_move(self) -> None:
        """A hint stays until it is done, or until a square that it built on is taken back."""
        written = self._entry.round.position.written
        taken_back = any(then & ~now for then, now in zip(self._asked_at, written, strict=False))
        places = self.hint.step.places if self.hint else ()
        done = places and all(written[cell] >> value & 1 for cell, value in places)
        if taken_back or done or self._entry.round.finished:
            self.dismiss()

    def _ask(self) -> None:
        ctx, round_ = self._entry.ctx, self._entry.round
        self.stage, self._asked_at = WHERE, round_.position.written
        job = ctx.runner.submit(find_hint, round_.deal, self._asked_at, urgent=True)
        self._entry.pane.when_done(job, partial(self._receive, self._asked_at), self._fail)

    def _receive(self, written: Marks, hint: Hint | None) -> None:
        if not self.open or self.hint or written != self._asked_at:
            return
        if hint is None or written != self._entry.round.position.written:
            self.dismiss()
            if hint:  # the player moved on while it was being found
                self._ask()
            return
        self.hint, self._reasons = hint, reasons(self._board, hint)
        self._page = len(self._reasons) - 1
        self._entry.ctx.play("hint")
        if written != self._counted_at:  # the same hint again costs nothing more
            self._counted_at = written
            self._entry.round.hints += 1
            self._on_hint()

    def _fail(self, cause: Message) -> None:
        self.dismiss()
        self._entry.ctx.notices.append(cause)

    def view(self) -> tuple[Card, Coaching]:
        board, hint = self._board, self.hint
        if hint is None:
            return Card(_("Hint"), _("Looking for the easiest square…"), "focus"), NO_COACHING
        step = hint.step
        if step.technique == REVEAL:
            return Card(_("Hint"), words.why(board, step), "focus"), NO_COACHING
        if step.technique == MISTAKE:
            wrong = [mark.cell for mark in step.removes] if self.stage > WHERE else []
            text = words.why(board, step) if wrong else words.where(board, step)
            return Card(_("A mistake"), text, "wrong_text"), Coaching(lit=wrong, wrong=wrong)
        caption = [_("Hint {stage} of 3", stage=self.stage)]
        if self.stage == WHERE:
            lit = Coaching(lit=coaching_for(step).lit, clues=step.clues)
            return Card(joined([*caption, _("Where")]), words.where(board, step), "focus"), lit
        if self.stage == WHAT:
            card = Card(joined([*caption, _("What")]), words.what(board, step), "focus")
            return card, coaching_for(step, hint.groundwork)
        title, text, coaching = self._reasons[self._page]
        if self._in_groundwork:
            caption = [
                _("Step {number} of {total}", number=self._page + 1, total=len(self._reasons) - 1)
            ]
        elif self._page:
            caption.append(plural("After {count} step", "After {count} steps", self._page))
        return Card(joined([*caption, title]), text, "focus"), coaching

    def buttons(self, places: list[Rect]) -> list[Button]:
        """They take the tools' places. The last is where Hint was, so three taps stay put."""
        close = Button("hint-close", places[0], self.dismiss, _("Close"), "close")
        main = Button("hint", places[3], self.advance, _("Next"), "bulb", styles.CHOSEN, quiet=True)
        technique = self.hint and self.hint.step.technique
        main.enabled, between = self.hint is not None, []
        if technique == REVEAL:
            main.label, main.icon = _("Reveal"), "eye"
        elif technique == MISTAKE:
            main.label, main.icon = (
                (_("Show"), "eye") if self.stage == WHERE else (_("Erase"), "erase")
            )
            between = [Button("rewind", places[2], self.rewind, _("Rewind"), "rewind", quiet=True)]
        elif self.stage == WHAT:
            main.label, main.icon = _("Write"), "pencil"
        elif self._in_groundwork:
            main.icon, main.quiet = "forward", False
            skip = partial(self.turn_page, -1 - self._page)
            back = Button("reason-back", places[2], partial(self.turn_page, -1), _("Back"), "back")
            back.enabled = self._page > 0
            between = [Button("reason-skip", places[1], skip, _("Skip"), "tick"), back]
        elif self.stage == WHY and self._page:
            between = [
                Button("steps", places[2], self.turn_page, _("Steps"), "book", styles.HELPFUL)
            ]
        close.rect = places[0].union(places[2 - len(between)])
        return [close, *between, main]
