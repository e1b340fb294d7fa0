"""A player's pace at each technique, the one to work on, and when to practise it."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game.app.lookups import Lookups
from game.app.player import CurrentPlayer
from game.engine import pace
from game.engine.pace import Pace
from game.engine.retracing import TimedEntry, retraced
from game.jobs.work import Chained, Job, Runner, done, mapped
from game.play.modes.practice import BOARDS, Practice, next_sitting
from game.play.results import Result
from game.puzzles import puzzle_named
from game.puzzles.stored_deal import MALFORMED, board_at
from game.storage import own_rounds


class Advice(NamedTuple):
    rounds: dict[str, list[TimedEntry]]  # that it rests on, by their results' ids, newest first
    paces: list[Pace]  # in the ladder's order
    weakness: Pace | None

    @property
    def is_too_early(self) -> bool:
        return sum(map(bool, self.rounds.values())) < pace.LEAST_ROUNDS or not self.paces


NO_ADVICE = Advice(rounds={}, paces=[], weakness=None)


class Plan(NamedTuple):
    """For a weak technique."""

    practice: Practice  # its next board
    due: date  # today at the earliest
    has_come_back: bool  # it was practised on an earlier day, and is due again


class Training:
    def __init__(self, lookups: Lookups, runner: Runner, player: CurrentPlayer) -> None:
        self._lookups = lookups
        self._runner = runner
        self._ids = player.ids
        self._latest: dict[str, Advice] = {}  # by puzzle

    def advice(self, puzzle: str) -> Job[Advice]:
        """The runner retraces only the rounds that are new since it was last asked."""
        latest = self._latest.get(puzzle, NO_ADVICE)

        def work_out(results: list[Result]) -> Job[Advice]:
            if [result.id for result in results] == list(latest.rounds):
                return done(latest)
            job = self._runner.submit(advice_from, results, latest, urgent=True)
            return mapped(job, keep)

        def keep(advice: Advice) -> Advice:
            self._latest[puzzle] = advice
            return advice

        job = self._lookups.current(own_rounds.telling, self._ids, puzzle)
        return Chained(job, work_out)

    def plan(self, puzzle: str, technique: str, today: date) -> Job[Plan]:
        def plan(practised: dict[str, list[date]]) -> Plan:
            days = [day for day in practised.get(technique, ()) if day <= today]
            done_today = days.count(today) % BOARDS
            due = max(today, next_sitting(set(days))) if days and not done_today else today
            return Plan(
                practice=Practice.of(puzzle, technique, number=done_today + 1),
                due=due,
                has_come_back=bool(days) and due == today and not done_today,
            )

        return mapped(self._lookups.current(own_rounds.practised, self._ids, puzzle), plan)

    def is_practice_due(self, puzzle: str, today: date) -> Job[bool]:
        """Whether a technique that was practised is still weak, and has had its days off."""

        def look(practised: dict[str, list[date]]) -> Job[bool]:
            if any(next_sitting(set(days)) <= today for days in practised.values()):
                return Chained(self.advice(puzzle), judge)
            return done(False)

        def judge(advice: Advice) -> Job[bool]:
            if advice.weakness is None:
                return done(False)
            plan = self.plan(puzzle, advice.weakness.technique, today)
            return mapped(plan, lambda found: found.has_come_back)

        return Chained(self._lookups.current(own_rounds.practised, self._ids, puzzle), look)


def advice_from(results: Sequence[Result], earlier: Advice = NO_ADVICE) -> Advice:
    """From rounds of one puzzle, the newest first. It is too slow for a frame."""
    rounds = {one.id: earlier.rounds.get(one.id) or _retraced(one) for one in results}
    by_technique = {one.technique: one for one in pace.paces(list(rounds.values()))}
    taught = puzzle_named(results[0].table.puzzle).guide().by_technique if results else {}
    advice = Advice(rounds, [by_technique[key] for key in taught if key in by_technique], None)
    return advice if advice.is_too_early else advice._replace(weakness=pace.weakest(advice.paces))


def _retraced(result: Result) -> list[TimedEntry]:
    with suppress(*MALFORMED):
        board = board_at(result.table.puzzle, result.link)
        return retraced(board, result.trace.changes if result.trace else [], result.hinted_at)
    return []
