"""A kiosk's attract loop: the title, any contest, a board solving itself, and the Hall of Fame."""

import math
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import count

from game.app import labels
from game.app.hall import period_of
from game.app.network import RoomAddress
from game.engine.dealing import BoardKind
from game.engine.effort import marks_left
from game.engine.marks import Marks
from game.engine.premises import Premises
from game.engine.steps import Hint
from game.jobs.supply import fresh_seed
from game.jobs.tasks import Demo, make_demo
from game.play.results import Table
from game.puzzles import KEYS, puzzle_named
from game.storage.entries import EntryPage
from game.text.messages import Message, _, plural
from game.ui.boards import view_of
from game.ui.boards.look import Coaching, Look, coaching_for
from game.ui.boards.view import BoardView, Caption
from game.ui.context import Context
from game.ui.field import feedback
from game.ui.routes import (
    Route,
    To,
    ToRoom,
)
from game.ui.scene import Scene
from game.ui.scenes.common import logo
from game.ui.scenes.common.mode_cards import card_grid, mode_card
from game.ui.scenes.common.parts import plaque
from game.ui.scenes.kiosk import posters
from game.ui.scenes.kiosk.contest import ContestPoster
from game.ui.scenes.kiosk.invitation import InvitationScene, open_squares
from game.ui.scenes.scores.rows import PODIUM, Winner, podium
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.controls import target_at
from game.ui.toolkit.images import Image
from game.ui.toolkit.inputs import Command, Pointer
from game.ui.toolkit.layout import Column, FirstFit, Fitted, Layers, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Area, Panel, Text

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
        self._revision = ctx.core.hall.revision
        self._contest = ContestPoster(ctx)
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
            yield from self._show_contest()
            self.demo = self._demos.get(puzzles[index])
            if self.demo:
                yield from self._solve(self.demo)
            self._read_tables()
            yield 0.3
            self.phase = "hall"
            yield 7

    def _show_contest(self) -> Iterator[float]:
        if self._contest.event:
            self.phase = "contest"
            yield 15

    def update(self) -> None:
        super().update()
        self._contest.prepare()
        if self._revision != self.ctx.core.hall.revision:  # a name may have been hidden
            self._revision = self.ctx.core.hall.revision
            self._tables = []
            self._read_tables()

    def _solve(self, demo: Demo) -> Iterator[float]:
        board = demo.deal.board
        self.phase = "demo"
        self.written = demo.written
        feedback.flip_in(self.motion, board.shape.size)
        for hint in demo.hints:
            self._hint = hint
            yield 3
            self.written = Premises(self.written).after(hint).written
            for mark in (mark for step in hint.steps for mark in step.places):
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

    def _open(self, route: Route) -> None:
        """From the title, where a visitor who then walks away is forgotten."""
        super().back()
        self.ctx.go(route)

    def _enter_contest(self, address: RoomAddress) -> None:
        self._open(ToRoom(address))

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

    def watch(self) -> tuple[int, bool, object]:
        contest = self._contest.watch() if self.phase == "contest" else None
        return int(self.ctx.now.steady / _DRIFT_SECONDS), logo.blinks(self.ctx), contest

    def room(self, m: Metrics) -> Rect:
        beat = self.watch()[0]
        reach = (m.inside.left - m.screen.left) * 0.7
        return m.page.move(round(math.sin(beat / 4) * reach), round(math.sin(beat / 7) * reach))

    def compose(self, m: Metrics) -> Box:
        if self.phase == "hall":
            return self._hall(m)
        if self.phase == "contest":
            poster = self._contest.box(m, self._enter_contest)
            return Column(poster.grows(), self._foot(m)) if poster else self._title(m)
        return self._board(m, self.demo) if self.demo and self.phase != "title" else self._title(m)

    def _foot(self, m: Metrics, label: Message = _CALL) -> Box:
        """The call to play, above the venue's strip if it has anything to show."""
        ctx = self.ctx
        key = Button("wake", self.back, label, style=styles.PRIMARY, size=40, shape="pill")
        key.quiet = True
        hand = posters.beckoning(m, raised=self.watch()[0] % 2 == 0)
        call = Layers(key, hand).tall(76).wide(0, up_to=440).padded(8, 8)
        access, globe = self._corner(To.ACCESS, "access"), self._corner(To.LANGUAGE, "globe")
        if ctx.logo_size or logo.welcome(ctx.config):
            height = (76 if m.landscape else 100) if ctx.logo_size else 64
            sign = Row(access, posters.venue(ctx), globe).tall(height)
            return Column(call, sign)
        tagline = Text(posters.TAGLINE, 19, "text", "BlackIt")
        wide = Row(access, call, globe).wide(560, up_to=UNLIMITED, least=560)
        return FirstFit(wide, Column(call, Row(access, tagline, globe)))

    def _corner(self, route: To, sign: str) -> Box:
        go = partial(self._open, route)
        return Button(route.name.lower(), go, icon=sign, shape="pill").tall(52)

    def _logo(self) -> Box:
        return logo.holdable(self.ctx, self.motion, self._hold_logo)

    def _title(self, m: Metrics) -> Box:
        cards = card_grid(m, [mode_card(self.ctx, m, mode) for mode in self.ctx.config.modes])
        top = Layers(logo.confetti_tiles(m) if m.landscape else None, self._logo())
        return Column(top.grows(0.8 if m.landscape else 0.4), cards.grows(), self._foot(m))

    def _board(self, m: Metrics, demo: Demo) -> Box:
        board = demo.deal.board
        caption, coaching = self._shown(demo)
        look = Look(self.written, review=board.review(self.written), coaching=coaching)

        def touchable(rect: Rect) -> Box:
            view = view_of(board.puzzle)(board, rect)
            area = Area("board", partial(self._take_over, view))
            return Layers(view.widget(look, self.motion.effects), area)

        framed = Panel(Fitted(touchable).padded(6, 6), "plate", "focus", glows=True)
        show = Column(framed.square(), posters.caption(caption).tall(80, least=80))
        foot = self._foot(m, _CALL if self.phase == "demo" else _("FINISH IT"))
        if not m.landscape:
            return Column(self._logo().tall(100, up_to=260, least=80), show, foot)
        champion = posters.champion(self._today.entries[0]) if self._today else None
        sides = [Column(self._logo(), champion, foot).grows(1.1), show.grows()]
        return Row(*reversed(sides) if self._lap // 2 % 2 else sides)

    def _shown(self, demo: Demo) -> tuple[Caption, Coaching]:
        if self.phase == "demo" and (hint := self._hint):
            board = demo.deal.board
            caption = view_of(board.puzzle)(board, self.metrics.page).caption(
                hint.step, demo.deal.solution
            )
            return caption, coaching_for(hint.step, hint.groundwork, answer=False)
        squares = open_squares(demo.deal, self.written)
        words = plural(
            "Only {count} move is left. Can you find it?",
            "Only {count} moves are left. Can you find them?",
            marks_left(demo.deal, self.written),
        )
        return Caption(words, ()), Coaching(ringed=squares, asked=squares)

    @property
    def _today(self) -> EntryPage | None:
        return self._tables[self._lap % len(self._tables)] if self._tables else None

    def _hall(self, m: Metrics) -> Box:
        entries = self._today.entries if self._today else ()
        empty = _("Nobody has played today. First place is yours for the taking.")
        winners = [Winner.of(entry, art.avatar_for(entry.name)) for entry in entries]
        return Column(
            Text(_("TODAY'S HALL OF FAME"), 44, "accent", "Shout"),
            plaque(labels.table_name(entries[0].table) if entries else empty).wide(0, up_to=620),
            podium(winners).at_most(width=680, height=560).grows(),
            self._foot(m),
        )
