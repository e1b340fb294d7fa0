"""Signing in, and what each of the desk's routes is handed."""

import hmac
from collections.abc import Iterable, Mapping, Sequence
from io import StringIO
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, Request, Response
from fastapi.responses import RedirectResponse

from game.app.reporting import write_csv
from game.host import clock, limits, problems
from game.host.parts import Host
from game.host.problems import Refused
from game.host.tokens import hashed
from game.host.web.callers import Caller
from game.host.web.pages import page

router = APIRouter(include_in_schema=False)

_COOKIE = "desk"
Typed = Annotated[str, Form()]


class SignedOut(Exception):
    pass


class Desk:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.host: Host = request.app.state.host
        self.token = request.cookies.get(_COOKIE, "")
        self.form_token = hashed(f"form {self.token}")

    def page(self, template: str, status: int = 200, **facts: Any) -> Response:
        now = clock.now()
        ailing = sum(device.needs_a_look(now) for device in self.host.devices.all())
        facts |= {"form_token": self.form_token, "ailing": ailing, "now": now}
        return page(self.request, f"desk/{template}.html", status, **facts)


def _reader(request: Request) -> Desk:
    desk = Desk(request)
    if not desk.host.sessions.has(desk.token):
        raise SignedOut
    return desk


def _writer(desk: Annotated[Desk, Depends(_reader)], form_token: Typed = "") -> Desk:
    _check_origin(desk.request)
    if not hmac.compare_digest(hashed(form_token), hashed(desk.form_token)):
        raise Refused(problems.STALE_FORM)
    return desk


def _check_origin(request: Request) -> None:
    origin = request.headers.get("origin")
    ours = (request.headers["host"], request.app.state.host.settings.address.partition("://")[2])
    if origin is not None and (origin.partition("://")[2] or "null") not in ours:
        raise Refused(problems.STALE_FORM)


Reader = Annotated[Desk, Depends(_reader)]
Writer = Annotated[Desk, Depends(_writer)]


def back_to(path: str) -> Response:
    return RedirectResponse(path, 303)


def download(name: str, body: bytes, media_type: str) -> Response:
    attachment = {"content-disposition": f'attachment; filename="doppelblock-{name}"'}
    return Response(body, headers=attachment, media_type=media_type)


def csv_file(stem: str, columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> Response:
    write_csv(text := StringIO(), columns, rows)
    return download(f"{stem}.csv", text.getvalue().encode(errors="replace"), "text/csv")


async def ask_for_the_key(request: Request, error: Exception) -> Response:
    """The desk's own address is where one signs in, and so no refusal."""
    status = 200 if request.scope["path"] == "/desk" else 401
    return page(request, "desk/sign_in.html", status, complaint=None)


@router.post("/desk")
def sign_in(request: Request, key: Typed = "") -> Response:
    _check_origin(request)
    caller = Caller(request, key.strip())
    if not caller.has_key:
        caller.wrong_key()
        return page(request, "desk/sign_in.html", 401, complaint=problems.WRONG_KEY.message)
    response = back_to("/desk")
    response.set_cookie(
        _COOKIE,
        caller.host.sessions.begin(),
        max_age=limits.DESK_DAYS * clock.DAY // clock.SECOND,
        path="/desk",
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="strict",
    )
    return response


@router.post("/desk/sign-out")
def sign_out(desk: Writer) -> Response:
    desk.host.sessions.end(desk.token)
    response = back_to("/desk")
    response.delete_cookie(_COOKIE, path="/desk")
    return response
