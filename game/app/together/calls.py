"""Asking a host for something, and errands that wait for its answer without holding a frame."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple, Protocol, TypeAlias

from game.app.network import Exchange, Network, Request
from game.engine.board import one_line
from game.play.clock import Now

PATIENCE_SECONDS = 8
SILENCE_SECONDS = 25  # on a stream, where the host says something every ten
_LONGEST_DETAIL = 300


class Answer(NamedTuple):
    status: int  # 0 where none came
    data: dict[str, Any]

    @property
    def is_good(self) -> bool:
        return 200 <= self.status < 300

    @property
    def problem(self) -> str:
        """The host's name for its refusal. A proxy's or a stranger's has none."""
        return one_line(self.data.get("problem"), _LONGEST_DETAIL)

    @property
    def detail(self) -> str:
        """In the language that was asked for."""
        return one_line(self.data.get("detail"), _LONGEST_DETAIL)

    @property
    def is_final(self) -> bool:
        """To ask again would be refused again."""
        return bool(self.problem) and self.status in (401, 403, 404, 409, 413, 422)


def answer_in(exchange: Exchange) -> Answer:
    return Answer(exchange.status, object_in(exchange.take()))


def object_in(text: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(data := json.loads(text), dict):
            return data
    return {}


class Line(NamedTuple):
    """To any host, in the player's language."""

    network: Network
    language: Callable[[], str]

    def post(self, url: str, token: str, body: dict[str, Any] | str) -> Exchange:
        text = body if isinstance(body, str) else json.dumps(body)
        headers = self._headers(token) | {"Content-Type": "application/json"}
        return self.network(Request(url, headers, text, PATIENCE_SECONDS))

    def listen(self, url: str, token: str) -> Exchange:
        return self.network(Request(url, self._headers(token), None, SILENCE_SECONDS))

    def _headers(self, token: str) -> dict[str, str]:
        bearer = {"Authorization": f"Bearer {token}"} if token else {}
        return bearer | {"Accept-Language": self.language()}


class Awaited(Protocol):
    def done(self) -> bool: ...

    def cancel(self) -> None: ...


Steps: TypeAlias = Iterator[Awaited | float]  # each is something to wait for, or seconds


class Errand:
    """Takes a generator as far as it can go at each update."""

    def __init__(self, steps: Steps) -> None:
        self.is_over = False
        self._steps = steps
        self._awaited: Awaited | None = None
        self._rests_until = 0.0
        self._is_hurried = False

    def hurry(self) -> None:
        """Cuts its present or next rest short."""
        self._is_hurried = True

    def update(self, now: Now) -> None:
        while not self.is_over and self._is_due(now):
            step = next(self._steps, None)
            self.is_over = step is None
            self._awaited = None if isinstance(step, int | float) else step
            self._rests_until = now.steady + step if isinstance(step, int | float) else 0
            if step == 0:
                return

    def _is_due(self, now: Now) -> bool:
        if self._awaited:
            return self._awaited.done()
        is_due = self._is_hurried or now.steady >= self._rests_until
        self._is_hurried &= not is_due
        return is_due

    def cancel(self) -> None:
        self.is_over = True
        if self._awaited:
            self._awaited.cancel()
