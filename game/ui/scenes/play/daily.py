"""Today's board, its table, and the streak."""

from datetime import date, timedelta

from game.engine.messages import Wording, _, joined, plural
from game.play.daily import streak
from game.puzzles import puzzle_named
from game.ui import catalogue, labels
from game.ui.boards.tiles import Tile, tile_image
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import choices, figure, header_with
from game.ui.scenes.play.round import deal_and_play, resume_round
from game.ui.scenes.scores.hall import HallScene
from game.ui.toolkit import images, styles
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Button, Illustration, Panel, Summary, Text, Widget

_WEEKDAYS = (_("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun"))


class DailyScene(Scene):
    first_focus = "play"

    def __init__(self, ctx: Context, puzzle: str) -> None:
        super().__init__(ctx)
        self.puzzle = puzzle

    def watch(self) -> date:
        return self.ctx.now.today

    def _choose(self, puzzle: str) -> None:
        self.puzzle = puzzle

    def _play(self) -> None:
        ctx, today, round_ = self.ctx, self.ctx.now.today, self.ctx.player.round
        if round_ and labels.table_of(round_) == catalogue.daily_table(self.puzzle, today):
            resume_round(ctx, round_)
        else:
            deal_and_play(ctx, catalogue.daily_request(self.puzzle, today), today.isoformat())

    def compose(self, m: Metrics) -> list[Widget]:
        ctx, space, today = self.ctx, m.space(), self.ctx.now.today
        table, played = catalogue.daily_table(self.puzzle, today), ctx.player.dailies(self.puzzle)
        widgets, place = header_with(m, self, space, _("Daily board"))
        puzzles = {key: puzzle_named(key).title for key in ctx.config.puzzles}
        widgets += choices(m, place, "puzzle", puzzles, self.puzzle, self._choose)
        play, hall = m.columns(space.bottom(max(m.touch, m.px(76))), [3, 2])
        figures: list[tuple[Wording, Wording, Colour]] = [
            (
                joined([labels.size_name(table.size), labels.KINDS[table.level]]),
                labels.day_name(today),
                "text",
            ),
            (_("Best today"), labels.time_or_dash(ctx.player.best(table)), "accent"),
        ]
        if ctx.player.personal:
            figures.append(
                (
                    _("Streak"),
                    plural("{count} day", "{count:,} days", streak(played, today)),
                    "focus",
                )
            )
        top, bottom = m.rows(space.rest, [2, 3] if m.landscape else [5, 3])
        for place, (label, value, colour) in zip(m.along(top, len(figures)), figures, strict=True):
            widgets += figure(m, place, label, value, colour)
        return [
            *widgets,
            *self._week(m, bottom, played),
            Button(
                "play",
                play,
                self._play,
                _("PLAY AGAIN") if today in played else _("PLAY"),
                "",
                styles.PRIMARY,
                38,
            ),
            Button(
                "hall",
                hall,
                lambda: ctx.stage.push(HallScene(ctx, table)),
                _("Today's table"),
                "trophy",
            ),
        ]

    def _week(self, m: Metrics, rect: Rect, played: list[date]) -> list[Widget]:
        space, today = m.space(m.padded(rect, 14, 12)), self.ctx.now.today
        words = _("One board a day, the same for everyone.")
        if not self.ctx.player.personal:
            return [
                Panel(rect),
                Text(space.rest, joined([words, _("Can you top today's table?")], " "), 26),
            ]
        widgets: list[Widget] = [
            Panel(rect),
            Text(space.bottom(m.type(26)), words, 19, "muted"),
        ]
        side = min(space.rest.width // 7 - m.gap, space.rest.height - m.type(20) - m.gap, m.px(76))
        strip = m.space(centred(space.rest, m.stack(7, side), side + m.type(20) + m.gap))
        names, tiles = m.columns(strip.top(m.type(20)), 7), m.columns(strip.rest, 7)
        for back, name, place in zip(range(6, -1, -1), names, tiles, strict=True):
            day = today - timedelta(back)
            style = styles.PRIMARY if day in played else styles.KEY if back else styles.PAPER
            image = tile_image(Tile(style, "" if day in played else str(day.day)), side)
            said = [_WEEKDAYS[day.weekday()], labels.day_name(day)]
            widgets += [
                Text(name, _WEEKDAYS[day.weekday()], 16, "muted"),
                Illustration(place, image),
                Summary(
                    name.union(place), joined([*said, _("solved")] if day in played else said, ", ")
                ),
            ]
            if day in played:
                widgets.append(Illustration(place, images.icon("tick", side * 3 // 5, style.ink)))
        return widgets
