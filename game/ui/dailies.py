"""Which board each day has on this device. Once dealt, it stays, whatever a later version makes."""

from contextlib import suppress
from datetime import date

from game import __version__
from game.engine.board import LEVELS, Deal
from game.play.daily import daily_request
from game.puzzles.records import MALFORMED, deal_from
from game.storage.records import DEVICE, Table
from game.storage.store import Store
from game.ui.player import Visitor


def dealt(store: Store, puzzle: str, day: date) -> tuple[Table, str | None]:
    """Its table, and its link if it has been dealt here."""
    match store.setting(f"daily {puzzle} {day}", list[object](), DEVICE):
        case [int(size), str(level), str(link)] if level in LEVELS:
            return Table(puzzle, size, level, day.isoformat()), link
    if result := store.daily_result(puzzle, day.isoformat()):
        return result.table, result.link
    return Table(*daily_request(puzzle, day).kind, day.isoformat()), None


def daily_table(store: Store, puzzle: str, day: date) -> Table:
    return dealt(store, puzzle, day)[0]


def pin(store: Store, deal: Deal, day: str) -> None:
    board = deal.board
    if not store.setting(name := f"daily {board.puzzle} {day}", list[object](), DEVICE):
        store.set_setting(name, [board.shape.size, deal.level, board.link()], DEVICE)


def pin_older(store: Store, player: Visitor) -> None:
    """The first release pinned nothing: its dailies are in its stock, or being played."""
    if player.round and player.round.daily and not player.round.rival:
        pin(store, player.round.deal, player.round.daily)
    for record in store.kept("stock", list[dict[str, object]]()):
        with suppress(*MALFORMED):
            kind, _, day = str(record["label"]).partition("/daily ")
            if day and not kind.endswith(__version__):
                deal = deal_from(record)
                if player.has_seen(deal.board.link()):
                    pin(store, deal, day)
