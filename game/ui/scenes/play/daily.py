"""The daily boards: a calendar of them, the streak, and each day's table."""

from datetime import date, timedelta
from functools import partial

from game.app import labels
from game.play.modes.daily import Daily
from game.play.results import Table
from game.play.streaks import Streak
from game.storage.own_results import SolvedDays
from game.text.messages import Message, _, joined
from game.ui.context import Context
from game.ui.routes import ToNewMatch
from game.ui.scene import Scene
from game.ui.scenes.common.kinds import puzzle_switch
from game.ui.scenes.common.parts import choice_keys, header_with
from game.ui.scenes.common.sharing import result_sharer
from game.ui.scenes.scores.hall import HallScene
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Column, Fitted, HandedRow, Row, evenly
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pager, Pages
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.widgets import Drawing, Panel, Paragraph, Summary, Text, emblem

_WEEKDAYS = (_("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun"))
_WEEKS = 520  # that the calendar goes back


class DailyScene(Scene):
    first_focus = "play"

    def __init__(self, ctx: Context, puzzle: str) -> None:
        super().__init__(ctx)
        self.puzzle = puzzle
        self.pages = Pages(from_the_end=True)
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

    def compose(self, m: Metrics) -> Box:
        puzzles = puzzle_switch(self.ctx.core.offer, self.puzzle, partial(setattr, self, "puzzle"))
        calendar = self._calendar(m)
        if m.landscape:
            both: Box = HandedRow(calendar.grows(1.4), self._card(m).grows())
        else:
            both = Column(calendar.grows(), self._card(m).tall(380 if m.roomy else 300))
        return Column(header_with(m, self, _("Daily"), puzzles), both)

    def _monday(self, week: int) -> date:
        today = self.ctx.now.today
        return today - timedelta(today.weekday(), weeks=_WEEKS - 1 - week)

    def _calendar(self, m: Metrics) -> Box:
        solved = self.ctx.core.achievements.solved_days(self.puzzle)

        def week(number: int) -> Box:
            days = (self._monday(number) + timedelta(days) for days in range(7))
            return evenly(*(self._day_key(m, day, solved) for day in days))

        def period(rect: Rect) -> Box:
            shown = self.pages.shown
            first = labels.day_name(self._monday(shown.start))
            last = labels.day_name(self._monday(shown.stop) - timedelta(1))
            return Text(_("{first} to {last}", first=first, last=last), 18, "muted")

        return Column(
            Panel(evenly(*(Text(name, 16) for name in _WEEKDAYS)), "plate"),
            Pager(self.pages, range(_WEEKS), week, most_rows=7 if m.roomy else 5, blank=Box),
            HandedRow(Panel(Fitted(period), "plate"), self.pages.keys()).tall(52),
        )

    def _day_key(self, m: Metrics, day: date, solved: SolvedDays) -> Box:
        today = self.ctx.now.today
        key = Button(f"day-{day}", partial(self._choose, day), str(day.day), size=24)
        key.style = styles.PAPER if day == today else styles.KEY
        key.enabled = day <= today
        key.chosen = day == self.day
        said = [_WEEKDAYS[day.weekday()], labels.day_name(day)]
        if day in solved.on_time or day in solved.caught_up:
            key.style = styles.GIVEN if day in solved.on_time else styles.SILVER
            key.content = Drawing(partial(_corner_sign, m, "tick"))
            said.append(_("solved"))
        if day in self._streak.graced:
            key.style = styles.ONE
            key.content = Drawing(partial(_corner_sign, m, "shield"))
            said.append(_("day of grace"))
        key.name = joined(said, ", ")
        return key

    @property
    def _streak(self) -> Streak:
        return self.ctx.core.achievements.streak(self.puzzle, self.ctx.now.today)

    def _note(self, daily: Daily) -> Message:
        streak = self._streak
        if self.day == self.ctx.now.today and streak.length:
            grace = [_("One day of grace in hand")] if streak.has_grace else []
            return joined([labels.days_in_a_row(streak.length), *grace])
        if self.day == self.ctx.now.today:
            return _("Any of the three keeps a streak")
        unfinished = self.ctx.referee.shelf.stored()
        if any(match.mode == daily and match.started_on == self.day for match in unfinished):
            return _("Started on its day, so it still counts")
        if self.day in streak.graced:
            return _("A day of grace, earned by seven in a row")
        return _("For practice: it is not ranked")

    def _card(self, m: Metrics) -> Box:
        ctx = self.ctx
        day = self.day
        dailies = ctx.core.dealer.dailies(self.puzzle, day)
        daily = ctx.core.dealer.daily_at(self.puzzle, day, ctx.player.settings.daily_level)
        table = dailies[daily]
        solved = ctx.core.achievements.solved_days(self.puzzle).boards
        best = ctx.core.achievements.best(table)
        label = _("PLAY AGAIN") if (day, table.level) in solved else _("PLAY")
        play = partial(ctx.go, ToNewMatch(daily))
        hall = Button("hall", lambda: ctx.stage.push(HallScene(ctx, table)), _("Table"), "trophy")
        share = None
        if ctx.policy.remembers_players and best is not None:
            share = Button("share", result_sharer(ctx, table, best), _("Share"), icon="copy")
        levels = {one.level: labels.KINDS[one.level] for one in dailies.values()}
        strengths = choice_keys("level", levels, table.level, self._choose_level)
        for level, key in zip(levels, strengths, strict=True):
            key.icon = "tick" if (day, level) in solved else ""
        return Column(
            self._about(m, daily, table, best).grows(),
            Row(*strengths) if strengths[1:] else None,
            Row(hall, share),
            Button("play", play, label, style=styles.PRIMARY, size=38).tall(68),
        )

    def _choose_level(self, level: str) -> None:
        self.ctx.player.change(daily_level=level)

    def _about(self, m: Metrics, daily: Daily, table: Table, best: int | None) -> Box:
        today = self.ctx.now.today
        streak = self._streak.length
        kind = [labels.day_name(self.day, today), labels.kind_name(table._replace(daily=None))]
        record = _("Best {figure}", figure=labels.time_or_dash(best))
        note = self._note(daily)
        fire = emblem(lambda side: art.flame(side, str(streak or "")))
        words = Column(
            Paragraph(joined(kind), 26, "text", "BlackIt"),
            Text(record, 20, "accent", "Bold"),
            Paragraph(note, 17, "muted"),
            gap=0,
        )
        both = Column(fire, words) if m.landscape and m.roomy else Row(fire, words.grows(2.6))
        panel = Panel(both.padded(10, 6), "plate", styles.EMBER.face)
        return Summary(joined([*kind, record, note], ", "), panel)


def _corner_sign(m: Metrics, sign: str, canvas: Canvas, face: Rect) -> None:
    side = m.type(24 if sign == "shield" else 18)
    corner = face.right - side / 2, face.top + side / 2
    canvas.centre(images.icon(sign, side * 3 // 4, "ink"), *corner)
