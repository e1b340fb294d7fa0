"""The routes, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from game import __version__
from game.host import chores
from game.host.database.connection import FAILURES
from game.host.parts import Host
from game.host.problems import Refused
from game.host.web import files, refusing, wall
from game.host.web.api import rooms as api_rooms
from game.host.web.api import venue as api_venue
from game.host.web.desk import new_room, rooms, session, venue
from game.host.web.guard import Guard


def make_app(host: Host) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with chores.running(host):
            yield

    problem = {refusing.MEDIA_TYPE: {"schema": refusing.ProblemJson.model_json_schema()}}
    refused = {"description": "Refused", "content": problem}
    app = FastAPI(
        title="Doppelblock host",
        version=__version__,
        lifespan=lifespan,
        docs_url=None,  # these two pages would load their scripts from another site
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        responses={"4XX": refused, 503: refused},
    )
    app.state.host = host
    for part in (api_rooms, api_venue, wall, session, rooms, new_room, venue, files):
        app.include_router(part.router)
    app.router.default = _web_app
    for error in (Refused, RequestValidationError, HTTPException, *FAILURES):
        app.add_exception_handler(error, refusing.on_error)
    app.add_exception_handler(session.SignedOut, session.ask_for_the_key)
    app.add_middleware(Guard, host=host)
    return app


async def _web_app(scope: Scope, receive: Receive, send: Send) -> None:
    response = await asyncio.to_thread(files.web_app, Request(scope))
    await response(scope, receive, send)
