"""Why the host refuses a request. The API sends it as an RFC 9457 problem, and a page says it."""

from typing import NamedTuple

from game.host import limits
from game.text.messages import Message, _


class Problem(NamedTuple):
    status: int
    name: str  # by which a program tells it from others
    message: Message


class Refused(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.message)
        self.problem = problem


def invalid(message: Message) -> Refused:
    return Refused(Problem(422, "invalid", message))


WRONG_HOST = Problem(
    400,
    "wrong-host",
    _("This host does not answer to that name. To add it, start the host with --address."),
)
NEEDS_TOKEN = Problem(401, "needs-token", _("This needs a key or a token that the host knows."))
WRONG_KEY = Problem(401, "wrong-key", _("That is not the desk's key."))
NOT_ALLOWED = Problem(403, "not-allowed", _("That key or token does not allow this."))
STALE_FORM = Problem(403, "stale-form", _("That form is not from this desk. Reload the page."))
LOCKED = Problem(403, "locked", _("That room is locked."))
NO_ROOM = Problem(404, "no-room", _("There is no room with that code."))
NO_SEAT = Problem(404, "no-seat", _("That player is not in the room."))
NO_PAIRING = Problem(404, "no-pairing", _("That pairing code is wrong, used or too old."))
NO_PAGE = Problem(404, "no-page", _("There is no such page."))
TOO_SLOW = Problem(408, "too-slow", _("The request took too long to arrive."))
NOT_STARTED = Problem(409, "not-started", _("That board has not started yet."))
STARTED = Problem(409, "started", _("That room has already started."))
OVER = Problem(409, "over", _("That room has closed."))
SOLVED = Problem(409, "solved", _("This player already has a result for that board."))
TOO_LARGE = Problem(
    413, "too-large", _("A request may hold at most {most} MB.", most=limits.BODY_BYTES // 10**6)
)
UNSOLVED = Problem(422, "unsolved", _("Those moves do not solve the board."))
REFUSED_NAME = Problem(422, "refused-name", _("Try another name"))
ROOM_FULL = Problem(429, "room-full", _("That room is full."))
TOO_MANY_ROOMS = Problem(
    429, "too-many-rooms", _("There are {most:,} rooms already. Delete one.", most=limits.ROOMS)
)
TOO_MANY_DEVICES = Problem(
    429,
    "too-many-devices",
    _("There are {most:,} kiosks already. Unpair one.", most=limits.DEVICES),
)
TOO_MANY_STREAMS = Problem(429, "too-many-streams", _("Too many are listening. Try again soon."))
TOO_MANY_GUESSES = Problem(429, "too-many-guesses", _("Too many wrong tries. Wait a minute."))
NO_DATABASE = Problem(
    503,
    "no-database",
    _("The host cannot use its database. The disk may be full. Nothing was changed."),
)
