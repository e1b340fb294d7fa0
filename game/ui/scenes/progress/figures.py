"""A player's times by kind of board, and their pace at each technique."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from game.app import labels
from game.app.training import Advice
from game.engine.pace import Pace
from game.engine.words import technique_title
from game.play.results import Table
from game.puzzles import puzzle_named
from game.storage.entries import listing_order
from game.storage.own_results import Statistics
from game.text.messages import Wording, _, joined, number
from game.ui.scenes.progress.parts import paged_rows, panel, too_little
from game.ui.toolkit import images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pages
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Drawing, Panel, Summary, Text

TOO_EARLY = _("Too little to tell yet. Solve a few more boards.")
_PACE = _("Your pace, by technique")
_FULL_LIST = 5
_AS_USUAL = 1.15  # either way
_LONGEST_BAR = 3  # times the usual, or a third of it


def times_panel(
    m: Metrics, pages: Pages, played: Mapping[Table, Statistics], usual: Sequence[Table]
) -> Box:
    """A short list is filled up with the `usual` tables that are still to be played."""
    caption = _("Your times")
    if not played:
        return panel(
            caption, too_little("clock", _("Finish a game, and your results will line up here."))
        )
    heads = (_("Solved"), _("Median"), _("Best"))
    untried = [table for table in usual if table not in played][: max(0, _FULL_LIST - len(played))]
    tables = sorted([*played, *untried], key=listing_order)
    rows = [(table, played.get(table), index % 2 == 0) for index, table in enumerate(tables)]
    return panel(
        caption,
        _columns(Box(), *(Text(head, 14, "muted", align="right") for head in heads)).tall(18),
        paged_rows(m, pages, rows, lambda row: _times_row(*row)),
    )


def _columns(kind: Box, *figures: Box) -> Box:
    return Row(kind.grows(2.3), *(figure.grows() for figure in figures), gap=2).padded(8, 0)


def _times_row(table: Table, figures: Statistics | None, is_shaded: bool) -> Box:
    kind = labels.kind_name(table)
    if figures is None:
        dashes = (Text("—", 18, "muted", align="right") for _figure in Statistics._fields)
        row = _columns(Text(kind, 18, "muted", align="left"), *dashes)
        return Summary(
            joined([kind, _("no entries")], ": "), Panel(row, "plate") if is_shaded else row
        )
    median = labels.figure(table, figures.median)
    best = labels.figure(table, figures.best)
    row = _columns(
        Text(kind, 18, align="left"),
        Text(number(figures.solved), 18, align="right"),
        Text(median, 18, align="right"),
        Text(best, 18, "accent", align="right"),
    )
    said = _(
        "{kind}: {solved:,} solved, median {median}, best {best}",
        kind=kind,
        solved=figures.solved,
        median=median,
        best=best,
    )
    return Summary(said, Panel(row, "plate") if is_shaded else row)


def pace_panel(m: Metrics, pages: Pages, puzzle: str, advice: Advice | None) -> Box:
    if advice is None:
        return panel(_PACE, too_little("search", _("Reading your rounds…")))
    if advice.is_too_early:
        return panel(_PACE, too_little("search", TOO_EARLY))
    paces = sorted(advice.paces, key=lambda pace: (pace == advice.weakness, pace.ratio))
    return panel(
        _PACE,
        _pace_columns(Box(), Text(_("your usual"), 14, "muted"), Box()).tall(18),
        paged_rows(m, pages, paces, partial(_pace_row, m, puzzle, advice.weakness)),
    )


def _pace_columns(name: Box, bar: Box, verdict: Box) -> Box:
    return Row(name.grows(1.5), bar.grows(1.4), verdict.grows(1.25), gap=4)


def _pace_row(m: Metrics, puzzle: str, weakness: Pace | None, pace: Pace) -> Box:
    title = technique_title(puzzle_named(puzzle), pace.technique)
    is_weak = pace == weakness
    is_quick = pace.ratio < 1 / _AS_USUAL
    colour = styles.EMBER.face if is_weak else styles.RUSH.face if is_quick else "shade"
    row = _pace_columns(
        Text(title, 19, align="left"),
        Drawing(partial(_paint_bar, m, pace.ratio, colour)),
        Text(_verdict(pace.ratio), 16, "wrong_text" if is_weak else "muted", align="right"),
    )
    return Summary(joined([title, _verdict(pace.ratio)], ": "), row)


def _verdict(ratio: float) -> Wording:
    times = max(ratio, 1 / ratio)
    if times < _AS_USUAL:
        return _("as usual")
    whole, tenths = divmod(round(10 * times), 10)
    if ratio > 1:
        return _("{whole}.{tenths}× slower", whole=whole, tenths=tenths)
    return _("{whole}.{tenths}× faster", whole=whole, tenths=tenths)


def _paint_bar(m: Metrics, ratio: float, colour: Colour, canvas: Canvas, rect: Rect) -> None:
    share = min(1, abs(math.log(ratio, _LONGEST_BAR)))
    length = max(3, round(share * rect.width / 2))
    thick = min(m.px(22), rect.height * 2 // 3)
    left = rect.centerx if ratio > 1 else rect.centerx - length
    canvas.stamp(images.plate((length, thick), m.px(5), colour), (left, rect.centery - thick // 2))
    canvas.stamp(images.plate((2, rect.height), 1, "muted"), (rect.centerx - 1, rect.top))
