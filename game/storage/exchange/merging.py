"""Merging a scores file into a folder, and saying beforehand what that will do."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from sqlite3 import Connection

from game.names.cleaning import name_key
from game.play.match import Match, resumed
from game.play.results import Result
from game.puzzles.stored_deal import MALFORMED
from game.storage import entries, rows
from game.storage.journal.disk import Disk
from game.storage.kinds import Reach, reach_of
from game.storage.records import (
    DEVICE,
    Deletion,
    Draft,
    KeptSet,
    LessonTaken,
    MatchHead,
    NameVerdict,
    Player,
    Preference,
    Record,
    RefusedName,
    SamePlayer,
    Star,
    Usage,
    head_of,
)

_SAME_START_SECONDS = 0.5


@dataclass
class Report:
    """What a file brings that the folder lacks."""

    entries: int = 0
    hidden: int = 0  # of those, for their names
    unnamed: int = 0  # results that are a player's own, and in no table
    players: list[Player] = field(default_factory=list)
    stars: list[Star] = field(default_factory=list)
    matches: int = 0
    drafts: int = 0
    sets: int = 0
    plays: int = 0
    settings: int = 0
    seated: str | None = None  # who played last on the other device
    changes: int = 0  # all told, with those too small to list
    removed_entries: int = 0
    removed_players: list[Player] = field(default_factory=list)
    stay_deleted: int = 0  # entries that are not added, as they were deleted here
    players_staying_deleted: list[Player] = field(default_factory=list)
    namesakes: list[Player] = field(default_factory=list)  # taken for ours by their name alone
    # What the merge writes besides the file's own records.
    same_players: set[SamePlayer] = field(default_factory=set)
    refused_names: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Import:
    records: Iterable[Record]  # they are read more than once
    scores_only: bool
    refuses: Callable[[str], bool]  # the device's name filter

    def taken(self) -> Iterator[Record]:
        for record in self.records:
            if not self.scores_only:
                yield record
            elif isinstance(record, Result):
                yield from [record._replace(player=None)] if record.name else []
            elif reach_of(record) is Reach.EVERYWHERE:
                yield record


def merge(disk: Disk, db: Connection, file: Import) -> Report:
    """After a backup, if it deletes an entry or a player."""
    report = survey(db, file)
    if report.removed_entries or report.removed_players:
        disk.back_up(db)

    def records() -> Iterator[Record]:
        yield from (record for record in file.taken() if not _was_finished_here(db, record))
        yield from sorted(report.same_players)

    if report.changes or report.same_players:
        disk.write(db, [RefusedName(name, hidden=True) for name in sorted(report.refused_names)])
        disk.import_(db, records())
    return report


def survey(db: Connection, file: Import) -> Report:
    """Changes nothing."""
    db.execute("BEGIN")  # or each of its many small queries would lock the file afresh
    with db:
        return _survey(db, file)


def _survey(db: Connection, file: Import) -> Report:
    report = Report()
    ours = {player.id: player for player in rows.every(db, Player)}
    theirs: dict[str, Player] = {}
    verdicts: dict[str, bool] = {}
    declared = set(rows.every(db, SamePlayer))
    for record in file.taken():
        if isinstance(record, Player) and rows.surviving(db, record):
            theirs[record.id] = record
        elif isinstance(record, Player) and record.name:
            report.players_staying_deleted.append(record)
        elif isinstance(record, SamePlayer):
            declared.add(record)
        elif isinstance(record, Preference) and (record.player, record.name) == (DEVICE, "player"):
            report.seated = str(record.value)
        elif isinstance(record, NameVerdict) and rows.change_by(db, record, imported=True):
            verdicts[record.name] = record.hidden
    hidden = entries.hidden_names(db)
    refuses = cache(file.refuses)
    shared: set[SamePlayer] = set()
    for record in file.taken():
        shared.update(_sharing(db, record, ours, theirs))
        if isinstance(record, Result) and record.name and rows.is_deleted(db, "entry", record.id):
            report.stay_deleted += 1
        change = None if _was_finished_here(db, record) else rows.change_by(db, record, True)
        if change and _note(db, report, change) and isinstance(change.after, Result):
            name = name_key(change.after.name)
            if refuses(name):
                report.refused_names.add(name)
            report.hidden += refuses(name) or verdicts.get(name, name in hidden)
    namesakes = dict(_namesakes(ours.values(), theirs.values()))
    report.namesakes = [one for link, one in namesakes.items() if link not in shared | declared]
    report.same_players = (shared | set(namesakes)) - declared
    _leave_out_the_known(db, report, report.same_players | declared)
    return report


def _leave_out_the_known(db: Connection, report: Report, links: set[SamePlayer]) -> None:
    """A player or a star is no news if this folder has it under another id of the same person."""
    others: defaultdict[str, set[str]] = defaultdict(set)
    for link in links:
        others[link.one].add(link.other)
        others[link.other].add(link.one)
    report.players = [
        player
        for player in report.players
        if not any(rows.find(db, Player, id_) for id_ in others[player.id])
    ]
    report.stars = [
        star
        for star in report.stars
        if not any(rows.stored(db, star._replace(player=id_)) for id_ in others[star.player])
    ]


def _note(db: Connection, report: Report, change: rows.Change) -> bool:
    """Counts a change, and says whether it adds an entry."""
    report.changes += 1
    before = change.before
    match change.after:
        case Result() as result if result.name and not (isinstance(before, Result) and before.name):
            report.entries += 1
            return True
        case Result() as result if result.player and not before:
            report.unnamed += 1
        case Player() as player if not before:
            report.players.append(player)
        case Preference() | LessonTaken() | NameVerdict():
            report.settings += 1
        case Star() as star:
            report.stars.append(star)
        case MatchHead() as head if (
            not isinstance(before, MatchHead) or head.length > before.length
        ):
            report.matches += 1
        case Draft() if not before:
            report.drafts += 1
        case KeptSet() as kept if kept.boards and not (
            isinstance(before, KeptSet) and before.boards
        ):
            report.sets += 1
        case Usage() as usage:
            report.plays += usage.started - (before.started if isinstance(before, Usage) else 0)
        case Deletion("entry", id_) if deleted := rows.find(db, Result, id_):
            report.removed_entries += bool(deleted.name)
        case Deletion("player", id_) if leaving := rows.find(db, Player, id_):
            report.removed_players.append(leaving)
    return False


# A provisional id proves nothing, so the same name, or a shared round or draft, decides who it is.


def _namesakes(
    ours: Iterable[Player], theirs: Iterable[Player]
) -> Iterator[tuple[SamePlayer, Player]]:
    by_name = {name_key(player.name): player for player in ours if player.name}
    for player in theirs:
        for link in _link(by_name.get(name_key(player.name)), player):
            yield link, player


def _sharing(
    db: Connection, record: Record, ours: dict[str, Player], theirs: dict[str, Player]
) -> Iterator[SamePlayer]:
    if not isinstance(record, Result | Match | Draft):
        return
    if record.player and record.player not in ours and (owner := _owner_here(db, record)):
        yield from _link(ours.get(owner), theirs.get(record.player))


def _owner_here(db: Connection, record: Result | Match | Draft) -> str | None:
    if isinstance(record, Match) and (head := rows.stored(db, head_of(record))):
        return head.match.player
    if isinstance(record, Draft):
        draft = rows.stored(db, record)
        return draft.player if draft else None
    result = rows.find(db, Result, record.id)  # a finished match has left one under its id
    return result.player if result else None


def _was_finished_here(db: Connection, record: Record) -> bool:
    """Whether a match is the start of a round that such a player finished under another id."""
    if not (isinstance(record, Match) and record.clock):
        return False
    try:
        live = resumed(record)
        tab = rows.tab_of(live.table)
    except MALFORMED:
        return False
    began = record.clock.read_at.wall - record.clock.seconds
    where = "owner = ? AND tab = ? AND daily = ?"
    return any(
        abs(result.finished.timestamp() - result.millis / 1000 - began) < _SAME_START_SECONDS
        and result.link in live.links()
        for player in rows.every(db, Player)
        if player.provisional
        for result in rows.select(db, Result, where, player.id, tab, rows.ordinal(live.table.daily))
    )


def _link(one: Player | None, other: Player | None) -> Iterator[SamePlayer]:
    if one and other and one.id != other.id and (one.provisional or other.provisional):
        yield SamePlayer(*sorted((one.id, other.id)))
