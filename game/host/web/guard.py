"""What every request passes through: the Host header, the size of its body, and safe headers."""

import asyncio
import ipaddress
import time
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from game.host import limits, problems
from game.host.parts import Host
from game.host.problems import Problem
from game.host.web.refusing import refusal

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}
# No public name server answers for these, so no other site can point one of them at this host.
_LOCAL_ENDINGS = (".localhost", ".local", ".lan", ".home.arpa", ".internal")


class BodyRefused(HTTPException):
    """FastAPI lets only this kind of error out of reading a body."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.status)
        self.problem = problem


class Guard:
    def __init__(self, app: ASGIApp, host: Host) -> None:
        self._app = app
        self._host = host

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began = time.perf_counter()

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                route = getattr(scope.get("route"), "name", "none")
                meter = self._host.meters.answers.labels(route, message["status"])
                meter.observe(time.perf_counter() - began)
            await send(message)

        if problem := self._objection(Headers(scope=scope)):
            await refusal(Request(scope), problem)(scope, receive, send_safely)
        else:
            await self._app(scope, _limited(receive), send_safely)

    def _objection(self, headers: Headers) -> Problem | None:
        if not self._is_ours(headers.get("host", "")):
            return problems.WRONG_HOST
        is_too_large = int(headers.get("content-length", 0)) > limits.BODY_BYTES
        return problems.TOO_LARGE if is_too_large else None

    def _is_ours(self, header: str) -> bool:
        try:
            parts = urlsplit(f"//{header}")
            name = (parts.hostname or "").removesuffix(".")
            if parts.netloc != header or "@" in header or parts.port == 0:
                return False
            if name not in self._host.settings.names and not f".{name}".endswith(_LOCAL_ENDINGS):
                ipaddress.ip_address(name)
        except ValueError:
            return False
        return True


def _limited(receive: Receive) -> Receive:
    """A body need not say how long it is."""
    size = 0
    deadline: float | None = asyncio.get_running_loop().time() + limits.BODY_SECONDS

    async def limited() -> Message:
        nonlocal size, deadline
        try:
            async with asyncio.timeout_at(deadline):
                message = await receive()
        except TimeoutError:
            raise BodyRefused(problems.TOO_SLOW) from None
        size += len(message.get("body", b""))
        if size > limits.BODY_BYTES:
            raise BodyRefused(problems.TOO_LARGE)
        if not message.get("more_body"):
            deadline = None  # a stream goes on listening, for its listener to leave
        return message

    return limited
