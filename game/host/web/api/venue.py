"""Paired devices, the venue's Hall of Fame, and the host's own health."""

import json
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from game import __version__
from game.app.reporting import entry_json
from game.host import clock
from game.host.keeping.devices import Batch
from game.host.live.wire import as_json
from game.host.parts import Host
from game.host.rooms.standings import standings
from game.host.web.addresses import host_address
from game.host.web.api import shapes
from game.host.web.callers import Anyone, Bearer, KeyHolder
from game.play.rooms import join_address, plain_code
from game.storage.syncing import MOST_BYTES, MOST_RECORDS, EventPoster, Health, Leader

router = APIRouter(tags=["venue"])

_LEADERS = 3


@router.get("/healthz")
def health(caller: Anyone) -> dict[str, str]:
    """503 while the database cannot be read."""
    caller.host.rooms.count()
    return {"status": "ok", "version": __version__}


@router.get("/metrics", response_class=PlainTextResponse)
def metrics(caller: KeyHolder) -> Response:
    host = caller.host
    host.meters.listeners.set(host.hub.count)
    host.meters.rooms.set(host.rooms.count())
    host.meters.devices_down.set(sum(one.is_down(clock.now()) for one in host.devices.all()))
    return Response(generate_latest(host.meters.registry), media_type=CONTENT_TYPE_LATEST)


@router.get("/api/scores")
def scores(caller: KeyHolder, mode: Literal["classic", "rush"] = "classic") -> Response:
    """A list of what `doppelblock scores --json` prints."""
    hall = caller.host.hall
    tables = [table for table in hall.every_table() if table.mode == mode]
    ranked = (pair for table in tables for pair in enumerate(hall.entries(table), 1))
    return JSONResponse([entry_json(rank, entry) for rank, entry in ranked])


@router.post("/api/devices", status_code=201)
def invite(asked: shapes.NewDevice, caller: KeyHolder) -> shapes.Invitation:
    return shapes.Invitation(pairing=caller.host.devices.invite(asked.name))


@router.post("/api/devices/pair", status_code=201)
def pair(asked: shapes.PairingCode, caller: Anyone) -> shapes.Paired:
    with caller.guessing(code := plain_code(asked.code)):
        name, token = caller.host.devices.pair(code)
    return shapes.Paired(name=name, token=token)


@router.post("/api/devices/sync")
def sync(asked: shapes.SyncRequest, caller: Bearer, request: Request) -> Response:
    """Takes a paired device's records, and gives it the venue's."""
    host = caller.host
    batch = Batch(asked.since, asked.until, asked.records)
    received = host.devices.hear(caller.device(), Health(**asked.health.model_dump()), batch)
    changes = host.hall.changes(asked.after, MOST_RECORDS, MOST_BYTES)
    answer: dict[str, Any] = {
        "received": received,
        "records": changes.records,
        "last": changes.last,
        "has_more": changes.has_more,
        "event": as_json(_poster(host, host_address(request))),
    }
    return Response(json.dumps(answer), media_type="application/json")


def _poster(host: Host, address: str) -> EventPoster | None:
    now = clock.now()
    for room in host.on_the_wall(now):
        if room.plan.kind == "event" and room.state(now) == "running" and not room.locked:
            leaders = [one for one in standings(room)[:_LEADERS] if one.rank]
            return EventPoster(
                code=room.code,
                title=room.plan.title,
                join=join_address(address, room.code) if host.settings.site else "",
                closes_in=room.plan.closes_at and room.plan.closes_at - now,
                players=len(room.seats),
                leaders=tuple(Leader(one.seat.name, one.solved, one.millis) for one in leaders),
            )
    return None
