"""Progress: how good a player is, where their time goes, and one thing to do next."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.app import labels
from game.app.ratings import Career
from game.app.training import Advice, Plan
from game.engine.dealing import BoardKind
from game.jobs.work import Job
from game.play.modes.classic import Classic
from game.play.results import CLASSIC, Table
from game.storage.own_results import Statistics
from game.text.messages import Wording, _
from game.ui.context import Context
from game.ui.routes import ToNewMatch
from game.ui.scene import Scene
from game.ui.scenes.common.kinds import puzzle_switch
from game.ui.scenes.common.parts import choice_keys, header, header_with
from game.ui.scenes.common.waiting import wait_for
from game.ui.scenes.progress.figures import pace_panel, times_panel
from game.ui.scenes.progress.next_step import no_weakness, work_on
from game.ui.scenes.progress.past_rounds import PastRoundsScene
from game.ui.scenes.progress.rating import RATING, no_rating, rating_panel
from game.ui.toolkit import art
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column, HandedRow, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pages
from game.ui.toolkit.widgets import Label, Panel, emblem


def play_for_you(ctx: Context, puzzle: str) -> None:
    def play(kind: BoardKind) -> None:
        ctx.go(ToNewMatch(Classic(kind)))

    wait_for(ctx, _("Making a board"), ctx.core.ratings.kind_for_you(puzzle), play, _("No board"))


@dataclass
class Findings:
    """Of one puzzle. Each is filled in as it comes."""

    career: Career | None = None
    times: Mapping[Table, Statistics] | None = None  # it comes after the career
    advice: Advice | None = None
    plan: Plan | None = None  # for the advice's weakness


class ProgressScene(Scene):
    first_focus = "practise"

    def __init__(self, ctx: Context, puzzle: str) -> None:
        super().__init__(ctx)
        self.tab = "rating" if ctx.core.ratings.are_shown else "pace"
        self._show(puzzle)

    def _show(self, puzzle: str) -> None:
        core = self.ctx.core
        self.puzzle = puzzle
        self.found = found = Findings()
        self._times_pages = Pages("times")
        self._pace_pages = Pages("paces", from_the_end=True)  # the slowest is last

        def fill(name: str, job: Job[Any]) -> None:
            self.when_done(job, partial(setattr, found, name))

        def take_advice(advice: Advice) -> None:
            found.advice = advice
            if advice.weakness:
                job = core.training.plan(puzzle, advice.weakness.technique, self.ctx.now.today)
                self.when_done(job, take_plan)

        def take_plan(plan: Plan) -> None:
            found.plan = plan
            core.make_ahead(self.ctx.now, plan.practice.kind)
            if self.device == "pointer" or self.controls.focus == "back":
                self.controls.focus = self.first_focus

        advice = core.training.advice(puzzle)
        fill("career", core.ratings.career(puzzle, self.ctx.now.today))
        fill("times", core.achievements.statistics(puzzle))
        self.when_done(advice, take_advice, self.ctx.notices.append)

    def compose(self, m: Metrics) -> Box:
        puzzles = puzzle_switch(self.ctx.core.offer, self.puzzle, self._show)
        if m.roomy:
            return Column(
                header(self, _("Progress"), puzzles.wide(310), self._player(m)), self._all_panels(m)
            )
        panels = self._panels(m)
        tabs = choice_keys("tab", self._tab_names(), self.tab, partial(setattr, self, "tab"))
        figures = Column(panels[self.tab]().grows(), Row(*tabs, self._past_rounds_key()))
        title = header_with(m, self, _("Progress"), puzzles)
        if m.landscape:
            return Column(title, HandedRow(figures.grows(1.65), self._next_step(m).grows()))
        return Column(title, figures.grows(1.55), self._next_step(m).grows())

    def _all_panels(self, m: Metrics) -> Box:
        panels = self._panels(m)
        times = Column(panels["times"]().grows(), self._past_rounds_key())
        pace = panels["pace"]()
        next_step = self._next_step(m)
        rating = panels["rating"]() if "rating" in self._tab_names() else None
        if not m.landscape:
            lower = HandedRow(times.grows(), next_step.grows())
            return Column(rating and rating.grows(0.8), pace.grows(), lower.grows(1.1))
        if rating is None:
            return HandedRow(pace.grows(1.5), Column(times.grows(), next_step.grows()).grows())
        upper = Row(rating.grows(1.7), times.grows())
        return Column(upper.grows(), Row(pace.grows(1.7), next_step.grows()).grows())

    def _tab_names(self) -> dict[str, Wording]:
        names: dict[str, Wording] = {"pace": _("Pace"), "times": _("Times")}
        return {"rating": RATING, **names} if self.ctx.core.ratings.are_shown else names

    def _panels(self, m: Metrics) -> dict[str, Callable[[], Box]]:
        found = self.found
        times = found.times

        def rating() -> Box:
            if found.career is None:
                return Panel() if times is None else no_rating()
            suited = self.ctx.core.ratings.suited_to(found.career.rating, self.puzzle)
            return rating_panel(m, found.career, suited, self.ctx.now.today)

        def by_kind() -> Box:
            offer = self.ctx.core.offer
            size = self.ctx.core.chosen_kind(self.puzzle).size
            usual = [Table(self.puzzle, size, level) for level in offer.levels(self.puzzle, size)]
            return Panel() if times is None else times_panel(m, self._times_pages, times, usual)

        return {
            "rating": rating,
            "pace": lambda: pace_panel(m, self._pace_pages, self.puzzle, found.advice),
            "times": by_kind,
        }

    def _next_step(self, m: Metrics) -> Box:
        ctx = self.ctx
        advice = self.found.advice
        if advice and advice.weakness and self.found.plan:
            return work_on(ctx, m, advice.weakness, self.found.plan)
        has_classic = CLASSIC in ctx.config.modes
        play = partial(play_for_you, ctx, self.puzzle) if has_classic else None
        return no_weakness(None if advice and advice.weakness else advice, play)

    def _past_rounds_key(self) -> Box:
        ctx = self.ctx
        show = partial(PastRoundsScene, ctx, self.puzzle)
        return Button("past", lambda: ctx.stage.push(show()), _("Past rounds"), "shelf", size=18)

    def _player(self, m: Metrics) -> Box | None:
        ctx = self.ctx
        profile = ctx.core.roster.profile_of(ctx.player.credit)
        if profile is None or not m.landscape:
            return None
        portrait = emblem(lambda side: art.twin(side, art.avatar(profile.avatar)))
        name = Label(labels.player_title(profile), 20, weight="Black")
        return Row(portrait.wide(44), name).wide(190)
