"""The first lesson: a small board, solved by the player one told move at a time."""

from collections.abc import Callable

from game.engine.guide import Beat
from game.engine.marks import SHADED, UNSHADED, Mark
from game.play.supply import Request
from game.puzzles import puzzle_named
from game.ui.boards.look import NO_COACHING, Coaching
from game.ui.context import Context
from game.ui.drawing import palette
from game.ui.field.card import Card
from game.ui.scenes.play import deal_and_play
from game.ui.scenes.practice import PracticeScene


class LessonScene(PracticeScene):
    title = "Lesson"

    def __init__(self, ctx: Context, puzzle: str) -> None:
        self.lesson = puzzle_named(puzzle).guide().lesson
        super().__init__(ctx, self.lesson.board, self.lesson.written)
        self._puzzle = puzzle
        self._slipped = False
        self.hand.shows_selection = False
        ctx.player.stop_offering_lesson(puzzle)

    @property
    def beat(self) -> Beat | None:
        written = self.round.position.written
        unplayed = (b for b in self.lesson.beats if not written[b.mark.cell] >> b.mark.value & 1)
        return None if self.round.finished else next(unplayed, None)

    def intercept(self, mark: Mark) -> bool:
        self.hand.notes_on = False
        self._slipped = not (self.beat and mark == self.beat.mark)
        if self._slipped:
            self.refuse(mark.cell)
        return self._slipped

    def view(self) -> tuple[Card, Coaching]:
        beat, self.field.pointed_key = self.beat, None
        if beat is None:
            return Card("Well done", self.lesson.farewell, palette.GOLD), NO_COACHING
        cell, value = beat.mark
        key = {SHADED: "Shade", UNSHADED: "the green key"}.get(value, str(value))
        number_first = self.ctx.player.settings.number_first
        ready = self.hand.armed != value if number_first else self.hand.selected == cell
        prompt = f"Press {key}" if ready else "Pick the pink square"
        self.field.pointed_key = value if ready else None
        caption = f"{prompt} · {self.lesson.beats.index(beat) + 1} of {len(self.lesson.beats)}"
        coaching = Coaching({cell, *beat.cells} if beat.cells else (), beat.clues, [cell], [cell])
        if self._slipped:
            return Card(f"No: {prompt}", beat.text, palette.WRONG_TEXT), coaching
        return Card(caption, beat.text, palette.FOCUS), coaching

    def onward(self) -> tuple[str, Callable[[], object], bool]:
        if self.beat:
            return "Skip the lesson", self.back, False
        return "Play a real board", self._play, True

    def _play(self) -> None:
        self.ctx.player.change(puzzle=self._puzzle, level="easy")
        deal_and_play(self.ctx, Request(self.ctx.order))
