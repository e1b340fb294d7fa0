"""A room's players and boards as a grid: who has solved what, and who is stuck on what."""

from collections import Counter
from typing import Any, Literal, NamedTuple

from game.engine.marks import Marks
from game.host.clock import MINUTE
from game.host.keeping.positions import Heard
from game.host.rooms.positions import AWAY_AFTER, STUCK_AFTER, NextStep, Whereabouts, next_step
from game.host.rooms.room import Room
from game.host.rooms.standings import Standing, standings
from game.text.messages import Wording


class Cell(NamedTuple):
    state: Literal["waiting", "working", "stuck", "away", "solved"] = "waiting"
    millis: int = 0  # the time taken; or while it is unsolved, since the last entry
    hints: int = 0

    @property
    def minutes(self) -> int:
        return self.millis // MINUTE


class PlayerRow(NamedTuple):
    standing: Standing
    cells: list[Cell]
    board: int | None = None  # that they are at
    written: Marks = ()
    step: NextStep | None = None

    @property
    def state(self) -> str:
        if all(cell.state == "solved" for cell in self.cells):
            return "finished"
        return "waiting" if self.board is None else self.cells[self.board].state


def rows_of(room: Room, heard: Heard, now: int) -> list[PlayerRow]:
    """In a set that does not rank, whoever has come least far is first."""
    rows = [_row(room, one, heard.players.get(one.seat.player), now) for one in standings(room)]
    if room.plan.ranked:
        return rows
    return sorted(rows, key=lambda row: (row.state != "stuck", row.standing.solved))


def _row(room: Room, standing: Standing, at: Whereabouts | None, now: int) -> PlayerRow:
    finishes = map(standing.seat.finishes.get, range(room.legs))
    cells = [Cell("solved", one.millis, one.hints) if one else Cell() for one in finishes]
    board = min(at.advance.board, room.legs - 1) if at else 0
    if at is None or cells[board].state == "solved":
        return PlayerRow(standing, cells)
    cell = Cell("working", max(0, now - at.moved_at), at.hints)
    if now - at.heard_at > AWAY_AFTER or standing.seat.left:
        cell = cell._replace(state="away")
    elif cell.millis >= STUCK_AFTER:
        cell = cell._replace(state="stuck")
    cells[board] = cell
    step = next_step(room.boards[board].deal, at.written) if at.written else None
    return PlayerRow(standing, cells, board, at.written, step)


def where_they_wait(rows: list[PlayerRow]) -> list[tuple[Wording, int]]:
    waiting = (row.step.technique for row in rows if row.step and row.state != "away")
    return Counter(waiting).most_common()


def csv_columns(room: Room) -> list[str]:
    boards = range(1, room.legs + 1)
    return [
        *("name", "rank", "solved", "seconds", "hints", "wins", "points"),
        *("state", "board", "technique"),
        *(f"{figure} {board}" for board in boards for figure in ("seconds", "hints")),
    ]


def csv_row(row: PlayerRow) -> dict[str, Any]:
    standing = row.standing
    figures = {
        "name": standing.seat.name,
        "rank": standing.rank,
        "solved": standing.solved,
        "seconds": standing.millis / 1000,
        "hints": sum(cell.hints for cell in row.cells),
        "wins": standing.wins,
        "points": standing.points,
        "state": row.state,
        "board": None if row.board is None else row.board + 1,
        "technique": row.step and str(row.step.technique),
    }
    for board, cell in enumerate(row.cells, 1):
        figures[f"seconds {board}"] = cell.millis / 1000 if cell.state == "solved" else None
        figures[f"hints {board}"] = None if cell.state == "waiting" else cell.hints
    return figures
