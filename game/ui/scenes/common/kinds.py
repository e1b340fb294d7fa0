"""Choosing a puzzle, a level and a size."""

from collections.abc import Callable
from functools import partial

from game.app.offer import Offer
from game.engine.dealing import BoardKind
from game.puzzles import puzzle_named
from game.text.messages import _
from game.ui import labels
from game.ui.scenes.common.parts import choices, switch
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Widget


def puzzle_switch(
    m: Metrics, rect: Rect, offer: Offer, current: str, choose: Callable[[str], object]
) -> list[Widget]:
    titles = {key: puzzle_named(key).title for key in offer.puzzles}
    return switch(m, rect, "puzzle", titles, current, choose)


def kinds_height(m: Metrics, tall: int) -> int:
    return m.stack(1 if m.landscape else 2, tall)


def kinds(
    m: Metrics,
    rect: Rect,
    offer: Offer,
    kind: BoardKind,
    choose: Callable[[str, object], object],
) -> list[Widget]:
    """`choose` hears "level" or "size", and its value."""
    offered = offer.levels(kind.puzzle, kind.size)
    levels = {level: labels.KINDS[level] for level in offered}
    if len(puzzle_named(kind.puzzle).levels(kind.size)) == 1:
        levels = {kind.level: _("Warm-up")}
    sizes = {size: labels.size_name(size) for size in offer.sizes(kind.puzzle)}
    size_buttons = []
    if len(sizes) > 1:
        rect, place = m.along(rect, 2)
        size_buttons = choices(m, place, "size", sizes, kind.size, partial(choose, "size"))
    pick = partial(choose, "level") if len(levels) > 1 else lambda level: None
    return [*choices(m, rect, "level", levels, kind.level, pick), *size_buttons]
