"""A figure, its baseline and its target, and the Markdown table that they make."""

import math
from typing import NamedTuple

HEADINGS = ("Figure", "Game", "Baseline", "Baseline is", "Ratio", "Target", "Verdict")


class Unmeasurable(Exception):
    """This machine lacks something that a row needs; the message says what."""


class Times(NamedTuple):
    """At most this many times the baseline."""

    limit: float

    def met(self, figure, baseline):
        return figure <= self.limit * baseline

    def comparison(self, figure, baseline, unit):
        return f"{figure / baseline:.2f}×"

    def wording(self, unit):
        return f"≤ {self.limit:g}×"


class AtLeast(Times):
    """At least this many times the baseline."""

    def met(self, figure, baseline):
        return figure >= self.limit * baseline

    def wording(self, unit):
        return f"≥ {self.limit:g}×"


class Stated:
    """It has no target. Its row fails by itself if anything is lost."""

    comparison = Times.comparison

    def met(self, figure, baseline):
        return True

    def wording(self, unit):
        return "none lost or doubled"


class More(NamedTuple):
    """At most this much above the baseline."""

    limit: float

    def met(self, figure, baseline):
        return figure <= baseline + self.limit

    def comparison(self, figure, baseline, unit):
        return f"{figure / baseline:.2f}× ({figure - baseline:+.1f} {unit})"

    def wording(self, unit):
        return f"≤ +{self.limit:g} {unit}"


class Row(NamedTuple):
    name: str
    figure: float
    baseline_name: str
    baseline: float
    unit: str
    target: Times | More | Stated

    @property
    def ok(self):
        return self.target.met(self.figure, self.baseline)

    def cells(self):
        return (
            self.name,
            amount(self.figure, self.unit),
            amount(self.baseline, self.unit),
            self.baseline_name,
            self.target.comparison(self.figure, self.baseline, self.unit),
            self.target.wording(self.unit),
            "ok" if self.ok else "MISSED",
        )


class Skipped(NamedTuple):
    name: str
    reason: str

    ok = False

    def cells(self):
        return (self.name, "", "", self.reason, "", "", "NOT MEASURED")


def amount(number, unit):
    decimals = 0 if number >= 100 else 1 if number >= 10 else 2
    return f"{number:,.{decimals}f} {unit}"


def percentile(samples, percent):
    """The smallest sample that `percent` of them do not exceed."""
    return sorted(samples)[math.ceil(len(samples) * percent / 100) - 1]


def markdown(rows):
    lines = [HEADINGS, *(row.cells() for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def exit_status(rows):
    return 0 if all(row.ok for row in rows) else 1
