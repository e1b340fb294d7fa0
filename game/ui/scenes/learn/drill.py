"""Drills: fresh positions in which one technique is the next step. Three lead to its board."""

from game.engine import words
from game.engine.dealing import kind_teaching
from game.engine.drills import Exercise
from game.engine.marks import SHADED, UNSHADED, Mark, Value
from game.engine.premises import Premises
from game.engine.steps import Step
from game.play.modes.drill import DRILLS, Answer, Drill, LiveDrill, Posed, marks_that_answer
from game.play.modes.relaxed import Relaxed
from game.play.moves import Move
from game.puzzles import puzzle_named
from game.text.messages import Message, Wording, _, joined
from game.ui.boards.look import Coaching, coaching_for
from game.ui.context import Context
from game.ui.field.card import Card
from game.ui.field.frames import FieldFrame
from game.ui.field.hint_panel import HintPanel
from game.ui.field.pad import ERASER
from game.ui.routes import ToNewMatch
from game.ui.scenes.common.practice import PracticeScene, WideButton
from game.ui.scenes.common.waiting import wait_for
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import At, Layers
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour

_FIRST_BOARD_SIZE = 4


def to_stop_board(ctx: Context, puzzle: str, stop: str) -> ToNewMatch:
    return ToNewMatch(Relaxed(ctx.core.offer.gentlest(puzzle, _FIRST_BOARD_SIZE), stop))


def start_drills(ctx: Context, puzzle: str, technique: str) -> None:
    live = ctx.referee.prepare(Drill(puzzle, technique))
    assert isinstance(live, LiveDrill)
    resume_drills(ctx, live)
    ctx.core.make_ahead(ctx.now, kind_teaching(puzzle_named(puzzle), technique))


def resume_drills(ctx: Context, live: LiveDrill, before: "DrillScene | None" = None) -> None:
    """Poses its next position, in place of the one `before`."""

    def show(posed: Move) -> None:
        assert isinstance(posed, Posed) and posed.exercise
        if live.started:
            ctx.referee.pick_up(live, ctx.now)
        else:
            ctx.referee.start(live, ctx.now)
        ctx.referee.act(live, posed, ctx.now)
        ctx.referee.coming_boards(live)  # so that the next is ready
        if before:
            before.goes_on = True
            ctx.stage.pop()
        is_extra = before is not None and (before.is_extra or before.live is not live)
        ctx.stage.push(DrillScene(ctx, live, posed.exercise, is_extra))

    job = ctx.referee.coming_boards(live)[0]
    wait_for(ctx, _("Finding a position"), job, show, _("No drill"))


class DrillScene(PracticeScene):
    def __init__(self, ctx: Context, live: LiveDrill, drill: Exercise, is_extra: bool) -> None:
        """One that `is_extra` comes after its stop's star was won."""
        super().__init__(ctx, drill.board, drill.written)
        self.live = live
        self.drill = drill
        self.is_extra = is_extra
        self.goes_on = False  # with another position, when this one closes
        counted = _("{number} of {total}", number=live.done + 1, total=DRILLS)
        self.title = _("Drill") if self._has_had_enough else counted
        self.found: HintPanel | None = None
        self._verdict: Wording = ""
        self._waiting_key: Value | None = None  # pressed before any square was picked
        self.entry.shows_selection = False
        self.entry.notes_on = not drill.answers[0].places  # the answer is a pencil mark

    @property
    def _has_had_enough(self) -> bool:
        return self.is_extra or self.live.done >= DRILLS

    def close(self) -> None:
        super().close()
        if not self.goes_on:
            self.ctx.referee.give_up(self.live, self.ctx.now)

    def update(self) -> None:
        if self._waiting_key is not None and self.entry.shows_selection:
            value = self._waiting_key
            self._waiting_key = None
            self.entry.choose(value)
            self.refresh()
        super().update()

    def intercept(self, mark: Mark) -> bool:
        """Nothing is written: a choice is an answer. Key and square may come in either order."""
        if self.found or mark.value == ERASER:
            self._waiting_key = None
            return True
        step = next((one for one in self.drill.answers if mark in marks_that_answer(one)), None)
        by_touch = self.device == "pointer"
        if not self.entry.shows_selection and (by_touch or not step):
            self._waiting_key = mark.value if by_touch else None
            self.ctx.play("tap")
            return True
        self.ctx.referee.act(self.live, Answer(mark), self.ctx.now)
        if step:
            self._reveal(step, _("Right!"))
            self.ctx.play("satisfied")
            self.motion.start(mark.cell, "pop", 0.2)
        else:
            self._verdict = _("Not by this technique")
            self.refuse(mark.cell)
        return True

    def _show_answer(self) -> None:
        self.ctx.referee.act(self.live, Answer(), self.ctx.now)
        self._reveal(self.drill.answers[0], _("The answer"))

    def _reveal(self, step: Step, verdict: Message) -> None:
        drill = self.drill
        page = words.pages(drill.board, Premises(drill.written), [*drill.groundwork, step])[-1]
        self.found = HintPanel(drill.board, drill.written, page)
        self._verdict = verdict
        self._waiting_key = None
        self.controls.focus = "onward"

    def board_and_card(self, m: Metrics, at: FieldFrame) -> Box:
        if not self.found:
            return super().board_and_card(m, at)
        picture = self.found.box(m, joined([self._verdict, self.found.title]), "right_text")
        board = self.field.board(m, at.board, self.found.coaching(), has_pad=False)
        return Layers(board, At(at.told, picture))

    def frame(self, m: Metrics) -> FieldFrame:
        return self.field.frame(m, for_picture=bool(self.found))

    def keys_place(self, at: FieldFrame) -> Rect:
        return at.actions if self.found else at.tools

    def other_keys(self) -> list[Button]:
        board = Button("stop-board", self._to_board, _("Board"), icon="play")
        if not self.found:
            return [board]
        again = Button("another", self._another, _("Again"), icon="restart")
        first = again if self._has_had_enough else board
        pages = self.found.pages
        return [first, pages.more_key()] if pages.has_more else [first]

    def view(self) -> tuple[Card, Coaching]:
        board = self.drill.board
        groundwork = self.drill.groundwork
        first = self.drill.answers[0]
        if self.found:
            return Card(self._verdict, self.found.page.figure.sentence), self.found.coaching()
        placed = {mark.value for mark in first.places}
        if placed == {SHADED}:
            task = _("Which square can you shade?")
        elif placed == {UNSHADED}:
            task = _("Which square cannot be shaded?")
        elif placed:
            task = _("Which square can you fill?")
        elif all(mark.value == SHADED for mark in first.removes):
            task = _("Which square cannot be shaded?")
        else:
            task = _("Pick a square, then a number to rule out.")
        caption = joined(
            [
                words.technique_title(puzzle_named(board.puzzle), first.technique),
                *([_("Take the marks as found")] if groundwork else []),
            ]
        )
        self.field.pointed_key = self._waiting_key
        if self._waiting_key is not None:
            caption = _("Now pick a square")
        tone: Colour = "wrong_text" if self._verdict else "focus"
        place = words.where(board, first)
        card = Card(self._verdict or caption, joined([place.sentence, task], " "), tone)
        marks = coaching_for(first, groundwork, answer=False)
        return card, Coaching(
            {*marks.lit, *place.cells}, marks.clues, placed=marks.placed, struck=marks.struck
        )

    def onward(self) -> WideButton:
        if self.found and self._has_had_enough:
            return WideButton(_("Now a board"), self._to_board, True)
        if self.found:
            return WideButton(_("Next"), self._another, True)
        return WideButton(_("Show me"), self._show_answer, False)

    def _to_board(self) -> None:
        drill = self.live.drill
        self.ctx.go(to_stop_board(self.ctx, drill.puzzle, drill.technique))

    def _another(self) -> None:
        live = self.ctx.referee.prepare(self.live.drill) if self.live.over else self.live
        assert isinstance(live, LiveDrill)
        resume_drills(self.ctx, live, before=self)
