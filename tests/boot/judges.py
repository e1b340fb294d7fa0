"""How the boot test reads a machine. tests/ui/test_boot_judges.py keeps these in step."""

import pygame

from game.ui.toolkit.themes import NIGHT
from tests.ui.boards import KNOWN_JSON

# Its one empty square is the first, and takes a 1.
ALL_BUT_DONE = KNOWN_JSON | {"givens": [".#432#", "#4#231", "#124#3", "2#3#14", "321#4#", "43#1#2"]}
IMPORT_KEY = (580, 210)
EXPORT_KEY = pygame.Rect(45, 310, 100, 36)
# A program that is given the data folder, and prints the link of the next easy 5×5.
NEXT_BOARD = """
import pathlib, sys
from game.storage.records import Stock
from game.storage.store import Store
stock = Store(pathlib.Path(sys.argv[1])).get(Stock) or Stock(())
for spare in stock.boards:
    if spare.kind.size == 5 and spare.kind.level == "easy" and not spare.seed:
        print(spare.board.link, end="")
        break
"""


def count_of(colour, picture):
    return pygame.mask.from_threshold(picture, NIGHT.hex(colour), (3, 3, 3, 255)).count()


def is_the_game(picture):
    """Any of its screens: each has a gold key, and no console has."""
    return count_of("accent", picture) > 3000


def asks_for_a_name(picture):
    """By Save name in this release, and by the letter keys in the first."""
    foot = picture.subsurface(0, 400, 800, 80)
    return count_of("chosen.face", foot) > 3000 or count_of("paper.face", foot) > 22_000


def shows_as_saved(picture):
    """The player's own row is ringed, and does not say "not saved"."""
    rows = picture.subsurface(490, 66, 310, 340)
    return count_of("focus", rows) > 1000 and not count_of("wrong_text", rows)


def offers_a_stick(picture):
    return _is_gold(picture, EXPORT_KEY)


def asks_to_import(picture):
    """Its gold key reaches further to the right than an OK."""
    return _is_gold(picture, pygame.Rect(642, 270, 32, 34))


def offers_ok(picture):
    return _is_gold(picture, pygame.Rect(450, 288, 150, 30)) and not asks_to_import(picture)


def _is_gold(picture, rect):
    return count_of("accent", picture.subsurface(rect)) > rect.width * rect.height / 4
