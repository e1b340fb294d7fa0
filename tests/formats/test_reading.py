import json
import os
import plistlib
from dataclasses import replace
from itertools import product
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.dealing import deal
from game.engine.errors import BadBoard
from game.puzzles import puzzle_named
from game.puzzles.reading import MOST_BOARDS, MOST_BYTES, read_boards, read_file
from tests.formats.boards import ADDRESS, SAMPLE, marks, plain, pzprv3, pzprv3_address, seeded

BARE = replace(SAMPLE, givens=(0,) * 25)
SHADED = replace(SAMPLE, givens=marks("#", "." * 24))
CIRCLES = puzzle_named("four-by-four").from_json({"circles": [{"row": 2, "col": 7, "clue": "3?"}]})[
    0
]
MANY = [SAMPLE, CIRCLES, SHADED, SAMPLE]
FILES = {
    "address": (ADDRESS + "\n", [SAMPLE]),
    "pzprv3": (pzprv3(SAMPLE), [SAMPLE]),
    "pzprv3 address": (pzprv3_address(SAMPLE), [SAMPLE]),
    "plain": (plain(BARE), [BARE]),
    "pretty JSON": (json.dumps(CIRCLES.to_json(), indent=2), [CIRCLES]),
    "JSON Lines": ("".join(json.dumps(board.to_json()) + "\n" for board in MANY), MANY),
    "JSON array": (json.dumps([board.to_json() for board in MANY], indent=1), MANY),
    "array of links": (json.dumps([board.link() for board in MANY]), MANY),
    "links": ("\n".join(board.link() for board in MANY), MANY),
    "link, JSON": (f"{ADDRESS}\n{json.dumps(SHADED.to_json())}", [SAMPLE, SHADED]),
    "JSON, link": (f"{json.dumps(SHADED.to_json())}\n{ADDRESS}", [SHADED, SAMPLE]),
}
SAVINGS = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", "\n\n")).encode(),
    "indented": lambda text: ("  " + text.replace("\n", " \n  ")).encode(),
    "from a web page": lambda text: "\u200b" + text.replace(" ", "\u00a0"),
    "code fence": lambda text: f"```text\n{text}\n```\n",
    "joined files": lambda text: text.replace("\n", "\n\ufeff").encode("utf-8-sig"),
    "UTF-16 BE mark": lambda text: f"\ufeff{text}".encode("utf-16-be"),
} | {
    encoding: lambda text, encoding=encoding: text.encode(encoding)
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
}


def boards_in(data):
    return [reading.board for reading in read_boards(data)]


@pytest.mark.parametrize("saving", SAVINGS)
def test_every_format_reads_however_it_was_saved(saving):
    for name, (text, expected) in FILES.items():
        assert boards_in(SAVINGS[saving](text)) == expected, name


@pytest.mark.parametrize("board", [SAMPLE, SHADED, CIRCLES], ids=["puzz.link", "ours", "circles"])
@pytest.mark.parametrize(
    "wrap",
    [
        "Hi,\n\ntry this one: {0}.\nMore at https://example.org/puzzles\n".format,
        "{0}\n\nSent from my phone".format,
        "[a good one]({0})".format,
        "<{0}>, **tricky**!".format,
        "“{0}”".format,
        "これ→{0}です".format,
        '<a href="{0}">{0}</a>'.format,
        "rank,name,link\n1,Ada,{0}\n".format,
        "[DEFAULT]\r\nBASEURL={0}\r\n[InternetShortcut]\r\nURL={0}\r\nIDList=\r\n".format,
        "[{{000214A0-0000-0000-C000-000000000046}}]\nProp3=19,11\n[InternetShortcut]\nURL={0}".format,
        "[Desktop Entry]\nName=Doppelblock\nType=Link\nURL={0}\nIcon=text-html\n".format,
        "{{\\rtf1\\ansi\\f0\\fs24 \\cf0 {0}\\\n}}".format,
        lambda link: f"Grüße: {link}".encode("cp1252"),
        lambda link: plistlib.dumps({"URL": link}),
        lambda link: plistlib.dumps({"URL": link}, fmt=plistlib.FMT_BINARY),
    ],
)
def test_a_link_is_found_in_other_text_and_in_shortcut_files(wrap, board):
    assert boards_in(wrap(board.link())) == [board]


@pytest.mark.parametrize("between", [" or ", ", ", ",", ";", "\t"])
def test_two_links_on_a_line_are_two_boards(between):
    assert boards_in(between.join([ADDRESS, SHADED.link()])) == [SAMPLE, SHADED]


def test_a_list_of_links_may_have_comments():
    assert boards_in(f"# Monday\n{ADDRESS}\n# again\n{ADDRESS}") == [SAMPLE, SAMPLE]


TRAILED = pzprv3(SAMPLE) + 'history:{\n "datas": [\n  ["CQ,1,1"],\n  {"a": 1}\n ]\n}\n'


@pytest.mark.parametrize(
    "between", ["\n", "\n\nWeek 1/Monday\n", f"\n# {ADDRESS}\n", "\n# 5 5 3\n"]
)
def test_any_mix_of_formats_is_answered_in_full_and_in_order(between):
    for (one, first), (other, second) in product([*FILES.values(), (TRAILED, [SAMPLE])], repeat=2):
        assert boards_in(between + one + between + other) == first + second, (one, other)


@pytest.mark.parametrize(
    "text",
    [
        '# from <a href="x">a site</a>\n{link}\n# {other}\n{lines}',
        'From <a href="{link}">{link}</a>\n{json}',
        "[InternetShortcut]\nURL={link}\n{lines}",
        "easy/medium # 2: {link}\n{other}",
        "{link}\nBoard 2: {json}",
        "{link}<br>{other}",
        "[a]({link})[b]({other})",
        "{link}|{other}",
        "25.12.2026 - 1\n{link}\n2024 12\n{{draft}}\n{other}",
    ],
)
def test_no_board_is_dropped_for_what_stands_around_it(text):
    spellings = {"other": BARE.link(), "lines": plain(BARE), "json": json.dumps(BARE.to_json())}
    assert boards_in(text.format(link=ADDRESS, **spellings)) == [SAMPLE, BARE]


def test_the_web_apps_address_reads_as_its_board():
    site = "https://example.org/doppelblock/?"
    for board in MANY:
        assert boards_in(site + urlencode({"board": board.link()})) == [board]
    dealt = deal(puzzle_named("doppelblock"), 5, "easy", "a b")
    assert boards_in(f"Try {site}size=5&level=easy&seed=a+b.") == [dealt.board]


def test_a_comment_may_follow_a_link_or_stand_inside_a_three_line_board():
    assert boards_in(f"{ADDRESS} # not {SHADED.link()}\nPuzzle #2: {ADDRESS}") == [SAMPLE] * 2
    assert boards_in(plain(BARE).replace("\n", " # size\n# the columns\n", 1)) == [BARE]
    with pytest.raises(BadBoard, match="no board found"):
        read_boards(f"#{ADDRESS}")


GOOD = json.dumps(SAMPLE.to_json())


def test_json_may_be_typed_by_hand_or_come_from_a_data_frame():
    typed = GOOD.replace('"doppelblock"', '"Doppelblock "')
    floats = json.dumps(CIRCLES.to_json() | {"size": 9.0})
    assert boards_in(f"// mine\n{typed},\n# and/or\n{floats}") == [SAMPLE, CIRCLES]
    assert boards_in(f"Here it is:\n{GOOD}\nGood luck") == [SAMPLE]


REFUSALS = {
    "^line 3: .*5 row clues": f"{GOOD}\n\n{GOOD.replace('[null, 3,', '[3,')}\n",
    "^line 2.*not valid JSON": f"{GOOD}\n{GOOD[:-2]}\n{GOOD}",
    "^line 1: not valid JSON.*column 2": "{'puzzle': 1}",
    "^board 1 of the list: this is neither": '["nonsense"]',
    "^line 4: these numbers are": f"{ADDRESS}\nMonday\n5 5\n1 1 1 1 1\n1 1 1 1 1",
    "^line 4: these numbers": f"{plain(BARE).strip()}\n1 1 1 1 1",
    "^line 2: these numbers": f"{ADDRESS}\n> 5,5,3",
    "^line 2: this is not a link to a b": f"Mon: {ADDRESS}\nTue: dopelblock:1/5/026/3m1k0p",
    "^line 1: this address has no seed": "https://example.org/?puzzle=four-by-four",
    "^line 2: .*3 lines": f"{ADDRESS}\n5 5 3\n1 1 1 1 1\n{ADDRESS}",
    "^line 2: .*cut off": f"{GOOD}\n{pzprv3(SAMPLE)[:-14]}\n{ADDRESS}",
    "^line 3: this is not a link to": f"Monday\n{ADDRESS}\nhttps://puzz.link/p?doppelbl",
    "^line 2: .*square": f"{ADDRESS}\n{ADDRESS.replace('5/5', '5/4')}",
    "^line 2: this is not a link": f"{ADDRESS}\nfour-by-four:1\n{ADDRESS}",
    "^line 3: this is not a link": f"{ADDRESS}\n\nhttps://example.org/",
    '^line 2: "puzzle" is missing': f'{ADDRESS}\n{{"size": 5}}',
    "^board 2 of the list: .*object": f"[{GOOD}, 7]",
    "'sudoku'; it must be doppelblock or four-by-four": '{"puzzle": "sudoku"}',
    '"puzzle" is missing or not a string': '{"puzzle": ["doppelblock"]}',
    "holds no boards": "[]",
    "empty": "\ufeff \r\n",
    "no board found": "Dear reader, and/or writer",
    "binary": bytes(range(256)) * 9,
    "binary data": b"bplist00 and no more",
    "nested too deeply": "[" * 100_000,
    "too deeply": '{"a":' * 100_000,
    "far too long": '{"size": ' + "9" * 10_000 + "}",
    "limit of 2 MB": b" " * (MOST_BYTES + 1),
    "10,000": "doppelblock/4/4/n\n" * (MOST_BOARDS + 1),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_the_cause_and_the_line(cause):
    with pytest.raises(BadBoard, match=cause):
        read_boards(REFUSALS[cause])


def test_what_is_not_a_board_file_is_refused_without_waiting(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(2**30)
    causes = {tmp_path: "folder", tmp_path / "gone": "No such file", tmp_path / "huge": "limit"}
    causes["a\0b"] = "name is not valid"
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        causes |= {"/dev/zero": "device", tmp_path / "pipe": "empty"}
    for path, cause in causes.items():
        with pytest.raises(BadBoard, match=cause):
            read_file(path)


def check_read_or_refused_in_a_line(data):
    try:
        readings = read_boards(data)
    except BadBoard as error:
        assert str(error).isprintable() and 0 < len(str(error)) < 400
    else:
        assert all(boards_in(board.link()) == [board] for board, *_ in readings)


SPLINTERS = st.sampled_from([*'/%-.:?&#"{}[],\n 09qz²٣\ud800', "%2F", "%0A", "v:", "null", ""])


@pytest.mark.parametrize("name", FILES)
@seeded
@given(edits=st.lists(st.tuples(st.floats(0, 1), st.integers(0, 6), SPLINTERS), max_size=4))
def test_mangled_text_is_read_or_refused_in_a_line(name, edits):
    text = FILES[name][0]
    for share, length, splinter in edits:
        at = int(share * len(text))
        text = text[:at] + splinter + text[at + length :]
    check_read_or_refused_in_a_line(text)


@seeded
@given(st.binary() | st.text())
def test_noise_is_refused_in_a_line(data):
    check_read_or_refused_in_a_line(data)


SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(".#123x", max_size=5)


@settings(seeded, max_examples=200)
@given(
    st.sampled_from([*SAMPLE.to_json(), "entries"]),
    SCALARS | st.lists(SCALARS | st.lists(SCALARS) | st.just({}), min_size=5, max_size=5),
)
def test_json_of_any_shape_is_read_or_refused_in_a_line(key, value):
    check_read_or_refused_in_a_line(json.dumps(SAMPLE.to_json() | {key: value}))


def test_too_many_seeded_addresses_are_refused_before_any_is_generated(monkeypatch):
    addresses = [f"https://example.org/?size=4&seed={number}" for number in range(5000)]
    assert len(boards_in("\n".join(addresses[:20]))) == 20
    monkeypatch.setattr("game.puzzles.addresses.deals", None)
    with pytest.raises(BadBoard, match="limit of 20 addresses with a seed"):
        boards_in("\n".join(addresses))


def test_a_title_in_a_code_page_is_refused_rather_than_garbled():
    text = json.dumps(SAMPLE.to_json() | {"title": "Łódź"}, ensure_ascii=False)
    assert read_boards(text.encode())[0].byline.title == "Łódź"
    with pytest.raises(BadBoard, match="save it as UTF-8"):
        read_boards(text.encode("cp1250"))
