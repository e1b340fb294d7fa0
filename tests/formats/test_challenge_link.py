"""A challenge's link: what it holds, where it is found, and its limits."""

import json
import random
import zlib
from base64 import urlsafe_b64encode
from datetime import datetime
from urllib.parse import quote

import pytest

from game.engine.board import Challenge
from game.engine.dealing import BoardKind
from game.engine.errors import BadBoard
from game.play.challenges import ghost_in, link_of
from game.play.opponents import Ghost, completion
from game.puzzles import challenge_link
from game.puzzles.reading import read_boards
from tests.tools.solver import MEDIUM, board, result_of

KINDS = {
    MEDIUM: 170,
    BoardKind("doppelblock", 8, "easy"): 260,
    BoardKind("four-by-four", 9, "medium"): 400,
}


def played(kind=MEDIUM):
    return result_of(board(0, kind), random.Random(1), "me", datetime.now())


def packed(data):
    return f"doppelblock-challenge:1/{urlsafe_b64encode(zlib.compress(data)).decode().rstrip('=')}"


@pytest.mark.parametrize(("kind", "longest"), KINDS.items(), ids=str)
def test_it_is_short_and_its_ghost_keeps_the_pace_of_the_round(kind, longest):
    deal = board(0, kind)
    result = played(kind)
    link = link_of(result, "Zoë Женя")
    (read,) = read_boards(link)
    assert len(link) <= longest
    assert (read.board, *read.challenge[:2]) == (deal.board, "Zoë Женя", result.millis)
    ghost = ghost_in(read.challenge, deal)
    real = Ghost(deal, result.trace.changes)
    slack = result.millis // 255 + 1
    for millis in range(0, result.millis, 997):
        made = [
            completion(deal, one).made
            for one in (
                real.written_at(millis),
                ghost.written_at(millis),
                real.written_at(millis + slack),
            )
        ]
        assert made == sorted(made)
    assert ghost.finish_millis == result.millis
    assert deal.board.review(ghost.written_at(result.millis)).complete


@pytest.mark.parametrize(
    "dress",
    [
        lambda link: f"Ann solved this board in 1:23. Can you beat that?\n{link}",
        lambda link: f"Try this ({link}).",
        lambda link: f"https://example.org/game/?board={quote(link, safe='')}&utm_source=chat",
        lambda link: json.dumps(link).join("[]"),
        lambda link: json.dumps({"link": link}),
    ],
)
def test_it_is_found_as_people_pass_it_on(dress):
    link = link_of(played(), "Ann")
    assert read_boards(dress(link)) == read_boards(link)


@pytest.mark.parametrize(
    "spoilt",
    [
        {"hints": 1},
        {"repeat": True},
        {"took_break": True},
        {"trace": None},
        {"link": ""},
        {"millis": 10**12},
    ],
)
def test_a_round_with_no_fair_ghost_has_no_link(spoilt):
    assert link_of(played()._replace(**spoilt), "Ann") is None


def test_a_link_that_is_cut_anywhere_or_has_any_letter_changed_is_refused():
    link = link_of(played(), "Ann")
    whole = read_boards(link)
    for at in range(len("doppelblock-challenge:1/"), len(link)):
        for text in (link[:at], link[:at] + "AB"[link[at] == "A"] + link[at + 1 :]):
            try:
                assert read_boards(text) == whole  # only padding was touched
            except BadBoard as error:
                assert "cut short or garbled" in str(error)


SHORT = b"doppelblock/5/5/2060300032"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SHORT + b"\nAnn\n0\n\x01", "time must be above nothing"),
        (SHORT + b"\nAnn\n360000000\n\x01", "under 100 hours"),
        (SHORT + b"\nAnn\n-5\n\x01", "garbled"),
        (SHORT + b"\nAnn\n5000\n", "garbled"),
        (SHORT + b"\nAnn\n5000\n" + bytes(26), "garbled"),
        (SHORT + b"\n\xff\n5000\n\x01", "garbled"),
        (b"nurikabe\nAnn\n5000\n\x01", "not a link to a board"),
        (bytes(500_000), "garbled"),
        (random.Random(1).randbytes(800), "limit of 1,000 characters"),
    ],
    ids=range(9),
)
def test_one_that_the_game_did_not_write_is_refused_with_its_cause(data, cause):
    with pytest.raises(BadBoard, match=cause):
        read_boards(packed(data))


def test_its_name_is_one_short_printable_line():
    (read,) = read_boards(packed(SHORT + "\n\x1b[2J\u202eA very long name\n5000\n\x01".encode()))
    assert read.challenge.name == "[2JA very lo"


def test_a_ghost_with_too_few_moments_still_finishes_on_time():
    deal = board(0)
    (read,) = read_boards(challenge_link.write(deal.board, Challenge("", 9000, (0, 7))))
    ghost = ghost_in(read.challenge, deal)
    assert completion(deal, ghost.written_at(8999)).made == 2
    assert ghost.written_at(9000) == deal.solution
