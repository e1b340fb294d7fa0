"""The verdict on a board that is being set, found in the background and put into words."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from game.app import labels
from game.engine import setting
from game.engine.board import CUSTOM, Board, Byline, Deal, Grade
from game.engine.marks import short_name, value_name, values_in
from game.engine.setting import Advice, Part, Verdict
from game.jobs.work import Job
from game.puzzles.reading import differing
from game.text.messages import Message, _, joined, plural
from game.ui.scene import Scene
from game.ui.toolkit.theme import Colour

ADVICE_AFTER = 0.4  # seconds without an edit; it is slow work, and the next edit would waste it
QUICK_SECONDS = 1


class CheckerReport(NamedTuple):
    headline: Message
    detail: Message
    tone: Colour = "text"
    grade: Grade | None = None


class Checker:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.board: Board | None = None
        self.verdict: Verdict | None = None
        self.advice: Advice | None = None
        self._trouble: Message | None = None
        self._job: Job[Any] | None = None
        self._asked = 0

    def consider(self, board: Board) -> None:
        if self._job:
            self._scene.forget(self._job)
        self.board = board
        self.verdict = None
        self.advice = None
        self._trouble = None
        self._asked += 1
        self._job = job = self._scene.ctx.platform.runner.submit(
            setting.verdict, board, urgent=True
        )
        self._scene.when_done(job, self._judged, self._failed)

    def _judged(self, verdict: Verdict) -> None:
        self.verdict = verdict
        self._scene.after(ADVICE_AFTER, partial(self._ask_advice, self._asked, verdict))

    def _ask_advice(self, asked: int, verdict: Verdict, seconds: float = QUICK_SECONDS) -> None:
        """What a quick look finds is shown while a longer one goes on."""

        def take(advice: Advice) -> None:
            self.advice = advice
            if not advice.whole and seconds < setting.ADVICE_SECONDS:
                self._ask_advice(asked, verdict, setting.ADVICE_SECONDS)

        if asked == self._asked:
            facts = self.board, verdict.solutions, seconds
            self._job = self._scene.ctx.platform.runner.submit(setting.advice, *facts, urgent=True)
            self._scene.when_done(self._job, take, self._failed)

    def _failed(self, cause: Message) -> None:
        self._trouble = cause

    @property
    def count(self) -> int | None:
        """Of solutions, as far as two."""
        return len(self.verdict.solutions) if self.verdict else None

    def parts(self, count: int) -> Sequence[Part]:
        """The advice, if there are so many solutions."""
        return self.advice.parts if self.advice and self.count == count else ()

    def deal(self, byline: Byline) -> Deal | None:
        if not (self.board and self.verdict and self.count == 1):
            return None
        (solution,), grade = self.verdict
        return Deal(self.board, solution, CUSTOM, grade.effort if grade else None, byline)

    def report(self) -> CheckerReport:
        board = self.board
        verdict = self.verdict
        advice = self.advice
        if board and not setting.parts_of(board):
            return CheckerReport(
                _("An empty board"), _("Choose a place, then a clue or a given."), "focus"
            )
        if not (board and verdict):
            headline = _("Undecided") if self._trouble else _("Checking…")
            return CheckerReport(headline, self._trouble or _("You can go on."), "muted")
        count = len(advice.parts) if advice else 0
        if self.count == 0:
            detail = plural(
                "What is in brackets can never be met.",
                "{count} clues or givens clash. They are in brackets.",
                count,
            )
            detail = detail if advice else _("Looking for the clash…")
            return CheckerReport(_("No solution"), self._trouble or detail, "wrong_text")
        if self.count == 1:
            grade = verdict.grade
            headline = _("One solution")
            level = labels.KINDS[grade.level] if grade else _("Beyond master")
            facts = [level, *([_("effort {effort}", effort=grade.effort)] if grade else [])]
            detail = joined([joined(facts), self._trouble or _spare(advice)], "\n")
            return CheckerReport(headline, detail, "right_text", grade)
        count = len(differing(verdict.solutions))
        detail = plural(
            "Two of them differ in the split square.",
            "Two of them differ in the {count} split squares.",
            count,
        )
        return CheckerReport(
            _("Several solutions"), detail, "pointed", advice.grade if advice else None
        )

    def suggestion(self) -> Message:
        if not (self.board and self.advice and (parts := self.advice.parts)):
            return self._trouble or _("Looking for one…")
        if parts[1:]:
            return plural(
                "{count} more leaves one solution", "{count} more leave one solution", len(parts)
            )
        place, clue, given = parts[0]
        if clue is not None:
            return _(
                "The clue {clue} leaves one solution",
                clue="|".join(clue) if self.board.slots[place].circled else clue,
            )
        square = short_name(self.board.shape.size, place)
        value = value_name(values_in(given)[0])
        return _("{square} as {value} leaves one solution", square=square, value=value)


def _spare(advice: Advice | None) -> Message:
    if not advice:
        return _("Looking for spare clues…")
    if not advice.parts:
        return _("Everything is needed.") if advice.whole else _("Nothing spare was found in time.")
    return plural(
        "The one marked − is not needed.",
        "Any one of the {count} marked − can go.",
        len(advice.parts),
    )
