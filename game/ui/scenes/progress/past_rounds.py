"""Every round that a player has finished or given up, to look at or to play again."""

from functools import partial

from game.app import labels
from game.engine.board import Deal
from game.jobs.tasks import reopen
from game.play.medals import NONE, medal_of
from game.play.replay import replayed
from game.play.results import RELAXED, Result
from game.storage.own_rounds import RoundPage
from game.text.messages import Message, Wording, _, clock_text, joined, plural
from game.ui.boards.look import Look
from game.ui.boards.thumbnail import board_box
from game.ui.context import Context
from game.ui.routes import ToNewMatch
from game.ui.scene import Scene
from game.ui.scenes.common.challenge import can_dare, dare
from game.ui.scenes.common.parts import empty_place, header
from game.ui.scenes.common.waiting import wait_for
from game.ui.scenes.progress.parts import too_little
from game.ui.scenes.scores.review import ReviewScene
from game.ui.toolkit import art, styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column, Grid, HandedRow, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pager, Pages
from game.ui.toolkit.widgets import Dialog, Label, Panel, Paragraph, Text, emblem, icon

_MOST_ROWS = 12
_MOST_COLUMNS = 2
_LEAST_WIDTH = 400


def _kind(result: Result) -> Message:
    relaxed = [_("Relaxed")] if result.table.mode == RELAXED else []
    return joined([labels.kind_name(result.table), *relaxed])


def _time(result: Result) -> Wording:
    return "—" if result.gave_up else clock_text(result.millis)


def _badge(result: Result) -> Box:
    """The medal that it won, or else how it ended."""
    if result.gave_up:
        return icon("close", "muted")
    medal = medal_of(result, result.par)
    if medal == NONE:
        return icon("tick", "right_text")
    return emblem(lambda side: art.medal(side, art.METALS[medal]))


class PastRoundsScene(Scene):
    first_focus = "round-0"

    def __init__(self, ctx: Context, puzzle: str) -> None:
        super().__init__(ctx)
        self.pages = Pages()
        self.total: int | None = None  # once it is known
        self.rounds: dict[int, Result] = {}  # by index, from the newest
        self._puzzle = puzzle
        self._is_reading = False
        self._read(0)

    def _read(self, first: int) -> None:
        def take(page: RoundPage) -> None:
            self._is_reading = False
            self.total = page.total
            self.rounds = dict(enumerate(page.rounds, first))

        self._is_reading = True
        self.when_done(
            self.ctx.core.achievements.past_rounds(self._puzzle, first, _MOST_ROWS * _MOST_COLUMNS),
            take,
        )

    def update(self) -> None:
        super().update()
        shown = [index for index in self.pages.shown if index < (self.total or 0)]
        if not self._is_reading and any(index not in self.rounds for index in shown):
            self._read(shown[0])

    def compose(self, m: Metrics) -> Box:
        title = header(self, _("Past rounds"))
        if self.total is None:
            return Column(title, Box())
        if not self.total:
            advice = too_little("shelf", _("Finish a game, and your results will line up here."))
            return Column(title, Panel(Column(advice).padded(16, 12)))
        rows = Pager(
            self.pages,
            range(self.total),
            self._row,
            most_columns=_MOST_COLUMNS,
            most_rows=_MOST_ROWS,
            blank=empty_place,
        )
        count = Text(plural("{count} round", "{count:,} rounds", self.total), 19, "muted")
        return Column(title, rows, HandedRow(count, self.pages.keys()))

    def _row(self, index: int) -> Box:
        if (result := self.rounds.get(index)) is None:
            return empty_place().wide(0, up_to=UNLIMITED, least=_LEAST_WIDTH)
        day = labels.day_name(result.finished.date(), self.ctx.now.today)
        words = Column(
            Text(_kind(result), 20, weight="Bold", align="left"),
            Text(joined([day, *labels.all_remarks(result)]), 15, "muted", align="left"),
            gap=0,
        )
        time = Label(_time(result), 26, weight="BlackIt", align="right")
        arrow = icon("forward", "muted").wide(22)
        content = Row(_badge(result).wide(36), words, time, arrow).padded(12, 1)
        return Button(
            f"round-{index}",
            partial(self._open, result),
            style=styles.PANEL,
            shape="flat",
            content=content,
        ).wide(0, up_to=UNLIMITED, least=_LEAST_WIDTH)

    def _open(self, result: Result) -> None:
        ctx = self.ctx
        if not result.link:
            ctx.notices.append(_("Only the time of this round was kept."))
            return

        def show(deal: Deal) -> None:
            ctx.stage.push(PastRoundScene(ctx, result, deal))

        job = ctx.platform.runner.submit(reopen, result.link, result.table.level, urgent=True)
        wait_for(ctx, _("Checking the board"), job, show, _("That will not play"))


class PastRoundScene(Scene):
    is_dialog = True
    first_focus = "replay"

    def __init__(self, ctx: Context, result: Result, deal: Deal) -> None:
        super().__init__(ctx)
        self._result = result
        self._deal = deal
        round_ = replayed(deal, result.trace) if result.trace else None
        self._round = round_ if round_ and round_.moves else None

    def _review(self, tab: str) -> None:
        if self._round:
            self.ctx.stage.push(ReviewScene(self.ctx, self._round, tab))

    def _play_again(self) -> None:
        self.ctx.go(ToNewMatch(self.ctx.core.mode_again(self._deal), waits_at_start=True))

    def compose(self, m: Metrics) -> Box:
        result = self._result
        day = labels.day_name(result.finished.date(), self.ctx.now.today)
        said = [day, *labels.all_remarks(result)]
        if not (self._round or result.gave_up):
            said.append(_("no moves were kept"))
        time = Label(_time(result), 40, "accent", "BlackIt")
        figure = None if result.gave_up else Row(_badge(result).wide(52), time).tall(52).wide(190)
        facts = Column(figure, Paragraph(joined(said), 18, "muted"), gap=2)
        title = Row(
            Text(_kind(result), 26, "accent", "BlackIt", "left"),
            Button("back", self.back, icon="close"),
        )
        written = self._round.position.written if self._round else self._deal.board.givens
        board = board_box(self._deal.board, Look(written))
        if m.landscape:
            rest = Column(title.tall(52), facts.grows(), *self._keys())
            return Dialog(HandedRow(board.grows(0.9), rest.grows()).tall(330), width=720)
        return Dialog(title.tall(52), facts, board.tall(340), *self._keys())

    def _keys(self) -> list[Box]:
        ctx = self.ctx
        has_moves = bool(self._round)
        replay = partial(self._review, "replay")
        review = partial(self._review, "heat")
        share = partial(dare, ctx, self._result)
        looks = Grid(
            Button("replay", replay, _("Replay"), "play", enabled=has_moves),
            Button("review", review, _("Review"), "search", enabled=has_moves),
            Button("share", share, _("Share"), "send", enabled=can_dare(ctx, self._result)),
            columns=3,
        )
        again = Button("again", self._play_again, _("Play again"), "", styles.PRIMARY, 26)
        return [looks.tall(68), again.tall(68)]
