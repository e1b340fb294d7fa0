"""Writes the data folder kept for a format version: `python -m tests.storage.sample FOLDER`.

Run it once for each new version. Folders of released versions are never written again.
"""

import json
import sys
from datetime import date
from pathlib import Path

from game.engine.dealing import BoardKind, digest
from game.engine.marks import Mark
from game.play.clock import MatchClock
from game.play.match import Match
from game.play.modes.custom import Custom
from game.play.moves import Begin, Dealt, Edit, HintTaken, TimedMove
from game.play.results import Table
from game.storage import records
from game.storage.migrations.matches import deal_in
from tests.storage.making import DATA, ME, NOON, NOW, opened, result, score

DAILY = Table("four-by-four", 9, "medium", date(2026, 3, 14))
SCORES = [
    score("Zoë", 61_500, id="a1"),
    score("名前", 61_500, id="a2", days=-1),
    score("Bridged", 70_000, id="a3", bridged=True),
    score("Hinted", 30_000, id="a4", hints=2),
    score("Again", 40_000, id="a5", repeat=True),
]
DAILY_SCORE = score("Daily", 900_000, id="b1", table=DAILY)
DELETED = score("Deleted", 1000, id="c1")
UNNAMED = result(55_000)
BOARD = deal_in(json.loads((DATA / "v1-records.json").read_text())["round"])
MOVES = (
    TimedMove(0, Dealt(BOARD)),
    TimedMove(0, Begin()),
    TimedMove(0, HintTaken()),
    TimedMove(33, Edit("note", (Mark(0, 2),))),
    TimedMove(50, Edit("note", (Mark(0, 3),))),
    TimedMove(100, Edit("write", (Mark(1, 0),))),
    TimedMove(133, Edit("write", (Mark(2, 4),))),
    TimedMove(150, Edit("undo")),
)


def write(folder):
    with opened(folder) as store:
        store.write(
            records.Device("device"),
            records.Player(ME, "Zoë"),
            records.SamePlayer(ME, "zoe"),
            *SCORES,
            DAILY_SCORE,
            DELETED,
            records.Deletion("entry", DELETED.id),
            UNNAMED,
            records.Preference(records.DEVICE, "player", ME),
            records.Preference(ME, "left_handed", True),
            records.BoardSeen(ME, digest(UNNAMED.link)),
            Match("match", Custom(BOARD), ME, MatchClock(30.167, NOW), moves=MOVES),
            records.Usage("device", "launch", NOON.date(), 12, "doppelblock", "classic", 6, 7),
            records.Star(ME, "doppelblock", "first", "solved"),
            records.LessonTaken(ME, "doppelblock"),
            records.Draft("draft", ME, "doppelblock", BOARD.link, title="A title"),
            records.KeptSet(ME, "set", "A set", (BOARD,)),
            records.DailyBoard(DAILY.daily, BoardKind(DAILY.puzzle, 9, "medium"), "board/900000"),
            records.NameVerdict("rude", hidden=True),
        )
    (folder / "doppelblock.lock").unlink()


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True)
    write(folder)
