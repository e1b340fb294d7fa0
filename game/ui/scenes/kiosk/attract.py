"""A kiosk's attract loop: the title, a board solving itself, and today's Hall of Fame."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import count

from game.engine import words
from game.engine.dealing import Order
from game.engine.marks import Marks
from game.engine.messages import Message, _
from game.engine.steps import Hint
from game.jobs.supply import fresh_seed
from game.jobs.tasks import Demo, following, hint_marks, make_demo
from game.puzzles import KEYS, puzzle_named
from game.storage.records import ScorePage, Table
from game.ui import labels
from game.ui.boards import view_of
from game.ui.boards.look import Coaching, Look, coaching_for
from game.ui.context import Context
from game.ui.field import feedback
from game.ui.field.card import Card, card_widgets
from game.ui.field.coach import title_of
from game.ui.field.geometry import field_layout
from game.ui.scene import Scene
from game.ui.scenes.common.logo import masthead, ripple_logo, welcome
from game.ui.scenes.common.puzzle_card import paint_puzzle_card
from game.ui.scenes.kiosk.invitation import InvitationScene, open_squares
from game.ui.scenes.scores.rows import row_places, score_row
from game.ui.toolkit import styles
from game.ui.toolkit.inputs import Command, Pointer
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Area, Button, Drawing, Panel, Text, Widget

SHOWINGS = 4  # of each board; making one costs more processor time than showing it
_DRIFT_SECONDS = 4
_MOST_ROWS = 12
_CALL = _("TOUCH TO PLAY")


class AttractScene(Scene):
    """No pixel stays put: the screens take turns, swap sides, and drift."""

    drowsiness = 3

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.phase = "title"
        self.demo: Demo | None = None
        self.written: Marks = ()
        self._hint: Hint | None = None
        self._demos: dict[str, Demo] = {}
        self._tables: list[tuple[Table, ScorePage]] = []  # those with times today
        self._lap = 0
        self._script = self._laps()
        self.after(0, self._advance)

    def _advance(self) -> None:
        self.after(next(self._script), self._advance)

    def _laps(self) -> Iterator[float]:
        """Sets up each moment of the show, and yields how many seconds it lasts."""
        for lap in count():
            self.phase, self._lap = "title", lap
            puzzles = self.ctx.config.puzzles
            turn, index = divmod(lap, len(puzzles))
            self.ctx.make_ahead()  # the date may have changed, and with it the daily boards
            if turn % SHOWINGS == 0 or puzzles[index] not in self._demos:
                self._order_demo(puzzles[index])
            for _ripple in range(3):
                ripple_logo(self.motion)
                yield 2.5
            self.demo = self._demos.get(puzzles[index])
            if self.demo:
                yield from self._solve(self.demo)
            self._read_tables()
            yield 0.5
            self.phase = "hall"
            yield 8

    def _solve(self, demo: Demo) -> Iterator[float]:
        board = demo.deal.board
        self.phase, self.written = "demo", demo.written
        feedback.flip_in(self.motion, board.shape.size)
        for hint in demo.hints:
            self._hint = hint
            yield 4.5
            self.written = following(hint, self.written)
            for mark in hint_marks(hint):
                self.motion.start(mark.cell, "pop", 0.16)
            yield 0.8
        self.phase = "invitation"
        yield 12

    def _order_demo(self, key: str) -> None:
        order = Order(key, puzzle_named(key).default_size, "easy")
        job = self.ctx.runner.submit(make_demo, order, fresh_seed())
        self.when_done(job, self._keep_demo, lambda cause: None)

    def _read_tables(self) -> None:
        ctx, today = self.ctx, self.ctx.now.today
        self._tables = []

        def read(tables: list[Table]) -> None:
            for table in (table for table in tables if table.puzzle in KEYS):
                page = ctx.store.page(table, today, 0, _MOST_ROWS, today)
                self.when_done(page, partial(self._keep_table, table))

        self.when_done(ctx.store.tables(), read)

    def _keep_demo(self, demo: Demo) -> None:
        self._demos[demo.deal.board.puzzle] = demo

    def _keep_table(self, table: Table, page: ScorePage) -> None:
        if page.scores:
            self._tables.append((table, page))

    def point(self, pointer: Pointer) -> None:
        if pointer.phase != "down":
            return
        areas = [widget for widget in self.widgets() if isinstance(widget, Area)]
        self.back()
        for area in areas:
            if area.rect.holds(pointer.pos):
                area.on_pointer(pointer)

    def _hold_logo(self, pointer: Pointer) -> None:
        """The same finger goes on to hold the title's logo, which counts the seconds."""
        areas = (widget for widget in self.ctx.stage.top.widgets() if isinstance(widget, Area))
        self.ctx.inbox.append(pointer._replace(pos=next(areas).rect.center))

    def _choose(self, puzzle: str, pointer: Pointer) -> None:
        self.ctx.player.change(puzzle=puzzle)
        self.ctx.make_ahead()

    def obey(self, command: Command) -> bool:
        self.back()
        return True

    def back(self) -> None:
        self.ctx.play("tap")
        if self.phase == "invitation" and self.demo:
            self.ctx.stage.replace(InvitationScene(self.ctx, self.demo.deal, self.written))
        else:
            super().back()

    def watch(self) -> int:
        return int(self.ctx.now.steady / _DRIFT_SECONDS)

    def compose(self, m: Metrics) -> list[Widget]:
        m = m.drifted(math.sin(self.watch() / 4), math.sin(self.watch() / 7))
        if self.phase == "hall":
            return self._hall(m)
        return self._board(m, self.demo) if self.demo and self.phase != "title" else self._title(m)

    def _call(self, place: Rect, label: Message = _CALL) -> Button:
        return Button("wake", place, self.back, label, style=styles.PRIMARY, size=32)

    def _title(self, m: Metrics) -> list[Widget]:
        space = m.space(m.padded(m.space().rest, 12, 8 + 6 * (self._lap % 3)))
        top, names = masthead(self.ctx, m, space, self.motion.effects)
        return [
            *names,
            Area("logo", top, self._hold_logo),
            Text(space.top(m.type(70)), welcome(self.ctx.config), 32, "muted"),
            self._call(centred(space.bottom(m.px(84)), m.px(360), m.px(84))),
            *self._puzzles(m, m.padded(space.rest, 0, 14)),
        ]

    def _puzzles(self, m: Metrics, rect: Rect) -> Iterator[Widget]:
        keys = self.ctx.config.puzzles
        for key, place in zip(keys, m.along(rect, len(keys)), strict=True):
            yield Panel(place)
            yield Area(f"puzzle-{key}", place, partial(self._choose, key))
            yield Drawing(partial(paint_puzzle_card, self.ctx, m, key, face=place))

    def _board(self, m: Metrics, demo: Demo) -> list[Widget]:
        board, hint = demo.deal.board, self._hint
        at = field_layout(m, 4, left_handed=self._lap // 2 % 2 == 1)
        if self.phase == "demo" and hint:
            card = Card(title_of(board, hint.step), words.why(board, hint.step), "focus")
            coaching, label = coaching_for(hint.step, hint.groundwork), _CALL
        else:
            squares = open_squares(demo.deal, self.written)
            card = Card(
                _("Your turn"), _("Only three moves are left. Can you finish it?"), "accent"
            )
            coaching, label = Coaching(ringed=squares, asked=squares), _("FINISH IT")
        look = Look(self.written, review=board.review(self.written), coaching=coaching)
        view = view_of(board.puzzle)(board, at.board)
        below = m.space(at.card.union(at.pad, *(at.tools if m.landscape or not m.compact else ())))
        call = self._call(below.bottom(m.px(84)), label)
        title = puzzle_named(board.puzzle).title.upper()
        return [
            view.widget(look, self.motion.effects),
            Text(at.heading.union(at.menu), title, 34, "accent", "Black"),
            *card_widgets(m, below.rest, card),
            call,
        ]

    def _hall(self, m: Metrics) -> list[Widget]:
        space, today = m.space(), self.ctx.now.today
        widgets: list[Widget] = [
            Text(space.top(m.type(42)), _("TODAY'S HALL OF FAME"), 36, "accent", "Black"),
            self._call(centred(space.bottom(m.px(68)), m.px(360), m.px(68))),
        ]
        if not self._tables:
            empty = _("Nobody has set a time today. First place is yours for the taking.")
            return [*widgets, Panel(space.rest), Text(m.padded(space.rest, 40, 10), empty, 30)]
        table, page = self._tables[self._lap % len(self._tables)]
        widgets.append(Text(space.top(m.type(26)), labels.table_name(table), 20, "muted"))
        places = row_places(m, space.rest, m.type(44))
        widgets += [Panel(place, "well") for place in places[len(page.scores) :]]
        for rank, (place, score) in enumerate(zip(places, page.scores, strict=False), 1):
            widgets += [Panel(place), *score_row(m, place, rank, score, today, False)]
        return widgets
