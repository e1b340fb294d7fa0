"""An endless drill: fresh positions in which one technique is the next step."""

from game.engine import words
from game.engine.drills import Drill
from game.engine.marks import SHADED, UNSHADED, Mark
from game.engine.messages import Message, Wording, _, joined
from game.engine.steps import Step
from game.jobs.supply import fresh_seed
from game.jobs.tasks import make_drill
from game.jobs.work import Job
from game.ui.boards.look import Coaching, coaching_for
from game.ui.context import Context
from game.ui.field.card import Card
from game.ui.field.coach import title_of
from game.ui.scenes.common.practice import Onward, PracticeScene
from game.ui.scenes.common.waiting import wait_for
from game.ui.toolkit.theme import Colour


def start_drill(
    ctx: Context, puzzle: str, technique: str, job: Job[Drill] | None = None, solved: int = 0
) -> None:
    def show(drill: Drill) -> None:
        ctx.stage.push(DrillScene(ctx, technique, drill, solved))

    job = job or ctx.runner.submit(make_drill, puzzle, technique, fresh_seed(), urgent=True)
    wait_for(ctx, _("Finding a position"), job, show, _("No drill"))


class DrillScene(PracticeScene):
    title = _("Drill")

    def __init__(self, ctx: Context, technique: str, drill: Drill, solved: int) -> None:
        super().__init__(ctx, drill.board, drill.written)
        self.drill, self.solved = drill, solved
        self.found: Step | None = None
        self._technique = technique
        self._verdict: Wording = ""
        self.entry.shows_selection = False
        self.entry.notes_on = not drill.answers[0].places  # the answer is a pencil mark
        self._next: Job[Drill] | None
        self._next = ctx.runner.submit(make_drill, drill.board.puzzle, technique, fresh_seed())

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
            self.solved += 1
            self._reveal(step, joined([_("Right!"), _("{count} so far", count=self.solved)]))
            self.ctx.play("satisfied")
            self.motion.start(mark.cell, "pop", 0.2)
        else:
            self._verdict = _("Not by this technique")
            self.refuse(mark.cell)
        return True

    def _reveal(self, step: Step, verdict: Message) -> None:
        self.found, self._verdict = step, verdict
        self.controls.focus = "onward"

    def view(self) -> tuple[Card, Coaching]:
        board, groundwork, first = self.drill.board, self.drill.groundwork, self.drill.answers[0]
        if self.found:
            card = Card(self._verdict, words.why(board, self.found), "right_text")
            return card, coaching_for(self.found, groundwork)
        if first.places:
            task = _("Which square can you fill?")
        elif all(mark.value == SHADED for mark in first.removes):
            task = _("Which square cannot be shaded?")
        else:
            task = _("Pick a square, then a number to rule out.")
        caption = joined(
            [title_of(board, first), *[_("Take the marks as found")] * bool(groundwork)]
        )
        tone: Colour = "wrong_text" if self._verdict else "focus"
        card = Card(self._verdict or caption, joined([words.where(board, first), task], " "), tone)
        marks = coaching_for(first, groundwork, answer=False)
        return card, Coaching(marks.lit, marks.clues, placed=marks.placed, struck=marks.struck)

    def onward(self) -> Onward:
        if self.found:
            return Onward(_("Another"), self._another, True)
        return Onward(
            _("Show me"), lambda: self._reveal(self.drill.answers[0], _("The answer")), False
        )

    def _another(self) -> None:
        job, self._next = self._next, None
        self.back()
        start_drill(self.ctx, self.drill.board.puzzle, self._technique, job, self.solved)


def _answers(step: Step, mark: Mark) -> bool:
    """The key for "not shaded" also says that a square cannot be shaded."""
    unshades = mark.value == UNSHADED and Mark(mark.cell, SHADED) in step.removes
    return mark in (step.places or step.removes) or unshades
