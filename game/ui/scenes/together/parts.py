"""The pieces of a room's screen."""

from collections.abc import Callable, Sequence
from functools import partial

from game.app import labels
from game.app.together.seat import Seat
from game.jobs.tasks import make_code
from game.play.results import Table
from game.play.rooms import Entrant, host_in, spaced
from game.text.messages import Message, _, clock_text, joined, plural
from game.ui.boards import view_of
from game.ui.context import Context
from game.ui.scenes.common.sharing import Code, CodeScene
from game.ui.toolkit import art, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Column, Fitted, Grid
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pager, Pages
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Panel, Summary, Text, emblem, icon


def closing_time(millis: int | None) -> Message | None:
    return None if millis is None else _("Closes in {time}", time=clock_text(millis + 999))


class Invitation:
    """A room's code, with its QR code and its host's address where phones can reach it."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._address = ""
        self._code: Code | None = None

    @property
    def has_come(self) -> bool:
        return bool(self._code and self._code.rows)

    def order(self, address: str) -> None:
        if address != self._address:
            self._address = address
            job = self._ctx.platform.runner.submit(make_code, address, urgent=True)
            self._code = Code(job, _("Join from your phone"))

    def enlarge(self) -> None:
        if self._code:
            self._ctx.stage.push(CodeScene(self._ctx, self._code))

    def box(self, m: Metrics, code: str, address: str, on_press: Callable[[], object]) -> Box:
        self.order(address)
        picture = self._code.key(on_press) if self._code and address and not m.compact else None
        mascot = emblem(lambda side: art.cheering(side, styles.ONE))
        letters = Text(spaced(code), 40, "accent", "Shout").tall(48, least=30)
        both = Column(
            (picture or mascot).grows(),
            Summary(joined([_("Code"), " ".join(code)], ": "), letters),
            Text(host_in(address), 16, "muted").tall(20) if picture else None,
            gap=2,
        )
        return Panel(both.padded(6, 6), "plate")


def crowd(m: Metrics, players: Sequence[Entrant], own: int) -> Box:
    """The player first, and then whoever came last."""
    in_order = sorted(players, key=lambda one: (one.player != own, -one.player))

    def fitted(rect: Rect) -> Box:
        across = max(1, rect.width // m.px(104))
        down = max(1, rect.height // m.px(76))
        shown = in_order if len(in_order) <= across * down else in_order[: across * down - 1]
        cells = [_face(one, one.player == own) for one in shown]
        if more := len(in_order) - len(shown):
            cells.append(Text(plural("and {count} more", "and {count} more", more), 19, "muted"))
        columns = max(
            range(1, across + 1),
            key=lambda n: min(rect.width / n, rect.height / -(-len(cells) // n)),
        )
        return Grid(*cells, columns=columns, gap=4)

    return Panel(Fitted(fitted).padded(8, 8) if players else None, "plate")


def _face(entrant: Entrant, is_own: bool) -> Box:
    def picture(side: int) -> Image:
        side = side * 9 // 10
        twin = art.twin(
            side * 4 // 5, art.avatar_for(entrant.name), "fierce" if entrant.ready else "smile"
        )
        tick = [(art.badge("tick", side * 2 // 5, "right"), 0.8, 0.8)] * entrant.ready
        return art.arranged(side, (twin, 0.5, 0.5), *tick)

    name = Text(entrant.name, 24, "focus" if is_own else "text", "Black")
    said = joined([entrant.name, *[_("Ready")] * entrant.ready], ", ")
    return Summary(said, Column(emblem(picture).tall(0, up_to=200, least=30), name, gap=0))


def board_tiles(m: Metrics, seat: Seat, pages: Pages, play: Callable[[int], object]) -> Box:
    """Each board of a set or a contest, with the player's time."""
    view = seat.view
    assert view
    open_boards = seat.open_boards()

    def tile(board: int) -> Box:
        millis = seat.time_of(board)
        grade = view.grades[board]
        is_next = open_boards[:1] == [board]
        style = (
            styles.SATISFIED if millis is not None else styles.CHOSEN if is_next else styles.PANEL
        )
        kind = labels.kind_name(Table(grade.puzzle, grade.size, grade.level))
        state = kind if millis is None else clock_text(millis) if millis else _("Solved!")
        sample = emblem(lambda side: view_of(grade.puzzle).sample(side))
        picture = sample if millis is None else icon("tick", style.ink)
        name = Text(_("Board {number}", number=board + 1), 20, style.ink, "Black")
        words = Column(picture.grows(), name, Text(state, 16, style.ink, "Bold"), gap=0)
        key = Button(
            f"board-{board}", partial(play, board), style=style, content=words.padded(4, 5)
        )
        return key.wide(110, up_to=340, least=110).tall(84, up_to=300, least=84)

    boards = range(len(view.grades))
    return Pager(pages, boards, tile, most_columns=6, aspect=1, has_more_key=True)
