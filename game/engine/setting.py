"""Advice for a setter: what clashes, what is spare, and what would make a board unique."""

import time
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from game.engine.board import Board, Grade
from game.engine.errors import Undecided
from game.engine.grid import Grid
from game.engine.ladder import ascent, direct
from game.engine.marks import Marks, Mask, values_in
from game.engine.seeded_random import SeededRandom
from game.engine.thinning import thin

VERDICT_SECONDS = 30
ADVICE_SECONDS = 8
_MOST_FOR_ONE = 5  # a board that takes more parts than this is not searched for a single one


class Part(NamedTuple):
    """A clue in its slot, or a given in its square."""

    place: int
    clue: str | None = None
    given: Mask = 0


class Verdict(NamedTuple):
    solutions: Sequence[Marks]  # none, the one, or two of many
    grade: Grade | None = None


class Advice(NamedTuple):
    """With no solution, the parts that clash. With one, each that is spare. Else, those to add."""

    parts: Sequence[Part]
    whole: bool = True  # time did not run out: a longer look would find nothing better
    grade: Grade | None = None  # with those added, which leave one solution


def parts_of(board: Board) -> list[Part]:
    clues = [Part(place, slot.text) for place, slot in board.slots.items() if slot.text is not None]
    return clues + [Part(cell, given=mask) for cell, mask in enumerate(board.givens) if mask]


def adding(board: Board, parts: Iterable[Part]) -> Board:
    for place, clue, given in parts:
        if given:
            board = board.with_given(place, board.givens[place] | given)
        else:
            board = board.with_clue(place, clue)
    return board


def without(board: Board, parts: Iterable[Part]) -> Board:
    for place, _clue, given in parts:
        board = board.with_given(place, 0) if given else board.with_clue(place, None)
    return board


def verdict(board: Board) -> Verdict:
    """Raises Undecided."""
    solutions = sorted(board.solutions(VERDICT_SECONDS))
    return Verdict(solutions, board.grade() if len(solutions) == 1 else None)


def advice(board: Board, solutions: Sequence[Marks], seconds: float = ADVICE_SECONDS) -> Advice:
    adviser = _Adviser(board, seconds)
    if not solutions:
        return adviser.clash()
    return adviser.additions(solutions) if solutions[1:] else adviser.spare()


class _Adviser:
    def __init__(self, board: Board, seconds: float) -> None:
        self._board = board
        self._parts = parts_of(board)
        self._blank = without(board, self._parts)
        self._deadline = time.monotonic() + seconds

    def _time_left(self) -> float:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError
        return left

    def _solve(self, board: Board) -> list[Marks]:
        try:
            return board.solutions(self._time_left())
        except Undecided:
            raise TimeoutError from None

    def _has(self, count: int, board: Board) -> bool:
        """False too where there is no time to tell."""
        with suppress(TimeoutError):
            return len(self._solve(board)) == count
        return False

    def clash(self) -> Advice:
        """A set of parts that has a solution names those that it breaks; every clash holds one."""
        least = thin(self._parts[::-1], lambda rest: self._has(0, adding(self._blank, rest)))
        broken: list[set[Part]] = []
        with suppress(TimeoutError):
            for most in range(1, len(least)):
                while (tried := self._meeting(broken, most)) is not None:
                    if not (solutions := self._solve(adding(self._blank, tried))):
                        return Advice(tried)
                    broken.append(self._broken_by(self._grown(tried, solutions[0])))
            return Advice(least)
        return Advice(least, whole=False)

    def _grown(self, kept: list[Part], solution: Marks) -> Marks:
        """A solution of those parts that breaks few others."""
        for part in self._parts:
            if self._meets(solution, part):
                kept = [*kept, part]
            elif better := self._solve(adding(self._blank, [*kept, part])):
                kept = [*kept, part]
                solution = better[0]
        return solution

    def _meets(self, solution: Marks, part: Part) -> bool:
        if part.given:
            return not part.given & ~solution[part.place]
        return adding(self._blank, [part]).review(solution).complete

    def _broken_by(self, solution: Marks) -> set[Part]:
        return {part for part in self._parts if not self._meets(solution, part)}

    def _meeting(self, sets: list[set[Part]], most: int) -> list[Part] | None:
        """At most so many parts, with one from each set."""
        self._time_left()
        if not sets or not most:
            return None if sets else []
        shortest = min(sets, key=len)
        for part in (one for one in self._parts if one in shortest):
            rest = self._meeting([one for one in sets if part not in one], most - 1)
            if rest is not None:
                return [part, *rest]
        return None

    def spare(self) -> Advice:
        found: list[Part] = []
        with suppress(TimeoutError):
            for part in self._parts:
                if len(self._solve(without(self._board, [part]))) == 1:
                    found.append(part)
            return Advice(found)
        return Advice(found, whole=False)

    def additions(self, examples: Sequence[Marks]) -> Advice:
        """One part if one will do; otherwise as few as there is time to find."""
        board = self._board
        aim, other = examples
        added: list[Part] = []
        settled = False
        whole = False
        with suppress(TimeoutError):
            while not settled:
                added.append(next(self._telling(adding(board, added), aim, other)))
                others = set(self._solve(adding(board, added))) - {aim}
                settled = not others
                other = min(others, default=other)
            added = thin(added, lambda rest: self._has(1, adding(board, rest)))
            if 1 < len(added) <= _MOST_FOR_ONE:
                added = self._single(list(examples)) or added
            whole = bool(self._time_left())
        if not settled:
            added = self._enough_for_the_ladder(aim)
        return Advice(added, whole, adding(board, added).grade())

    def _enough_for_the_ladder(self, aim: Marks) -> list[Part]:
        """More than the fewest, but found with no search: what the ladder finishes is unique."""
        board = self._board
        empty = (place for place, slot in board.slots.items() if slot.text is None)
        clues = (Part(place, board.clue_for(place, aim)) for place in empty)
        spare = SeededRandom("").shuffled(part for part in clues if part.clue is not None)
        spare += [
            Part(cell, given=mask) for cell, mask in enumerate(aim) if mask != board.givens[cell]
        ]

        def finishes(parts: Sequence[Part]) -> bool:
            fuller = adding(board, parts)
            return bool(ascent(direct(fuller.techniques()), Grid(fuller.shape, fuller.givens)))

        count = bisect_left(range(len(spare)), True, key=lambda count: finishes(spare[:count]))
        return thin(spare[:count], finishes)

    def _single(self, known: list[Marks]) -> list[Part]:
        """A part that two known solutions meet cannot do, and each try finds more of them."""
        board = self._board
        shape = self._board.shape
        empty = [place for place, slot in board.slots.items() if slot.text is None]

        def candidates() -> Iterator[Part]:
            for solution in known:
                clues = ((place, board.clue_for(place, solution)) for place in empty)
                yield from (Part(place, clue) for place, clue in clues if clue is not None)

        givens = (
            Part(cell, given=1 << value)
            for cell, mask in enumerate(board.givens)
            for value in values_in(shape.values)
            if not mask & shape.facet_of(value)
        )
        tried: set[Part] = set()
        for part in chain(candidates(), givens, candidates()):
            meeting = (one for one in known if self._meets(one, part))
            if part not in tried and len(list(islice(meeting, 2))) < 2:
                if len(solutions := self._solve(adding(board, [part]))) == 1:
                    return [part]
                known += [one for one in solutions if one not in known]
            tried.add(part)
        return []

    def _telling(self, board: Board, aim: Marks, other: Marks) -> Iterator[Part]:
        """What is true of `aim` and not of `other`: clues first, as they make better boards."""
        for place, slot in board.slots.items():
            clue = board.clue_for(place, aim) if slot.text is None else None
            if clue is not None and not self._meets(other, Part(place, clue)):
                yield Part(place, clue)
        for cell, (ours, theirs) in enumerate(zip(aim, other, strict=True)):
            facets = (facet for facet in board.shape.facets if ours & facet != theirs & facet)
            yield from (Part(cell, given=ours & facet) for facet in facets)
