"""Drills: fresh positions in which one technique is the next step. Three lead to its board."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine import words
from game.engine.drills import Drill
from game.engine.marks import SHADED, UNSHADED, Mark
from game.engine.steps import Step
from game.jobs.supply import fresh_seed
from game.jobs.tasks import make_drill
from game.jobs.work import Job
from game.puzzles import puzzle_named
from game.text.messages import Message, Wording, _, joined
from game.ui import path
from game.ui.boards.look import Coaching, coaching_for
from game.ui.context import Context
from game.ui.field.card import Card
from game.ui.field.geometry import FieldLayout
from game.ui.field.hint_panel import HintPanel
from game.ui.scenes.common.practice import PracticeScene, WideButton
from game.ui.scenes.common.waiting import wait_for
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Button, Widget


class Run(NamedTuple):
    """The drills of one stop, so far."""

    technique: str
    board: Callable[[str], object]  # plays the board that ends a stop
    done: int = 0
    unaided: int = 0  # answered right at the first try


def start_drill(ctx: Context, puzzle: str, board: Callable[[str], object], technique: str) -> None:
    job = ctx.runner.submit(make_drill, puzzle, technique, fresh_seed(), urgent=True)
    _show(ctx, job, Run(technique, board))


def _show(ctx: Context, job: Job[Drill], run: Run) -> None:
    def show(drill: Drill) -> None:
        ctx.stage.push(DrillScene(ctx, drill, run))

    wait_for(ctx, _("Finding a position"), job, show, _("No drill"))


class DrillScene(PracticeScene):
    def __init__(self, ctx: Context, drill: Drill, run: Run) -> None:
        super().__init__(ctx, drill.board, drill.written)
        self.drill = drill
        self.run = run
        counted = _("{number} of {total}", number=run.done + 1, total=path.DRILLS)
        self.title = counted if run.done < path.DRILLS else _("Drill")
        self.found: HintPanel | None = None
        self._verdict: Wording = ""
        self.entry.shows_selection = False
        self.entry.notes_on = not drill.answers[0].places  # the answer is a pencil mark
        self._next: Job[Drill] | None
        self._next = ctx.runner.submit(make_drill, drill.board.puzzle, run.technique, fresh_seed())

    def close(self) -> None:
        super().close()
        if self._next:
            self._next.cancel()

    def intercept(self, mark: Mark) -> bool:
        """Nothing is written: a choice is an answer."""
        if self.found:
            return True
        step = next((step for step in self.drill.answers if _answers(step, mark)), None)
        if step:
            self.run = run = self.run._replace(unaided=self.run.unaided + (not self._verdict))
            if run.unaided >= path.DRILLS:
                path.award(self.ctx.player, self.drill.board.puzzle, run.technique, path.PRACTISED)
            self._reveal(step, _("Right!"))
            self.ctx.play("satisfied")
            self.motion.start(mark.cell, "pop", 0.2)
        else:
            self._verdict = _("Not by this technique")
            self.refuse(mark.cell)
        return True

    def _reveal(self, step: Step, verdict: Message) -> None:
        board, written, groundwork, _answers = self.drill
        self.found = HintPanel(board, written, words.pages(board, written, [*groundwork, step])[-1])
        self.run = self.run._replace(done=self.run.done + 1)
        self._verdict = verdict
        self.controls.focus = "onward"

    def beside(self, m: Metrics, at: FieldLayout, card: Card, coaching: Coaching) -> list[Widget]:
        if not self.found:
            return super().beside(m, at, card, coaching)
        caption = joined([self._verdict, self.found.title])
        picture = self.found.widgets(m, at.card.union(at.pad), caption, "right_text")
        return [*self.field.widgets(m, at, coaching, pad=False), *picture]

    def other_keys(self) -> list[Button]:
        board = Button("stop-board", Rect(), self._to_board, _("Board"), icon="play")
        if not self.found:
            return [board]
        again = Button("another", Rect(), self._another, _("Again"), icon="restart")
        more = Button("more-cases", Rect(), self.found.turn, _("More"), icon="down")
        return [board if self.run.done < path.DRILLS else again, *[more] * self.found.has_more]

    def view(self) -> tuple[Card, Coaching]:
        board = self.drill.board
        groundwork = self.drill.groundwork
        first = self.drill.answers[0]
        if self.found:
            return Card(self._verdict, self.found.page.figure.sentence), self.found.coaching()
        if first.places:
            task = _("Which square can you fill?")
        elif all(mark.value == SHADED for mark in first.removes):
            task = _("Which square cannot be shaded?")
        else:
            task = _("Pick a square, then a number to rule out.")
        caption = joined(
            [
                words.technique_title(puzzle_named(board.puzzle), first.technique),
                *[_("Take the marks as found")] * bool(groundwork),
            ]
        )
        tone: Colour = "wrong_text" if self._verdict else "focus"
        place = words.where(board, first)
        card = Card(self._verdict or caption, joined([place.sentence, task], " "), tone)
        marks = coaching_for(first, groundwork, answer=False)
        return card, Coaching(
            {*marks.lit, *place.cells}, marks.clues, placed=marks.placed, struck=marks.struck
        )

    def onward(self) -> WideButton:
        if self.found and self.run.done >= path.DRILLS:
            return WideButton(_("Now a board"), self._to_board, True)
        if self.found:
            return WideButton(_("Next"), self._another, True)
        return WideButton(
            _("Show me"), lambda: self._reveal(self.drill.answers[0], _("The answer")), False
        )

    def _to_board(self) -> None:
        self.run.board(self.run.technique)

    def _another(self) -> None:
        job = self._next
        self._next = None
        assert job
        self.back()
        _show(self.ctx, job, self.run)


def _answers(step: Step, mark: Mark) -> bool:
    """The key for "not shaded" also says that a square cannot be shaded."""
    unshades = mark.value == UNSHADED and Mark(mark.cell, SHADED) in step.removes
    return mark in (step.places or step.removes) or unshades
