"""Writes the data folder kept for a format version: `python -m tests.storage.sample FOLDER`.

Run it once for each new version. Folders of released versions are never written again.
"""

import json
import sys
from pathlib import Path

from game.storage.records import DEVICE, OWNER, Score, Table
from tests.storage.making import NOON, finish, opened, result

DAILY = Table("four-by-four", 9, "medium", "2026-03-14")
SCORES = [
    Score("a1", "Zoë", result(61_500)),
    Score("a2", "名前", result(61_500, days=-1)),
    Score("a3", "Bridged", result(70_000, bridged=True)),
    Score("a4", "Hinted", result(30_000, hints=2)),
    Score("a5", "Again", result(40_000, repeat=True)),
]
DAILY_SCORE = Score("b1", "Daily", result(900_000, DAILY))
DELETED = Score("c1", "Deleted", result(1000))
UNNAMED = result(55_000)
SETTINGS = {"volume": 40, "left_handed": True, "name": "Zoë"}
# As the game wrote them: a round with a note, a number and an undone move, and a spare board.
_RECORDS = json.loads((Path(__file__).parent / "data" / "v1-records.json").read_text())
ROUND, STOCK = _RECORDS["round"], _RECORDS["stock"]
RECORD = {key: value for key, value in ROUND.items() if key != "moves"}


def whose(setting):
    return DEVICE if setting == "volume" else OWNER


def write(folder):
    with opened(folder) as store:
        for entry in [*SCORES, DAILY_SCORE, DELETED]:
            store.count_start(entry.result.table.puzzle, NOON.date())
            finish(store, entry)
        store.delete_score(DELETED.id).result()
        store.record_result(UNNAMED, personal=True)
        for key, value in SETTINGS.items():
            store.set_setting(key, value, whose(key))
        store.mark_shown(UNNAMED.link)
        store.save_round(RECORD, ROUND["moves"])
        store.keep("stock", STOCK)
    (folder / "doppelblock.lock").unlink()


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True)
    write(folder)
