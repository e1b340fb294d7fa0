"""Drills: positions in which one technique is the next step, until three are right first time."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.engine.drills import Exercise
from game.engine.marks import SHADED, UNSHADED, Mark
from game.engine.steps import Step
from game.jobs.supply import fresh_seed
from game.jobs.tasks import make_drill
from game.jobs.work import Job, mapped
from game.play.match import BoardCount, BoardSource, Feat, LiveMatch, Match, Mode
from game.play.moves import Move, TimedMove
from game.play.results import Table
from game.puzzles import puzzle_named

DRILLS = 3


@dataclass(frozen=True)
class Posed(Move):
    key = "drill posed"
    right: tuple[Mark, ...]  # any of these answers it
    # Only for showing it. It is not stored, so a resumed match goes on with a new position.
    exercise: Exercise | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Answer(Move):
    key = "drill answer"
    mark: Mark | None = None  # None asks to be shown


@dataclass(frozen=True)
class Drill(Mode):
    key = "drill"
    has_table = False
    clock_runs_while_away = False
    boards_ahead = 1
    puzzle: str
    technique: str

    def deal(self, number: int, source: BoardSource) -> Job[Move]:
        return mapped(source.run(make_drill, self.puzzle, self.technique, fresh_seed()), _posed)

    def rules(self, match: Match) -> "LiveDrill":
        if self.technique not in puzzle_named(self.puzzle).guide().by_technique:
            raise ValueError("the puzzle has no such technique")
        return LiveDrill(match, self)


def marks_that_answer(step: Step) -> tuple[Mark, ...]:
    """The key for "not shaded" also says that a square cannot be shaded."""
    unshaded = (Mark(mark.cell, UNSHADED) for mark in step.removes if mark.value == SHADED)
    return (*(step.places or step.removes), *unshaded)


def _posed(exercise: Exercise) -> Posed:
    right = tuple(mark for step in exercise.answers for mark in marks_that_answer(step))
    return Posed(right, exercise)


class LiveDrill(LiveMatch):
    def __init__(self, match: Match, drill: Drill) -> None:
        super().__init__(match)
        self.drill = drill
        self.posed: Posed | None = None  # until it is answered
        self.missed = False  # on this position
        self.done = 0
        self.unaided = 0

    @property
    def table(self) -> Table:
        return Table(self.drill.puzzle, mode=Drill.key)

    @property
    def over(self) -> bool:
        return self.unaided >= DRILLS

    def count(self) -> BoardCount:
        """A drill is no whole board."""
        return BoardCount()

    def feats(self) -> Iterable[tuple[str, Feat]]:
        return [(self.drill.technique, "practised")]

    def apply(self, timed: TimedMove) -> bool:
        match timed.move:
            case Posed() as posed:
                self.posed = posed
                self.missed = False
                self.boards_dealt += 1
            case Answer(mark) if self.posed and mark and mark not in self.posed.right:
                self.missed = True
            case Answer(mark) if self.posed:
                self.posed = None
                self.done += 1
                self.unaided += bool(mark) and not self.missed
            case _:
                return False
        return True
