"""A host's address and a room's, as people scan, paste or type them."""

import re

from game.app.network import RoomAddress
from game.engine.errors import Refusal
from game.play.rooms import CODE_LENGTH, is_code, plain_code
from game.text.messages import _

PORT = 8765
LONGEST = 200

_EXAMPLE = f"192.168.1.20:{PORT}"
_ADDRESS = re.compile(
    r"(?:(?P<scheme>https?)://)?"
    r"(?P<name>[a-z0-9][a-z0-9._-]*|\[[0-9a-f:.]+\])(?::(?P<port>[0-9]{1,5}))?"
    r"(?P<rest>[/?#].*)?",
    re.IGNORECASE | re.ASCII,
)
_ON_THE_PREMISES = r"[0-9.]+|\[.*|[^.]+|.*\.(local|lan|internal|arpa)"
_JOIN = re.compile(r"[?&]join=([^&#]*)", re.IGNORECASE)


class BadAddress(Refusal):
    pass


def host_in(text: str) -> str:
    """With no scheme, one on the premises is plain HTTP at the usual port. Raises BadAddress."""
    found = _ADDRESS.fullmatch(text.strip()[:LONGEST])
    if not found or not 0 < int(found["port"] or PORT) < 2**16:
        raise BadAddress(_("a host's address is like {example}", example=_EXAMPLE))
    name = found["name"].lower()
    port = f":{int(found['port'])}" if found["port"] else ""
    if found["scheme"]:
        return f"{found['scheme'].lower()}://{name}{port}"
    is_plain = port or re.fullmatch(_ON_THE_PREMISES, name)
    return f"http://{name}{port or f':{PORT}'}" if is_plain else f"https://{name}"


def code_in(text: str) -> str:
    """Raises BadAddress."""
    if not is_code(code := plain_code(text)):
        raise BadAddress(
            _("a room's code has {count} characters, and no 0, 1, I, L or O", count=CODE_LENGTH)
        )
    return code


def is_room_address(text: str) -> bool:
    return len(text) < LONGEST and bool(_JOIN.search(text))


def room_in(text: str) -> RoomAddress:
    """The wall's address, a host and then /CODE, or a code alone. Raises BadAddress."""
    text = text.strip()
    if not re.search("[/?.:]", text):
        return RoomAddress("", code_in(text))
    host = host_in(text)
    asked = _JOIN.search(text)
    return RoomAddress(host, code_in(asked[1] if asked else text.rstrip("/").rpartition("/")[2]))
