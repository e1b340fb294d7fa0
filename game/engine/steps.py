"""Faults, deductions and hints, as data. A puzzle's `Words` turns them into sentences."""

from typing import Any, NamedTuple, Protocol

from game.engine.marks import Cell, Clue, Mark

# Steps that belong to no puzzle's ladder.
MISTAKE = "mistake"  # `removes` names the wrong entries
WRONG_NOTE = "wrong-note"  # the notes in its `cells` rule out the truth
FAULTS = (MISTAKE, WRONG_NOTE)  # they have no picture, and following them erases
REVEAL = "reveal"  # `places` copies one square from the solution
WHAT_IF = "what-if"  # `removes` names a value whose `chain` runs into a dead end


class Facts(Protocol):
    """A named tuple of what a step or fault rests on. Each puzzle lists its own kinds."""

    def _asdict(self) -> dict[str, Any]: ...


class Fault(NamedTuple):
    """A rule that the marks on the board plainly break."""

    code: str
    cells: tuple[Cell, ...]  # drawn red
    clues: tuple[Clue, ...] = ()  # drawn red
    detail: Facts | None = None
    culprits: tuple[Cell, ...] = ()  # those of `cells` to pick out, such as a repeated digit's


class Review(NamedTuple):
    """What the rules say of a position, without a look at the solution."""

    faults: tuple[Fault, ...]
    satisfied: frozenset[Clue]  # never a clue that has a fault
    complete: bool


class Step(NamedTuple):
    technique: str
    places: tuple[Mark, ...] = ()
    removes: tuple[Mark, ...] = ()
    cells: tuple[Cell, ...] = ()  # the cells that it relies on
    clues: tuple[Clue, ...] = ()  # the clues that it relies on
    reason: Facts | None = None
    chain: tuple["Step", ...] = ()  # a what-if's consequences, in order; the dead end is last
    parts: tuple["Step", ...] = ()  # of a run of plain steps, in order


class Hint(NamedTuple):
    """The way to one more square. Following it writes the places of all its steps.

    Marking a square unshaded is optional, so like an elimination it is only groundwork. Where
    the way is too long for one hint, `step` is groundwork too, and the next hint goes on from it.
    """

    groundwork: tuple[Step, ...]  # just the eliminations and unshaded marks that `step` needs
    step: Step

    @property
    def steps(self) -> tuple[Step, ...]:
        return (*self.groundwork, self.step)
