"""What a round is likely to show, so that it can be drawn before a finger asks for it."""

from collections.abc import Iterator

from game.engine.board import Deal
from game.engine.marks import DIGITS, digit_in
from game.engine.steps import Fault, Review
from game.ui.boards.edges import edge_labels
from game.ui.boards.look import Look
from game.ui.field.card import Card, card_widgets
from game.ui.field.field import Field
from game.ui.field.geometry import FieldLayout, key_places
from game.ui.field.pad import key_counts, pad_buttons
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.widgets import Widget


def foreseen(m: Metrics, at: FieldLayout, field: Field) -> Iterator[list[Widget]]:
    """In small parts, the soonest first."""
    board = field.round.board
    view = type(field.view)(board, field.view.rect)  # the field's own remembers what is on screen
    yield [view.widget(Look(board.givens, selected=0), {})]
    places = key_places(m, at.pad, *key_counts(board, full=True))
    for pencil in (None, "note"):
        keys = pad_buttons(m, places, board, spent=(), pencil=pencil, on_key=bool)
        yield list(keys.values())
    diagonal = range(0, len(board.givens), board.shape.size + 1)
    yield [edge_labels(m, field.view, cell) for cell in diagonal]
    for look in _looks(field.round.deal):
        yield [view.widget(look, {})]
    for card in _clue_cards(field) if view.reads_selection and at.card.height else ():
        yield card_widgets(m, at.card, card)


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


def _clue_cards(field: Field) -> Iterator[Card]:
    clues_by_cell = (tuple(field.entry.clues_at(cell)) for cell in field.view.cells)
    for clues in filter(None, dict.fromkeys(clues_by_cell)):
        yield field.clue_card(clues[0], clues)
