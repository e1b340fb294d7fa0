"""The layout tree, with no screen: how room is shared, and how pages turn."""

from itertools import pairwise

import pytest

from game.engine.seeded_random import SeededRandom
from game.ui.toolkit.box import UNLIMITED, Box, Extent
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column, FirstFit, HandedRow, Kept, Row, Slot, spans
from game.ui.toolkit.metrics import Metrics, Reading
from game.ui.toolkit.pager import Pager, Pages
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.typeface import Typeface
from game.ui.toolkit.widgets import Announcement, Dialog, Paragraph

SCREEN = Rect(0, 0, 800, 480)
TYPEFACE = Typeface(lambda text, weight, size: len(text) * size // 2)
M = Metrics(SCREEN, TYPEFACE)


def test_shares_divide_what_fixed_neighbours_leave_and_rows_line_up():
    fixed, one, two, *three = (Slot() for _slot in range(6))
    Row(fixed.wide(100), one, two.grows(2)).place(M, SCREEN)
    Row(Box().wide(100), *three).place(M, SCREEN)
    assert (fixed.rect.width, one.rect, two.rect.right) == (100, three[0].rect, 800)
    assert two.rect == three[1].rect.union(three[2].rect)


def test_what_is_left_out_or_only_spoken_leaves_no_gap():
    only = Slot()
    Column(None, only, Announcement("news")).place(M, SCREEN)
    assert only.rect == SCREEN


def test_lengths_keep_within_their_limits_and_never_overlap():
    rng = SeededRandom("spans")
    for _case in range(2000):
        extents = []
        for _box in range(1 + rng.below(6)):
            least = rng.below(60)
            preferred = least + rng.below(80)
            most = rng.choice([preferred + rng.below(100), UNLIMITED])
            extents.append(Extent(least, preferred, rng.choice([0, 0.5, 1, 3]), most))
        gap = rng.below(9)
        length = sum(one.least + gap for one in extents) - gap + rng.below(600)
        found = spans(tuple(extents), length, gap)
        assert all(
            one.least <= size <= one.most for one, (_at, size) in zip(extents, found, strict=True)
        )
        assert all(at + size + gap == later for (at, size), (later, _size) in pairwise(found))
        assert found[0][0] >= 0 and sum(found[-1]) <= length
        if any(one.share and one.most == UNLIMITED for one in extents):
            assert (found[0][0], sum(found[-1])) == (0, length)


def test_a_square_gives_way_to_its_neighbours_least_size():
    board, panel = Slot(), Slot()
    Row(board.square(), panel.wide(400, up_to=999, least=400)).place(M, SCREEN)
    assert (board.rect.size, panel.rect.width) == ((392, 392), 400)


def test_a_handed_row_changes_sides():
    far, near = Slot(), Slot()
    row = HandedRow(far, near.wide(100))
    row.place(M, SCREEN)
    assert near.rect.right == 800
    row.place(Metrics(SCREEN, TYPEFACE, Reading(left_handed=True)), SCREEN)
    assert (near.rect.left, far.rect.right) == (0, 800)


@pytest.mark.parametrize(("width", "chosen"), [(500, 0), (499, 1), (10, 1)])
def test_the_first_arrangement_that_fits_is_taken(width, chosen):
    slots = [Slot(), Slot()]
    FirstFit(slots[0].wide(500, least=500), slots[1].wide(50, least=50)).place(
        M, Rect(0, 0, width, 9)
    )
    assert [bool(slot.rect.width) for slot in slots].index(True) == chosen


def test_a_dialog_is_as_high_as_its_words_and_higher_with_large_text():
    def height(words, m=M):
        panel, *_rest = Dialog(Paragraph(words), Button("ok", bool)).place(m, SCREEN)
        assert panel.rect.center == SCREEN.center
        return panel.rect.height

    large = Metrics(SCREEN, TYPEFACE, Reading(large_text=True))
    assert height("word") < height("word " * 40) < height("word " * 40, large)
    assert height("word " * 4000) == 480


def test_a_kept_part_is_built_and_laid_out_only_when_something_changes():
    built = []
    kept = Kept(lambda label: built.append(label) or Row(Button("key", bool, label)))
    first = kept.of("a").place(M, SCREEN)
    assert kept.of("a").place(M, SCREEN) is first
    assert kept.of("a").place(M, Rect(0, 0, 90, 90))[0].rect.width == 90
    assert kept.of("b").place(M, SCREEN)[0].label == "b" and built == ["a", "b"]


def on_page(pages, count, height, **options):
    pager = Pager(pages, range(count), lambda number: Button(str(number), bool), **options)
    return [key.id for key in pager.place(M, Rect(0, 0, 300, height))]


def test_pages_turn_and_a_resize_keeps_the_same_thing_in_view():
    pages = Pages()
    assert on_page(pages, 7, 170) == ["0", "1", "2"] and not pages.earlier.enabled
    pages.turn(1)
    pages.turn(1)
    assert on_page(pages, 7, 170) == ["6"] and not pages.later.enabled
    assert on_page(pages, 7, 230) == ["4", "5", "6"]
    assert on_page(pages, 2, 230) == ["0", "1"] and not pages.has_more


def test_a_more_key_takes_the_last_cell_only_if_it_is_needed_and_goes_round():
    pages = Pages("keys")
    assert on_page(pages, 3, 170, has_more_key=True) == ["0", "1", "2"]
    assert on_page(pages, 4, 170, has_more_key=True) == ["0", "1", "more-keys"]
    pages.turn_round()
    pages.turn_round()
    assert pages.shown == range(2)


def test_a_calendar_opens_on_a_whole_last_page():
    assert on_page(Pages(from_the_end=True), 7, 170, blank=Box) == ["4", "5", "6"]
