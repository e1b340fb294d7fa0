"""Every legal way to fill one line, held as big-integer bit sets."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import permutations
from typing import TypeAlias

from game.engine.marks import Value, values_in
from game.puzzles.doppelblock.geometry.lines import LineLayout, Masks, layouts

Filling: TypeAlias = tuple[Value, ...]
FillingSet: TypeAlias = int  # bit n is set for a table's nth filling


class Fillings:
    """The table of one clue's fillings."""

    def __init__(self, size: int, total: int | None) -> None:
        self.size = size
        self.text = b"".join(
            b"".join(spell_out(layout)) for ways in layouts(size, total).values() for layout in ways
        )
        self.everything: FillingSet = (1 << len(self.text) // size) - 1
        self.having = [
            [bits_where(self.text[position::size], value) for value in range(size - 1)]
            for position in range(size)
        ]

    def allowed_by(self, options: Masks) -> FillingSet:
        allowed = self.everything
        values = (1 << self.size - 1) - 1
        for having, mask in zip(self.having, options, strict=True):
            if mask != values:
                fitting = 0
                for value in values_in(mask):
                    fitting |= having[value]
                allowed &= fitting
        return allowed

    def listed(self, chosen: FillingSet) -> Iterator[Filling]:
        while chosen:
            last = chosen.bit_length() - 1
            yield tuple(self.text[last * self.size : (last + 1) * self.size])
            chosen ^= 1 << last


def spell_out(layout: LineLayout) -> Iterator[bytes]:
    """A layout's fillings, one byte a square."""
    first = layout.pair[0]
    pairs = [b"\0%b\0" % bytes(order) for order in permutations(values_in(layout.between))]
    for outside in map(bytes, permutations(values_in(layout.outside))):
        before = outside[:first]
        after = outside[first:]
        yield from [before + pair + after for pair in pairs]


def bits_where(values: bytes, wanted: Value) -> FillingSet:
    as_binary = b"0" * wanted + b"1" + b"0" * (255 - wanted)
    return int(b"0" + values[::-1].translate(as_binary), 2)


@cache
def fillings(size: int, total: int | None) -> Fillings:
    return Fillings(size, total)


@lru_cache(maxsize=2048)
def narrowed(size: int, total: int | None, options: Masks) -> Masks:
    """The options that some filling uses: all empty where the line cannot be filled."""
    table = fillings(size, total)
    allowed = table.allowed_by(options)
    kept = []
    for having, mask in zip(table.having, options, strict=True):
        for value in values_in(mask):
            if not having[value] & allowed:
                mask ^= 1 << value
        kept.append(mask)
    return tuple(kept)
