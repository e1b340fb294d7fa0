"""What an operator can set in the settings file."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from game.config.hours import Opening
from game.engine.board import LEVELS, Level
from game.puzzles import KEYS, puzzle_named

_SIZES_BY_PUZZLE = [puzzle_named(key).sizes for key in KEYS]
SIZES = tuple(sorted({size for sizes in _SIZES_BY_PUZZLE if len(sizes) > 1 for size in sizes}))
TITLE_MODES = ("classic", "daily", "rush", "duel")  # those with a card on the title
THEMES = ("night", "paper", "contrast")
MOST_IDLE_SECONDS = 86_400
PIN_LENGTHS = range(4, 9)


class BadConfig(ValueError):
    """One line that names the file, the key and what is allowed."""


class Config(NamedTuple):
    venue: str = ""
    welcome: str = ""
    logo: Path | None = None
    accent: str = ""  # as "#rrggbb"
    language: str = ""
    theme: str = THEMES[0]
    large_text: bool = False
    low_reach: bool = False
    hours: tuple[Opening, ...] = ()
    initials: bool = False
    puzzles: tuple[str, ...] = KEYS
    sizes: tuple[int, ...] = SIZES  # for puzzles that have a choice of sizes
    levels: tuple[Level, ...] = LEVELS
    default_size: int = 6  # of what Play deals, until a player chooses another
    default_level: str = ""  # with none, it is easy for a visitor and otherwise medium
    modes: tuple[str, ...] = TITLE_MODES
    web_address: str = ""
    volume: int = 70
    sound_card: str = ""
    attract_music: bool = False
    idle: float = 180  # seconds
    blocked_words: tuple[str, ...] = ()
    pin: str = ""
    reset_pin: date | None = None
    turn_touch: bool = True
