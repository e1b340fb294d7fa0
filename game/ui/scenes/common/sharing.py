"""Passing a board or a result on: as a link, a QR code or a line of text."""

from collections.abc import Callable, Sequence
from functools import partial

from game.app import labels
from game.engine.board import Deal
from game.engine.errors import Refusal
from game.jobs import tasks
from game.jobs.work import Job
from game.play.medals import NONE
from game.play.modes.daily import Daily
from game.play.results import Table
from game.puzzles.addresses import web_link
from game.text.messages import Wording, _, joined, say
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.toolkit import art, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column, Fitted, HandedRow
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Panel, Paragraph, Text, emblem, icon

_MARGIN = 3  # squares of white round a code
_MEDALS = ("🥇", "🥈", "🥉")


def on_this_page(ctx: Context, link: str) -> str:
    """In a browser, the address that opens it here."""
    return web_link(ctx.platform.address, link) if ctx.platform.address else link


def share_board(ctx: Context, link: str) -> None:
    ctx.share(on_this_page(ctx, link), _("Link copied."))


def site_of(ctx: Context) -> str:
    """A page without HTTPS is somebody's own test, which a phone could not open."""
    return ctx.config.web_address or (
        ctx.platform.address if ctx.platform.address.startswith("https:") else ""
    )


def address_for(ctx: Context, link: str) -> str:
    """Where a phone can play the board; empty if that takes another tool's link."""
    if site := site_of(ctx):
        return web_link(site, link)
    return link if link.startswith("https:") else ""


def result_sharer(
    ctx: Context,
    table: Table,
    figure: int,
    medal: int = NONE,
    remarks: Sequence[Wording] = (),
    link: str = "",
) -> Callable[[], None]:
    """What a Share key does. `remarks` say why the result is no first, unaided go."""
    result = [labels.figure(table, figure), *_MEDALS[medal : medal + 1], *remarks]
    days = ctx.core.achievements.streak(table.puzzle, ctx.now.today).length if table.daily else 0
    if days > 1 and not remarks:
        result.append(labels.days_in_a_row(days))
    lines = [labels.table_name(table), joined(result), _where_to_play(ctx, table, link)]
    text = say(joined(filter(None, lines), "\n"), ctx.metrics.language)
    return partial(ctx.share, text, _("Result copied."))


def _where_to_play(ctx: Context, table: Table, link: str) -> str:
    """A daily's own link would give its board away."""
    if link and not table.daily:
        return address_for(ctx, link) or link
    site = site_of(ctx)
    return site and f"{site}?mode={Daily.key if table.daily else table.mode}&puzzle={table.puzzle}"


def board_code(ctx: Context, deal: Deal, link: str) -> "Code":
    submit = ctx.platform.runner.submit
    if address := address_for(ctx, link):
        job = submit(tasks.make_code, address, urgent=True)
    else:
        job = submit(tasks.make_board_code, deal, urgent=True)
    return Code(job, _("Take this board home"))


class Code:
    """A QR code, which is made in the background."""

    def __init__(self, job: Job[tuple[bytes, ...]], caption: Wording) -> None:
        self._job = job
        self._caption = caption

    @property
    def is_coming(self) -> bool:
        return not self._job.done()

    @property
    def rows(self) -> tuple[bytes, ...]:
        """Empty while it is coming, and where no address fits a code."""
        try:
            return () if self.is_coming else self._job.result()
        except Refusal:
            return ()

    def key(self, on_press: Callable[[], object], is_largest: bool = False) -> Box | None:
        if not (self.is_coming or self.rows):
            return None
        square = Panel(Fitted(partial(self._picture, is_largest)), "shine").square()
        words = Text(self._caption, 17, weight="Bold").tall(40, least=30)
        content = Column(square.grows(), words, gap=0).padded(4, 4)
        return Button("code", on_press, style=styles.PANEL, shape="flat", content=content)

    def _picture(self, is_largest: bool, rect: Rect) -> Box:
        rows = self.rows
        across = len(rows) + 2 * _MARGIN
        if not rows:
            return Box()
        if rect.width < 2 * across and not is_largest:
            return Column(icon("phone", "ink"), Paragraph(_("Tap for the code"), 19, "ink")).padded(
                8, 8
            )
        return emblem(lambda side: art.code(rows, side * len(rows) // across))


class CodeScene(Scene):
    """The code, as large as the screen allows."""

    is_dialog = True

    def __init__(self, ctx: Context, code: Code) -> None:
        super().__init__(ctx)
        self._code = code

    def watch(self) -> object:
        return self._code.is_coming or None

    def compose(self, m: Metrics) -> Box:
        close = Button("back", self.back, icon="close").wide(52).tall(52)
        code = self._code.key(self.back, is_largest=True) or Box()
        if m.landscape:
            return HandedRow(Box().wide(52), code.square(), Column(close, Box()))
        return Column(HandedRow(Box(), close), code.square())
