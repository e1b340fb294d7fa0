"""Format 2's players, and all that it packed into their settings."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time
from typing import Any, get_args

from game.engine.board import LEVELS, byline_of
from game.engine.dealing import BoardKind, digest
from game.names.cleaning import clean_name, name_key
from game.play.match import Feat
from game.play.modes.daily import daily_request
from game.play.results import Result, Table
from game.puzzles.stored_deal import MALFORMED
from game.storage import records
from game.storage.codec import LARGEST
from game.storage.migrations.format2 import DEVICE, FIRST_PLAYER, Changes, made_up_id, table_in
from game.storage.records import DailyBoard, Deletion, Memo, Preference, Record


class Owners:
    """Today's id for each player of format 2."""

    def __init__(self, changes: Changes, first: str, has_history: bool) -> None:
        self._changes = changes
        self._first = first
        # Every name that they ever had is known, unless a deletion made the copy start afresh.
        self.has_history = has_history and not next(changes.every("Deleted"), None)

    def id_of(self, old: str) -> str | None:
        """None for a player who was deleted."""
        return None if self._changes.find("Departed", old) else self.renamed(old)

    def renamed(self, old: str) -> str:
        if old == FIRST_PLAYER:
            return self._first
        return old if re.fullmatch(r"\w{1,40}", old) else made_up_id("player", old)

    def present(self) -> Iterator[str]:
        """Their ids in format 2. A kiosk's entries named a first player, who never was one."""
        players = "SELECT DISTINCT player FROM changes WHERE kind != 'Score' AND player != ?"
        found = [old for (old,) in self._changes.db.execute(players, (DEVICE,))]
        if found and FIRST_PLAYER not in found:  # they were there, and had stored nothing yet
            found.insert(0, FIRST_PLAYER)
        return filter(self.id_of, found)


def player_records(changes: Changes, owners: Owners, edited: int) -> Iterator[Record]:
    for old in owners.present():
        name = changes.setting(old, "name")
        avatar = changes.setting(old, "avatar")
        yield records.Player(
            id=owners.renamed(old),
            name=clean_name(name) if isinstance(name, str) else "",
            avatar=avatar if _is_count(avatar) else 0,
            joined=_made_at(old),
            edited=edited,
            provisional=old == FIRST_PLAYER,
        )
    for change in changes.every("Setting"):
        old, name, value = change.fields
        with suppress(*MALFORMED):  # the older game passed over an odd value too
            if old == DEVICE:
                yield from _device_setting(owners, name, value)
            elif player := owners.id_of(old):
                yield from _own_setting(player, name, value, edited)
    for change in changes.every("Shown"):
        old, number = change.fields
        if (player := owners.id_of(old)) and _is_count(number):
            yield records.BoardSeen(player, number)
    for change in changes.every("HiddenName"):
        name, hidden = change.fields
        yield records.NameVerdict(name, hidden, edited)


def _own_setting(player: str, name: str, value: Any, edited: int) -> Iterator[Record]:
    match name.split(" "), value:
        case ["name" | "avatar"], _:
            pass
        case ["taught"], list():
            yield from (records.LessonTaken(player, one) for one in value if isinstance(one, str))
        case ["stars"], list():
            for puzzle, stop, feat in (star.split() for star in value):
                if feat in get_args(Feat):
                    yield records.Star(player, puzzle, stop, feat)
        case ["caught_up"], list():
            for puzzle, day in (text.split() for text in value):
                yield _caught_up(player, puzzle, date.fromisoformat(day))
        case ["table"], [str(), int(size), str(), *_] if _is_count(size):
            yield Preference(player, "last_table", table_in(value))
        case ["draft", id_], {"puzzle": str(puzzle), "link": str(link), "byline": [title, setter]}:
            byline = byline_of(title, setter)
            yield records.Draft(
                id=id_,
                player=player,
                puzzle=puzzle,
                link=link,
                title=byline.title,
                setter=byline.setter,
                created=_made_at(id_),
                edited=edited,
            )
        case ["draft", id_], _:
            yield Deletion("draft", id_)
        case _ if isinstance(value, bool | str) or _is_count(value):
            yield Preference(player, name, value)


def _caught_up(player: str, puzzle: str, day: date) -> Result:
    """Only the day was kept, and no time."""
    return Result(
        id=made_up_id("caught up", player, puzzle, day.isoformat()),
        table=Table.of(daily_request(puzzle, day).kind, day),
        millis=0,
        finished=datetime.combine(day, time(), UTC),
        link="",
        player=player,
        ranked=False,
    )


def _device_setting(owners: Owners, name: str, value: Any) -> Iterator[Record]:
    match name.split(" "), value:
        case ["player"], str(old):
            yield Preference(records.DEVICE, "player", owners.renamed(old))
        case ["volume"], {"file": file, "menu": menu} if _is_count(file) and _is_count(menu):
            yield Preference(records.DEVICE, "volume", menu)
            yield Preference(records.DEVICE, "volume_in_file", file)
        case ["daily", puzzle, day], [size, level, str(link)] if (
            _is_count(size) and level in LEVELS
        ):
            yield DailyBoard(date.fromisoformat(day), BoardKind(puzzle, size, level), link)
        case ["paper"], str():
            yield Preference(records.DEVICE, name, value)


def daily_board(changes: Changes, table: Table, link: str) -> Iterator[DailyBoard]:
    """Format 1 noted no day's board, so it is taken from wherever it was first played."""
    setting = f"daily {table.puzzle} {table.daily}"
    level = next((level for level in LEVELS if level == table.level), None)
    if table.daily and level and link and not changes.setting(DEVICE, setting):
        changes.put(["Setting", DEVICE, setting, [table.size, level, link]])
        yield DailyBoard(table.daily, BoardKind(table.puzzle, table.size, level), link)


def device_records(changes: Changes, owners: Owners) -> Iterator[Record]:
    """What only a folder has."""
    yield Memo("first player", owners.renamed(FIRST_PLAYER))
    for change in changes.every("Departed"):
        # It was deleted under the promise that its player stays on any other device.
        yield Deletion("player here", owners.renamed(change.fields[0]))
    for change in changes.every("Score"):
        _id, name, _result, *later = change.fields
        name = name_key(clean_name(name))
        if later and later[0] and not changes.find("HiddenName", name):
            yield records.RefusedName(name, hidden=True)
            yield Memo("screened by", "format 2")
    for change in changes.every("Kept"):
        match change.fields:
            case ["screened by", str(stamp)] if stamp:
                yield Memo("refuses swearing", ", False, " not in stamp)
            case ["seen", list(links)]:
                yield records.VisitorBoards(tuple(digest(str(link)) for link in links))
            case ["install hint" | "latest date" as name, int(value)] if value >= 0:
                yield Memo(name, value)


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < LARGEST


def _made_at(id_: str) -> int:
    """Ids of players and drafts began with their second, in hex. In milliseconds; 0 if unknown."""
    return 1000 * int(id_[:9], 16) % LARGEST if re.fullmatch("[0-9a-f]{13}", id_) else 0
