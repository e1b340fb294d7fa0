"""The parts of a Duel's screen: a seat for each player, and the band between them."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from game.play.modes.duel import WINS
from game.play.moves import Edit
from game.play.opponents import Completion
from game.play.round import Round
from game.text.messages import Wording, _, capitals, clock_text
from game.ui.context import Context
from game.ui.field.board_input import BoardInput
from game.ui.field.field import Field
from game.ui.scenes.common.countdown import Countdown
from game.ui.scenes.duel.seating import INSTRUMENTS, STYLES, field_in
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.inputs import Command
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.pane import Pane
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Illustration, Summary, Text, Widget

_PULL = 1.6  # how far a lead moves the spark, since a real one is seldom large


class SideStatus(NamedTuple):
    name: Wording
    wins: int
    progress: Completion


class Contest(Protocol):
    ctx: Context
    countdown: Countdown

    def standings(self) -> tuple[SideStatus, ...]: ...

    def seconds(self) -> int: ...

    def back(self) -> None: ...


class SeatPane(Pane):
    focus_may_rest = True

    def __init__(
        self, contest: Contest, side: int, round_: Round, make: Callable[[Edit], None]
    ) -> None:
        super().__init__(contest.ctx)
        self._contest = contest
        self.side = side
        self.badged = False
        self.field = Field(BoardInput(contest.ctx, self, round_, make))
        self.field.entry.instrument = INSTRUMENTS[side]

    def watch(self) -> object:
        return self._contest.countdown.number, self.badged and self._contest.seconds()

    def on_command(self, command: Command) -> bool:
        return self.field.on_command(command)

    def compose(self, m: Metrics) -> list[Widget]:
        at = field_in(m, m.screen.size, self.field.round.board, self.badged)
        if not at.keys:  # the window has shrunk in mid-bout
            return [Text(m.inside, _("There is no room for this board."))]
        return [
            *self.field.framed(m, at, STYLES[self.side].face),
            *(self._badge(m, at.spare) if self.badged else []),
            *self._contest.countdown.widgets(m, at.board, self.motion),
        ]

    def _badge(self, m: Metrics, rect: Rect) -> list[Widget]:
        own, other = self._contest.standings()[:: -1 if self.side else 1]
        style = STYLES[self.side]
        space = m.space(m.padded(rect, 4, 0))
        widgets = list[Widget]()
        count = _("{made} of {total}", made=own.progress.made, total=own.progress.out_of)
        if rect.height > m.px(150):
            space = m.space(centred(space.rest, rect.width, m.px(250)))
            figures, pips, name = (space.bottom(m.type(height)) for height in (28, 26, 38))
            side = min(space.rest.size)
            twin = (
                art.cheering(side, style)
                if own.progress.share >= other.progress.share
                else art.twin(side * 2 // 3, style, "fierce", -6)
            )
            widgets.append(Illustration(space.rest, twin))
        elif rect.height >= m.type(56) and rect.width < m.type(330):
            upper, figures = m.rows(centred(space.rest, rect.width, m.type(70)), 2)
            name, pips = m.columns(upper, [3, 2])
        elif rect.height >= m.type(26):
            name, pips, figures = m.columns(space.rest, [3, 2, 4])
        else:
            return []
        squares, clock = m.columns(figures, [3, 2])
        return [
            *widgets,
            Text(name, capitals(own.name), 36, style.face, "Shout"),
            *stars(m, pips, self.side, own.wins),
            Text(squares, count, 22, "text", "Shout"),
            Text(clock, clock_text(1000 * self._contest.seconds()), 22, "text", "Shout"),
        ]


def stars(m: Metrics, rect: Rect, side: int, wins: int) -> list[Widget]:
    """One for each bout that it takes to win."""
    size = min(rect.height, m.type(24), rect.width // WINS - 2)
    widgets = list[Widget]()
    for bout, place in enumerate(m.columns(centred(rect, m.stack(WINS, size), size), WINS)):
        face = STYLES[side].face
        widgets.append(
            Illustration(place, images.disc(size, face if bout < wins else "plate", face))
        )
        if bout < wins:
            star = images.sprite("sprites/star", size * 2 // 3, "outline", "outline")
            widgets.append(Illustration(place, star))
    return widgets


class BandPane(Pane):
    focus_may_rest = True

    def __init__(self, contest: Contest) -> None:
        super().__init__(contest.ctx)
        self._contest = contest
        self.named = True

    def watch(self) -> object:
        return self._contest.standings(), self._contest.seconds()

    def compose(self, m: Metrics) -> list[Widget]:
        standings = self._contest.standings()
        space = m.space(m.screen)
        menu = Button("menu", Rect(), self._contest.back, icon="menu")
        two_rows = m.screen.height > m.touch + m.px(20)
        widgets = list[Widget]()
        if self.named:
            menu.label = clock_text(1000 * self._contest.seconds())
            menu.name = _("Menu. Time {time}", time=menu.label)
            menu.shape = "pill"
        if not two_rows:
            menu.rect = space.right(m.touch + m.type(58) if self.named else m.touch)
        side = min(space.rest.height - m.px(8), space.rest.width // 9)
        for index, place in enumerate((space.left(side + m.px(4)), space.right(side + m.px(4)))):
            behind = standings[index].progress.share < standings[1 - index].progress.share
            twin = art.twin(side, STYLES[index], "fierce" if behind else "smile", 12 * index - 6)
            widgets.append(Illustration(place, twin))
        if two_rows:
            space.gap = 0
            row = space.top(m.touch)
            menu.rect = centred(row, m.px(130), m.touch)
            half = (row.width - menu.rect.width) // 2 - m.gap
            for index, strip in enumerate((m.space(row).left(half), m.space(row).right(half))):
                cut = m.space(strip)
                beside = (cut.left if index else cut.right)(m.px(60)) if half > m.px(180) else None
                pips = beside or cut.bottom(row.height // 3)
                widgets += stars(m, pips, index, standings[index].wins)
                name = Text(
                    cut.rest, capitals(standings[index].name), 34, STYLES[index].face, "Shout"
                )
                name.align = "centre" if not beside else "right" if index else "left"
                widgets.append(name)
        elif self.named:
            for index, place in enumerate((space.left(m.type(52)), space.right(m.type(52)))):
                widgets += stars(m, place, index, standings[index].wins)
        return [*widgets, *self._tug(m, centred(space.rest, space.rest.width, m.type(24))), menu]

    def _tug(self, m: Metrics, rect: Rect) -> list[Widget]:
        one, two = self._contest.standings()
        lead = max(-1, min(1, _PULL * (one.progress.share - two.progress.share)))
        left = round(rect.width * (1 + lead * 0.94) / 2)
        halves = (
            rect._replace(width=left),
            Rect(rect.left + left, rect.top, rect.width - left, rect.height),
        )
        side = rect.height * 7 // 4
        bolt = art.picture("bolt", side * 0.42)
        spark = art.arranged(
            side,
            (art.picture("burst", side), 0.5, 0.5),
            (images.disc(side // 2, "outline"), 0.5, 0.5),
            (bolt, 0.5, 0.5),
        )
        facts = {"one": one.name, "a": one.progress.made, "two": two.name, "b": two.progress.made}
        return [
            Illustration(halves[0], art.part_of(art.bar(rect.size, styles.ONE), 0, left)),
            Illustration(
                halves[1], art.part_of(art.bar(rect.size, styles.TWO, True), left, halves[1].width)
            ),
            Illustration(rect, images.plate((m.px(4), rect.height + m.px(6)), 1, "text")),
            Illustration(Rect(rect.left + left, rect.centery), spark),
            Summary(rect, _("{one} has {a} marks, and {two} has {b}", **facts)),
        ]
