"""Who is asking, and what their key or token allows."""

import hmac
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from game.host import problems
from game.host.keeping.devices import PairedDevice
from game.host.keeping.rooms import Changed
from game.host.parts import Host
from game.host.problems import Refused
from game.host.rooms.events import Event
from game.host.rooms.room import Room, Seat
from game.host.tokens import hashed
from game.play.rooms import is_code, plain_code

TOKEN_FORM = "^[0-9a-f]{32}$"
_BEARER = HTTPBearer(auto_error=False)


class Caller:
    def __init__(self, request: Request, token: str = "") -> None:
        self.host: Host = request.app.state.host
        self.address = request.client.host if request.client else ""
        self._token = token
        self._hash = hashed(token)

    @property
    def has_key(self) -> bool:
        """Raises Refused for an address that has been guessing."""
        if not hmac.compare_digest(self._hash, hashed(self.host.settings.key)):
            return False
        self.host.key_guesses.check(self.address, self._hash)
        self.host.key_guesses.note_right(self.address, self._hash)
        return True

    def wrong_key(self) -> Refused:
        self.host.key_guesses.check(self.address)
        self.host.key_guesses.note_wrong(self.address, self._hash)
        return Refused(problems.NEEDS_TOKEN)

    @contextmanager
    def guessing(self, code: str) -> Iterator[None]:
        """For whatever has only a code to show for itself."""
        self.host.code_guesses.check(self.address, code)
        with self._counting_misses(code):
            yield
        self.host.code_guesses.note_right(self.address, code)

    @contextmanager
    def _counting_misses(self, code: str) -> Iterator[None]:
        try:
            yield
        except Refused as refused:
            if refused.problem in (problems.NO_ROOM, problems.NO_PAIRING):
                self.host.code_guesses.check(self.address, code)
                self.host.code_guesses.note_wrong(self.address, code)
            raise

    def room(self, text: str) -> tuple[Room, Seat | None]:
        """For a seat in it, or the key, which has no seat."""
        if self.has_key:
            return self.host.rooms.get(room_code(text)), None
        with self._counting_misses(plain_code(text)):
            room = self.host.rooms.get(room_code(text))
        return room, self.seat_in(room)

    def act(self, text: str, rule: Callable[[Room, int, Seat], Sequence[Event]]) -> Changed:
        """As their own seat, and no other."""
        with self._counting_misses(plain_code(text)):
            return self.host.rooms.change(
                room_code(text), lambda room, now: rule(room, now, self.seat_in(room))
            )

    def seat_in(self, room: Room) -> Seat:
        if seat := room.seat_of(self._hash):
            return seat
        if self.has_key:
            raise Refused(problems.NOT_ALLOWED)
        self.host.code_guesses.check(self.address, room.code)  # or this would show that it is right
        raise self._unknown()

    def device(self) -> PairedDevice:
        if device := self.host.devices.holder_of(self._token):
            return device
        raise self._unknown()

    def _unknown(self) -> Refused:
        """A whole class's tokens can lapse at once, and none of them is a guess at the key."""
        is_lapsed = re.match(TOKEN_FORM, self._token)
        return Refused(problems.NEEDS_TOKEN) if is_lapsed else self.wrong_key()


def room_code(text: str) -> str:
    """Raises Refused."""
    if not is_code(code := plain_code(text)):
        raise Refused(problems.NO_ROOM)
    return code


async def _anyone(request: Request) -> Caller:
    return Caller(request)


async def _bearer(
    request: Request, given: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
) -> Caller:
    if given is None:
        raise Refused(problems.NEEDS_TOKEN)
    return Caller(request, given.credentials)


async def _key_holder(caller: Annotated[Caller, Depends(_bearer)]) -> Caller:
    if not caller.has_key:
        raise caller.wrong_key()
    return caller


Anyone = Annotated[Caller, Depends(_anyone)]
Bearer = Annotated[Caller, Depends(_bearer)]
KeyHolder = Annotated[Caller, Depends(_key_holder)]
