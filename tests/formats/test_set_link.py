"""A set's link, written and read."""

import json
import random
import zlib
from base64 import urlsafe_b64encode
from urllib.parse import quote

import pytest

from game.engine.board import Byline
from game.engine.errors import BadBoard
from game.puzzles import set_link
from game.puzzles.addresses import web_link
from game.puzzles.reading import read_boards
from tests.formats.test_foreign import refusal
from tests.ui.boards import CIRCLES, KNOWN, deal_of

PLAIN = "https://puzz.link/p?doppelblock/5/5/5231500042"
DEALS = [
    deal_of(KNOWN)._replace(byline=Byline("Monday, <b>&amp;", "Zoë")),
    deal_of(CIRCLES)._replace(byline=Byline("", "日本")),
    deal_of(PLAIN),
]
LINK = set_link.write("Class 7b", DEALS)


def packed(text):
    return "doppelblock-set:1/" + urlsafe_b64encode(zlib.compress(text.encode())).decode()


def test_a_link_of_this_version_always_gives_the_same_set():
    (read,) = read_boards(
        "doppelblock-set:1/eNpzzkksLlYwT-JKyS8oSM1JyslPztY3BUEjY0NTAwMDEyNO3_y8lMRKTseURABR-w22AA"
    )
    assert (read.set_title, read.board.link(), read.byline) == (
        "Class 7b",
        PLAIN,
        ("Monday", "Ada"),
    )


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        f"For Friday: <{LINK}>. Have fun!",
        f"[{LINK}]({LINK})",
        f'<a href="{web_link("https://example.org/", LINK)}&amp;mute">{LINK}</a>',
        web_link("https://example.org/game/", LINK) + "&utm_source=x",
        f"https://example.org/?url={quote(quote(LINK, safe=''), safe='')}&x=1",
        json.dumps([LINK]).replace("/", "\\/"),
        json.dumps({"title": "Class 7b", "count": 3, "link": LINK}),
    ],
    ids=["bare", "prose", "markdown", "page", "web app", "mail filter", "list", "generate --json"],
)
def test_a_set_is_read_however_its_link_is_passed_on(text):
    read = read_boards(text)
    assert [(one.board, one.byline) for one in read] == [(one.board, one.byline) for one in DEALS]
    assert {one.set_title for one in read} == {"Class 7b"}


def test_a_set_may_stand_among_other_boards():
    read = read_boards(f"{PLAIN}\n{LINK}\n{CIRCLES}")
    assert [one.set_title for one in read] == [None, *["Class 7b"] * 3, None]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("", ""),
        (f"{{x}} <i>%s\t日本\n{PLAIN[:20]}", f"{{x}} <i>%s 日本 {PLAIN[:20]}"),
        ("\x1b[2J\u202e\ud800ok", "[2Jok"),
        ("x" * 99, "x" * 60),
    ],
)
def test_a_title_is_one_line_of_text(typed, read):
    link = set_link.write(typed, DEALS)
    assert [one.set_title for one in read_boards(link)] == [read] * 3
    assert link[-1].isalnum() and quote(link, safe=":/") == link


def test_a_link_that_is_cut_or_changed_anywhere_never_gives_another_set():
    whole = read_boards(LINK)
    rng = random.Random(1)
    for at in range(len("doppelblock-set:1/"), len(LINK) - 3):
        assert "cut short or garbled" in refusal(LINK[:at])
        changed = LINK[:at] + rng.choice("Aa0_") + LINK[at + 1 :]
        try:
            assert read_boards(changed) == whole
        except BadBoard as error:
            assert "cut short or garbled" in str(error)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (LINK.replace(":1/", ":2/"), "needs a newer game"),
        (packed("Only a title"), "has no boards"),
        (packed(f"\n{PLAIN}" * 51), "at most 50 boards"),
        (packed(f"\n{PLAIN}\n{PLAIN[:-3]}"), "board 2 of the set: the link is cut off"),
        (packed(f"\n{LINK}"), "board 1 of the set: this is not a link to a board"),
        (packed("\nhttps://example.org/?seed=1"), "board 1 of the set: this is not a link"),
        (packed(" " * 10**6), "garbled"),
        ("doppelblock-set:1/" + "A" * 8000, "limit of 7,500 characters"),
        (" ".join([packed(f"\n{PLAIN}" * 50)] * 5000), "limit of 10,000 boards"),
    ],
    ids=range(9),
)
def test_a_set_gone_wrong_is_refused_with_the_cause(link, cause):
    assert cause in refusal(link)


def test_no_link_is_written_that_would_be_refused():
    rng = random.Random(1)
    words = ("".join(chr(rng.randrange(0x4E00, 0x9F00)) for _ in range(40)) for _ in range(100))
    wordy = [DEALS[1]._replace(byline=Byline(next(words), next(words))) for _ in range(50)]
    with pytest.raises(BadBoard, match="limit of 7,500 characters"):
        set_link.write("", wordy)
    with pytest.raises(BadBoard, match="at most 50 boards"):
        set_link.write("", DEALS * 17)
