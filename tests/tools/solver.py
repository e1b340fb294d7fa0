"""A simulated solver, who follows the coach's own way through a board at a known pace."""

from functools import cache

from game.engine.dealing import BoardKind
from game.engine.effort import SquareChange, par
from game.engine.hints import hints_to_the_end
from game.engine.marks import UNSHADED, Mark
from game.jobs.tasks import make_board
from game.play.moves import Edit
from game.play.opponents import Trace
from game.play.results import Result, Table
from game.storage.records import new_id
from tests.tools.desk import made

MEDIUM = BoardKind("doppelblock", 6, "medium")


@cache
def thoughts(deal):
    """Each step's technique and the marks that it writes. The coach's order is not the ladder's."""
    hints = (
        hint for _known, hint in hints_to_the_end(deal.board, deal.solution, deal.board.givens)
    )
    return [
        (step.technique, [mark for mark in step.places if mark.value != UNSHADED])
        for hint in hints
        for whole in hint.steps
        for step in whole.parts or [whole]
    ]


def entries(deal, rng, weak=None, pace=1.0, slower=3):
    """Each mark, and the seconds before it. One thought in fifty is a lapse."""
    waited = 0
    for technique, marks in thoughts(deal):
        thinking = 2.5 * rng.lognormvariate(0, 0.5) * (slower if technique == weak else 1)
        waited += thinking + (60 if rng.random() < 0.02 else 0)
        for mark in marks:
            yield Mark(*mark), pace * (waited + rng.lognormvariate(0, 0.3))
            waited = 0


def changes_of(deal, rng, **habits):
    written = list(deal.board.givens)
    changes = []
    millis = 0
    for mark, seconds in entries(deal, rng, **habits):
        millis += round(1000 * seconds)
        written[mark.cell] |= 1 << mark.value
        changes.append(SquareChange(millis, mark.cell, written[mark.cell]))
    return changes


def play(desk, mode, rng, **habits):
    """On the referee."""
    live = desk.start(mode)
    for mark, seconds in entries(live.round.deal, rng, **habits):
        if not live.over:  # a practice board fills itself
            desk.wait(seconds)
            desk.act(live, Edit("write", (mark,)))
    assert live.over
    return live


def board(number, kind=MEDIUM):
    return made(make_board, kind, f"career {number}")


def result_of(deal, rng, player, finished, **habits):
    """As the referee would have stored it."""
    changes = changes_of(deal, rng, **habits)
    return Result(
        id=new_id(),
        table=Table(deal.board.puzzle, deal.board.shape.size, deal.level),
        millis=changes[-1].millis,
        finished=finished,
        link=deal.board.link(),
        player=player,
        trace=Trace.of(changes),
        par=par(deal),
    )
