"""Paired devices: their codes and tokens, their health, and an exchange of records with one."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select

from game.engine.board import TITLE_LIMIT, one_line
from game.host import clock, limits, problems
from game.host.clock import MINUTE, SECOND
from game.host.database import tables
from game.host.database.connection import Database
from game.host.keeping.merging import merging
from game.host.keeping.names import Names
from game.host.problems import Refused, invalid
from game.host.tokens import hashed, new_code, new_token
from game.storage.codec import plain, read_as
from game.storage.records import new_id
from game.storage.syncing import PAIRING_LENGTH, Health, sound_records
from game.text.messages import _

DOWN_AFTER = 2 * MINUTE
LOW_DISK_BYTES = 200_000_000
WRONG_CLOCK = 5 * MINUTE

_DEVICES = tables.devices.c
_NOTED_EVERY = 20 * SECOND  # a device that has nothing to send is not worth a write each time


class PairedDevice(NamedTuple):
    id: str
    name: str
    received: str
    seen_at: int | None
    health: Health

    @property
    def fast_by(self) -> int:
        return self.health.clock - self.seen_at if self.seen_at and self.health.clock else 0

    @property
    def last_round_at(self) -> int | None:
        ago = self.health.last_round
        return max(0, self.seen_at - ago) if self.seen_at and ago is not None else None

    def is_down(self, now: int) -> bool:
        return self.seen_at is not None and now - self.seen_at > DOWN_AFTER

    @property
    def is_short_of_disk(self) -> bool:
        return self.health.free_bytes is not None and self.health.free_bytes < LOW_DISK_BYTES

    @property
    def has_wrong_clock(self) -> bool:
        return abs(self.fast_by) > WRONG_CLOCK

    def needs_a_look(self, now: int) -> bool:
        is_ailing = self.is_short_of_disk or self.has_wrong_clock or bool(self.health.trouble)
        return self.is_down(now) or is_ailing


class Batch(NamedTuple):
    """A device's changes between two of its own marks, which mean nothing to the host."""

    since: str
    until: str
    records: Sequence[object]


class Devices:
    def __init__(self, database: Database, names: Names) -> None:
        self._database = database
        self._names = names

    def invite(self, name: str) -> str:
        """Returns the pairing code."""
        if not (name := one_line(name, TITLE_LIMIT)):
            raise invalid(_("Type a name"))
        code = new_code(PAIRING_LENGTH)
        with self._database.writing() as connection:
            lapsed = (_DEVICES.token_hash.is_(None), _DEVICES.created_at < _oldest_invitation())
            connection.execute(tables.devices.delete().where(*lapsed))
            count = connection.scalar(select(func.count()).select_from(tables.devices)) or 0
            if count >= limits.DEVICES:
                raise Refused(problems.TOO_MANY_DEVICES)
            invited = tables.devices.insert().values(
                id=new_id(),
                name=name,
                created_at=clock.now(),
                pairing_hash=hashed(code),
                received="",
            )
            connection.execute(invited)
        return code

    def pair(self, code: str) -> tuple[str, str]:
        """Returns the device's name and its token. A code serves once."""
        token = new_token()
        invited = (
            _DEVICES.pairing_hash == hashed(code),
            _DEVICES.created_at >= _oldest_invitation(),
        )
        paired = tables.devices.update().where(*invited)
        paired = paired.values(pairing_hash=None, token_hash=hashed(token))
        with self._database.writing() as connection:
            name = connection.scalar(paired.returning(_DEVICES.name))
        if name is None:
            raise Refused(problems.NO_PAIRING)
        return name, token

    def unpair(self, id_: str) -> None:
        with self._database.writing() as connection:
            connection.execute(tables.devices.delete().where(_DEVICES.id == id_))

    def all(self) -> list[PairedDevice]:
        return self._where(_DEVICES.token_hash.is_not(None))

    def holder_of(self, token: str) -> PairedDevice | None:
        return next(iter(self._where(_DEVICES.token_hash == hashed(token))), None)

    def _where(self, condition: ColumnElement[bool]) -> list[PairedDevice]:
        with self._database.reading() as connection:
            found = connection.execute(select(tables.devices).where(condition).order_by("name"))
            return [
                PairedDevice(
                    id=row.id,
                    name=row.name,
                    received=row.received,
                    seen_at=row.seen_at,
                    health=read_as(Health, json.loads(row.health or "{}")),
                )
                for row in found
            ]

    def hear(self, device: PairedDevice, health: Health, batch: Batch) -> str:
        """Returns the mark up to which all its changes are on the disk.

        A batch that does not follow on is not taken, as when this database has been restored.
        """
        now = clock.now()
        heard = device._replace(seen_at=now, health=health)
        is_news = batch.since == device.received and batch.until != device.received
        is_due = abs(now - (device.seen_at or 0)) > _NOTED_EVERY
        if not (is_news or is_due or health.trouble != device.health.trouble):
            return device.received
        noted = tables.devices.update().where(_DEVICES.id == device.id)
        with merging(self._database, self._names.filter) as merge:
            merge.connection.execute(noted.values(seen_at=now, health=json.dumps(plain(health))))
            if is_news:
                for record in sound_records(batch.records):
                    merge.add(record, device.id, heard.fast_by)
                merge.connection.execute(noted.values(received=batch.until))
        self._names.take_from_rooms(merge.hidden_names)
        return batch.until if is_news else device.received


def _oldest_invitation() -> int:
    return clock.now() - limits.PAIRING_MINUTES * MINUTE
