"""The first lesson: a small board, solved by the player one told move at a time."""

from game.app import path
from game.engine.guide import LessonStep
from game.engine.marks import SHADED, UNSHADED, Mark
from game.puzzles import puzzle_named
from game.text.messages import _, joined
from game.ui.boards.look import NO_COACHING, Coaching
from game.ui.context import Context
from game.ui.field.card import Card
from game.ui.routes import (
    Route,
)
from game.ui.scenes.common.practice import PracticeScene, WideButton


class LessonScene(PracticeScene):
    title = _("Lesson")

    def __init__(self, ctx: Context, puzzle: str, then: Route) -> None:
        """`then` leads to a real board."""
        self.lesson = puzzle_named(puzzle).guide().lesson
        super().__init__(ctx, self.lesson.board, self.lesson.written)
        self._puzzle = puzzle
        self._then = then
        self._slipped = False
        self._key_came_first = False
        self.entry.shows_selection = False
        ctx.player.stop_offering_lesson(puzzle)

    @property
    def beat(self) -> LessonStep | None:
        written = self.round.position.written
        unplayed = (b for b in self.lesson.beats if not written[b.mark.cell] >> b.mark.value & 1)
        return None if self.round.finished else next(unplayed, None)

    def intercept(self, mark: Mark) -> bool:
        """The right key and the right square may come in either order."""
        self.entry.notes_on = False
        wanted = self.beat and self.beat.mark
        right_key = wanted is not None and mark.value == wanted.value
        self._key_came_first = right_key and mark != wanted and self.entry.armed is None
        self._slipped = mark != wanted and not self._key_came_first
        if self._slipped:
            self.refuse(mark.cell)
        elif self._key_came_first:
            self.ctx.play("tap")
        return mark != wanted

    def moved(self) -> None:
        super().moved()
        if self.round.finished:
            path.finish_lesson(self.ctx.player, self._puzzle)

    def update(self) -> None:
        if self._key_came_first and self.beat and self.entry.cursor == self.beat.mark.cell:
            self.entry.choose(self.beat.mark.value)
            self.refresh()
        super().update()

    def view(self) -> tuple[Card, Coaching]:
        beat = self.beat
        self.field.pointed_key = None
        if beat is None:
            return Card(_("Well done"), self.lesson.farewell, "accent"), NO_COACHING
        cell, value = beat.mark
        keys = {SHADED: _("Press Shade"), UNSHADED: _("Press Unshaded")}
        number_first = self.ctx.player.settings.number_first
        ready = self.entry.armed != value if number_first else self.entry.cursor == cell
        prompt = (
            keys.get(value, _("Press {digit}", digit=value))
            if ready
            else _("Pick the marked square")
        )
        self.field.pointed_key = value if ready or self._key_came_first else None
        coaching = Coaching({cell, *beat.cells} if beat.cells else (), beat.clues, [cell], [cell])
        if self._slipped:
            return Card(_("No: {prompt}", prompt=prompt), beat.text, "wrong_text"), coaching
        if self._key_came_first:
            prompt = _("Now pick the marked square")
        number = self.lesson.beats.index(beat) + 1
        total = len(self.lesson.beats)
        caption = joined([prompt, _("{number} of {total}", number=number, total=total)])
        return Card(caption, beat.text, "focus"), coaching

    def onward(self) -> WideButton:
        if self.beat:
            return WideButton(_("Skip the lesson"), self.back, False)
        return WideButton(_("Play a real board"), self._play, True)

    def _play(self) -> None:
        self.ctx.player.change(puzzle=self._puzzle, level="easy")
        self.ctx.go(self._then)
