"""Builds a data folder with a great many scores, for the benchmark."""

import random
from datetime import datetime, timedelta

from game.storage.database import Database
from game.storage.records import Result, Score


def fill(data_dir, count, table, days=365):
    """The scores are spread over the days up to today, around five minutes, a fifth with hints."""
    rng = random.Random(count)
    now = datetime.now().astimezone().replace(microsecond=0)
    stamps = [now - timedelta(days=back) for back in reversed(range(days))]
    database = Database(data_dir, warn=print)
    for number in range(count):
        millis, hints = round(300_000 * rng.lognormvariate(0, 0.6)), int(rng.random() < 0.2)
        link = f"board/{rng.getrandbits(160):040x}"
        result = Result(table, millis, hints, False, stamps[number * days // count], link)
        database.add(Score(f"{rng.getrandbits(64):016x}", f"Guest {number % 9999}", result))
    assert database.save(), database.trouble
