"""What a round is likely to show, so that it can be drawn before a finger asks for it."""

from collections.abc import Iterator
from itertools import product, zip_longest

from game.engine.board import Deal
from game.engine.marks import DIGITS, digit_in, values_in
from game.engine.seeded_random import SeededRandom
from game.engine.steps import Fault, Review
from game.ui.boards.edges import edge_labels
from game.ui.boards.look import Look
from game.ui.field.card import Card, card_box
from game.ui.field.field import Field
from game.ui.field.frames import FieldFrame
from game.ui.field.pad import PadState, pad_keys
from game.ui.toolkit.box import Box
from game.ui.toolkit.layout import At, Layers
from game.ui.toolkit.metrics import Metrics

_PART_DONE = 6


def foreseen(m: Metrics, at: FieldFrame, field: Field) -> Iterator[Box]:
    """In small parts, the soonest first."""
    board = field.round.board
    view = type(field.view)(board, field.view.rect)  # the field's own remembers what is on screen
    yield view.widget(Look(board.givens, selected=0), {})
    for state in (PadState(), PadState(pencil="note")):
        yield pad_keys(m, at.keys, board, state, on_key=bool)
    diagonal = range(0, len(board.givens), board.shape.size + 1)
    yield Layers(*(edge_labels(m, field.view, cell) for cell in diagonal))
    cards = _cards(field) if view.reads_selection and at.card.height else ()
    on_the_card = (At(at.card, card_box(m, card)) for card in cards)
    for pair in zip_longest(foreseen_squares(field), on_the_card):
        yield Layers(*pair)


def foreseen_squares(field: Field) -> Iterator[Box]:
    view = type(field.view)(field.round.board, field.view.rect)
    return (view.widget(look, {}) for look in _looks(field.round.deal))


def _looks(deal: Deal) -> Iterator[Look]:
    """Between them they have each digit plain, pressed, picked out and wrong."""
    cells = tuple(range(len(deal.solution)))
    clues = tuple(deal.board.clue_cells)
    digits = tuple(mask & DIGITS for mask in deal.solution)
    one_of_each_digit = {digit_in(mask): cell for cell, mask in enumerate(digits)}.values()
    all_met = Review(faults=(), satisfied=frozenset(clues), complete=False)
    all_wrong = Review(faults=(Fault("", cells, clues),), satisfied=frozenset(), complete=False)
    for written in (digits, deal.solution):
        yield Look(written, review=all_met)
        yield Look(written, pressed=cells)
        yield from (Look(written, selected=cell) for cell in one_of_each_digit)
    yield Look(digits, review=all_wrong)
    yield Look(deal.solution, review=all_wrong)
    rng = SeededRandom("half done")
    for _look in range(_PART_DONE):  # for the outlines of unfinished pieces
        yield Look(tuple(mask * rng.below(2) for mask in deal.solution))


def _cards(field: Field) -> Iterator[Card]:
    clues_by_cell = (tuple(field.open_clues_at(cell)) for cell in field.view.cells)
    alone = ((clue,) for clue in field.view.clues)  # once its neighbours are met
    for clues in filter(None, dict.fromkeys([*clues_by_cell, *alone])):
        yield field.clue_card(clues[0], clues)
    yield from map(field.fault_card, _likely_faults(field.round.deal))


def _likely_faults(deal: Deal) -> Iterator[Fault]:
    """A digit twice in a row, a column or a box."""
    size = deal.board.shape.size
    for digit, other in product(
        values_in(deal.board.shape.values & DIGITS), (size - 1, size + 1, size * (size - 1))
    ):
        written = [0] * len(deal.solution)
        written[0] = written[other] = 1 << digit
        yield from deal.board.review(tuple(written)).faults[:1]
