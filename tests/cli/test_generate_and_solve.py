import errno
import io
import json
import re
import signal
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from game.cli import terminal
from game.cli.terminal import ProgressLine
from game.engine import dealing
from game.engine.dealing import deal
from game.puzzles import KEYS, puzzle_named
from tests.cli.conftest import PROGRAM, spawn
from tests.formats.test_evidence import foreign_link
from tests.shared import ROOT, published

OPEN = "doppelblock/4/4/n"
IMPOSSIBLE = "doppelblock/4/4/33333333"


def lines_of(records):
    return "\n".join(map(json.dumps, records))


@pytest.mark.parametrize("key", KEYS)
def test_generated_boards_are_the_seeds_own_and_solve_agrees(cli, key):
    made = cli(*f"generate --puzzle {key} --level easy --seed é --count 2 --json".split()).objects
    puzzle = puzzle_named(key)
    assert made[0]["link"] == deal(puzzle, puzzle.default_size, "easy", "é").board.link()
    assert made[0] != made[1]
    same = ("solution", "level", "link", "effort", "par")
    expected = [{"solutions": 1, "examples": None} | {k: one[k] for k in same} for one in made]
    for text in (lines_of(made), "\n".join(one["link"] for one in made)):
        assert cli("solve", "-", "--json", stdin=text).objects == expected


def test_without_a_seed_boards_differ(cli):
    assert cli("generate", "--json").objects != cli("--json", "generate").objects


def test_output_for_a_person_has_the_picture_and_a_link_that_solve_finds(cli):
    text = cli("generate", "--seed", "shown").out
    work = re.match(r"Doppelblock, 6×6, medium(, effort \d+, par \d:\d\d)\n", text)[1]
    solved = cli("solve", "-", stdin=text).out
    heading, picture = solved.split("\n", 1)
    assert heading == "Doppelblock, 6×6: one solution, medium" + work
    assert picture.strip() in cli("generate", "--seed", "shown", "--solution").out
    assert picture.strip() not in text
    assert "\n  1. " in cli("solve", "-", "--explain", stdin=text).out


def test_progress_shows_only_on_a_terminal_and_is_wiped(cli, monkeypatch):
    monkeypatch.setattr(ProgressLine, "DELAY_SECONDS", 0)
    monkeypatch.setattr(dealing, "_REPORT_SECONDS", -1)
    assert cli("generate", "--seed", "s").err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    *shown, wipe, rest = cli("generate", "--seed", "s").err.split("\r")
    assert shown[1] == "Making board 1 of 1, attempt 1"
    assert (wipe, rest) == (" " * len(shown[-1]), "")


def test_a_verdict_is_no_error_and_only_a_unique_board_has_steps(cli):
    answers = cli("solve", "-", "--json", "--explain", stdin=f"{OPEN}\n{IMPOSSIBLE}").objects
    assert [(a["solutions"], a["solution"], a["level"], a["steps"]) for a in answers] == [
        (2, None, None, []),
        (0, None, None, []),
    ]


def test_an_undecided_board_keeps_its_place(cli, no_time_to_search):
    status, out, err = cli("solve", "-", "--json", stdin="doppelblock/9/9/x\n" * 2)
    answers = [json.loads(line) for line in out.splitlines()]
    assert (status, [answer["solutions"] for answer in answers]) == (1, [None, None])
    assert err == f"doppelblock: board 1 is undecided: {answers[0]['undecided']} (and 1 more)\n"


def test_steps_go_on_from_the_entries_with_mistakes_first(cli):
    (made,) = cli("generate", "--level", "hard", "--seed", "entries", "--json").objects
    right = {
        (row, col): value
        for row, line in enumerate(made["solution"], 1)
        for col, value in enumerate(line, 1)
        if made["givens"][row - 1][col - 1] == "."
    }
    col = made["givens"][5].index(".") + 1
    wrong = "1" if right[6, col] != "1" else "2"
    entries = [made["solution"][0], *["......"] * 4, wrong.rjust(col, ".").ljust(6, ".")]
    (answer,) = cli("solve", json.dumps(made | {"entries": entries}), "--json", "--explain").objects
    first, *steps = answer["steps"]
    assert first["technique"] == "mistake"
    assert first["removes"] == [{"row": 6, "col": col, "value": wrong}]
    placed = [((m["row"], m["col"]), m["value"]) for step in steps for m in step["places"]]
    assert sorted(placed) == [(place, value) for place, value in right.items() if place[0] > 1]
    assert all(step["text"].endswith(".") for step in steps)


def test_published_doppelblocks(cli):
    """As JSON only: the format tests show that their links and files are the same boards."""
    records = published("doppelblock")
    answers = cli("solve", "-", "--json", stdin=lines_of(records)).objects
    assert [
        (a["solutions"], a["solution"], a["level"] not in (None, "master")) for a in answers
    ] == [(1, record["solution"], record["line_solvable"]) for record in records]


def test_published_four_by_fours(cli):
    pytest.importorskip("pysat")
    records = published("four-by-four")
    answers = cli("solve", "-", "--json", stdin=lines_of(records)).objects
    assert [(a["solutions"], a["solution"]) for a in answers] == [
        (record["solutions"], record["solution"]) for record in records
    ]


def test_an_ascii_terminal_gets_stand_ins_and_pygame_stays_unloaded():
    traced = [sys.executable, "-X", "importtime", PROGRAM[1]]
    status, out, imports = spawn("solve", OPEN, program=traced, PYTHONIOENCODING="ascii")
    assert (status, out.splitlines()[0]) == (0, "Doppelblock, 4x4: more than one solution")
    assert "game.engine" in imports and "pygame" not in imports and "pysat" not in imports


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
@pytest.mark.parametrize(
    ("stop", "status"),
    [(lambda run: run.stdout.close(), 0), (lambda run: run.send_signal(signal.SIGINT), 130)],
    ids=["closed pipe", "Ctrl-C"],
)
def test_being_stopped_is_quiet(stop, status):
    command = [*PROGRAM, "generate", "--count", "99999", "--json"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(
            signal.SIGINT, signal.SIG_DFL
        ),  # background jobs ignore it
    ) as run:
        run.stdout.readline()
        stop(run)
        assert (run.stderr.read(), run.wait()) == (b"", status)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_the_machines_fault():
    shell = ["sh", "-c", '"$@" > /dev/full', "sh", *PROGRAM]
    assert "No space left" in spawn("config", program=shell).complaint(status=1)


def test_on_windows_an_invalid_argument_is_a_closed_pipe(cli, monkeypatch):
    def closed(*_, **__):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("game.cli.generate.print", closed, raising=False)
    monkeypatch.setattr(
        "game.cli.terminal.sys", SimpleNamespace(**vars(sys) | {"platform": "win32"})
    )
    assert cli("generate", "--size", 5) == (0, "", "")


def test_on_windows_a_pipe_gets_every_letter(monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    windows = SimpleNamespace(platform="win32", stdout=pipe, stderr=None)
    monkeypatch.setattr(terminal, "sys", windows)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    terminal.prepare()
    print("行 é", end="", file=pipe, flush=True)
    assert pipe.buffer.getvalue().decode() == "行 é"


SEARCHING = """
import sys
from pysat.examples.genhard import PHP
from game.cli import main
from game.engine import search
from game.puzzles.four_by_four import formula

def endless(*_):
    yield from PHP(14).clauses
    print("searching", flush=True)

formula._clauses, search.CONFLICTS_BETWEEN_CLOCK_CHECKS = endless, 10**9
search.DEAD_ENDS_A_TURN = 0
sys.exit(main(["solve", '{"puzzle": "four-by-four", "circles": []}']))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="sends a Unix signal")
def test_ctrl_c_in_a_sat_search_ends_it_quietly():
    pytest.importorskip("pysat")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", SEARCHING], cwd=ROOT, **pipes) as process:
        process.stdout.readline()
        time.sleep(0.3)  # to be well inside the solver
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=30)[1], process.returncode) == (b"", 130)


def test_a_batch_never_repeats_and_is_refused_if_there_are_not_so_many(cli):
    words = ("generate", "--size", 5, "--level", "expert", "--seed", "stress", "--json")
    assert len({one["link"] for one in cli(*words, "--count", 100).objects}) == 100
    assert "there are only" in cli(*words, "--count", 100_000).complaint()
    assert "there are only" in cli("generate", "--size", 4, "--count", 2000).complaint()


def test_the_warm_up_size_is_always_easy(cli):
    assert cli("generate", "--size", 4, "--json").objects[0]["level"] == "easy"
    assert "only as easy" in cli("generate", "--size", 4, "--level", "hard").complaint()


def test_generate_and_solve_agree_on_effort_and_par(cli):
    (made,) = cli("generate", "--seed", "x", "--json").objects
    (solved,) = cli("solve", made["link"], "--json").objects
    empty = "".join(made["givens"]).count(".")
    assert (solved["effort"], solved["examples"]) == (made["effort"], None)
    assert solved["par"] == made["par"] == round(0.6 * made["effort"] + empty)


def test_several_solutions_come_with_two_examples(cli):
    link = "https://puzz.link/p?doppelblock/5/5/2g06h3h5"
    (answer,) = cli("solve", link, "--json").objects
    one, other = answer["examples"]
    assert one != other and (answer["effort"], answer["par"]) == (None, None)
    assert "Two of them differ at row" in cli("solve", link).out
    assert "two differ at row" in cli("--board", link).complaint()


def test_solve_passes_on_a_boards_own_title_and_rules(cli):
    source = foreign_link("Knights", "No knight's moves.")
    (answer,) = cli("solve", source, "--json").objects
    assert list(answer.items())[-2:] == [("title", "Knights"), ("rules", "No knight's moves.")]
    heading = "Knights\nSolved by the usual rules. Its own say: No knight's moves.\n"
    assert cli("solve", source).out.startswith(heading)
