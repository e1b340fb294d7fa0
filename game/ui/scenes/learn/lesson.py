"""The first minute: a small board that teaches by doing, an idea at a time, and ends in a medal."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.app import path
from game.engine.board import Deal
from game.engine.guide import Lesson, LessonStep, warm_up
from game.engine.marks import SHADED, Mark, Value, square_name
from game.jobs.supply import fresh_seed
from game.jobs.tasks import make_rush_board
from game.puzzles import puzzle_named
from game.text.messages import _, joined
from game.ui.boards.look import Coaching
from game.ui.context import Context
from game.ui.field.card import Card, card_box
from game.ui.field.frames import FieldFrame
from game.ui.field.pad import pad_values
from game.ui.routes import To
from game.ui.scenes.common.parts import confetti, next_player_key
from game.ui.scenes.common.practice import PracticeScene
from game.ui.scenes.common.waiting import wait_for
from game.ui.toolkit import art, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import At, Column, HandedRow, Layers, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Announcement, Summary, Text, bar, emblem


class Ways(NamedTuple):
    """What follows from a lesson."""

    onward: Callable[[], object]
    skip: Callable[[], object]
    won: Callable[[], object] = lambda: None


def first_play(ctx: Context, puzzle: str) -> None:
    """The lesson, then any warm-ups, then the lowest rung. Skip leaves for the usual board."""

    def skip() -> None:
        ctx.player.change(climbing="")
        ctx.go(To.PLAY)

    def go_on(warm_ups: tuple[int, ...]) -> None:
        def show(deal: Deal) -> None:
            ways = Ways(onward=partial(go_on, warm_ups[1:]), skip=skip)
            ctx.stage.replace(LessonScene(ctx, warm_up(deal), ways))

        if warm_ups:
            submit = ctx.platform.runner.submit
            job = submit(make_rush_board, puzzle, fresh_seed(), warm_ups[0], urgent=True)
            wait_for(ctx, _("Making a board"), job, show, _("No board"))
        else:
            ctx.go(To.PLAY)

    onward = partial(go_on, ctx.core.offer.warm_ups(puzzle))
    open_lesson(ctx, puzzle, Ways(onward, skip, won=partial(ctx.core.start_climbing, puzzle)))


def open_lesson(ctx: Context, puzzle: str, ways: Ways) -> None:
    """It is on offer until it is won or skipped."""

    def skip() -> None:
        ctx.player.stop_offering_lesson(puzzle)
        ways.skip()

    def won() -> None:
        path.finish_lesson(ctx.player, puzzle)
        ways.won()

    lesson = puzzle_named(puzzle).guide().lesson
    ctx.stage.push(LessonScene(ctx, lesson, Ways(ways.onward, skip, won)))


class LessonScene(PracticeScene):
    """A hand points to the square and then to the key, so that words need only give the idea."""

    def __init__(self, ctx: Context, lesson: Lesson, ways: Ways) -> None:
        super().__init__(ctx, lesson.board, lesson.written, lesson.window)
        self.lesson = lesson
        self._ways = ways
        self._has_slipped = False
        self._waiting_key: Value | None = None  # it was pressed before its square was picked
        self.entry.shows_selection = False
        self.field.helps = False

    @property
    def open_beats(self) -> list[LessonStep]:
        return self.lesson.open_beats(self.round.position.written)

    @property
    def beat(self) -> LessonStep | None:
        """The one at the selected square, or else the first."""
        beats = self.open_beats
        return next(filter(self._is_picked, beats), beats[0] if beats else None)

    def _is_picked(self, beat: LessonStep) -> bool:
        is_shown = self.entry.shows_selection or self.device != "pointer"
        return is_shown and self.entry.cursor == beat.mark.cell

    def intercept(self, mark: Mark) -> bool:
        """The right key and the right square may come in either order."""
        self.entry.notes_on = False
        beat = self.beat
        self._waiting_key = None
        self._has_slipped = False
        if beat is None or any(mark == one.mark for one in self.open_beats):
            return beat is None
        if self.lesson.is_rightly_unshaded(mark, self.round.position.written):
            return False
        if mark.value == beat.mark.value and self.entry.armed is None:
            self._waiting_key = mark.value
            self.ctx.play("tap")
        else:
            self._has_slipped = True
            self.refuse(mark.cell)
        return True

    def moved(self) -> None:
        super().moved()
        self.entry.shows_selection = any(map(self._is_picked, self.open_beats))
        if self.round.finished:
            self._ways.won()
            self.ctx.play("medal-3")
            self.motion.start("medal", "stamp", 0.2, 0.3)
            self.motion.start("confetti", "run", 1.6)

    def update(self) -> None:
        beat = self.beat
        if self._waiting_key is not None and beat and self._is_picked(beat):
            self.entry.choose(self._waiting_key)
            self.refresh()
        super().update()

    # Composing

    def view(self) -> tuple[Card, Coaching]:
        beat = self.beat
        assert beat
        cells = [one.mark.cell for one in self.open_beats]
        lit = {*cells, *beat.cells} if beat.cells else ()
        unpicked = [
            cell for cell in cells if not (self._is_picked(beat) and cell == beat.mark.cell)
        ]
        coaching = Coaching(lit, beat.clues, ringed=unpicked, asked=cells)
        if self._has_slipped:
            return Card(_("Try again"), beat.text, "wrong_text"), coaching
        pictures = () if beat.cells else self.field.view.rule_pictures
        return Card("", beat.text, "focus", pictures=pictures), coaching

    def compose(self, m: Metrics) -> Box:
        at = self.field.frame(m, full=False)
        close = At(at.menu, Button("back", self.back, icon="close"))
        beat = self.beat
        if beat is None:
            board = self.field.board(m, at.board, labelled=False, has_pad=False)
            return Layers(board, At(at.panel, self._won(at.panel)), close, confetti(m, self.motion))
        card, coaching = self.view()
        self.field.pointed_key = beat.mark.value if self._points_to_key(beat) else None
        return Layers(
            self.field.board(m, at.board, coaching, labelled=False),
            self.field.pad(m, at.keys),
            At(at.card, card_box(m, card)),
            At(at.heading, self._progress()),
            At(at.tools, Button("aside", self._ways.skip, _("Skip"))),
            close,
            self._hand(m, at, beat),
        )

    def _is_ready_for_key(self, beat: LessonStep) -> bool:
        if self.ctx.player.settings.number_first and self.device == "pointer":
            return self.entry.armed != beat.mark.value
        return self._is_picked(beat)

    def _points_to_key(self, beat: LessonStep) -> bool:
        is_helped = beat.is_told or self._has_slipped
        return self._waiting_key is not None or (is_helped and self._is_ready_for_key(beat))

    def _hand(self, m: Metrics, at: FieldFrame, beat: LessonStep) -> Box | None:
        cell, value = beat.mark
        if not self._is_ready_for_key(beat):
            target = self.field.view.cells[cell]
            said = _("Pick {square}", square=square_name(self.round.board.shape.size, cell))
        elif self._points_to_key(beat):
            target = at.keys[pad_values(self.round.board, full=False).index(value)]
            said = _("Press Shade") if value == SHADED else _("Press {digit}", digit=value)
        else:
            return None
        side = m.px(56)
        x = min(target.right - side * 3 // 5, m.screen.right - side)
        y = min(target.bottom - side * 2 // 3, m.screen.bottom - side)
        hand = At(Rect(x, y, side, side), emblem(partial(art.picture, "hand")))
        return Layers(hand, Announcement(joined([beat.text, said], " ")))

    def _progress(self) -> Box:
        total = len(self.lesson.beats)
        done = total - len(self.lesson.beats_left(self.round.position.written))
        pips = (bar("gold" if n < done else styles.KEY.face, 6) for n in range(total))
        said = _("{number} of {total}", number=done + 1, total=total)
        return Summary(said, Row(*pips, gap=4).tall(14))

    def _won(self, panel: Rect) -> Box:
        medal = emblem(lambda side: art.medal(side, styles.GIVEN), self.motion, "medal")
        words = Text(_("GOLD!"), 56, "accent", "Shout")
        both = Column(medal, words) if panel.height > panel.width * 2 // 3 else Row(medal, words)
        onward = Button("onward", self._ways.onward, _("NEXT"), style=styles.PRIMARY, size=34)
        keys = HandedRow(next_player_key(self.ctx), onward.grows(1.6)).tall(72)
        return Column(both.grows(), keys, Announcement(_("GOLD!")))
