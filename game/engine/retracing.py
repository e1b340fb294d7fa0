"""A solved round laid against the ladder: what each right entry needed, and how long it took."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.engine.board import Board
from game.engine.effort import SquareChange
from game.engine.grid import Grid
from game.engine.ladder import Find, Technique, up_to
from game.engine.marks import UNSHADED, Mark, values_in
from game.engine.minimise import Deduction, advance, cut_to, minimised
from game.engine.steps import Step

_FURTHEST = 16  # waves; an entry beyond them was a leap or a guess


class Thought(NamedTuple):
    technique: str
    weight: int  # its effort


class TimedEntry(NamedTuple):
    began: int  # at the right entry before
    millis: int
    thoughts: tuple[Thought, ...]  # none, where an earlier thought had already settled it
    is_hinted: bool = False


class Cost(NamedTuple):
    technique: str
    millis: int


def retraced(
    board: Board, changes: Sequence[SquareChange], hinted_at: Sequence[int] = ()
) -> list[TimedEntry]:
    """There are none for changes that do not solve this board."""
    last_masks = {change.cell: change.mask for change in changes}
    solved = tuple(last_masks.pop(cell, given) for cell, given in enumerate(board.givens))
    if last_masks or not (all(map(board.shape.holds, solved)) and board.review(solved).complete):
        return []
    mind = _Mind(board)
    entries = []
    began = 0
    for millis, cell, mask in changes:
        for value in values_in(mask & solved[cell] & ~mind.known.written[cell]):
            thoughts = mind.reach(Mark(cell, value))
            if thoughts is not None and millis > began:  # one stroke may write several squares
                is_hinted = any(began <= at <= millis for at in hinted_at)
                entries.append(TimedEntry(began, millis - began, thoughts, is_hinted))
            began = millis
    return entries


class _Origin(NamedTuple):
    technique: Technique
    step: Step


class _Mind:
    """All that a player must have worked out so far, whether they noted it or not."""

    def __init__(self, board: Board) -> None:
        self.known = Grid(board.shape, board.givens)
        self._ladder = board.techniques()
        self._settled: set[Mark] = set()  # worked out, and not yet written

    def reach(self, mark: Mark) -> tuple[Thought, ...] | None:
        """The new thoughts that lead to an entry. None if it is out of reach."""
        way = [] if mark in self._settled else self._likely_way_to(mark)
        for _technique, step in way or ():
            self._settled.update(step.places)
            unshaded = tuple(one for one in step.places if one.value == UNSHADED)
            self.known.apply(step._replace(places=unshaded))
        self.known.write(*mark)
        return None if way is None else tuple(Thought(one.key, one.weight) for one, _step in way)

    def _likely_way_to(self, mark: Mark) -> list[_Origin] | None:
        """The ladder's, which is never above the board's own level.

        A person seldom keeps other squares in their head, so a way without them comes first.
        """
        way = self._way_to(mark, self._ladder)
        if not way or not any(_fills_a_square(one.step) for one in way[:-1]):
            return way

        def unless_elsewhere(find: Find, grid: Grid) -> Iterator[Step]:
            return (step for step in find(grid) if mark in step.places or not _fills_a_square(step))

        no_harder = up_to(self._ladder, max(one.technique.rung for one in way))
        direct = [one._replace(find=partial(unless_elsewhere, one.find)) for one in no_harder]
        return self._way_to(mark, direct) or way

    def _way_to(self, mark: Mark, ladder: Sequence[Technique]) -> list[_Origin] | None:
        grid = self.known.copy()
        trail: list[Deduction] = []
        origins: dict[Find, _Origin] = {}
        for _wave in range(_FURTHEST):
            found = []
            for origin in _simplest_steps(ladder, grid):
                # Each step gets a finder of its own, by which it is known once it is cut down.
                find = partial(origin.technique.finder(origin.step))
                origins[find] = origin
                found.append(Deduction(find, origin.step))
                if mark in origin.step.places:
                    goal = Deduction(find, cut_to(origin.step, [mark], []))
                    way = minimised((), self.known, trail, goal) if trail else [goal]
                    # Of groundwork, a person keeps in mind only the part that they needed.
                    needed = [origins[one.find]._replace(step=one.step) for one in way[:-1]]
                    return [one for one in (*needed, origin) if not self._is_settled(one.step)]
            if not found:
                break
            weights = {one.find: origins[one.find].technique.weight for one in found}
            lightest = min(weights.values())
            trail += advance(grid, (one for one in found if weights[one.find] == lightest))
        return None

    def _is_settled(self, step: Step) -> bool:
        return bool(step.places) and self._settled.issuperset(step.places)


def _simplest_steps(ladder: Sequence[Technique], grid: Grid) -> Iterator[_Origin]:
    """All those of the lowest rung that has any: a person may see any of them first."""
    rung = None
    for technique in ladder:
        if rung not in (None, technique.rung):
            return
        for step in technique.find(grid):
            rung = technique.rung
            yield _Origin(technique, step)


def _fills_a_square(step: Step) -> bool:
    return any(mark.value != UNSHADED for mark in step.places)


def costliest(board: Board, changes: Sequence[SquareChange]) -> Cost | None:
    """The technique that took longest in one round."""
    spent: Counter[str] = Counter()
    for entry in retraced(board, changes):
        effort = sum(thought.weight for thought in entry.thoughts)
        for technique, weight in entry.thoughts:
            spent[technique] += entry.millis * weight // effort
    return next((Cost(*most) for most in spent.most_common(1)), None)
