"""Choosing a puzzle, a level and a size."""

from collections.abc import Callable
from functools import partial

from game.app import labels
from game.app.offer import Offer
from game.engine.dealing import BoardKind
from game.puzzles import puzzle_named
from game.text.messages import _
from game.ui.scenes.common.parts import choice_keys, choices, switch
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Grid, Row
from game.ui.toolkit.metrics import Metrics


def puzzle_switch(offer: Offer, current: str, choose: Callable[[str], object]) -> Box:
    titles = {key: puzzle_named(key).title for key in offer.puzzles}
    return switch("puzzle", titles, current, choose)


def kinds(
    m: Metrics, offer: Offer, kind: BoardKind, choose: Callable[[str, object], object], tall: float
) -> Box:
    """`choose` hears "level", "size" or "missing_clues", and its value."""
    levels = {level: labels.KINDS[level] for level in offer.levels(kind.puzzle, kind.size)}
    if len(puzzle_named(kind.puzzle).levels(kind.size)) == 1:
        levels = {kind.level: _("Warm-up")}
    pick = partial(choose, "level") if len(levels) > 1 else lambda level: None
    rows = [choices("level", levels, kind.level, pick)]
    sizes = {size: labels.size_name(size) for size in offer.sizes(kind.puzzle)}
    keys: list[Box] = []
    if len(sizes) > 1:
        keys += choice_keys("size", sizes, kind.size, partial(choose, "size"))
    if puzzle_named(kind.puzzle).may_miss_clues:
        flip = partial(choose, "missing_clues")
        keys.append(missing_clues_key(kind.missing_clues, flip).grows(1.7))
    if keys:
        rows.append(Row(*keys))
    each = min(tall, 52) if m.landscape and not m.roomy else tall
    return Grid(*rows, columns=1).tall(len(rows) * (each + 8) - 8)


def missing_clues_key(is_on: bool, choose: Callable[[bool], object]) -> Button:
    return Button(
        "missing-clues",
        partial(choose, not is_on),
        labels.MISSING_CLUES,
        icon="tick" if is_on else "",
        style=styles.CHOSEN if is_on else styles.KEY,
        size=18,
        on=is_on,
    )
