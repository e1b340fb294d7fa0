"""Choosing a puzzle, a level and a size."""

from collections.abc import Callable
from functools import partial

from game.config import Config
from game.engine.dealing import BoardKind
from game.puzzles import puzzle_named
from game.text.messages import _
from game.ui import catalogue, labels
from game.ui.scenes.common.parts import choices, switch
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Widget


def puzzle_switch(
    m: Metrics, rect: Rect, config: Config, current: str, choose: Callable[[str], object]
) -> list[Widget]:
    titles = {key: puzzle_named(key).title for key in config.puzzles}
    return switch(m, rect, "puzzle", titles, current, choose)


def kinds_height(m: Metrics, tall: int) -> int:
    return m.stack(1 if m.landscape else 2, tall)


def kinds(
    m: Metrics,
    rect: Rect,
    config: Config,
    order: BoardKind,
    choose: Callable[[str, object], object],
) -> list[Widget]:
    """`choose` hears "level" or "size", and its value."""
    offered = catalogue.levels_of(config, order.puzzle, order.size)
    levels = {level: labels.KINDS[level] for level in offered}
    if len(puzzle_named(order.puzzle).levels(order.size)) == 1:
        levels = {order.level: _("Warm-up")}
    sizes = {size: labels.size_name(size) for size in catalogue.sizes_of(config, order.puzzle)}
    size_buttons = []
    if len(sizes) > 1:
        rect, place = m.along(rect, 2)
        size_buttons = choices(m, place, "size", sizes, order.size, partial(choose, "size"))
    pick = partial(choose, "level") if len(levels) > 1 else lambda level: None
    return [*choices(m, rect, "level", levels, order.level, pick), *size_buttons]
