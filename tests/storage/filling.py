"""Builds a data folder with a great many scores, for the benchmark."""

import random
from contextlib import closing
from datetime import datetime, timedelta

from game.play.modes.daily import daily_request
from game.play.results import Result, Table
from game.puzzles import KEYS
from game.storage.store import Store

NAMES = 9999


def in_one_table(count, table, days=365):
    """Each score's table and how many days ago it was made."""
    return ((table, days - 1 - number * days // count) for number in range(count))


def as_dailies(count, a_day=50):
    """As a busy venue makes them: each day of each puzzle is a table."""
    today = datetime.now().date()
    for number in range(count):
        ago = (count - 1 - number) // a_day
        day = today - timedelta(ago)
        yield Table.of(daily_request(KEYS[number % len(KEYS)], day).kind, day), ago


def scores(places):
    """Around five minutes, a fifth with hints."""
    rng = random.Random(0)
    now = datetime.now().astimezone().replace(microsecond=0)
    for number, (table, ago) in enumerate(places):
        yield Result(
            id=f"{rng.getrandbits(64):016x}",
            table=table,
            millis=round(300_000 * rng.lognormvariate(0, 0.6)),
            finished=now - timedelta(ago),
            link=f"board/{rng.getrandbits(160):040x}",
            name=f"Guest {number % NAMES}",
            hints=int(rng.random() < 0.2),
        )


def fill(data_dir, places):
    with closing(Store(data_dir)) as store:
        store.write(*scores(places))
        assert store.save().result(), store.trouble
