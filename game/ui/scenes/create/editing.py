"""Editing a board: what is selected, and what each key does to it."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.board import Board
from game.engine.marks import Value
from game.play.history import History


class Spot(NamedTuple):
    place: int
    is_slot: bool  # and otherwise a square


class Editing:
    def __init__(self, board: Board, on_change: Callable[[], object]) -> None:
        self.history = History(board)
        self._on_change = on_change
        self._order = list(board.slots)
        self.spot = Spot(self._order[0], True)
        self.layered = board.slots[self.spot.place].circled  # slots lie over the squares
        self._pending = False  # a digit was typed that another may follow
        self._ended = False  # the last clue has been written, and one more is a slip

    @property
    def board(self) -> Board:
        return self.history.present

    @property
    def text(self) -> str | None:
        return self.board.slots[self.spot.place].text if self.spot.is_slot else None

    def centre(self, spot: Spot) -> tuple[float, float]:
        if spot.is_slot:
            return self.board.slots[spot.place][:2]
        row, column = divmod(spot.place, self.board.shape.size)
        return row + 0.5, column + 0.5

    def spots(self, slots: bool | None = None) -> list[Spot]:
        """Of one kind; or else those that a touch or an arrow can reach now."""
        every = [Spot(place, True) for place in self._order]
        every += [Spot(cell, False) for cell in range(len(self.board.givens))]
        slots = self.spot.is_slot if slots is None and self.layered else slots
        return [spot for spot in every if slots in (None, spot.is_slot)]

    def select(self, spot: Spot) -> None:
        self.spot = spot
        self._pending = False
        self._ended = False

    def nudge(self, dx: int, dy: int) -> None:
        down, across = self.centre(self.spot)
        spots = {self.centre(spot): spot for spot in self.spots()}
        round_the_corner = down + dy - dx, across + dx - dy
        self.select(spots.get((down + dy, across + dx)) or spots.get(round_the_corner) or self.spot)

    def switch_layer(self) -> None:
        down, across = self.centre(self.spot)

        def distance(spot: Spot) -> float:
            return abs(complex(*self.centre(spot)) - complex(down, across) + nearer)

        nearer = (0.1 + 0.1j) * (1 if self.spot.is_slot else -1)
        self.select(min(self.spots(not self.spot.is_slot), key=distance))

    def step(self, by: int = 1) -> None:
        """To the next slot, or the one before."""
        at = self._order.index(self.spot.place) + by
        self.select(Spot(self._order[max(0, min(len(self._order) - 1, at))], True))
        self._ended = at == len(self._order) and not self.layered

    def end_clue(self) -> None:
        """A space between typed clues. Most have passed the turn on already, and need no end."""
        if self.layered or self._pending:
            self.step()

    def change(self, board: Board, joined: bool = False) -> bool:
        if changed := board != self.board:
            self.history.push(board, joined)
            self._on_change()
        return changed

    def turn_back(self, forwards: bool) -> bool:
        self._pending = False
        self._ended = False
        if moved := self.history.redo() if forwards else self.history.undo():
            self._on_change()
        return moved

    def write_clue(self, symbol: str | None) -> bool:
        """A circle gains or loses the symbol. Any other clue becomes it, and passes the turn."""
        if self._ended:
            return False
        if not self.layered:
            self.change(self.board.with_clue(self.spot.place, symbol))
            self.step()
            return True
        text = self.text or ""
        symbol = symbol or ""
        text = text.replace(symbol, "") if symbol.isdigit() and symbol in text else text + symbol
        return len(text) <= 4 and self.change(self.board.with_clue(self.spot.place, text or None))

    def type_clue(self, digit: str, symbols: set[str]) -> bool:
        """On a keyboard, a clue may take two digits."""
        if self._pending and (both := f"{self.text}{digit}") in symbols:
            self.change(self.board.with_clue(self.spot.place, both), joined=True)
            self.step()
            return True
        if self._pending:
            self.step()
        if self._ended or digit not in symbols:
            return False
        if f"{digit}0" not in symbols:
            return self.write_clue(digit)
        self.change(self.board.with_clue(self.spot.place, digit))
        self._pending = True
        return True

    def write_given(self, value: Value) -> bool:
        """The same value again takes it away."""
        board = self.board
        cell = self.spot.place
        if not board.shape.values >> value & 1:
            return False
        others = board.givens[cell] & ~board.shape.facet_of(value)
        return self.change(board.with_given(cell, others | 1 << value & ~board.givens[cell]))

    def erase(self) -> bool:
        """From an empty slot beside the board, it goes back to the one before."""
        board = self.board
        place, is_slot = self.spot
        if not is_slot:
            return self.change(board.with_given(place, 0))
        if self.text is None and not self.layered:
            self.step(-1)
        self._pending = False
        self._ended = False
        shorter = (self.text or "")[:-1] if self.layered else ""
        return self.change(board.with_clue(self.spot.place, shorter or None))
