"""Choosing a puzzle, a level and a size."""

from collections.abc import Callable
from functools import partial

from game.app.offer import Offer
from game.engine.dealing import BoardKind
from game.puzzles import puzzle_named
from game.text.messages import _
from game.ui import labels
from game.ui.scenes.common.parts import choices, switch
from game.ui.toolkit.box import Box
from game.ui.toolkit.layout import Grid, evenly
from game.ui.toolkit.metrics import Metrics


def puzzle_switch(offer: Offer, current: str, choose: Callable[[str], object]) -> Box:
    titles = {key: puzzle_named(key).title for key in offer.puzzles}
    return switch("puzzle", titles, current, choose)


def kinds(
    m: Metrics, offer: Offer, kind: BoardKind, choose: Callable[[str, object], object], tall: float
) -> Box:
    """`choose` hears "level" or "size", and its value."""
    levels = {level: labels.KINDS[level] for level in offer.levels(kind.puzzle, kind.size)}
    if len(puzzle_named(kind.puzzle).levels(kind.size)) == 1:
        levels = {kind.level: _("Warm-up")}
    pick = partial(choose, "level") if len(levels) > 1 else lambda level: None
    rows = [choices("level", levels, kind.level, pick)]
    sizes = {size: labels.size_name(size) for size in offer.sizes(kind.puzzle)}
    if len(sizes) > 1:
        rows.append(choices("size", sizes, kind.size, partial(choose, "size")))
    if m.landscape:
        return evenly(*rows).tall(tall)
    return Grid(*rows, columns=1).tall(2 * tall + 8)
