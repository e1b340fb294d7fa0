# ruff: noqa: E501
import pytest

from tests.bench.table import More, Row, Skipped, Times, exit_status, markdown, percentile

FAST = Row("Launch", 250.4, "empty", 125.2, "ms", Times(2.5))
HEAVY = Row("Memory", 66.0, "empty", 30.0, "MB", More(35))
ABSENT = Skipped("boards", "no Towers")


@pytest.mark.parametrize(
    ("figure", "target", "ok"),
    [
        (24, Times(3), True),
        (24.01, Times(3), False),
        (2, Times(0.25), True),
        (2.01, Times(0.25), False),
        (13, More(5), True),
        (13.01, More(5), False),
        (1, More(5), True),
    ],
)
def test_a_target_holds_up_to_its_limit(figure, target, ok):
    assert Row("", figure, "", 8, "ms", target).ok is ok


def test_only_a_run_with_every_target_met_succeeds():
    runs = [[FAST], [FAST, HEAVY], [ABSENT, FAST]]
    assert [exit_status(rows) for rows in runs] == [0, 1, 1]


def test_the_table_is_aligned_markdown():
    assert markdown([FAST, HEAVY, ABSENT]).splitlines() == [
        "| Figure | Game    | Baseline | Baseline is | Ratio            | Target   | Verdict      |",
        "| ------ | ------- | -------- | ----------- | ---------------- | -------- | ------------ |",
        "| Launch | 250 ms  | 125 ms   | empty       | 2.00×            | ≤ 2.5×   | ok           |",
        "| Memory | 66.0 MB | 30.0 MB  | empty       | 2.20× (+36.0 MB) | ≤ +35 MB | MISSED       |",
        "| boards |         |          | no Towers   |                  |          | NOT MEASURED |",
    ]


def test_a_percentile_is_a_sample_by_nearest_rank():
    assert percentile(range(200, 0, -1), 99) == 198
    assert percentile([3, 9, 1], 99) == 9
