"""Hints, in three taps: where to look, why, and what to write."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine import words
from game.engine.board import Board
from game.engine.marks import Marks
from game.engine.steps import MISTAKE, REVEAL, WHAT_IF, Hint, Step
from game.play.jobs import find_hint, hint_marks
from game.puzzles import puzzle_named
from game.ui.boards.look import NO_COACHING, Coaching, coaching_for
from game.ui.drawing import palette
from game.ui.field.card import Card
from game.ui.field.hand import Hand
from game.ui.labels import counted
from game.ui.widgets import Button

WHERE, WHY, WHAT = 1, 2, 3


class Reason(NamedTuple):
    """One card of an explanation."""

    title: str
    text: str
    coaching: Coaching


def title_of(board: Board, step: Step) -> str:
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
    def __init__(self, hand: Hand, on_hint: Callable[[], None]) -> None:
        self._hand = hand
        self._board = hand.round.board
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
        hand, hint = self._hand, self.hint
        if not self.open:
            self._ask()
        elif hint is None:
            return
        elif hint.step.technique == MISTAKE and self.stage > WHERE:
            hand.play("erase", *hint.step.removes)
        elif hint.step.technique == REVEAL or self.stage == WHAT:
            hand.select(hint.step.places[0].cell)
            hand.play("write", *hint_marks(hint))
        elif self._in_groundwork:
            self.turn_page()
        else:
            self.stage += 1
            hand.select((hint.step.places or hint.step.removes)[0].cell)
            hand.scene.ctx.play("tap")

    @property
    def _in_groundwork(self) -> bool:
        return self.stage == WHY and self._page < len(self._reasons) - 1

    def turn_page(self, by: int = 1) -> None:
        if self.hint and self.stage == WHY:
            self._page = (self._page + by) % len(self._reasons)
            self._hand.shows_selection = not self._in_groundwork

    def rewind(self) -> None:
        hand, before = self._hand, len(self._hand.round.moves)
        hand.change(partial(hand.round.rewind, hand.scene.ctx.now))
        if undone := sum(move.verb == "undo" for move in hand.round.moves[before:]):
            hand.scene.ctx.notices.append(f"Took back {counted(undone, 'move')}.")

    def dismiss(self) -> None:
        self.stage, self.hint, self._hand.shows_selection = 0, None, True

    def follow_move(self) -> None:
        """A hint stays until it is done, or until a square that it built on is taken back."""
        written = self._hand.round.position.written
        taken_back = any(then & ~now for then, now in zip(self._asked_at, written, strict=False))
        places = self.hint.step.places if self.hint else ()
        done = places and all(written[cell] >> value & 1 for cell, value in places)
        if taken_back or done or self._hand.round.finished:
            self.dismiss()

    def _ask(self) -> None:
        scene, round_ = self._hand.scene, self._hand.round
        self.stage, self._asked_at = WHERE, round_.position.written
        job = scene.ctx.workshop.submit(find_hint, round_.deal, self._asked_at, urgent=True)
        scene.when_worked(job, partial(self._receive, self._asked_at), self._fail)

    def _receive(self, written: Marks, hint: Hint | None) -> None:
        if not self.open or self.hint or written != self._asked_at:
            return
        if hint is None or written != self._hand.round.position.written:
            self.dismiss()
            if hint:  # the player moved on while it was being found
                self._ask()
            return
        self.hint, self._reasons = hint, reasons(self._board, hint)
        self._page = len(self._reasons) - 1
        self._hand.scene.ctx.play("hint")
        if written != self._counted_at:  # the same hint again costs nothing more
            self._counted_at = written
            self._hand.round.hints += 1
            self._on_hint()

    def _fail(self, cause: str) -> None:
        self.dismiss()
        self._hand.scene.ctx.notices.append(cause)

    def view(self) -> tuple[Card, Coaching]:
        board, hint = self._board, self.hint
        if hint is None:
            return Card("Hint", "Looking for the easiest square…", palette.FOCUS), NO_COACHING
        step = hint.step
        if step.technique == REVEAL:
            return Card("Hint", words.why(board, step), palette.FOCUS), NO_COACHING
        if step.technique == MISTAKE:
            wrong = [mark.cell for mark in step.removes] if self.stage > WHERE else []
            text = words.why(board, step) if wrong else words.where(board, step)
            return Card("A mistake", text, palette.WRONG_TEXT), Coaching(lit=wrong, wrong=wrong)
        caption = f"Hint {self.stage} of 3"
        if self.stage == WHERE:
            lit = Coaching(lit=coaching_for(step).lit, clues=step.clues)
            return Card(f"{caption} · Where", words.where(board, step), palette.FOCUS), lit
        if self.stage == WHAT:
            card = Card(f"{caption} · What", words.what(board, step), palette.FOCUS)
            return card, coaching_for(step, hint.groundwork)
        title, text, coaching = self._reasons[self._page]
        if self._in_groundwork:
            caption = f"Step {self._page + 1} of {len(self._reasons) - 1}"
        elif self._page:
            caption += f" · After {counted(self._page, 'step')}"
        return Card(f"{caption} · {title}", text, palette.FOCUS), coaching

    def buttons(self, places: list[Rect]) -> list[Button]:
        """They take the tools' places. The last is where Hint was, so three taps stay put."""
        close = Button("hint-close", places[0], self.dismiss, "Close", "close")
        main = Button("hint", places[3], self.advance, "Next", "bulb", palette.CHOSEN, quiet=True)
        technique = self.hint and self.hint.step.technique
        main.enabled, between = self.hint is not None, []
        if technique == REVEAL:
            main.label, main.icon = "Reveal", "eye"
        elif technique == MISTAKE:
            main.label, main.icon = ("Show", "eye") if self.stage == WHERE else ("Erase", "erase")
            between = [Button("rewind", places[2], self.rewind, "Rewind", "rewind", quiet=True)]
        elif self.stage == WHAT:
            main.label, main.icon = "Write", "pencil"
        elif self._in_groundwork:
            main.icon, main.quiet = "forward", False
            skip = partial(self.turn_page, -1 - self._page)
            back = Button("reason-back", places[2], partial(self.turn_page, -1), "Back", "back")
            back.enabled = self._page > 0
            between = [Button("reason-skip", places[1], skip, "Skip", "tick"), back]
        elif self.stage == WHY and self._page:
            between = [Button("steps", places[2], self.turn_page, "Steps", "book", palette.MINT)]
        close.rect = places[0].union(places[2 - len(between)])
        return [close, *between, main]
