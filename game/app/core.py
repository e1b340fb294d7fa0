"""The game's middle, put together: what the screens, or a test with none, are handed."""

from typing import TYPE_CHECKING, Any

from game.app.achievements import Achievements
from game.app.dealer import Dealer
from game.app.hall import Hall
from game.app.lookups import Lookups
from game.app.naming import Naming
from game.app.network import Outside
from game.app.offer import Offer
from game.app.pin_lock import PinLock
from game.app.player import CurrentPlayer
from game.app.policy import Policy
from game.app.referee import Referee
from game.app.roster import Profile, Roster
from game.app.sets import Sets
from game.app.shelf import Shelf
from game.app.usage import UsageCounter
from game.app.venue import Venue
from game.config import Config
from game.engine.board import LEVELS, Deal
from game.engine.dealing import BoardKind
from game.jobs.tasks import OutsideBoard
from game.jobs.work import Job, Runner
from game.names.screening import NameFilter
from game.play.clock import Now
from game.play.modes.custom import Custom
from game.play.results import Table
from game.puzzles.stored_deal import StoredDeal
from game.storage.records import Ticket, Tickets
from game.storage.store import Store
from game.text.messages import Message, Wording

if TYPE_CHECKING:
    from game.app.ratings import Ratings
    from game.app.together.together import Together
    from game.app.training import Training
    from game.app.transfer import Transfer

# Whoever has just typed a new player's name can read and reach the screen this way.
_HANDED_ON = ("language", "theme", "large_text", "low_reach")


class Core:
    # These five are of whoever is at the controls, and change with them.
    player: CurrentPlayer
    referee: Referee
    naming: Naming
    achievements: Achievements
    sets: Sets

    def __init__(
        self, store: Store, runner: Runner, config: Config, policy: Policy, now: Now
    ) -> None:
        self.policy = policy
        self.outside = Outside()  # a platform that can reach a host says how
        self._together: Together | None = None
        self.offer = Offer(config)
        self.roster = Roster(store)
        self.venue = Venue(store, config)
        self.usage = UsageCounter(store)
        self.pin_lock = PinLock(config.pin)
        self._store = store
        self._runner = runner
        self._config = config
        self._lookups = Lookups(store)
        self._usual: dict[str, Any] = {}
        names = NameFilter(policy.refuses_swearing, config.blocked_words)
        self.hall = Hall(store, self._lookups, names)
        self.dealer = Dealer(
            store, runner, self.offer, self._lookups, seen=lambda: self.player.seen.digests()
        )
        self.seat(now)
        self.hall.screen()

    # Who is playing

    def seat(self, now: Now, id_: str | None = None) -> None:
        """That player; or whoever played last; or where none is remembered, a new visitor."""
        if self.policy.remembers_players:
            id_ = self.roster.seat(now, id_)
            profile = self.roster.profile_of(id_)
            player = CurrentPlayer.of(self._store, id_, profile.ids if profile else (id_,))
        else:
            player = CurrentPlayer.visitor(self._store)
        level = self._config.default_level or player.settings.level
        player.follow(size=self._config.default_size, level=level, **self._usual)
        self.player = player
        self.achievements = Achievements(self._store, self._lookups, player)
        self._training: Training | None = None
        self.sets = Sets(player, self.achievements)
        self.naming = Naming(
            store=self._store,
            player=player,
            roster=self.roster,
            hall=self.hall,
            lookups=self._lookups,
            initials=self._config.initials,
        )
        self.referee = Referee(
            store=self._store,
            player=player,
            shelf=Shelf(player, self.policy.shelf_room, now),
            boards=self.dealer,
            usage=self.usage,
            lookups=self._lookups,
            achievements=self.achievements,
            naming=self.naming,
            on_end=lambda live, now: self.together.note_end(live, now),
        )
        self._lookups.outdate()

    def use_settings(self, **usual: Any) -> None:
        """The device's own, which every player has until they choose otherwise."""
        self._usual = usual
        self.player.follow(**usual)

    def add_player(self, name: str, now: Now) -> None:
        chosen = self.player.chosen
        self.seat(now, self.roster.add(name, now))
        self.player.change(**{name: chosen[name] for name in _HANDED_ON if name in chosen})

    def delete_player(self, profile: Profile, now: Now) -> None:
        self.roster.delete(profile)
        self.seat(now)

    def make_one_player(self, keeper: Profile, other: Profile, now: Now) -> None:
        self.roster.make_one(keeper, other, now)
        self.seat(now)

    # Getting better. The first frame needs none of it.

    @property
    def ratings(self) -> "Ratings":
        from game.app.ratings import Ratings

        return Ratings(self._lookups, self.player, self.offer)

    @property
    def training(self) -> "Training":
        from game.app.training import Training

        self._training = self._training or Training(self._lookups, self._runner, self.player)
        return self._training

    # Hosts. Nor does it need this, unless the player was in a room.

    @property
    def together(self) -> "Together":
        if self._together is None:
            from game.app.together.together import Together

            self._together = Together(
                store=self._store,
                outside=self.outside,
                hall=self.hall,
                venue=self.venue,
                player=lambda: self.player,
                referee=lambda: self.referee,
            )
        return self._together

    @property
    def open_ticket(self) -> Ticket | None:
        """For the room that the player was in when the game last closed."""
        kept = self.player.records.get(Tickets, self.player.id)
        return kept.tickets[-1] if kept and kept.is_in_room and kept.tickets else None

    # Boards

    def chosen_kind(self, puzzle: str | None = None) -> BoardKind:
        """What the player last chose, or the nearest thing on offer; or a newcomer's next rung."""
        settings = self.player.settings
        usual = settings.puzzle if settings.puzzle in self.offer.puzzles else self.offer.puzzles[0]
        kind = self.offer.nearest(
            puzzle or usual, settings.size, settings.level, settings.missing_clues
        )
        if kind.puzzle != settings.climbing:
            return kind
        rungs = self.offer.rungs_up_to(kind)
        return rungs[settings.rung] if 0 <= settings.rung < len(rungs) else kind

    def choose_kind(self, **choice: Any) -> None:
        """To choose a size or a level ends a climb, where it stands."""
        kind = self.chosen_kind()
        if "puzzle" not in choice and kind.puzzle == self.player.settings.climbing:
            self.player.change(climbing="", size=kind.size, level=kind.level)
        self.player.change(**choice)

    def start_climbing(self, puzzle: str) -> None:
        self.player.change(puzzle=puzzle, climbing=puzzle, rung=0)

    def is_climbing(self, table: Table) -> bool:
        """Whether that is the table of the rung that a newcomer stands on."""
        is_new = table.puzzle == self.player.settings.climbing
        return is_new and table == Table.of(self.chosen_kind(table.puzzle))

    def climb(self, table: Table) -> BoardKind:
        """One rung up from a finished board of that table."""
        settings = self.player.settings
        self.player.change(rung=settings.rung + 1)
        kind = self.chosen_kind(table.puzzle)
        if kind == self.offer.nearest(table.puzzle, settings.size, settings.level):
            self.player.change(climbing="")
        return kind

    def kind_after(self, table: Table, gently: bool = False) -> BoardKind:
        """The same kind again; after a daily or a board from outside, the player's usual one."""
        if gently:
            return self.offer.gentlest(table.puzzle, table.size)
        level = next((level for level in LEVELS if level == table.level), None)
        if table.daily or not level:
            return self.chosen_kind(table.puzzle)
        return BoardKind(table.puzzle, table.size, level, table.missing_clues)

    def outside_mode(self, board: OutsideBoard) -> Custom:
        """A challenge loses a name that this device would refuse. An own draft is a test of it."""
        from game.app.drafts import drafts_of  # the first frame needs none of the editor

        challenge = board.challenge
        if challenge and self.hall.refuses(challenge.name):
            challenge = challenge._replace(name="")
        drafts = drafts_of(self.player.records, self.player.ids)
        draft = next((one.id for one in drafts if one.board == board.deal.board), "")
        return Custom(StoredDeal.of(board.deal), board.written, draft, challenge=challenge)

    def mode_again(self, deal: Deal) -> Custom:
        """A past round's board. It is a repeat, however long ago that was."""
        self.player.seen.add([deal.board.link()])
        return Custom(StoredDeal.of(deal))

    def make_ahead(self, now: Now, next_kind: BoardKind | None = None) -> None:
        self.dealer.make_ahead(next_kind or self.chosen_kind(), now.today)

    # Keeping

    def transfer(self) -> "Transfer":
        from game.app.transfer import Transfer

        return Transfer(self._store, self.hall)

    def after_import(self, now: Now) -> bool:
        """Returns whether it changed who is playing, or a match that they had in hand."""
        self._lookups.outdate()
        if not self.policy.remembers_players:
            return False
        player = self.player
        was_outdated = self.referee.shelf.is_outdated()
        self.seat(now)
        self.player.override(**player.overrides)
        return was_outdated or self.player.id != player.id

    def note_time(self, now: Now) -> None:
        """The game may be about to close."""
        self.referee.note_time(now)
        if self._together and self._together.seat:
            self._together.seat.note_time(now)

    def save(self) -> Job[bool]:
        """Whether all that has happened is then on disk."""
        return self._store.save()

    def update(self, now: Now) -> bool:
        """Whether anything has come in that a screen may be showing."""
        self.dealer.update()
        has_news = bool(self._together and self._together.update(now))
        self._store.update(now.steady)
        return self._lookups.update() or has_news

    @property
    def trouble(self) -> Message | None:
        """Why nothing is being saved, for as long as that lasts."""
        return self._store.trouble

    def take_warning(self) -> Wording | None:
        if self._together and self._together.notices:
            return self._together.notices.popleft()
        return self._store.take_warning()
