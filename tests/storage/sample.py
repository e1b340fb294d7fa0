"""Writes the data folder kept for a format version: `python -m tests.storage.sample FOLDER`.

Run it once for each new version. Folders of released versions are never written again.
"""

import json
import sys
from pathlib import Path

from game.storage.records import Score, Table
from tests.storage.making import NOON, finish, opened, result

DAILY = Table("four-by-four", 9, "medium", "2026-03-14")
SCORES = [
    Score("Zoë", result(61_500), "a1"),
    Score("名前", result(61_500, days=-1), "a2"),
    Score("Bridged", result(70_000, bridged=True), "a3"),
    Score("Hinted", result(30_000, hints=2), "a4"),
    Score("Again", result(40_000, repeat=True), "a5"),
]
DAILY_SCORE = Score("Daily", result(900_000, DAILY), "b1")
DELETED = Score("Deleted", result(1000), "c1")
UNNAMED = result(55_000)
SETTINGS = {"volume": 40, "left_handed": True, "name": "Zoë"}
# As the game wrote them: a round with a note, a number and an undone move, and a spare board.
_RECORDS = json.loads((Path(__file__).parent / "data" / "v1-records.json").read_text())
ROUND, STOCK = _RECORDS["round"], _RECORDS["stock"]


def write(folder):
    with opened(folder) as store:
        for entry in [*SCORES, DAILY_SCORE, DELETED]:
            store.count_start(entry.result.table.puzzle, NOON.date())
            finish(store, entry)
        store.delete_score(DELETED.id).result()
        store.record_result(UNNAMED, personal=True)
        for key, value in SETTINGS.items():
            store.set_setting(key, value)
        store.mark_shown(UNNAMED.link)
        store.save_round(ROUND)
        store.save_stock(STOCK)
    (folder / "doppelblock.lock").unlink()


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True)
    write(folder)
