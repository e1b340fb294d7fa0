"""Hints, in three taps: where to look, why, and do it."""

from functools import partial

from game.engine import words
from game.engine.marks import Cell, mistakes
from game.engine.premises import Premises
from game.engine.steps import FAULTS, MISTAKE, REVEAL, Hint
from game.jobs.tasks import find_hint
from game.play.hinting import edits_for, premises_of
from game.play.moves import HintTaken
from game.play.one_board import LiveRound
from game.text.messages import Message, _, joined, plural
from game.ui.boards.look import NO_COACHING, Coaching
from game.ui.field.board_input import BoardInput
from game.ui.field.card import Card
from game.ui.field.hint_panel import HintPanel
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import HandedRow, Row

WHERE = 1
WHY = 2
_COST = _("With a hint there is no medal and no Best.")


class Coach:
    def __init__(self, entry: BoardInput, live: LiveRound) -> None:
        self._entry = entry
        self._board = entry.round.board
        self._live = live
        self.hint: Hint | None = None
        self.stage = 0  # while there is no hint, WHERE means that one is being looked for
        self._asked_at = Premises(())
        self._counted_at = Premises(())
        self._pages: list[words.HintPage] = []  # each piece of groundwork, then the reason itself
        self._page = 0
        self._panel: HintPanel | None = None
        self._has_just_cost = False  # this hint is the one that cost the medal

    @property
    def open(self) -> bool:
        return self.stage > 0

    @property
    def panel(self) -> HintPanel | None:
        """The picture, while one is shown."""
        return self._panel if self.stage == WHY and not self._entry.refusal else None

    @property
    def has_a_cost(self) -> bool:
        live = self._live
        return live.ranks(self._entry.ctx.now.today) and not (live.hints or live.match.repeat)

    def advance(self) -> None:
        """The next tap of the hint button."""
        entry = self._entry
        hint = self.hint
        entry.refusal = None
        if not self.open:
            self._has_just_cost = self.has_a_cost
            self._ask()
        elif hint is None:
            return
        elif self._in_groundwork:
            self._turn_to(self._page + 1)
        elif hint.step.technique == REVEAL or self.stage == WHY:
            entry.select(_first_square(hint))
            edits = edits_for(hint, self._board, entry.round.position)
            self.dismiss()
            entry.play_all(edits)
        else:
            self.stage = WHY
            entry.select(_first_square(hint))
            if hint.step.technique not in FAULTS:
                self._turn_to(len(self._pages) - 1)
            entry.ctx.play("tap")

    @property
    def _in_groundwork(self) -> bool:
        return self.stage == WHY and self._page < len(self._pages) - 1

    def _turn_to(self, page: int) -> None:
        self._panel = HintPanel(self._board, self._asked_at.written, self._pages[page])
        self._page = page
        self._entry.shows_selection = False

    def rewind(self) -> None:
        entry = self._entry
        before = len(self._entry.round.moves)
        entry.play("rewind")
        if undone := sum(move.verb == "undo" for move in entry.round.moves[before:]):
            entry.ctx.notices.append(
                plural("Took back {count} move.", "Took back {count:,} moves.", undone)
            )

    def dismiss(self) -> None:
        self.stage = 0
        self.hint = None
        self._panel = None
        self._entry.shows_selection = True

    def follow_move(self) -> None:
        """A hint stays until it is done, or until a square or note that it built on is taken back.

        A wrong entry made meanwhile comes first, and costs no further hint.
        """
        if not self.open:
            return
        round_ = self._entry.round
        solution = round_.deal.solution
        then = self._asked_at
        now = self._premises()
        if self.hint and set(mistakes(solution, now.written)) - set(
            mistakes(solution, then.written)
        ):
            self.dismiss()
            self._counted_at = now
            self._ask()
            return
        step = self.hint and self.hint.step
        shape = self._board.shape
        is_done = step and step.technique not in FAULTS and now.include(shape, step)
        if is_done or round_.finished or not now.build_on(then, shape):
            self.dismiss()

    def _premises(self) -> Premises:
        return premises_of(self._board, self._entry.round.position)

    def _ask(self) -> None:
        ctx = self._entry.ctx
        round_ = self._entry.round
        self.stage = WHERE
        self._asked_at = self._premises()
        job = ctx.platform.runner.submit(
            find_hint, round_.deal, self._asked_at, round_.last_cell, urgent=True
        )
        self._entry.pane.when_done(job, partial(self._receive, self._asked_at), self._fail)

    def _receive(self, known: Premises, hint: Hint | None) -> None:
        if self.stage < WHERE or self.hint or known != self._asked_at:
            return
        if hint is None or known != self._premises():
            self.dismiss()
            if hint:  # the player moved on while it was being found
                self._ask()
            return
        self.hint = hint
        self._pages = words.pages(self._board, known, hint.steps)
        self._page = len(self._pages) - 1
        self._entry.ctx.play("hint")
        if known != self._counted_at:  # the same hint again costs nothing more
            self._counted_at = known
            ctx = self._entry.ctx
            ctx.referee.act(self._live, HintTaken(), ctx.now)

    def _fail(self, cause: Message) -> None:
        self.dismiss()
        self._entry.ctx.notices.append(cause)

    def view(self) -> tuple[Card, Coaching]:
        if self.hint is None:
            return Card(_("Hint"), _("Looking for the easiest square…"), "focus"), NO_COACHING
        step, figure, *_rest = self._pages[self._page]
        if step.technique in FAULTS:
            wrong = list(step.cells) if self.stage == WHY else []
            text = figure.sentence if wrong else words.where(self._board, step).sentence
            card = Card(
                words.TITLES[step.technique], text if wrong else self._with_cost(text), "wrong_text"
            )
            return card, Coaching(lit=wrong, wrong=wrong)
        if self._panel:
            number = _("{number} of {total}", number=self._page + 1, total=len(self._pages) - 1)
            caption = (
                joined([number, self._panel.title]) if self._in_groundwork else self._panel.title
            )
            return Card(caption, figure.sentence, "focus"), self._panel.coaching(
                self._in_groundwork
            )
        text, cells = words.where(self._board, step)
        caption = _("Hint") if step.technique == REVEAL else _("Where to look")
        return Card(caption, self._with_cost(text), "focus"), Coaching(lit=cells, clues=step.clues)

    def _with_cost(self, text: Message) -> Message:
        return joined([text, _COST], " ") if self._has_just_cost else text

    def keys(self, tool_count: int) -> Box:
        """They take the tools' place. The main one covers Hint's, so that its taps stay put."""
        main = Button("hint", self.advance, _("Why"), style=styles.CHOSEN, size=23, quiet=True)
        main.enabled = self.hint is not None
        technique = self.hint and self.hint.step.technique
        others = []
        if technique == REVEAL:
            main.label = _("Reveal")
        elif technique in FAULTS:
            main.label = _("Show") if self.stage == WHERE else _("Erase")
            if technique == MISTAKE:
                others = [Button("rewind", self.rewind, _("Rewind"), icon="rewind", quiet=True)]
        elif self._in_groundwork:
            main.label = _("Next")
            main.quiet = False
            back = partial(self._turn_to, (self._page - 1) % len(self._pages))
            others = [Button("reason-back", back, _("Back"), icon="back")]
        elif self.stage == WHY:
            main.label = _("Do it")
            main.style = styles.PRIMARY
            if self._page:
                first = partial(self._turn_to, 0)
                others = [Button("steps", first, _("Why…"), icon="book", style=styles.HELPFUL)]
        if self.panel and self.panel.pages.has_more:
            others.append(self.panel.pages.more_key())
        return HandedRow(
            Row(*others).grows(max(2, tool_count - 2)) if others else None, main.grows(2)
        )


def _first_square(hint: Hint) -> Cell:
    marks = hint.step.places or hint.step.removes
    return marks[0].cell if marks else hint.step.cells[0]
