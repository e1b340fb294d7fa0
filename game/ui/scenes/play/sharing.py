"""Passing a board or a daily's result on: as a link, a QR code or a line of text."""

from collections.abc import Callable, Sequence
from functools import partial

from game.play.medals import NONE
from game.play.results import Table
from game.puzzles.addresses import web_link
from game.text.messages import Wording, _, clock_text, joined, say
from game.ui import labels
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Widget

_MARGIN = 3  # squares of white round a code
_MEDALS = ("🥇", "🥈", "🥉")


def share_board(ctx: Context, link: str) -> None:
    ctx.share(
        web_link(ctx.platform.address, link) if ctx.platform.address else link, _("Link copied.")
    )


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


def daily_sharer(
    ctx: Context, table: Table, millis: int, medal: int = NONE, remarks: Sequence[Wording] = ()
) -> Callable[[], None]:
    """What a Share key does. `remarks` say why the time is no first, unaided go."""
    days = ctx.core.achievements.streak(table.puzzle, ctx.now.today)
    result: list[Wording] = [clock_text(millis), *_MEDALS[medal : medal + 1], *remarks]
    if days > 1 and not remarks:
        result.append(labels.days_in_a_row(days))
    lines = [labels.table_name(table), joined(result)]
    site = [f"{site_of(ctx)}?mode=daily&puzzle={table.puzzle}"] if site_of(ctx) else []
    text = say(joined([*lines, *site], "\n"), ctx.metrics.language)
    return partial(ctx.share, text, _("Result copied."))


def code_widgets(
    m: Metrics,
    rect: Rect,
    rows: tuple[bytes, ...],
    on_press: Callable[[], object],
    small: bool = False,
) -> list[Widget]:
    caption = m.type(44)
    side = min(rect.width, rect.height - caption)
    too_fine = small and side < 2 * (len(rows) + 2 * _MARGIN)
    paint = partial(_paint, m, None if too_fine else rows, side)
    place = centred(rect, side, side + caption)
    return [Button("code", place, on_press, style=styles.PANEL, shape="flat", paint=paint)]


def _paint(
    m: Metrics, rows: tuple[bytes, ...] | None, side: int, canvas: Canvas, face: Rect
) -> None:
    space = m.space(face)
    space.gap = 0
    square = space.top(side)
    canvas.stamp(images.plate(square.size, m.px(5), "shine"), square.topleft)
    if rows is None:
        picture, words = m.rows(m.padded(square, 10, 10), [2, 1])
        canvas.centre(images.icon("phone", picture.height, "ink"), *picture.center)
        canvas.text(_("Tap for the code"), words, m.type(19), "ink")
    elif rows:
        canvas.centre(art.code(rows, side * len(rows) // (len(rows) + 2 * _MARGIN)), *square.center)
    canvas.text(_("Take this board home"), m.padded(space.rest, 8, 2), m.type(17), "text")


class CodeScene(Scene):
    """The code, as large as the screen allows."""

    is_dialog = True

    def __init__(self, ctx: Context, rows: tuple[bytes, ...]) -> None:
        super().__init__(ctx)
        self._rows = rows

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space()
        close = (space.right if m.landscape else space.top)(m.touch)
        place = Rect(close.right - m.touch, close.top, m.touch, m.touch)
        code = code_widgets(m, space.rest, self._rows, self.back)
        return [Button("back", place, self.back, icon="close"), *code]
