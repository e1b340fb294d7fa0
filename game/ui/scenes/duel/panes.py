"""The parts of a Duel's screen: a seat for each player, and the band between them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from game.play.modes.duel import SEATS, WINS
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
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.button import Button, KeySized
from game.ui.toolkit.canvas import Align, Canvas
from game.ui.toolkit.images import Image
from game.ui.toolkit.inputs import Command
from game.ui.toolkit.layout import At, Column, FirstFit, Fitted, Kept, Layers, Row, Slot
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pane import Pane
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Drawing, Summary, Text, emblem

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
        self._badge = Kept(_badge)
        self.field = Field(BoardInput(contest.ctx, self, round_, make))
        self.field.entry.instrument = INSTRUMENTS[side]

    def watch(self) -> object:
        return self._contest.countdown.number, self.badged and self._contest.seconds()

    def on_command(self, command: Command) -> bool:
        return self.field.on_command(command)

    def compose(self, m: Metrics) -> Box:
        at = field_in(m, m.screen.size, self.field.round.board, self.badged)
        if not at.keys:  # the window has shrunk in mid-bout
            return Text(_("There is no room for this board."))
        contest = self._contest
        standings = contest.standings()
        badge = self._badge.of(self.side, standings, contest.seconds()) if self.badged else None
        countdown = contest.countdown.box(m, self.motion)
        return Layers(
            *self.field.for_a_race(m, at, STYLES[self.side].face),
            badge and At(at.spare, badge),
            countdown and At(at.board, countdown),
        )


def _badge(side: int, standings: tuple[SideStatus, ...], seconds: int) -> Box:
    own, other = standings[side], standings[1 - side]
    style = STYLES[side]

    def portrait(size: int) -> Image:
        if own.progress.share >= other.progress.share:
            return art.cheering(size, style)
        return art.twin(size * 2 // 3, style, "fierce", -6)

    name = Text(capitals(own.name), 36, style.face, "Shout").tall(38, least=26)
    count = _("{made} of {total}", made=own.progress.made, total=own.progress.out_of)
    clock = Text(clock_text(1000 * seconds), 22, "text", "Shout")
    figures = Row(Text(count, 22, "text", "Shout").grows(3), clock.grows(2)).tall(28, least=26)
    wins = stars(side, own.wins)
    return FirstFit(
        Column(emblem(portrait).tall(50, up_to=240, least=50), name, wins, figures),
        Row(name.grows(3), wins.grows(2), figures.grows(4)).wide(330, up_to=700, least=330),
        Column(Row(name.grows(3), wins.grows(2)), figures, gap=2),
        Row(name.grows(3), wins.grows(2), figures.grows(4)),
        Box(),
    ).padded(4, 0)


def stars(side: int, wins: int) -> Box:
    """One for each bout that it takes to win."""
    face = STYLES[side].face

    def pip(is_won: bool, size: int) -> Image:
        parts = [images.disc(size, face if is_won else "plate", face)]
        if is_won:
            parts.append(images.sprite("sprites/star", size * 2 // 3, "outline", "outline"))
        return art.arranged(size, *((part, 0.5, 0.5) for part in parts))

    pips = (emblem(partial(pip, bout < wins)).wide(26) for bout in range(WINS))
    return Row(*pips, gap=4).tall(26, least=18)


class _Side(NamedTuple):
    name: Wording
    wins: int
    is_behind: bool


class BandPane(Pane):
    focus_may_rest = True

    def __init__(self, contest: Contest) -> None:
        super().__init__(contest.ctx)
        self._contest = contest
        self.named = True
        self._tug_place = Slot()
        self._menu_place = Slot(KeySized())
        self._frame = Kept(self._build_frame)

    def watch(self) -> object:
        return self._contest.standings(), self._contest.seconds()

    def room(self, m: Metrics) -> Rect:
        return m.screen

    def compose(self, m: Metrics) -> Box:
        """Most moves change only the tug of war, so the rest is kept."""
        one, two = self._contest.standings()
        sides = (
            _Side(one.name, one.wins, is_behind=one.progress.share < two.progress.share),
            _Side(two.name, two.wins, is_behind=two.progress.share < one.progress.share),
        )
        clock = clock_text(1000 * self._contest.seconds()) if self.named else ""
        tug = Fitted(lambda rect: At(self._tug_place.rect, _tug(m, one, two)))
        return Layers(self._frame.of(m, sides, self.named), self._menu(clock), tug)

    def _menu(self, clock: str) -> Box:
        key = Button("menu", self._contest.back, icon="menu")
        if clock:
            key.label = clock
            key.name = _("Menu. Time {time}", time=clock)
            key.shape = "pill"
        return Fitted(lambda rect: At(self._menu_place.rect, key))

    def _build_frame(self, m: Metrics, sides: tuple[_Side, _Side], named: bool) -> Box:
        twins = [_twin(seat, sides[seat].is_behind) for seat in SEATS]
        menu = self._menu_place.wide(130 if named else 52)
        if m.screen.height <= m.touch + m.px(20):
            wins = [stars(seat, sides[seat].wins) if named else None for seat in SEATS]
            return Row(twins[0], wins[0], self._tug_place, wins[1], twins[1], menu)
        upper = Row(_name(0, sides[0]), menu, _name(1, sides[1])).tall(52)
        return Row(twins[0], Column(upper, self._tug_place, gap=0), twins[1])


def _twin(side: int, is_behind: bool) -> Box:
    face: art.Face = "fierce" if is_behind else "smile"
    twin = emblem(lambda size: art.twin(size * 7 // 8, STYLES[side], face, 12 * side - 6))
    return twin.wide(64, least=36)


def _name(side: int, status: _Side) -> Box:
    def name(align: Align) -> Box:
        return Text(capitals(status.name), 34, STYLES[side].face, "Shout", align).grows()

    wins = stars(side, status.wins)
    beside = Row(wins, name("right")) if side else Row(name("left"), wins)
    return FirstFit(
        beside.wide(180, up_to=UNLIMITED, least=180), Column(name("centre"), wins, gap=0)
    ).grows()


def _tug(m: Metrics, one: SideStatus, two: SideStatus) -> Box:
    lead = max(-1, min(1, _PULL * (one.progress.share - two.progress.share)))

    def paint(canvas: Canvas, rect: Rect) -> None:
        left = round(rect.width * (1 + lead * 0.94) / 2)
        other_half = art.part_of(art.bar(rect.size, styles.TWO, True), left, rect.width - left)
        canvas.stamp(art.part_of(art.bar(rect.size, styles.ONE), 0, left), rect.topleft)
        canvas.stamp(other_half, (rect.left + left, rect.top))
        canvas.centre(images.plate((m.px(4), rect.height + m.px(6)), 1, "text"), *rect.center)
        canvas.centre(_spark(rect.height * 7 // 4), rect.left + left, rect.centery)

    facts = {"one": one.name, "a": one.progress.made, "two": two.name, "b": two.progress.made}
    said = _("{one} has {a} marks, and {two} has {b}", **facts)
    return Summary(said, Drawing(paint).tall(25))


def _spark(side: int) -> Image:
    parts = (
        art.picture("burst", side),
        images.disc(side // 2, "outline"),
        art.picture("bolt", side * 0.42),
    )
    return art.arranged(side, *((part, 0.5, 0.5) for part in parts))
