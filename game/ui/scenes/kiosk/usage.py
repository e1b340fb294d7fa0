"""The operator's page of usage: plays by day and by hour, how many were finished, and the CSV."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from game.app import labels
from game.app.usage import UsageReport
from game.play.match import BoardCount
from game.puzzles import puzzle_named
from game.text.messages import Message, Wording, _, joined, number, plural
from game.ui.context import Context
from game.ui.platform import Destination
from game.ui.scene import Scene
from game.ui.scenes.common.charts import Bar, bar_chart
from game.ui.scenes.common.parts import figure, header, switch
from game.ui.scenes.common.question import tell
from game.ui.scenes.common.transfer import NO_STICK
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column, Grid
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.widgets import Summary

_SPANS = (7, 30, 90)  # days


class UsageScene(Scene):
    accepts_boards = False

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.report: UsageReport | None = None
        self._is_saving = False
        self._show(_SPANS[0])

    def _show(self, days: int) -> None:
        self._days = days
        job = self.ctx.core.usage.report(self.ctx.now.today, days)
        self.when_done(job, partial(setattr, self, "report"))

    def _save(self) -> None:
        ctx = self.ctx
        drives = ctx.platform.drives
        failed = partial(self._say, _("Nothing was exported"))

        def write(places: list[Destination]) -> None:
            if not places:
                failed(NO_STICK)
                return
            place = max(places, key=lambda place: place.is_stick)
            job = ctx.core.usage.export(place.folder, ctx.now.today)
            self.when_done(job, partial(hand_over, place), failed)

        def hand_over(place: Destination, file: Path) -> None:
            self._is_saving = False  # a browser may never say how that ended
            self.when_done(drives.hand_over(file, place), partial(self._say, _("Exported")), failed)

        self._is_saving = True
        self.when_done(drives.places(ctx.policy.reaches_outside), write, failed)

    def _say(self, title: Wording, text: Wording) -> None:
        self._is_saving = False
        tell(self.ctx, title, text)

    def compose(self, m: Metrics) -> Box:
        names = {days: plural("{count} day", "{count} days", days) for days in _SPANS}
        spans = switch("days", names, self._days, self._show)
        save = Button("csv", self._save, _("Save as CSV"), "stick", enabled=not self._is_saving)
        if m.is_wide:
            top = header(self, _("Usage"), spans.wide(330), save.wide(180))
        else:
            top = Column(header(self, _("Usage"), save.wide(180)), spans)
        if self.report is None:
            return Column(top, Box())
        charts = self._charts(m, self.report)
        side_by_side = m.landscape and not m.roomy
        return Column(
            top, _figures(m, self.report), Grid(*charts, columns=2 if side_by_side else 1).grows()
        )

    def _charts(self, m: Metrics, report: UsageReport) -> list[Box]:
        days = {labels.day_name(day): count for day, count in report.by_day.items()}
        hours = {str(hour): count for hour, count in enumerate(report.by_hour)}
        return [
            _chart(m, _("PLAYS BY DAY · FINISHED IN GOLD"), days.items()),
            _chart(m, _("PLAYS BY HOUR · FINISHED IN GOLD"), hours.items()),
        ]


def _figures(m: Metrics, report: UsageReport) -> Box:
    started, finished = report.total
    share = _("{share}%", share=round(100 * min(1, finished / started)) if started else 0)
    medians = (
        figure(_("Median, {puzzle}", puzzle=puzzle_named(key).title), labels.time_or_dash(millis))
        for key, millis in report.medians.items()
    )
    cells = [
        figure(_("Plays"), number(started)),
        figure(_("Finished"), joined([number(finished), share]), "accent"),
        *medians,
    ]
    return Grid(*cells, columns=len(cells) if m.is_wide else 2)


def _chart(m: Metrics, caption: Message, counts: Iterable[tuple[Wording, BoardCount]]) -> Box:
    bars = [Bar(count.started, part=count.finished, name=name) for name, count in counts]
    most = max(max(one.value, one.part) for one in bars)
    top = max(2, most + most % 2)  # so that the middle of the scale is a whole number
    told = (
        _(
            "{when}: {started} started, {finished} finished",
            when=one.name,
            started=one.value,
            finished=one.part,
        )
        for one in bars
        if one.value or one.part
    )
    return Summary(joined([caption, *told], ". "), bar_chart(m, caption, bars, number, top))
