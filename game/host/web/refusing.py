"""Saying no: a problem for a program, and a page for a person."""

import json
from http import HTTPStatus

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from game.host import problems
from game.host.problems import Problem
from game.host.web.pages import language_code, page
from game.text.languages import language_of
from game.text.messages import joined, say

MEDIA_TYPE = "application/problem+json"
_ADVICE = {
    401: {"www-authenticate": "Bearer"},
    429: {"retry-after": "60"},
    503: {"retry-after": "2"},
}


class ProblemJson(BaseModel):
    """RFC 9457."""

    type: str = "about:blank"
    title: str
    status: int
    detail: str
    problem: str


def refusal(request: Request, problem: Problem) -> Response:
    wants_a_page = "text/html" in request.headers.get("accept", "")
    is_for_programs = request.scope["path"].startswith(("/api/", "/metrics", "/healthz"))
    if wants_a_page and not is_for_programs and problem is not problems.WRONG_HOST:
        return page(request, "refused.html", problem.status, message=problem.message)
    body = ProblemJson(
        title=HTTPStatus(problem.status).phrase,
        status=problem.status,
        detail=say(problem.message, language_of(language_code(request))),
        problem=problem.name,
    )
    text = json.dumps(body.model_dump())
    return Response(text, problem.status, _ADVICE.get(problem.status), MEDIA_TYPE)


async def on_error(request: Request, error: Exception) -> Response:
    response = refusal(request, _problem_of(error))
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _problem_of(error: Exception) -> Problem:
    if isinstance(problem := getattr(error, "problem", None), Problem):
        return problem
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        place = ".".join(str(part)[:40] for part in first["loc"])
        return Problem(422, "invalid", joined([place, first["msg"]], ": "))
    if isinstance(error, HTTPException):
        is_missing = error.status_code == HTTPStatus.NOT_FOUND
        other = Problem(error.status_code, "bad-request", joined([error.detail]))
        return problems.NO_PAGE if is_missing else other
    return problems.NO_DATABASE
