"""The kind of board that a command line or the web app's address asks for."""

from collections.abc import Mapping

from game.engine.board import LEVELS, ImportedBoard
from game.engine.dealing import BoardKind, deals
from game.engine.errors import BadBoard
from game.puzzles import KEYS, puzzle_named
from game.text.messages import _, one_of

KIND_OPTIONS = ("puzzle", "size", "level", "seed", "missing-clues")


def kind_from(options: Mapping[str, str | None]) -> BoardKind:
    """Whatever is missing takes its default. Raises BadBoard."""
    key = (options.get("puzzle") or KEYS[0]).lower()
    if key not in KEYS:
        raise BadBoard(
            _("the puzzle must be {keys}, not {text!r}", keys=one_of(KEYS), text=key[:24])
        )
    puzzle = puzzle_named(key)
    text = options.get("size") or str(puzzle.default_size)
    sizes = puzzle.sizes
    if text not in map(str, sizes):
        facts = {"puzzle": puzzle.title, "first": min(sizes), "last": max(sizes), "size": text[:24]}
        if len(sizes) == 1:
            raise BadBoard(_("{puzzle} is always size {first}, not {size}", **facts))
        raise BadBoard(_("{puzzle} comes in sizes {first} to {last}, not {size}", **facts))
    missing_clues = options.get("missing-clues") is not None
    if missing_clues and not puzzle.may_miss_clues:
        raise BadBoard(_("{puzzle} has no boards with missing clues", puzzle=puzzle.title))
    levels = puzzle.levels(int(text))
    level = (options.get("level") or ("medium" if "medium" in levels else levels[0])).lower()
    for known in levels:
        if known == level:
            return BoardKind(key, int(text), known, missing_clues)
    if level in LEVELS:
        facts = {"size": text, "levels": one_of(levels), "level": level}
        if len(sizes) == 1:
            facts["puzzle"] = puzzle.title
            raise BadBoard(_("{puzzle} is dealt only as {levels}, not {level}", **facts))
        raise BadBoard(_("size {size} comes only as {levels}, not {level}", **facts))
    raise BadBoard(
        _("the level must be {levels}, not {text!r}", levels=one_of(LEVELS), text=level[:24])
    )


def options_in(query: str) -> dict[str, str]:
    from urllib.parse import parse_qsl

    pairs = parse_qsl(query.partition("#")[0].replace("&amp;", "&"), keep_blank_values=True)
    return {name.strip().lower().lstrip("-"): value for name, value in pairs}


def dealt_by(address: str) -> ImportedBoard | None:
    """The board of an address with a seed; None if it is no address of ours. Raises BadBoard."""
    options = options_in(address.partition("?")[2])
    if not options.keys() & {"puzzle", "seed"}:
        return None
    kind = kind_from(options)
    if "seed" not in options:
        raise BadBoard(_("this address has no seed, so it stands for no one board"))
    board = next(deals(puzzle_named(kind.puzzle), kind, options["seed"])).board
    return ImportedBoard(board, board.givens)


def web_link(address: str, link: str) -> str:
    """Opens that board in the web app."""
    from urllib.parse import quote

    return f"{address}?board={quote(link, safe=':/')}"
