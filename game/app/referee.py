"""All play goes through here: a match is dealt, started, moved in and settled by the referee.

    live = referee.deal(Daily(puzzle, today)).result()
    referee.start(live, now)
    referee.act(live, Edit("write", marks), now)  # saved as it goes, and at its end as a result
    referee.settle(referee.finish.result, name, now)

A finished match is a stored result at once, so no way out of a screen can lose it.
"""

from collections.abc import Callable
from contextlib import suppress
from weakref import WeakKeyDictionary

from game.app import path
from game.app.achievements import Achievements
from game.app.lookups import Lookups
from game.app.naming import Naming
from game.app.player import CurrentPlayer
from game.app.shelf import Shelf
from game.app.usage import UsageCounter
from game.engine.board import CUSTOM
from game.engine.errors import Refusal
from game.jobs.work import Job, JobCancelled, mapped
from game.play.clock import MatchClock, Now
from game.play.match import BoardCount, BoardSource, LiveMatch, Match, Mode, resumed
from game.play.moves import Begin, Move, TimedMove
from game.play.results import Result, Table
from game.puzzles.stored_deal import MALFORMED
from game.storage.records import Finish, OpenFinish, new_id
from game.storage.store import Store


class Referee:
    """For one player, for as long as they are at the controls."""

    def __init__(
        self,
        *,
        store: Store,
        player: CurrentPlayer,
        shelf: Shelf,
        boards: BoardSource,
        usage: UsageCounter,
        lookups: Lookups,
        achievements: Achievements,
        naming: Naming,
        on_end: Callable[[LiveMatch, Now], None],
    ) -> None:
        self.shelf = shelf
        self.has_played = False  # a match has been started or picked up
        self._store = store
        self._player = player
        self._boards = boards
        self._usage = usage
        self._lookups = lookups
        self._achievements = achievements
        self._naming = naming
        self._on_end = on_end
        self._coming: WeakKeyDictionary[LiveMatch, dict[int, Job[Move]]] = WeakKeyDictionary()

    # Before the start

    def prepare(self, mode: Mode) -> LiveMatch:
        """A match with no board yet. Nothing is stored until it starts."""
        return mode.rules(Match(new_id(), mode, self._player.id))

    def deal(self, mode: Mode) -> Job[LiveMatch]:
        """The same, with its first board face down."""
        live = self.prepare(mode)

        def put_up(move: Move) -> LiveMatch:
            live.make(TimedMove(0, move))
            return live

        return mapped(self.coming_boards(live)[0], put_up)

    def coming_boards(self, live: LiveMatch) -> list[Job[Move]]:
        """The moves that put up its next boards, in order. Each is for `act`, when it is due."""
        jobs = self._coming.setdefault(live, {})
        mode = live.match.mode
        numbers = range(live.boards_dealt, live.boards_dealt + mode.boards_ahead + 1)
        for number in jobs.keys() - numbers:
            del jobs[number]
        for number in numbers:
            if number not in jobs or _was_cancelled(jobs[number]):
                jobs[number] = mode.deal(number, self._boards)
        return [jobs[number] for number in numbers]

    def cancel_boards(self, live: LiveMatch) -> None:
        for job in self._coming.pop(live, {}).values():
            job.cancel()

    def is_repeat(self, live: LiveMatch) -> bool:
        """Whether it would be, if it were started now."""
        return any(map(self._player.seen.has, live.links()))

    # Playing

    def start(self, live: LiveMatch, now: Now, guest: bool = False) -> None:
        """A `guest` is somebody else, having a first go on this player's device."""
        self._take_in_hand()
        if live.match.mode.is_one_board:
            self._make_room(now)
        before = live.count()
        live.match = live.match._replace(
            clock=MatchClock(0.0, now),
            started_on=now.today,
            repeat=self.is_repeat(live) and not guest,
            guest=guest,
        )
        live.make(TimedMove(0, Begin()))
        self._look_ahead(live)
        self._record(live, before, now)

    def pick_up(self, live: LiveMatch, now: Now) -> None:
        """An unfinished match is in hand again."""
        self._take_in_hand()
        self.shelf.pick_up(live)
        if not live.match.mode.clock_runs_while_away:
            live.match = live.match._replace(clock=MatchClock(self._seconds_kept(live), now))
        self._look_ahead(live)
        self._keep(live, now)

    def act(self, live: LiveMatch, move: Move, now: Now, seat: int = 0) -> bool:
        """False for a move that comes to nothing."""
        self.tick(live, now)
        made = self._make(live, TimedMove(live.millis(now), move, seat), now)
        self.tick(live, now)
        return made

    def tick(self, live: LiveMatch, now: Now) -> None:
        """Makes any move that the clock alone has brought about, such as running out."""
        if live.started and not live.over and (due := live.due(live.millis(now))):
            self._make(live, due, now)

    def give_up(self, live: LiveMatch, now: Now) -> None:
        """A rated round leaves a result, which counts against the rating."""
        self.cancel_boards(live)
        if not live.started or live.over:
            return
        if result := self.shelf.loss_of(live, now):
            self.shelf.take(live)
            self._store.write(result)
            self._lookups.outdate()
        else:
            self.shelf.drop(live)

    def note_time(self, now: Now) -> None:
        """The game may be about to close, and a restart could lose the time since the last move."""
        if (live := self.shelf.latest) and live.match.mode.clock_runs_while_away:
            self._keep(live, now)

    def note_thinking(self, live: LiveMatch, now: Now) -> None:
        """Its clock stands while they are away, and is to go on from now, not their last move."""
        if live.match.clock and not live.over:
            standing = live.match.clock.read(now)._replace(stopped=True)
            self._player.records.write(live.match._replace(clock=standing))

    def _seconds_kept(self, live: LiveMatch) -> float:
        stored = self._player.records.get(Match, live.match.id)
        clock = stored.clock if stored else None
        return clock.seconds if clock and clock.stopped else live.last_move_millis / 1000

    def _make_room(self, now: Now) -> None:
        for live in self.shelf.not_worth_keeping(now):
            self.shelf.drop(live)
        if lost := self.shelf.at_risk():
            self.give_up(lost, now)

    def _take_in_hand(self) -> None:
        self.has_played = True
        self.leave_finish()

    def _make(self, live: LiveMatch, timed: TimedMove, now: Now) -> bool:
        before = live.count()
        made = live.make(timed)
        if made and live.started:
            self._record(live, before, now)
        return made

    def _record(self, live: LiveMatch, before: BoardCount, now: Now) -> None:
        count = live.count()
        if count != before:
            more = BoardCount(count.started - before.started, count.finished - before.finished)
            self._usage.add(live.table.puzzle, live.match.mode.counted_as, more, now)
        if count.started != before.started or not live.match.mode.is_one_board:
            self._player.seen.add(live.links())
        if live.over:
            self._end(live, now)
        else:
            self._keep(live, now)

    def _keep(self, live: LiveMatch, now: Now) -> None:
        if live.match.clock:
            clock = live.match.clock.read(now)._replace(stopped=live.is_on_break)
            live.match = live.match._replace(clock=clock)
        self.shelf.put(live)

    # The finish

    @property
    def finish(self) -> Finish | None:
        """The latest of a mode that has a table, until the player leaves it."""
        kept = self._player.records.get(OpenFinish, self._player.id)
        return kept.finish if kept else None

    def finished_match(self) -> LiveMatch | None:
        """That finish's match, played over."""
        with suppress(*MALFORMED):
            live = resumed(self.finish.match) if self.finish else None
            return live if live and live.over else None
        return None

    def leave_finish(self) -> None:
        if self.finish:
            self._show(None)

    def settle(self, result: Result, name: str, now: Now) -> Result:
        """Puts a result in the Hall of Fame under a name, at its finish or later."""
        finish = self.finish
        shown = finish if finish and finish.result.id == result.id else None
        if shown and shown.entry:
            result = result._replace(named_at=shown.entry.named_at)
        entry = self._naming.name(result, name, now)
        if shown:
            self._show(shown._replace(entry=entry))
        return entry

    def _look_ahead(self, live: LiveMatch) -> None:
        """Asks now for what its finish will need at once."""
        if live.match.mode.has_table:
            self._bests_to_beat(live)
            self._naming.look_ahead(live.table, live.match.id)
        if live.table.level == CUSTOM:
            self._achievements.outside_times()

    def _bests_to_beat(self, live: LiveMatch) -> dict[Table, int] | None:
        if live.match.guest:
            return self._achievements.everybodys_bests(live.table.daily)
        return self._achievements.bests(live.table.daily)

    def _end(self, live: LiveMatch, now: Now) -> None:
        match = live.match
        player = self._player
        result = live.result(now)._replace(player=None if match.guest else player.credit)
        finish = self._finish_of(live, result) if match.mode.has_table else None
        self.cancel_boards(live)
        self.shelf.take(live)
        if player.records is not self._store:
            player.records.write(result)  # it ends the visitor's match
        self._store.write(result if result.player else result._replace(trace=None))
        self._achievements.note(result)
        for stop, feat in live.feats():
            path.award(player, result.table.puzzle, stop, feat)
        if match.mode.is_one_board:
            player.stop_offering_lesson(result.table.puzzle)
        if result.table.daily:  # a kiosk's next go is somebody else's, unless its name says not
            player.seen.pass_on(live.links())
        if finish and result.ranked:
            player.last_table = result.table
            finish = finish._replace(entry=self._naming.name_unasked(result, now))
        if finish:
            self._show(finish)
        self._lookups.outdate()
        self._on_end(live, now)

    def _finish_of(self, live: LiveMatch, result: Result) -> Finish:
        bests = self._bests_to_beat(live)
        old_best = bests.get(result.table) if bests else None
        if old_best is not None:
            is_better = result.beats(old_best)
        else:  # each day's table starts empty, so being its first is nothing to cheer
            is_better = bests is not None and bool(result.figure) and not result.table.daily
        return Finish(
            match=live.match,
            result=result,
            old_best=old_best,
            is_new_best=is_better and result.may_set_best,
            is_first=self._player.last_table is None,
        )

    def _show(self, finish: Finish | None) -> None:
        self._player.records.write(OpenFinish(self._player.id, finish))


def _was_cancelled(job: Job[Move]) -> bool:
    """As it is when whoever was waiting for it gives up."""
    try:
        if job.done():
            job.result()
    except (JobCancelled, Refusal) as error:
        return isinstance(error, JobCancelled)
    return False
