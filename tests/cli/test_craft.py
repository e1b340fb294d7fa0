"""The options for master boards, missing clues, techniques and the collection."""

import json

import pytest

from game.text.languages import languages


def solved(cli, boards, *options):
    return cli("solve", "-", "--json", *options, stdin="\n".join(map(json.dumps, boards))).objects


def test_a_master_board_is_graded_as_one_and_needs_a_supposition(cli):
    boards = cli("generate", "--level", "master", "--seed", "a", "--json").objects
    (answer,) = solved(cli, boards, "--explain")
    assert (answer["level"], answer["par"]) == ("master", boards[0]["par"])
    step = next(one for one in answer["steps"] if one["technique"] == "supposition")
    assert step["cases"] == 1 and 2 <= len(step["because"]) <= 5


def test_missing_clues_are_null(cli):
    boards = cli("generate", "--missing-clues", "--level", "hard", "--count", 3, "--json").objects
    assert all((board["rows"] + board["cols"]).count(None) >= 2 for board in boards)
    assert [answer["level"] for answer in solved(cli, boards)] == ["hard"] * 3


@pytest.mark.parametrize(
    ("technique", "puzzle", "level"),
    [("trial-pair", "doppelblock", "medium"), ("low-high", "four-by-four", "hard")],
)
def test_a_technique_brings_its_puzzle_and_its_level(cli, technique, puzzle, level):
    boards = cli("generate", "--technique", technique, "--seed", "a", "--json").objects
    assert (boards[0]["puzzle"], boards[0]["level"]) == (puzzle, level)
    assert technique in [step["technique"] for step in solved(cli, boards, "--explain")[0]["steps"]]


def test_the_collection_is_listed_in_order_with_titles_and_can_be_narrowed(cli):
    boards = cli("generate", "--collection", "--json").objects
    assert len({board["title"] for board in boards}) == len(boards) >= 60
    masters = cli("generate", "--collection", "--level", "master", "--json").objects
    assert masters == [board for board in boards if board["level"] == "master"]
    assert cli("generate", "--collection", "--count", 1).out.startswith(boards[0]["title"])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--level master --size 5", "--level: size 5 comes only as"),
        ("--level master --puzzle four-by-four", "--level: Four By Four is dealt only as"),
        ("--missing-clues --puzzle four-by-four", "--missing-clues: Four By Four has no"),
        ("--missing-clues --mode rush", "cannot be combined with --missing-clues"),
        ("--technique nothing", "--technique: 'nothing' is not one of counting"),
        ("--technique low-high --puzzle doppelblock", "--technique: 'low-high' is not one of"),
        ("--technique fillings --level easy", "--level: boards that need fillings are expert"),
        ("--technique supposition --size 5", "--size: 5×5 is too small"),
        ("--collection --seed a", "cannot be combined with --seed"),
        ("--collection --size 8", "--collection: it has no such boards"),
    ],
)
def test_options_that_do_not_go_together_are_named(cli, words, cause):
    assert cause in cli("generate", *words.split()).complaint()


@pytest.mark.parametrize("language", languages())
def test_a_steps_text_is_short_and_its_causes_are_apart(cli, language):
    boards = cli("generate", "--puzzle", "four-by-four", "--level", "easy", "--seed", "a", "--json")
    (answer,) = solved(cli, boards.objects, "--explain", "--language", language)
    assert all(len(step["text"]) <= 160 and 1 <= step["cases"] <= 8 for step in answer["steps"])
    assert list(answer["steps"][0])[-2:] == ["cases", "because"]
    assert any(step["because"] for step in answer["steps"])
