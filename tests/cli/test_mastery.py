"""Ratings, paces, challenges and the three dailies, on the command line."""

import csv
import io
import random

import pytest

from game.play.modes.classic import Classic
from game.play.moves import HintTaken
from tests.tools import solver
from tests.tools.desk import Desk


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path / "data")


def test_players_gives_the_rating_and_the_pace_at_each_technique(cli, desk):
    rng = random.Random(1)
    for number in range(6):
        solver.play(desk, Classic(solver.MEDIUM, f"career {number}"), rng, weak="between-sum")
    assert desk.store.save().result()
    (player,) = cli("players", "--json", "--data-dir", desk.folder).objects
    assert list(player)[-3:] == ["bests", "ratings", "techniques"]
    assert list(player["ratings"]) == ["doppelblock"]
    assert player["ratings"]["doppelblock"]["rounds"] == 6
    slowest = max(player["techniques"], key=lambda one: one["pace"])
    assert list(slowest) == ["puzzle", "technique", "steps", "pace", "weakest"]
    assert [one["technique"] for one in player["techniques"] if one["weakest"]] == ["between-sum"]
    assert slowest["weakest"] and slowest["steps"] > 20
    assert "Work on between-sum" in cli("players", "--data-dir", desk.folder).out


def test_an_entrys_challenge_is_a_board_for_solve_with_its_name_and_time(cli, desk):
    desk.play(41.5, name="=Zoë")
    live = desk.start()
    desk.act(live, HintTaken())
    desk.solve(live, 10)
    assert desk.store.save().result()
    clean, hinted = cli("scores", "--json", "--data-dir", desk.folder).objects
    assert hinted["challenge"] is None and list(clean)[-1] == "challenge"
    (answer,) = cli("solve", clean["challenge"], "--json").objects
    assert (answer["link"], answer["challenge"]) == (
        clean["link"],
        {"name": "=Zoë", "seconds": 41.5},
    )
    assert "=Zoë solved this board in 0:41" in cli("solve", clean["challenge"]).out
    assert "challenge" not in cli("solve", clean["link"], "--json").objects[0]
    rows = csv.reader(io.StringIO(cli("scores", "--csv", "--data-dir", desk.folder).out))
    assert [row[-1] for row in rows] == ["challenge", clean["challenge"], ""]
    assert "cut short" in cli("solve", clean["challenge"][:-9]).complaint()


def test_a_level_chooses_among_a_dates_three_dailies(cli):
    def daily(*options):
        return cli("generate", "--daily", "2026-03-18", "--json", *options).objects[0]

    three = [daily("--level", level) for level in ("easy", "medium", "hard")]
    assert [one["level"] for one in three] == ["easy", "medium", "hard"]
    assert daily() == three[1] and daily("--level", "hard") == three[2]
    refusal = cli("generate", "--daily", "2026-03-18", "--level", "master").complaint()
    assert "easy, medium and hard, not master" in refusal
