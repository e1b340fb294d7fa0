"""Builds a data folder with a great many scores, for the benchmark."""

import random
from datetime import datetime, timedelta

from game.storage.changes import table_fields
from game.storage.vault import Vault


def fill(data_dir, count, table, days=365):
    """The scores are spread over the days up to today, around five minutes, a fifth with hints."""
    dice = random.Random(count)
    now = datetime.now().astimezone().replace(microsecond=0)
    stamps = [(now - timedelta(days=back)).isoformat() for back in reversed(range(days))]
    fields = table_fields(table)
    vault = Vault(data_dir, warn=print)
    unassisted = []
    for number in range(count):
        millis, hints = round(300_000 * dice.lognormvariate(0, 0.6)), int(dice.random() < 0.2)
        entry = (f"{dice.getrandbits(64):016x}", f"Guest {number % 9999}", millis, hints, 0, 0)
        link = f"board/{dice.getrandbits(160):040x}"
        vault.add(("score", *fields, *entry, stamps[number * days // count], link))
        if not hints:
            unassisted.append(millis)
    if unassisted:
        vault.add(("best", *fields, min(unassisted)))
    assert vault.save(), vault.trouble
