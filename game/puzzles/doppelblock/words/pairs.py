"""Why a line's shaded pair does or does not use a square."""

from collections.abc import Sequence

from game.engine.marks import Mark
from game.engine.words import fitting, listing
from game.puzzles.doppelblock import reasons
from game.puzzles.doppelblock.geometry.lines import (
    Line,
    numbers,
    readings,
    sum_of,
)
from game.puzzles.doppelblock.words.obstacles import citing, obstacles, pair_failures
from game.puzzles.doppelblock.words.phrases import (
    COUNTS,
    ORDINALS,
    crossings,
    name,
    nth,
    pair_places,
    positions_of,
    sketches,
    squares,
    sums,
    title,
    with_key,
)


def are_numbers(line: Line, marks: Sequence[Mark]) -> str:
    at = positions_of(line, marks)
    return f"{nth(at)} {'are numbers' if at[1:] else 'is a number'}"


def after_distance(line: Line, *endings: str) -> str:
    """Says how far apart a clue puts its pair, as fully as leaves room for the best ending."""
    ways = readings(line.size, line.total)
    *fewer, most = sorted({way.bit_count() for way in ways})
    gap = listing([*(COUNTS[count] for count in fewer), squares(most)], "or")
    reading = f"{line.total} is {sums(ways)}"
    if len(ways) == 1:
        reading = (
            f"Only {sums(ways)} makes {line.total}"
            if most > 1
            else f"{line.total} can only be {sums(ways)}"
        )
    openings = [
        f"{reading}, so {gap} {'lies' if most == 1 else 'lie'} between {name(line)}'s shaded pair.",
        f"{reading}: {gap} between {name(line)}'s pair.",
        f"{title(line)}'s {line.total} needs {gap} between its pair.",
    ]
    if line.total == 0:
        openings = [f"{title(line)}'s clue is 0, so its shaded squares touch."]
    return fitting(*(f"{opening} {ending}" for ending in endings for opening in openings))


def always_shaded(reason: reasons.PairPlaces, marks: Sequence[Mark]) -> str:
    line, pairs, shaded = reason
    if line.total == sum_of(numbers(line.size)):
        ending = "Only the two ends are that far apart."
    elif shaded:
        ending = f"One shaded square is in {crossings(line, shaded)}, which fixes the other."
    elif len(pairs) == 1:
        ending = f"They only fit in {pair_places(line, pairs)}."
    else:
        shared = crossings(line, positions_of(line, marks))
        ending = f"They fit in {pair_places(line, pairs)}, always using {shared}."
    return after_distance(line, ending, "All their places have a square in common.")


def never_shaded(reason: reasons.PairPlaces, marks: Sequence[Mark]) -> str:
    line, pairs, shaded = reason
    places = f"They fit in {pair_places(line, pairs)}"
    if shaded:
        partners = crossings(line, (sum(pair) - shaded[0] for pair in pairs), "or")
        places = f"The other shaded square goes in {partners}"
    return after_distance(
        line,
        f"{places}, so the {are_numbers(line, marks)}.",
        f"No such pair can use the {nth(positions_of(line, marks), 'or')}.",
    )


def failed_pairs(reason: reasons.FailedPairs, marks: Sequence[Mark]) -> str:
    line, misfits, board = reason
    (at,) = positions_of(line, marks)
    failures = {sum(pair) - at: why for pair, why in pair_failures(line, misfits, board).items()}
    tried = "; ".join(f"with the {ORDINALS[other]} it {why}" for other, why in failures.items())
    terse = tried.replace(" between, but", ", but")
    verdict = f"{title(line)}'s {nth([at])} can't be shaded"
    partner = f"It would pair with the {listing((ORDINALS[other] for other in failures), 'or')}"
    shapes = sketches(line, (misfit.layout for misfit in misfits))
    wordings = (
        f"{verdict}. Paired {tried}",
        f"{verdict}: {terse}",
        f"{title(line)}'s {ORDINALS[at]} isn't shaded: {terse.replace(' square can', ' can')}",
        f"{verdict}: that takes {shapes}, but {obstacles(line, misfits, board)}",
        f"{verdict}: that takes {shapes}, which the numbers left don't fit",
        f"{verdict}. {partner}, and the numbers left can't make {line.total}",
    )
    return with_key(fitting(*citing(line, misfits, board, *wordings)))
