"""The browsers that are signed in to the desk. Changing the key signs them all out."""

from sqlalchemy import select

from game.host import clock, limits
from game.host.clock import DAY
from game.host.database import tables
from game.host.database.connection import Database
from game.host.tokens import hashed, new_token

_SESSIONS = tables.sessions.c


class Sessions:
    def __init__(self, database: Database, key: str) -> None:
        self._database = database
        self._key = key

    def begin(self) -> str:
        token = new_token()
        now = clock.now()
        row = {"token_hash": self._hash(token), "expires_at": now + limits.DESK_DAYS * DAY}
        with self._database.writing() as connection:
            connection.execute(tables.sessions.delete().where(_SESSIONS.expires_at < now))
            connection.execute(tables.sessions.insert(), row)
        return token

    def has(self, token: str) -> bool:
        expiry = select(_SESSIONS.expires_at).where(_SESSIONS.token_hash == self._hash(token))
        with self._database.reading() as connection:
            return (connection.scalar(expiry) or 0) > clock.now()

    def end(self, token: str) -> None:
        with self._database.writing() as connection:
            theirs = _SESSIONS.token_hash == self._hash(token)
            connection.execute(tables.sessions.delete().where(theirs))

    def _hash(self, token: str) -> str:
        return hashed(f"{token} {self._key}")
