"""The daily boards: a calendar of them, the streak, and each day's table."""

from datetime import date, timedelta
from functools import partial

from game.play.modes.daily import Daily
from game.text.messages import Message, _, joined
from game.ui import labels
from game.ui.context import Context
from game.ui.routes import ToNewMatch
from game.ui.scene import Scene
from game.ui.scenes.common.kinds import puzzle_switch
from game.ui.scenes.common.parts import header_with
from game.ui.scenes.play.sharing import daily_sharer
from game.ui.scenes.scores.hall import HallScene
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.widgets import Button, Illustration, Panel, Summary, Text, Widget

_WEEKDAYS = (_("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun"))
_MOST_WEEKS = 5
_MOST_PAGES = 100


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
            m, place, ctx.core.offer, self.puzzle, partial(setattr, self, "puzzle")
        )
        if m.landscape:
            calendar = space.left(max(m.stack(7), space.rest.width * 58 // 100))
            card = space.rest
        else:
            card = space.bottom(m.stack(2) + m.type(84))
            calendar = space.rest
        return [*widgets, *self._calendar(m, calendar), *self._card(m, card)]

    def _calendar(self, m: Metrics, rect: Rect) -> list[Widget]:
        today = self.ctx.now.today
        space = m.space(rect)
        names = space.top(m.type(20))
        strip = m.space(space.bottom(m.touch))
        weeks = min(_MOST_WEEKS, (space.rest.height + m.gap) // (m.touch + m.gap))
        first = today - timedelta(today.weekday() + 7 * (weeks * (self.page + 1) - 1))
        up, down = m.columns(strip.right(m.stack(2)), 2)
        turn = partial(setattr, self, "page")
        solved = self.ctx.core.achievements.solved_days(self.puzzle)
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
            key = Button(f"day-{day}", place, partial(self._choose, day), str(day.day), size=24)
            key.style = styles.PAPER if day == today else styles.KEY
            key.enabled = day <= today
            key.chosen = day == self.day
            said = [_WEEKDAYS[day.weekday()], labels.day_name(day)]
            widgets.append(key)
            if day in solved.on_time or day in solved.caught_up:
                key.style = styles.GIVEN if day in solved.on_time else styles.SILVER
                side = m.type(18)
                corner = Rect(place.right - side, place.top + 1, side, side)
                widgets.append(Illustration(corner, images.icon("tick", side * 3 // 4, "ink")))
                said.append(_("solved"))
            key.name = joined(said, ", ")
        return widgets

    def _note(self, streak: int) -> Message:
        if self.day == self.ctx.now.today:
            return labels.days_in_a_row(streak) if streak else _("Harder from Monday to Sunday")
        unfinished = self.ctx.referee.shelf.stored()
        daily = Daily(self.puzzle, self.day)
        if any(match.mode == daily and match.started_on == self.day for match in unfinished):
            return _("Started on its day, so it still counts")
        return _("For practice: it is not ranked")

    def _card(self, m: Metrics, rect: Rect) -> list[Widget]:
        ctx = self.ctx
        space = m.space(rect)
        day = self.day
        today = self.ctx.now.today
        table = ctx.core.dealer.daily_table(self.puzzle, day)
        solved = ctx.core.achievements.solved_days(self.puzzle)
        best = ctx.core.achievements.best(table)
        play = space.bottom(m.touch if m.compact or not m.landscape else m.px(80))
        shares = ctx.policy.remembers_players and best is not None
        hall, *share = m.columns(space.bottom(m.touch), 1 + shares)
        inner = m.space(m.padded(space.rest, 10, 6))
        side = min(m.px(130), inner.rest.height // 2 if m.landscape else inner.rest.height)
        days = ctx.core.achievements.streak(self.puzzle, today)
        fire = inner.top(side) if m.landscape else inner.left(side)
        note = self._note(days)
        kind = [labels.day_name(day, today), labels.kind_name(table._replace(daily=None))]
        record = _("Best {figure}", figure=labels.time_or_dash(best))
        lines = [row.inflate(0, m.gap) for row in m.rows(inner.rest, [4, 3, 3])]
        label = _("PLAY AGAIN") if day in solved.on_time | solved.caught_up else _("PLAY")
        show = partial(ctx.stage.push, HallScene(ctx, table))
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
                    daily_sharer(ctx, table, best or 0),
                    _("Share"),
                    icon="copy",
                )
                for at in share
            ),
            Button(
                "play",
                play,
                partial(ctx.go, ToNewMatch(Daily(self.puzzle, day))),
                label,
                style=styles.PRIMARY,
                size=38,
            ),
        ]
