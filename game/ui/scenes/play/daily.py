"""The daily boards: a calendar of them, the streak, and each day's table."""

from datetime import date, timedelta
from functools import partial

from game.engine.board import Deal
from game.jobs import tasks
from game.play.daily import daily_request, streak
from game.play.round import Round
from game.text.messages import _, joined
from game.ui import dailies, labels
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.kinds import puzzle_switch
from game.ui.scenes.common.parts import header_with
from game.ui.scenes.play.round import play_when_dealt, race, resume_round
from game.ui.scenes.play.sharing import share_daily
from game.ui.scenes.scores.hall import HallScene
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.widgets import Button, Illustration, Panel, Summary, Text, Widget

_WEEKDAYS = (_("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun"))
_MOST_WEEKS = 5
_MOST_PAGES = 100


def play_daily(ctx: Context, puzzle: str, day: date, at_start: bool = False) -> None:
    table, link = dailies.dealt(ctx.store, puzzle, day)

    def make(deal: Deal) -> Round:
        dailies.pin(ctx.store, deal, day.isoformat())
        return Round(deal, day.isoformat())

    if old := next((one for one in ctx.player.unfinished() if labels.table_of(one) == table), None):
        resume_round(ctx, old)
    elif link:
        job = ctx.runner.submit(tasks.reopen, link, table.level, urgent=True)
        play_when_dealt(ctx, job, make, at_start)
    else:
        play_when_dealt(ctx, ctx.supply.take(daily_request(puzzle, day)), make, at_start)


class DailyScene(Scene):
    first_focus = "play"

    def __init__(self, ctx: Context, puzzle: str) -> None:
        super().__init__(ctx)
        self.puzzle = puzzle
        self.page = 0  # pages count back in time
        self._chosen: date | None = None  # None follows the clock

    def backdrop(self, size: Size) -> Image:
        return images.backdrop(size, styles.RIBBON.face, styles.EMBER.face)

    def watch(self) -> date:
        return self.ctx.now.today

    @property
    def day(self) -> date:
        return min(self._chosen or date.max, self.ctx.now.today)

    def _choose(self, day: date) -> None:
        self._chosen = None if day == self.ctx.now.today else day

    def compose(self, m: Metrics) -> list[Widget]:
        ctx = self.ctx
        space = m.space()
        widgets, place = header_with(m, self, space, _("Daily"))
        widgets += puzzle_switch(
            m, place, ctx.config, self.puzzle, partial(setattr, self, "puzzle")
        )
        if m.landscape:
            calendar = space.left(max(m.stack(7), space.rest.width * 58 // 100))
            card = space.rest
        else:
            card = space.bottom(m.stack(2) + m.type(84))
            calendar = space.rest
        return [*widgets, *self._calendar(m, calendar), *self._card(m, card)]

    def _calendar(self, m: Metrics, rect: Rect) -> list[Widget]:
        player = self.ctx.player
        today = self.ctx.now.today
        space = m.space(rect)
        names = space.top(m.type(20))
        strip = m.space(space.bottom(m.touch))
        weeks = min(_MOST_WEEKS, (space.rest.height + m.gap) // (m.touch + m.gap))
        first = today - timedelta(today.weekday() + 7 * (weeks * (self.page + 1) - 1))
        up, down = m.columns(strip.right(m.stack(2)), 2)
        turn = partial(setattr, self, "page")
        played = player.dailies(self.puzzle)
        ends = [labels.day_name(first + timedelta(days)) for days in (0, 7 * weeks - 1)]
        widgets: list[Widget] = [
            Panel(names, "plate"),
            *(Text(at, name, 16) for at, name in zip(m.columns(names, 7), _WEEKDAYS, strict=True)),
            Panel(strip.rest, "plate"),
            Text(strip.rest, _("{first} to {last}", first=ends[0], last=ends[1]), 18, "muted"),
            Button(
                "page-up",
                up,
                partial(turn, self.page + 1),
                icon="up",
                enabled=self.page < _MOST_PAGES,
            ),
            Button(
                "page-down", down, partial(turn, self.page - 1), icon="down", enabled=self.page > 0
            ),
        ]
        for days, place in enumerate(m.grid(space.rest, 7, 7 * weeks)):
            day = first + timedelta(days)
            late = f"{self.puzzle} {day}" in player.settings.caught_up
            key = Button(f"day-{day}", place, partial(self._choose, day), str(day.day), size=24)
            key.style = styles.PAPER if day == today else styles.KEY
            key.enabled = day <= today
            key.chosen = day == self.day
            said = [_WEEKDAYS[day.weekday()], labels.day_name(day)]
            widgets.append(key)
            if day in played or late:
                key.style = styles.GIVEN if day in played else styles.SILVER
                side = m.type(18)
                corner = Rect(place.right - side, place.top + 1, side, side)
                widgets.append(Illustration(corner, images.icon("tick", side * 3 // 4, "ink")))
                said.append(_("solved"))
            key.name = joined(said, ", ")
        return widgets

    def _card(self, m: Metrics, rect: Rect) -> list[Widget]:
        ctx = self.ctx
        space = m.space(rect)
        day = self.day
        today = self.ctx.now.today
        table = dailies.daily_table(ctx.store, self.puzzle, day)
        played = ctx.player.dailies(self.puzzle)
        best = ctx.player.best(table)
        play = space.bottom(m.touch if m.compact or not m.landscape else m.px(80))
        shares = ctx.player.personal and best is not None
        hall, *share = m.columns(space.bottom(m.touch), 1 + shares)
        inner = m.space(m.padded(space.rest, 10, 6))
        side = min(m.px(130), inner.rest.height // 2 if m.landscape else inner.rest.height)
        days = streak(played, today)
        fire = inner.top(side) if m.landscape else inner.left(side)
        if day != today:
            note = _("For practice: it is not ranked")
        elif days:
            note = labels.days_in_a_row(days)
        else:
            note = _("Harder from Monday to Sunday")
        kind = [labels.day_name(day, today), labels.kind_name(table._replace(daily=None))]
        record = _("Best {figure}", figure=labels.time_or_dash(best))
        lines = [row.inflate(0, m.gap) for row in m.rows(inner.rest, [4, 3, 3])]
        label = _("PLAY AGAIN") if day in played else _("PLAY")
        show = partial(ctx.stage.push, HallScene(ctx, table, partial(race, ctx)))
        return [
            Panel(space.rest, "plate", styles.EMBER.face),
            Illustration(fire, art.flame(side, str(days or ""))),
            Text(lines[0], joined(kind), 26, "text", "BlackIt"),
            Text(lines[1], record, 20, "accent", "Bold"),
            Text(lines[2], note, 17, "muted"),
            Summary(space.rest, joined([*kind, record, note], ", ")),
            Button("hall", hall, show, _("Table"), icon="trophy"),
            *(
                Button(
                    "share",
                    at,
                    partial(share_daily, ctx, table, best or 0),
                    _("Share"),
                    icon="copy",
                )
                for at in share
            ),
            Button(
                "play",
                play,
                partial(play_daily, ctx, self.puzzle, day),
                label,
                style=styles.PRIMARY,
                size=38,
            ),
        ]
