"""Players side by side: each with a lane, a runner and a figure."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from game.app import room_labels
from game.app.together.seat import Seat
from game.play.rooms import Entrant, RoomView
from game.text.messages import Wording, joined
from game.ui.field.heading import Lanes, paint_lane
from game.ui.scenes.together.parts import closing_time
from game.ui.toolkit import art
from game.ui.toolkit.box import Box
from game.ui.toolkit.layout import At, Column, Fitted, Grid, Kept, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Drawing, Panel, Summary, Text


class Runner(NamedTuple):
    rank: int | None
    name: str
    share: float
    figure: Wording
    is_done: bool
    is_me: bool


class _Widths(NamedTuple):
    """The lane has the rest."""

    rank: float
    name: float
    figure: float


def in_the_race(seat: Seat) -> tuple[Runner, ...]:
    view = seat.view
    assert view
    return tuple(
        Runner(
            rank=rank,
            name=lane.entrant.name,
            share=lane.share,
            figure=room_labels.lane_figure(view, lane),
            is_done=lane.millis is not None,
            is_me=lane.entrant.player == seat.line.player,
        )
        for rank, lane in enumerate(seat.lanes(), 1)
    )


def in_the_standings(view: RoomView, player: int) -> tuple[Runner, ...]:
    most = max([1, *(one.points or 0 for one in view.players)])

    def share(entrant: Entrant) -> float:
        if view.style == "rush":
            return (entrant.points or 0) / most
        if view.style == "heats":
            return min(1, entrant.wins / (len(view.grades) // 2 + 1))
        return entrant.solved / len(entrant.times)

    return tuple(
        Runner(
            one.rank,
            one.name,
            share(one),
            room_labels.standing(view, one),
            bool(one.rank),
            one.player == player,
        )
        for one in view.players
    )


def lanes_box(m: Metrics, runners: Sequence[Runner], least: float, most: float) -> Box:
    """The leaders, as many as fit at the `least` height, and always the player's own."""

    def fitted(rect: Rect) -> Box:
        gap = 2 if least < 30 else 5
        count = max(1, (rect.height + m.px(gap)) // m.px(least + gap))
        shown = list(runners[:count])
        shown[-1:] = [one for one in runners[count:] if one.is_me] or shown[-1:]
        height = min(m.px(most), rect.height // max(1, len(shown)))
        size = min(26, 0.6 * height / m.unit)

        def width_of(texts: Iterable[Wording], most: float) -> float:
            widest = max(m.width_of(text, "Black", m.type(size)) for text in texts)
            return min(widest + 4, most * rect.width) / m.unit

        widths = _Widths(
            rank=width_of((str(one.rank or 1) for one in shown), 0.15),
            name=width_of((one.name for one in shown), 0.38),
            figure=width_of((one.figure for one in shown), 0.34),
        )
        rows = Grid(*(_row(one, size, widths) for one in shown), columns=1, gap=gap)
        return At(rect._replace(height=min(rect.height, len(shown) * (height + m.px(gap)))), rows)

    return Fitted(fitted) if runners else Box()


def _row(runner: Runner, size: float, widths: _Widths) -> Box:
    avatar = art.avatar_for(runner.name)
    colour: Colour = "accent" if runner.is_done else "muted"
    lane = Drawing(partial(paint_lane, runner.share, avatar, lambda side: art.twin(side, avatar)))
    rank = str(runner.rank or "")
    row = Row(
        Text(rank, size, colour, "BlackIt").wide(widths.rank),
        Text(runner.name, size, "text", "Black", "left").wide(widths.name),
        lane.at_most(height=1.7 * size).padded(0, 1).grows(),
        Text(runner.figure, size, colour, "Black", "right").wide(widths.figure),
        gap=5,
    )
    plate = Panel(row.padded(6, 1), "card", "focus" if runner.is_me else None)
    return Summary(joined(filter(None, [rank, runner.name, runner.figure]), ", "), plate)


def _beside_a_board(m: Metrics, runners: Sequence[Runner], seconds_left: int | None) -> Box:
    lanes = lanes_box(m, runners, least=24, most=52)
    if warning := closing_time(seconds_left and 1000 * seconds_left):
        return Column(Text(warning, 18, "accent", "Black").tall(22), lanes.grows(), gap=2)
    return lanes


class Racers:
    """The other players, as a round's field shows them."""

    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._lanes = Kept(_beside_a_board)
        self._runners: tuple[Runner, ...] = ()
        self._facts: object = None

    @property
    def runners(self) -> tuple[Runner, ...]:
        seat = self._seat
        facts = (seat.line.news, seat.in_hand and len(seat.in_hand.match.moves))
        if seat.view and facts != self._facts:
            self._facts = facts
            self._runners = in_the_race(seat)
        return self._runners

    def nearest(self) -> Lanes | None:
        me = next((one for one in self.runners if one.is_me), None)
        rival = next((one for one in self.runners if not one.is_me), None)
        if not (me and rival):
            return None
        avatars = art.avatar_for(me.name), art.avatar_for(rival.name)
        return Lanes(rival.name, me.share, rival.share, avatars)

    def box(self, m: Metrics) -> Box | None:
        return (
            self._lanes.of(m, self.runners, self._seat.heat_ends_in) if self.runners[1:] else None
        )
