"""The one table of how records merge: for each kind, its key, its owner and its rule.

Every rule but `ours_stays` gives the same answer in any order, and however often it is applied.
"""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias, TypeVar

from game.play.match import Match
from game.play.results import Result
from game.storage import records
from game.storage.records import MatchHead, Record, Usage, head_of

R = TypeVar("R")
Key: TypeAlias = tuple[Hashable, ...]


class Reach(Enum):
    DEVICE = auto()  # it is in no export
    PLAYERS = auto()  # an import of scores only leaves it out
    EVERYWHERE = auto()


def ours_stays(ours: R, theirs: R) -> R:
    """Against an import. What this device writes itself replaces what it had."""
    return ours


def both_stay(ours: R, theirs: R) -> R:
    """For a record that is all key, so that two with the same key are the same."""
    return ours


def later_edit(ours: Any, theirs: Any) -> Any:
    return max(ours, theirs, key=lambda record: (record.edited, repr(record)))


def larger_counts(ours: Usage, theirs: Usage) -> Usage:
    return ours._replace(
        started=max(ours.started, theirs.started),
        finished=max(ours.finished, theirs.finished),
    )


def more_moves(ours: MatchHead, theirs: MatchHead) -> MatchHead:
    def progress(head: MatchHead) -> tuple[int, float]:
        return head.length, head.match.clock.read_at.wall if head.match.clock else 0

    if progress(ours) == progress(theirs):
        return max(ours, theirs, key=repr)
    return max(ours, theirs, key=progress)


def _longer_match(ours: Match, theirs: Match) -> Match:
    head = head_of(ours)
    return ours if more_moves(head, head_of(theirs)) is head else theirs


def later_naming(ours: Result, theirs: Result) -> Result:
    """Of two without a name, the first to finish; and any that was solved over one given up.

    A copy that lacks its player takes none away.
    """

    def claim(result: Result) -> tuple[object, ...]:
        whole = (bool(result.name), bool(result.trace))
        first = (-result.finished.timestamp(), -result.millis)
        return not result.gave_up, result.named_at, first, whole, result.name

    players = [result.player for result in (ours, theirs) if result.player]
    return max(ours, theirs, key=claim)._replace(player=min(players, default=None))


class Kind(NamedTuple):
    name: str  # as it is stored
    key: Callable[[Any], Key]
    merge: Callable[[Any, Any], Any]
    reach: Reach
    owner: Callable[[Any], str | None] = lambda record: None  # it goes when that player does
    copied: bool = True  # the second copy holds it too
    resident: bool = True  # there are few, and a running game has them in memory


def _its_player(record: Any) -> str | None:
    player: str | None = record.player
    return player or None


KINDS: dict[type, Kind] = {
    Result: Kind(
        "result",
        key=lambda result: (result.id,),
        merge=later_naming,
        reach=Reach.EVERYWHERE,
        owner=_its_player,
        resident=False,
    ),
    Match: Kind(
        "whole match",
        key=lambda match: (match.id,),
        merge=_longer_match,
        reach=Reach.PLAYERS,
        owner=_its_player,
        copied=False,
    ),
    MatchHead: Kind(
        "match",
        key=lambda head: (head.match.id,),
        merge=more_moves,
        reach=Reach.PLAYERS,
        owner=lambda head: _its_player(head.match),
        copied=False,
        resident=False,
    ),
    records.MatchMove: Kind(
        "move",
        key=lambda move: (move.match, f"{move.number:09}"),
        merge=ours_stays,
        reach=Reach.PLAYERS,
        copied=False,
        resident=False,
    ),
    records.Player: Kind(
        "player",
        key=lambda player: (player.id,),
        merge=later_edit,
        reach=Reach.PLAYERS,
        owner=lambda player: player.id,
    ),
    records.SamePlayer: Kind("same player", key=tuple, merge=both_stay, reach=Reach.PLAYERS),
    records.Preference: Kind(
        "preference",
        key=lambda preference: (preference.player, preference.name),
        merge=ours_stays,
        reach=Reach.PLAYERS,
        owner=_its_player,
    ),
    records.Star: Kind("star", key=tuple, merge=both_stay, reach=Reach.PLAYERS, owner=_its_player),
    records.LessonTaken: Kind(
        "lesson", key=tuple, merge=both_stay, reach=Reach.PLAYERS, owner=_its_player
    ),
    records.BoardSeen: Kind(
        "seen", key=tuple, merge=both_stay, reach=Reach.PLAYERS, owner=_its_player, copied=False
    ),
    records.Draft: Kind(
        "draft",
        key=lambda draft: (draft.id,),
        merge=later_edit,
        reach=Reach.PLAYERS,
        owner=_its_player,
    ),
    records.KeptSet: Kind(
        "set",
        key=lambda kept: (kept.player, kept.id),
        merge=later_edit,
        reach=Reach.PLAYERS,
        owner=_its_player,
    ),
    Usage: Kind(
        "usage",
        key=lambda usage: (
            usage.day,
            usage.hour,
            usage.puzzle,
            usage.mode,
            usage.device,
            usage.counter,
        ),
        merge=larger_counts,
        reach=Reach.EVERYWHERE,
        copied=False,
        resident=False,
    ),
    records.DailyBoard: Kind(
        "daily",
        key=lambda daily: (daily.kind.puzzle, daily.day, *filter(None, [daily.level])),
        merge=ours_stays,
        reach=Reach.PLAYERS,
        resident=False,
    ),
    records.NameVerdict: Kind(
        "name verdict",
        key=lambda verdict: (verdict.name,),
        merge=later_edit,
        reach=Reach.EVERYWHERE,
    ),
    records.Deletion: Kind(
        "deletion", key=tuple, merge=both_stay, reach=Reach.EVERYWHERE, resident=False
    ),
    records.Device: Kind("device", key=lambda device: (), merge=both_stay, reach=Reach.DEVICE),
    records.RefusedName: Kind(
        "refused name",
        key=lambda refused: (refused.name,),
        merge=ours_stays,
        reach=Reach.DEVICE,
        resident=False,
    ),
    records.Memo: Kind(
        "memo", key=lambda memo: (memo.name,), merge=ours_stays, reach=Reach.DEVICE, copied=False
    ),
    records.Stock: Kind(
        "stock", key=lambda stock: (), merge=ours_stays, reach=Reach.DEVICE, copied=False
    ),
    records.VisitorBoards: Kind(
        "visitor boards", key=lambda boards: (), merge=ours_stays, reach=Reach.DEVICE, copied=False
    ),
    records.UnnamedGuests: Kind(
        "unnamed guests", key=lambda guests: (), merge=ours_stays, reach=Reach.DEVICE, copied=False
    ),
    records.Tickets: Kind(
        "tickets",
        key=lambda tickets: (tickets.player,),
        merge=ours_stays,
        reach=Reach.DEVICE,
        owner=_its_player,
        copied=False,
    ),
    records.Outbox: Kind(
        "outbox", key=lambda outbox: (), merge=ours_stays, reach=Reach.DEVICE, copied=False
    ),
    records.Pairing: Kind(
        "pairing", key=lambda pairing: (), merge=ours_stays, reach=Reach.DEVICE, resident=False
    ),
    records.OpenFinish: Kind(
        "open finish",
        key=lambda finish: (finish.player,),
        merge=ours_stays,
        reach=Reach.DEVICE,
        owner=_its_player,
        copied=False,
    ),
}
TYPES = {kind.name: type_ for type_, kind in KINDS.items()}


def kind_of(record: Record) -> Kind:
    return KINDS[type(record)]


def identity(record: Record) -> tuple[str, Key]:
    kind = kind_of(record)
    return kind.name, kind.key(record)


def reach_of(record: Record) -> Reach:
    """A deletion goes as far as what it deletes."""
    if not isinstance(record, records.Deletion) or record.what == "entry":
        return kind_of(record).reach
    return Reach.DEVICE if record.what == "player here" else Reach.PLAYERS
