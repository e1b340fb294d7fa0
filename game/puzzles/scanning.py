"""Finding the boards in a text, which may mix every format with titles and comments."""

import json
import re
from collections.abc import Iterator

from game.engine.board import ImportedBoard, byline_of
from game.engine.errors import BadBoard, at_place
from game.puzzles import KEYS, challenge_link, foreign, puzzle_named, set_link
from game.puzzles.addresses import dealt_by
from game.text.messages import Message, _, one_of

GAP = r"(?:[\s,]++|(?:#|//\s).*+)*+"  # comments, and the commas of JSON typed by hand
# Not "[InternetShortcut]", "[a link](...)", "[ ] to do", "{draft}" or "{\rtf1".
JSON_START = r'\{(?![\w ]++\}|\\)|\[\s*+(?:\{(?![0-9A-F]+-)|[\["]|\][ \t]*+(?:\n|\Z)|\Z)'
OUR_JSON = r'\{\s*+"[^{}]{0,999}?(?<=")puzzle"'
# A word and a slash, which every link has and no grid does.
ADDRESS = r"[A-Za-z]{3}[\d.:]{0,4}+(?:\\?/|%(?:25)?(?:2[Ff]|3[Aa]))"
DOCUMENT = r"(?im)^(?!\s*#).*?(?:</a>|\{\\rtf|\[InternetShortcut\]|\[Desktop Entry\])"
# Clues that belong to no board. Those above a picture, as `generate` draws it, are let pass.
CLUE = r"(?:\d\d?|[-–—−._?])"
NUMBERS = rf"(?=.*\d)[> ]*+(?:{CLUE}[ \t,;]++){{2,}}+{CLUE}?[ \t]*+(?:\Z|\n(?!\s*\+-))"
SCHEMES = "|".join(["pzprv3", set_link.SCHEME, challenge_link.SCHEME, *KEYS])
CUT_LINK = rf"(?i)(?:puzz\.link|pzv\.jp)/p\?|[a-z]:\d/\w*+/|\b(?:{SCHEMES})[:/]\d"
OUR_ADDRESS = r"https?://[^\s?]{0,999}+\?[^\s<>)]{0,999}(?<![.,!])"
APART = r"\s,;|>("  # what may stand just before a link
MOST_BOARDS = 10_000
MOST_ADDRESSES = 20_000  # in one line


def boards_in(text: str) -> Iterator[ImportedBoard]:
    """In order. Raises BadBoard at a line that looks like a board and is none."""
    gap = re.compile(f"{GAP}(?=.)")
    ours = re.compile(OUR_JSON)
    # A shortcut or a web page may give its one link twice, and holds much else besides.
    document = bool(re.search(DOCUMENT, text))
    linked = set[ImportedBoard]()
    json_start = re.compile(rf"[\[\s]*+{OUR_JSON}" if document else JSON_START)
    number = 1
    counted = 0
    end = 0
    only_links = True
    while found := gap.match(text, end):
        start = found.end()
        number = number + text.count("\n", counted, start)
        counted = start
        if json_start.match(text, start):
            value, end = _json_value(text, start, number)
            yield from _json_boards(value, number)
        elif end := max(puzzle_named(key).text_board_end(text, start) for key in KEYS):
            with at_place(_line(number)):
                yield from filter(None, [_from_text(text[start:end])])
        else:
            end = text.find("\n", start) % (len(text) + 1)
            if (titled := ours.search(text, start + 1, end)) and " # " not in text[
                start : titled.start()
            ]:
                end = titled.start()
            line = text[start:end]
            boards = _links_in(line, number)
            yield from (board for board in boards if not (document and board in linked))
            if not (boards or document):
                _check_title(text, start, line, number, listed=only_links and bool(linked))
            linked.update(boards)
            only_links &= bool(boards) and len(line.split()) == 1


def _check_title(text: str, start: int, line: str, number: int, listed: bool) -> None:
    with at_place(_line(number)):
        if re.compile(NUMBERS).match(text, start):
            raise BadBoard(_("these numbers are not part of a three-line board"))
        if (listed or re.search(foreign.OWN_SHORT, line)) and re.fullmatch(r"\w+://\S+\s*", line):
            foreign.refuse_short_address(line)
        if re.search(CUT_LINK, line) or (listed and re.fullmatch(r"\w+://\S+\s*", line)):
            raise BadBoard(_("this is not a link to a board"))


def _line(number: int) -> Message:
    return _("line {number}", number=number)


def _packed(text: str) -> list[ImportedBoard]:
    return set_link.read(text) or challenge_link.read(text)


def _from_text(text: str) -> ImportedBoard | None:
    own = (puzzle_named(key).from_text(text) for key in KEYS)
    return foreign.read_link(text) or next(filter(None, own), None)


def _links_in(line: str, number: int) -> list[ImportedBoard]:
    """A link takes the words up to the next one, since a pzprv3 address may hold spaces."""
    if not re.search(ADDRESS, line):
        return []
    line = line.replace("&amp;", "&")
    pieces = re.split(rf"(?<![^{APART}])(?=[^{APART}]*?{ADDRESS})", line, maxsplit=MOST_ADDRESSES)[
        1:
    ]
    boards: list[ImportedBoard] = []
    with at_place(_line(number)):
        if len(pieces) == MOST_ADDRESSES:
            raise BadBoard(_("this line has {most:,} addresses or more", most=MOST_ADDRESSES))
        for piece in pieces:
            boards += _packed(piece) or filter(None, [_from_text(piece) or _from_address(piece)])
            if len(boards) > MOST_BOARDS:
                return boards
            if boards and re.search(r"\s#(?:\s|$|https?:)", piece):  # the rest is a comment
                break
    # A mail program repeats a link in brackets.
    return list(dict.fromkeys(boards)) if re.search(r"[<(\[]", line) else boards


def _from_address(piece: str) -> ImportedBoard | None:
    ours = re.match(OUR_ADDRESS, piece)
    return dealt_by(ours[0]) if ours else None


def _json_value(text: str, start: int, line: int) -> tuple[object, int]:
    try:
        return json.JSONDecoder(parse_float=_number).raw_decode(text, start)
    except json.JSONDecodeError as error:
        # A line of JSON Lines that is cut off runs into the next, so both lines are named.
        cause = _(
            "not valid JSON: {detail} at line {line}, column {column}",
            detail=error.msg.removesuffix(" at").removesuffix(" starting").lower(),
            line=error.lineno,
            column=error.colno,
        )
    except RecursionError:
        cause = _("the JSON is nested too deeply to be a board")
    except ValueError:
        cause = _("a number in the JSON is far too long")
    with at_place(_line(line)):
        raise BadBoard(cause)


def _number(text: str) -> float:
    """A data frame writes 4 as 4.0 when there is a null in its column."""
    return int(number) if (number := float(text)).is_integer() else number


def _json_boards(value: object, line: int) -> Iterator[ImportedBoard]:
    if isinstance(value, list) and value:
        for number, item in enumerate(value, 1):
            with at_place(_("board {number} of the list", number=number)):
                yield from _from_json(item)
    elif isinstance(value, dict) and "puzzle" not in value and isinstance(value.get("data"), dict):
        yield from _collection(value.get("name"), value["data"])
    else:
        with at_place(_line(line)):
            if value == []:
                raise BadBoard(_("the list holds no boards"))
            yield from _from_json(value)


def _collection(kind: object, records: dict[str, object]) -> Iterator[ImportedBoard]:
    """As puzzlekit keeps one."""
    if isinstance(kind, str) and not foreign.named_in(kind):
        raise foreign.another_kind(kind)
    for name, record in records.items():
        with at_place(_("record {name!r}", name=name[:24])):
            yield from _from_json(record)


def _from_json(value: object) -> list[ImportedBoard]:
    if isinstance(value, dict) and "puzzle" not in value and "problem" in value:  # puzzlekit's
        value = str(value["problem"])
    if isinstance(value, dict) and "puzzle" not in value and "link" in value:  # a set
        value = str(value["link"])
    if isinstance(value, str):
        if boards := _packed(value) or list(filter(None, [_from_text(value)])):
            return boards
        foreign.refuse_short_address(value)
        raise BadBoard(_("this is neither a JSON board nor a link"))
    if not isinstance(value, dict):
        raise BadBoard(_("a board must be a JSON object"))
    key = value.get("puzzle")
    keys = one_of(KEYS)
    if not isinstance(key, str):
        raise BadBoard(_('"puzzle" is missing or not a string; it must be {keys}', keys=keys))
    if (name := key.strip().lower()) not in KEYS:
        raise BadBoard(_('"puzzle" is {key!r}; it must be {keys}', key=key[:24], keys=keys))
    byline = byline_of(value.get("title"), value.get("author"))
    return [puzzle_named(name).from_json(value)._replace(byline=byline)]
