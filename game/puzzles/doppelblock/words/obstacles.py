"""What stops a layout, and the numbers in crossing lines that it rests on."""

from collections.abc import Sequence

from game.engine.marks import DIGITS, Marks, Mask
from game.engine.words import listing
from game.puzzles.doppelblock import reasons
from game.puzzles.doppelblock.geometry.lines import (
    Line,
    Pair,
    Position,
    line_at,
    sum_of,
    union,
)
from game.puzzles.doppelblock.techniques.fitting import part
from game.puzzles.doppelblock.words.phrases import (
    added,
    crossings,
    digits,
    nth,
    side,
    sums,
)


def obstacles(line: Line, misfits: Sequence[reasons.Misfit], board: Marks) -> str:
    """What stops some layouts, with like obstacles named together."""
    used = union(line.pick(board))
    written: dict[bool, Mask] = {}
    homeless: dict[bool, Mask] = {}
    barred: dict[Position, Mask] = {}
    starved: set[Position] = set()
    for layout, between, at, number in misfits:
        if number is not None:
            found = homeless if at is None else written
            found[between] = found.get(between, 0) | 1 << number
        elif at is not None and between:
            barred[at] = barred.get(at, 0) | layout.between & ~used
        elif at is not None:
            starved.add(at)
    return listing(
        [
            *(
                f"the {digits(mask)} {'is' if mask.bit_count() == 1 else 'are'} {side(between)}"
                for between, mask in written.items()
            ),
            *(f"the {nth([at])} can't be {digits(mask, 'or')}" for at, mask in barred.items()),
            *(
                f"no square {side(between)} can take {digits(mask, 'or')}"
                for between, mask in homeless.items()
            ),
            *([f"that leaves no number for the {nth(starved, 'or')}"] if starved else []),
        ]
    )


def in_crossing(line: Line, at: Position, board: Marks) -> Mask:
    """The numbers that an empty square loses to the line that crosses there, and to that alone."""
    written = line.pick(board)
    crossing = line_at(line.size, line.crossing(at), None)
    return 0 if written[at] else union(crossing.pick(board)) & DIGITS & ~union(written)


def cited(line: Line, misfits: Sequence[reasons.Misfit], board: Marks) -> str:
    """The numbers in crossing lines that some obstacles rest on: " (column 2 has 1)"."""
    held: dict[Position, Mask] = {}
    for layout, between, at, number in misfits:
        if at is None or number is None:
            wanted = layout.numbers(between) if number is None else 1 << number
            for each in part(line.size, layout.pair, between) if at is None else [at]:
                held[each] = held.get(each, 0) | wanted & in_crossing(line, each, board)
    facts = []
    for mask in dict.fromkeys(filter(None, held.values())):
        where = [at for at in held if held[at] == mask]
        facts.append(f"{crossings(line, where)} {'have' if where[1:] else 'has'} {digits(mask)}")
    return f" ({'; '.join(facts)})" if facts else ""


def reminder(line: Line, board: Marks) -> str:
    """For a sentence that rests on more numbers in crossing lines than it can cite."""
    if any(in_crossing(line, at, board) for at in range(line.size)):
        return f" The {'columns' if line.is_row else 'rows'}' numbers count too."
    return ""


def citing(line: Line, misfits: Sequence[reasons.Misfit], board: Marks, *texts: str) -> list[str]:
    """Wordings about some obstacles, with the crossing lines cited, or else only mentioned."""
    if note := cited(line, misfits, board):
        endings = (f"{note}.", f".{reminder(line, board)}")
        return [text + ending for ending in endings for text in texts]
    return [f"{text}." for text in texts]


def pair_failures(line: Line, misfits: Sequence[reasons.Misfit], board: Marks) -> dict[Pair, str]:
    """Why each pair fails, in words that follow "it"."""
    written = line.pick(board)

    def failure(pair: Pair) -> str:
        tried = [misfit for misfit in misfits if misfit.layout.pair == pair]
        inside, total = written[pair[0] + 1 : pair[1]], line.total or 0
        trapped = union(inside)
        if all(inside) and sum_of(trapped) != total:
            return f"traps {added(trapped)}, not {total}"
        if not all(inside) and sum_of(trapped) >= total:
            return f"traps {added(trapped)} and more, not {total}"
        if hopeful := [misfit for misfit in tried if misfit.layout.between & trapped == trapped]:
            needs = sums(misfit.layout.between for misfit in hopeful)
            return f"needs {needs} between, but {obstacles(line, hopeful, board)}"
        needs = sums(misfit.layout.between for misfit in tried)
        return f"needs {needs}, but traps the {digits(trapped)}"

    return {pair: failure(pair) for pair in dict.fromkeys(misfit.layout.pair for misfit in misfits)}
