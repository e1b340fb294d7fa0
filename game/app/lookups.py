"""Answers from the store that a screen can ask for in every frame, without ever waiting."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any, Concatenate, ParamSpec, TypeVar

from game.jobs.work import Job, done
from game.storage.store import Store

T = TypeVar("T")
P = ParamSpec("P")

MOST_KEPT = 64


@dataclass
class _Lookup:
    answer: Any = None
    job: Job[Any] | None = None
    outdated: bool = True


class Lookups:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lookups: dict[Hashable, _Lookup] = {}  # the least lately used first
        self._has_news = False

    def get(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T | None:
        """None until the first answer comes. An outdated one serves until the next does."""
        answer: T | None = self._look_up(query, *args, **named).answer
        return answer

    def current(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> Job[T]:
        """Never an outdated answer. It is done already if a screen has been showing it."""
        lookup = self._look_up(query, *args, **named)
        return lookup.job or done(lookup.answer)

    def outdate(self) -> None:
        """Results have changed."""
        self._has_news = True
        for lookup in self._lookups.values():
            lookup.outdated = True

    def update(self) -> bool:
        """Whether what is on screen may be out of date."""
        for lookup in self._lookups.values():
            self._collect(lookup)
        had_news = self._has_news
        self._has_news = False
        return had_news

    def _look_up(self, query: Callable[..., Any], *args: Any, **named: Any) -> _Lookup:
        key = (query, args, *named.items())
        lookup = self._lookups.pop(key, None) or _Lookup()
        self._lookups[key] = lookup
        if len(self._lookups) > MOST_KEPT:
            del self._lookups[next(iter(self._lookups))]
        if lookup.outdated:
            lookup.outdated = False
            lookup.job = self._store.ask(query, *args, **named)
        self._collect(lookup)
        return lookup

    def _collect(self, lookup: _Lookup) -> None:
        if lookup.job and lookup.job.done():
            answer = lookup.job.result()
            self._has_news |= answer != lookup.answer
            lookup.answer = answer
            lookup.job = None
