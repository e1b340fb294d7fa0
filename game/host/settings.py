"""What a host is started with."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.config import Config


class Palette(NamedTuple):
    """The game's colours, which are handed in since the host knows nothing of the screens."""

    colours: Mapping[str, str]  # by role
    avatars: tuple[str, ...]  # the style of each, whose parts are among the roles


class HostSettings(NamedTuple):
    key: str
    palette: Palette
    config: Config = Config()  # of it, the venue's name, language and blocked words count
    site: Path | None = None  # the built web app
    address: str = ""  # at which other devices reach it; empty if none can
    names: frozenset[str] = frozenset()  # that it answers to, besides addresses and local names
