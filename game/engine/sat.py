"""A small clause-learning SAT solver, for where python-sat is missing, as in a browser.

It is the usual design, as in MiniSat: two watched literals, learning at the first implication
point, decisions by recent activity, saved phases and restarts. A literal is a variable's number,
or its negative. Lists are indexed by literal, so the negative ones count from the end.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

Clause: TypeAlias = list[int]

CONFLICTS_A_RESTART = 100
RESTARTS_A_TARGET = 5  # after which the longest assignment so far is no longer aimed at
DECAY = 0.95
FEWEST_KEPT = 1000  # learnt clauses


class _Lesson(NamedTuple):
    glue: int  # the decisions that it spans; the fewer, the more useful
    youth: int
    clause: Clause


class Solver:
    def __init__(self, clauses: Iterable[Clause]) -> None:
        given = list(clauses)
        count = max(max(map(abs, clause)) for clause in given)
        literals = range(2 * count + 1)
        self._is_true = [False for _ in literals]
        self._implied: list[list[int]] = [[] for _ in literals]  # by clauses of two
        self._watching: list[list[Clause]] = [[] for _ in literals]
        self._depth = [0 for _ in literals]
        self._reason: list[Sequence[int]] = [() for _ in literals]
        self._trail: list[int] = []
        self._decisions: list[int] = []  # their places in the trail
        self._followed = 0  # how much of the trail has had its consequences drawn
        self._activity = [0.0] * (count + 1)
        self._bump = 1.0
        self._order = list(range(1, count + 1))
        self._phase = [-variable for variable in range(count + 1)]
        self._target: dict[int, int] = {}
        self._lessons: list[_Lesson] = []
        self._is_refuted = False
        facts = {clause[0] for clause in given if len(clause) == 1}
        for fact in facts:
            self.add([fact])
        for clause in filter(facts.isdisjoint, given):
            self._add([literal for literal in clause if -literal not in facts])

    def add(self, clause: Clause) -> None:
        """Between two models."""
        self._undo_to(0)
        if not any(self._is_true[literal] for literal in clause):
            self._add([literal for literal in clause if not self._is_true[-literal]])

    def _add(self, clause: Clause) -> None:
        if len(clause) > 2:
            self._watching[clause[0]].append(clause)
            self._watching[clause[1]].append(clause)
        elif len(clause) == 2:
            self._implied[-clause[0]].append(clause[1])
            self._implied[-clause[1]].append(clause[0])
        elif not clause or self._is_true[-clause[0]]:
            self._is_refuted = True
        elif not self._is_true[clause[0]]:
            self._assign(clause[0], ())

    def models(self) -> Iterator[set[int] | None]:
        """Each one's true literals, and None at each restart. Rule a model out to get another."""
        conflicts = 0
        longest = 0
        while not self._is_refuted:
            if not (conflict := self._propagate()):
                if not self._decide():
                    self._target = {}
                    yield set(self._trail)
                continue
            if not self._decisions:
                return
            if self._decisions[-1] > longest:
                longest = self._decisions[-1]
                self._target |= {abs(literal): literal for literal in self._trail[:longest]}
            conflicts += 1
            self._learn(self._analyse(conflict), conflicts)
            restarts, since = divmod(conflicts, CONFLICTS_A_RESTART)
            if not since:
                longest *= restarts % RESTARTS_A_TARGET > 0
                self._undo_to(0)
                self._forget(keep=FEWEST_KEPT + conflicts // 10)
                yield None

    def _assign(self, literal: int, reason: Sequence[int]) -> None:
        self._is_true[literal] = True
        self._depth[literal] = len(self._decisions)
        self._reason[literal] = reason
        self._trail.append(literal)

    def _decide(self) -> bool:
        is_true = self._is_true
        for variable in self._order:
            if not (is_true[variable] or is_true[-variable]):
                self._decisions.append(len(self._trail))
                self._assign(self._target.get(variable) or self._phase[variable], ())
                return True
        return False

    def _undo_to(self, depth: int) -> None:
        if depth < len(self._decisions):
            self._followed = self._decisions[depth]
            for literal in self._trail[self._followed :]:
                self._is_true[literal] = False
                self._phase[abs(literal)] = literal
            del self._trail[self._followed :]
            del self._decisions[depth:]

    def _propagate(self) -> Sequence[int]:
        """Gives a clause that has become false, if any. Most of the time is spent here."""
        is_true = self._is_true
        depths = self._depth
        reasons = self._reason
        watching = self._watching
        trail = self._trail
        depth = len(self._decisions)
        followed = self._followed
        paired = followed  # clauses of two are cheap, so they run ahead
        while followed < len(trail):
            while paired < len(trail):
                cause = trail[paired]
                paired += 1
                for literal in self._implied[cause]:
                    if not is_true[literal]:
                        if is_true[-literal]:
                            return literal, -cause
                        is_true[literal] = True
                        depths[literal] = depth
                        reasons[literal] = (literal, -cause)
                        trail.append(literal)
            false = -trail[followed]
            followed += 1
            watchers = iter(watching[false])
            kept = watching[false] = []
            for clause in watchers:
                other = clause[0] + clause[1] - false
                if is_true[other]:
                    kept.append(clause)
                    continue
                for literal in clause:
                    if not is_true[-literal] and literal != other:
                        clause[clause.index(literal)] = false
                        clause[0] = other
                        clause[1] = literal
                        watching[literal].append(clause)
                        break
                else:
                    kept.append(clause)
                    if is_true[-other]:
                        kept.extend(watchers)
                        return clause
                    is_true[other] = True
                    depths[other] = depth
                    reasons[other] = clause
                    trail.append(other)
        self._followed = followed
        return ()

    def _analyse(self, clause: Sequence[int]) -> Clause:
        """What a conflict teaches. Its first literal is its only one of the latest decision."""
        depths = self._depth
        depth = len(self._decisions)
        backwards = reversed(self._trail)
        seen: set[int] = set()
        earlier = []
        unexplained = 0
        cause = 0
        while True:
            for literal in clause:
                if literal not in seen and literal != cause:
                    seen.add(literal)
                    if depths[-literal] == depth:
                        unexplained += 1
                    elif depths[-literal]:
                        earlier.append(literal)
            for cause in backwards:
                if -cause in seen:
                    break
            unexplained -= 1
            if not unexplained:
                break
            clause = self._reason[cause]
        for literal in seen:
            self._activity[abs(literal)] += self._bump
        needed = [literal for literal in earlier if not self._follows_from(seen, -literal)]
        return [-cause, *sorted(needed, key=lambda literal: -depths[-literal])]

    def _follows_from(self, false: set[int], literal: int) -> bool:
        for other in (reason := self._reason[literal]):
            if other not in false and other != literal and self._depth[-other]:
                return False
        return bool(reason)

    def _learn(self, clause: Clause, conflicts: int) -> None:
        depths = [self._depth[-literal] for literal in clause]
        self._undo_to(max(depths[1:], default=0))
        if len(clause) > 1:
            self._add(clause)
        if len(clause) > 2:
            self._lessons.append(_Lesson(len(set(depths)), -conflicts, clause))
        self._assign(clause[0], clause)
        self._bump /= DECAY
        if self._bump > 1e100:
            self._activity = [activity / self._bump for activity in self._activity]
            self._bump = 1.0
        self._order.sort(key=self._activity.__getitem__, reverse=True)

    def _forget(self, keep: int) -> None:
        """The less useful half, once there are more than so many."""
        if len(self._lessons) > keep:
            self._lessons.sort()
            gone = {id(lesson.clause) for lesson in self._lessons[keep // 2 :]}
            del self._lessons[keep // 2 :]
            self._watching = [
                [one for one in some if id(one) not in gone] for some in self._watching
            ]
