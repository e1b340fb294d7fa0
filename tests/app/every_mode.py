"""How each mode is begun and played on the referee. As a program, it plays them all."""

import json
import sys
from pathlib import Path

from game.engine.dealing import BoardKind
from game.jobs.tasks import make_board
from game.play.modes.classic import Classic
from game.play.modes.custom import Custom
from game.play.modes.daily import Daily
from game.play.modes.drill import Answer, Drill
from game.play.modes.duel import Duel, Ready, Side
from game.play.modes.practice import Practice
from game.play.modes.race import Race
from game.play.modes.relaxed import Relaxed
from game.play.modes.room import InRoom, Leg, RoomBoard
from game.play.modes.rush import Rush
from game.play.moves import Edit
from game.play.results import Result
from game.puzzles import puzzle_named
from game.puzzles.stored_deal import StoredDeal
from game.storage import rows
from tests.tools.desk import SMALL, Desk, missing

TECHNIQUE = next(one.technique for one in puzzle_named(SMALL.puzzle).guide().techniques)


def room_board():
    deal = make_board(SMALL, "seed")
    return RoomBoard(SMALL.puzzle, deal.board.link(), deal.level, deal.effort)


MODES = {
    "classic": lambda desk: Classic(SMALL),
    "classic, other puzzle": lambda desk: Classic(BoardKind("four-by-four", 9, "easy"), "seed"),
    "custom": lambda desk: Custom(StoredDeal.of(make_board(SMALL, "seed"))),
    "daily": lambda desk: Daily(SMALL.puzzle, desk.now.today),
    "drill": lambda desk: Drill(SMALL.puzzle, TECHNIQUE),
    "duel": lambda desk: Duel(SMALL, "seed"),
    "duel with the computer": lambda desk: Duel(SMALL, "seed", (Side(), Side(strength=0))),
    "practice": lambda desk: Practice.of(SMALL.puzzle, "outside-sum"),
    "race": lambda desk: Race.against(desk.play(name="Ghost"), desk.now),
    "relaxed": lambda desk: Relaxed(SMALL),
    "room": lambda desk: InRoom(Leg("", "K7M4QX", 0, 0, 0), room_board()),
    "rush": lambda desk: Rush(SMALL.puzzle, "seed"),
}


def step(desk, live):
    """The next right thing to do, a moment later."""
    desk.wait(0.5)
    mode = live.match.mode
    if isinstance(mode, Drill) and live.posed:
        desk.act(live, Answer(live.posed.right[0]))
    elif isinstance(mode, Drill) or (isinstance(mode, Duel) and not live.open_bout):
        desk.put_up_next(live)
    elif isinstance(mode, Duel) and not live.round.started:
        for seat in (0, 1):
            desk.act(live, Ready(), seat)
    elif live.round.finished:  # the first board of a Rush
        desk.put_up_next(live)
        desk.wait(600)
        desk.referee.tick(live, desk.now)
    else:
        desk.act(live, Edit("write", (missing(live.round)[0],)))


def play_out(desk, live):
    for _ in range(200):
        if live.over:
            return
        step(desk, live)
    raise AssertionError("the match does not end")


def stored_result(desk, live):
    return desk.store.ask(rows.find, Result, live.match.id).result()


if __name__ == "__main__":
    saved = {}
    for name, begin in MODES.items():
        desk = Desk(Path(sys.argv[1], name))
        live = desk.start(begin(desk))
        play_out(desk, live)
        desk.relaunch()
        saved[name] = stored_result(desk, live).table.mode
    print(json.dumps({"saved": saved, "modules": list(sys.modules)}))
