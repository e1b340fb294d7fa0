"""A kiosk's attract loop: the title, a board solving itself, and today's Hall of Fame."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from itertools import count

from game.app.hall import period_of
from game.engine.dealing import BoardKind
from game.engine.effort import marks_left
from game.engine.marks import Marks
from game.engine.steps import Hint
from game.jobs.supply import fresh_seed
from game.jobs.tasks import Demo, following, hint_marks, make_demo
from game.play.results import Table
from game.puzzles import KEYS, puzzle_named
from game.storage.entries import EntryPage
from game.text.messages import Message, _, plural
from game.ui import labels
from game.ui.boards import view_of
from game.ui.boards.look import Coaching, Look, coaching_for
from game.ui.boards.view import BoardView, Caption
from game.ui.context import Context
from game.ui.field import feedback
from game.ui.routes import (
    To,
)
from game.ui.scene import Scene
from game.ui.scenes.common import logo
from game.ui.scenes.common.mode_cards import card_places, paint_mode_card
from game.ui.scenes.kiosk import posters
from game.ui.scenes.kiosk.invitation import InvitationScene, open_squares
from game.ui.scenes.scores.rows import PODIUM, podium
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.controls import target_at
from game.ui.toolkit.images import Image
from game.ui.toolkit.inputs import Command, Pointer
from game.ui.toolkit.layout import Metrics, Space, centred
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Area, Button, Drawing, Panel, Text, Widget

SHOWINGS = 4  # of each board; making one costs more processor time than showing it
_DRIFT_SECONDS = 4
_GLOWS: tuple[Colour, ...] = ("glow", "glow_cool", styles.RIBBON.edge)
_CALL = _("TOUCH TO PLAY")


class AttractScene(Scene):
    """No pixel stays put: the screens take turns, swap sides, and drift."""

    idle_slowdown = 3
    reach = "whole"  # a touch anywhere wakes it

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.phase = "title"
        self.demo: Demo | None = None
        self.written: Marks = ()
        self._hint: Hint | None = None
        self._demos: dict[str, Demo] = {}
        self._tables: list[EntryPage] = []  # the top of each that has entries today
        self._lap = 0
        self._script = self._laps()
        self.after(0, self._advance)

    def backdrop(self, size: Size) -> Image:
        glow = _GLOWS[(self._lap + (self.phase == "hall")) % len(_GLOWS)]
        return images.backdrop(size, glow, "glow_warm" if self._lap % 2 else "glow")

    def music(self) -> Mapping[str, bool]:
        return super().music() if self.ctx.config.attract_music else {}

    def _advance(self) -> None:
        self.after(next(self._script), self._advance)

    def _laps(self) -> Iterator[float]:
        """Sets up each moment of the show, and yields how many seconds it lasts."""
        for lap in count():
            self.phase = "title"
            self._lap = lap
            puzzles = self.ctx.config.puzzles
            turn, index = divmod(lap, len(puzzles))
            self.ctx.core.make_ahead(
                self.ctx.now
            )  # the date may have changed, and with it the daily boards
            if turn % SHOWINGS == 0 or puzzles[index] not in self._demos:
                self._order_demo(puzzles[index])
            self._read_tables()
            logo.drop_logo(self.motion)
            yield 6
            self.demo = self._demos.get(puzzles[index])
            if self.demo:
                yield from self._solve(self.demo)
            self._read_tables()
            yield 0.3
            self.phase = "hall"
            yield 7

    def _solve(self, demo: Demo) -> Iterator[float]:
        board = demo.deal.board
        self.phase = "demo"
        self.written = demo.written
        feedback.flip_in(self.motion, board.shape.size)
        for hint in demo.hints:
            self._hint = hint
            yield 3
            self.written = following(hint, self.written)
            for mark in hint_marks(hint):
                self.motion.start(mark.cell, "pop", 0.16)
            yield 1.5
        self.phase = "invitation"
        yield 12

    def _order_demo(self, key: str) -> None:
        kind = BoardKind(key, puzzle_named(key).default_size, "easy")
        job = self.ctx.platform.runner.submit(make_demo, kind, fresh_seed())
        self.when_done(job, self._keep_demo, lambda cause: None)

    def _read_tables(self) -> None:
        ctx = self.ctx
        today = self.ctx.now.today

        def read(tables: list[Table]) -> None:
            self._tables = []
            for table in (table for table in tables if table.puzzle in KEYS):
                page = ctx.core.hall.page(table, period_of("today", today), limit=PODIUM)
                self.when_done(page, self._keep_table)

        self.when_done(ctx.core.hall.tables(), read)

    def _keep_demo(self, demo: Demo) -> None:
        self._demos[demo.deal.board.puzzle] = demo

    def _keep_table(self, page: EntryPage) -> None:
        if page.entries:
            self._tables.append(page)

    def point(self, pointer: Pointer) -> None:
        if pointer.phase != "down":
            return
        match target_at(self.widgets(), pointer.pos):
            case Area() as area:
                area.on_pointer(pointer)
            case Button() as key:
                self.press(key)
            case _:
                self.back()

    def _open(self, route: To) -> None:
        """From the title, where a visitor who then walks away is forgotten."""
        super().back()
        self.ctx.go(route)

    def _hold_logo(self, pointer: Pointer) -> None:
        """The same finger goes on to hold the title's logo, which counts the seconds."""
        super().back()
        areas = (widget for widget in self.ctx.stage.top.widgets() if isinstance(widget, Area))
        self.ctx.inbox.append(pointer._replace(pos=next(areas).rect.center))

    def _take_over(self, view: BoardView | None = None, pointer: Pointer | None = None) -> None:
        assert self.demo
        touched = view.cell_at(pointer.pos) if view and pointer else None
        self.ctx.stage.replace(InvitationScene(self.ctx, self.demo.deal, self.written, touched))

    def on_command(self, command: Command) -> bool:
        self.back()
        return True

    def back(self) -> None:
        self.ctx.play("tap")
        if self.phase == "invitation":
            self._take_over()
        else:
            super().back()

    def watch(self) -> tuple[int, bool]:
        return int(self.ctx.now.steady / _DRIFT_SECONDS), logo.blinks(self.ctx)

    def compose(self, m: Metrics) -> list[Widget]:
        m = _drifted(m, self.watch()[0])
        if self.phase == "hall":
            return self._hall(m)
        return self._board(m, self.demo) if self.demo and self.phase != "title" else self._title(m)

    def _call(self, m: Metrics, strip: Rect, label: Message = _CALL) -> list[Widget]:
        place = centred(strip.inflate(-m.px(16), -m.px(16)), m.px(420), strip.height)
        key = Button("wake", place, self.back, label, style=styles.PRIMARY, size=40, shape="pill")
        key.quiet = True
        return [key, posters.beckoning(m, place, self.watch()[0] % 2 == 0)]

    def _corners(self, m: Metrics, strip: Rect) -> tuple[list[Widget], Rect]:
        """The access key and the globe, at the ends of a strip; and the room between them."""
        space = m.space(strip)
        side = m.touch
        ends = ("access", "access", space.left(side)), ("language", "globe", space.right(side))
        return [
            Button(
                name,
                centred(end, side, side),
                partial(self._open, To[name.upper()]),
                icon=icon,
                shape="pill",
            )
            for name, icon, end in ends
        ], space.rest

    def _foot(self, m: Metrics, space: Space, label: Message = _CALL) -> list[Widget]:
        """The call to play, above the venue's strip if it has anything to show."""
        ctx = self.ctx
        high = max(62, m.px(90))
        if ctx.logo_size or logo.welcome(ctx.config):
            keys, sign = self._corners(m, space.bottom(_sign_height(ctx, m)))
            return [*posters.venue(ctx, m, sign), *self._call(m, space.bottom(high), label), *keys]
        if space.rest.width < m.px(560):
            keys, line = self._corners(m, space.bottom(m.touch))
            tagline = Text(line, posters.TAGLINE, 19, "text", "BlackIt")
            return [tagline, *self._call(m, space.bottom(high), label), *keys]
        keys, call = self._corners(m, space.bottom(high))
        return [*self._call(m, call, label), *keys]

    def _logo(self, rect: Rect) -> list[Widget]:
        return [
            *logo.logo(rect, self.motion, logo.blinks(self.ctx)),
            Area("logo", rect, self._hold_logo),
        ]

    def _title(self, m: Metrics) -> list[Widget]:
        ctx = self.ctx
        space = m.space()
        modes = self.ctx.config.modes
        widgets = self._foot(m, space)
        top = space.top(space.rest.height * (44 if m.landscape else 28) // 100)
        for mode, place in zip(modes, card_places(m, space.rest, len(modes)), strict=True):
            widgets.append(Drawing(partial(paint_mode_card, ctx, m, mode, face=place)))
        return logo.confetti_tiles(top, m.px(52)) * m.landscape + self._logo(top) + widgets

    def _board(self, m: Metrics, demo: Demo) -> list[Widget]:
        board = demo.deal.board
        hint = self._hint
        space = m.space()
        if m.landscape:
            width = min(space.rest.height - m.type(84), space.rest.width // 2)
            show = m.space((space.left if self._lap // 2 % 2 else space.right)(width))
        else:
            top = space.top(space.rest.height * 15 // 100)
            show = m.space(
                space.top(
                    space.rest.height - _sign_height(self.ctx, m) - max(62, m.px(90)) - 2 * m.gap
                )
            )
        line = show.bottom(m.type(76))
        side = min(show.rest.size)
        frame = centred(show.rest, side, side)
        view = view_of(board.puzzle)(board, m.padded(frame, 6, 6))
        if self.phase == "demo" and hint:
            caption = view.caption(hint.step, demo.deal.solution)
            label = _CALL
            coaching = coaching_for(hint.step, hint.groundwork, answer=False)
        else:
            squares = open_squares(demo.deal, self.written)
            left = marks_left(demo.deal, self.written)
            words = plural(
                "Only {count} move is left. Can you find it?",
                "Only {count} moves are left. Can you find them?",
                left,
            )
            caption = Caption(words, ())
            label = _("FINISH IT")
            coaching = Coaching(ringed=squares, asked=squares)
        look = Look(self.written, review=board.review(self.written), coaching=coaching)
        sign = self._foot(m, space, label)
        if m.landscape:
            if self._today:
                sign += posters.champion(m, space.bottom(m.type(84)), self._today.entries[0])
            top = space.rest
        return [
            *self._logo(top),
            *sign,
            Panel(frame, "plate", "focus", glows=True),
            view.widget(look, self.motion.effects),
            Area("board", frame, partial(self._take_over, view)),
            *posters.caption(m, line, caption),
        ]

    @property
    def _today(self) -> EntryPage | None:
        return self._tables[self._lap % len(self._tables)] if self._tables else None

    def _hall(self, m: Metrics) -> list[Widget]:
        space = m.space()
        entries = self._today.entries if self._today else ()
        title = Text(space.top(m.type(50)), _("TODAY'S HALL OF FAME"), 44, "accent", "Shout")
        line = centred(space.top(m.type(30 if m.landscape else 48)), m.px(620), m.type(48))
        empty = _("Nobody has played today. First place is yours for the taking.")
        words = labels.table_name(entries[0].table) if entries else empty
        call = self._foot(m, space)
        stage = centred(space.rest, space.rest.width, m.px(270))
        winners = podium(m, stage, [(entry, art.avatar_for(entry.name)) for entry in entries])
        return [title, Panel(line, "plate"), Text(m.padded(line, 8, 1), words, 20), *winners, *call]


def _sign_height(ctx: Context, m: Metrics) -> int:
    return m.type(64 + (12 if m.landscape else 36) * bool(ctx.logo_size))


@lru_cache(maxsize=1)
def _drifted(m: Metrics, beat: int) -> Metrics:
    return m.drifted(math.sin(beat / 4), math.sin(beat / 7))
