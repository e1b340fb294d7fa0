"""Exporting and importing, and saying what a file brings."""

from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from game.app.hall import Hall
from game.app.roster import Profile, Roster
from game.jobs.work import Job, mapped
from game.names.cleaning import name_key
from game.storage.exchange import merging, reading, writing
from game.storage.exchange.merging import Import, Report
from game.storage.exchange.reading import Incoming
from game.storage.exchange.writing import Exported
from game.storage.journal.disk import Disk
from game.storage.records import Player
from game.storage.store import Store
from game.text.messages import Message, Wording, _, all_of, joined, plural

_MOST_NAMED = 4  # players in one sentence


class Preview(NamedTuple):
    """A file that has been read, and what importing it would do."""

    file: Incoming
    report: Report


class Transfer:
    def __init__(self, store: Store, hall: Hall) -> None:
        self._store = store
        self._hall = hall

    def export(self, path: Path, numbered: bool = False) -> Job[Exported]:
        """Its job raises BadFile, as do the others."""
        return self._store.ask(writing.export, path, numbered)

    def read(self, path: Path) -> Job[Incoming]:
        return self._store.run(lambda: reading.read(path))

    def preview(self, file: Incoming, scores_only: bool) -> Job[Preview]:
        job = self._store.ask(merging.survey, self._import(file, scores_only))
        return mapped(job, lambda report: Preview(file, report))

    def merge(self, file: Incoming, scores_only: bool) -> Job[Report]:
        roster = Roster(self._store)
        seated = roster.profile_of(roster.seated)
        unused = seated if seated and roster.is_unused(seated) else None
        before = {player.id for player in self._store.all(Player)}

        def merge(disk: Disk, db: Connection) -> Report:
            return merging.merge(disk, db, self._import(file, scores_only))

        def merged(report: Report) -> Report:
            if report.entries:
                self._hall.note_new_names()
            arrived = [one for one in self._store.all(Player) if one.id not in before]
            if unused and arrived:
                heir = min(arrived, key=lambda one: (one.id != report.seated, one.joined))
                roster.give_way(unused, heir.id)
            return report

        return mapped(self._store.rework(merge), merged)

    def lookalike(self, report: Report) -> Profile | None:
        """A player who has arrived, and may be whoever is seated: only they can say."""
        roster = Roster(self._store)
        seated = roster.profile_of(roster.seated)
        arrived = {player.id for player in report.players}
        if seated is None or not arrived.isdisjoint(seated.ids):
            return None
        others = [one for one in roster.profiles() if not arrived.isdisjoint(one.ids)]
        if seated.name:
            others = [one for one in others if name_key(one.name) == name_key(seated.name)]
        return max(others, key=lambda one: report.seated in one.ids, default=None)

    def _import(self, file: Incoming, scores_only: bool) -> Import:
        return Import(file, scores_only, self._hall.names.refuses)


def forecast(report: Report) -> Message:
    """Before an import."""
    additions = _additions(report)
    if report.entries:
        additions.insert(0, _entries(report.entries))
    # Translators: {things} is a list, such as "2 entries, the player Ann and 1 star".
    sentences = [_("It adds {things}.", things=all_of(additions))] if additions else []
    deletions = _players(report.removed_players)
    if report.removed_entries:
        deletions.append(_entries(report.removed_entries))
    if deletions:
        sentences.append(
            _("It deletes {things}, as on the other device.", things=all_of(deletions))
        )
    sentences = sentences or [_("It has nothing new.")]
    return joined([*sentences, *_about_players(report)], " ")


def account(report: Report) -> Message:
    """After one."""
    sentences = [
        plural("{count} entry was added.", "{count:,} entries were added.", report.entries)
    ]
    if report.hidden:
        sentences.append(
            plural(
                "{count} is hidden for its name.",
                "{count:,} are hidden for their names.",
                report.hidden,
            )
        )
    if additions := _additions(report):
        sentences.append(_("The file also brought {things}.", things=all_of(additions)))
    if report.removed_entries:
        sentences.append(
            plural(
                "{count} entry was deleted, as on the other device.",
                "{count:,} entries were deleted, as on the other device.",
                report.removed_entries,
            )
        )
    if report.removed_players:
        players = all_of(_players(report.removed_players))
        sentences.append(_("It deleted {things}, as on the other device.", things=players))
    if report.stay_deleted:
        sentences.append(
            plural(
                "{count} was deleted here, and stays deleted.",
                "{count:,} were deleted here, and stay deleted.",
                report.stay_deleted,
            )
        )
    return joined([*sentences, *_about_players(report)], " ")


def _about_players(report: Report) -> list[Message]:
    """Who is not added as a player, though the file holds them."""
    sentences = [
        _("{name} in the file and {name} here count as one person.", name=player.name)
        for player in report.namesakes
    ]
    if deleted := _players(report.players_staying_deleted):
        sentences.append(_("What was deleted here stays so: {things}.", things=all_of(deleted)))
    return sentences


def _additions(report: Report) -> list[Wording]:
    """All but the entries."""
    counted = [
        (report.unnamed, plural("{count} result", "{count:,} results", report.unnamed)),
        (len(report.stars), plural("{count} star", "{count} stars", len(report.stars))),
        (
            report.matches,
            plural("{count} unfinished round", "{count:,} unfinished rounds", report.matches),
        ),
        (report.drafts, plural("{count} draft", "{count:,} drafts", report.drafts)),
        (report.sets, plural("{count} set", "{count:,} sets", report.sets)),
        (report.plays, plural("{count} counted play", "{count:,} counted plays", report.plays)),
    ]
    things = [*_players(report.players), *(words for count, words in counted if count)]
    return things or ([_("some settings")] if report.settings else [])


def _entries(count: int) -> Message:
    return plural("{count} entry", "{count:,} entries", count)


def _players(players: list[Player]) -> list[Wording]:
    if not players:
        return []
    if len(players) > _MOST_NAMED or not all(player.name for player in players):
        return [plural("{count} player", "{count} players", len(players))]
    return [_("the player {name}", name=player.name) for player in players]
