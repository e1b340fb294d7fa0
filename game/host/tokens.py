"""Making secrets, and what is stored in their place."""

import hashlib
import secrets

from game.play.rooms import CODE_LETTERS


def new_token() -> str:
    return secrets.token_hex(16)


def new_code(length: int) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _letter in range(length))


def hashed(secret: str) -> str:
    """They are random, so a quick hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
