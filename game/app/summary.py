"""All that is known of one player, for a program that can wait for the store."""

from datetime import date
from typing import NamedTuple

from game.app.drafts import drafts_of
from game.app.ratings import Career, career
from game.app.roster import Profile
from game.app.training import Advice, advice_from
from game.play.match import Match
from game.play.results import CLASSIC, RELAXED, Table
from game.play.streaks import streak_of
from game.puzzles import KEYS
from game.storage import own_results, own_rounds
from game.storage.records import Star
from game.storage.store import Store


class PlayerSummary(NamedTuple):
    profile: Profile
    solved: int  # timed and relaxed rounds
    stars: int
    streak: int  # of whichever puzzle has the longer
    longest_streak: int
    unfinished: int
    drafts: int
    bests: dict[Table, int]  # of the timed tables that are no day's
    careers: dict[str, Career]  # by puzzle, where they have a rating
    advice: dict[str, Advice]  # by puzzle


def summary_of(store: Store, profile: Profile, today: date) -> PlayerSummary:
    ids = profile.ids
    days = [store.ask(own_results.solved_days, ids, key).result().on_time for key in KEYS]
    streaks = [streak_of(solved, today) for solved in days]
    bests = store.ask(own_results.bests, ids, None).result()
    stars = {(one.puzzle, one.stop, one.feat) for one in store.all(Star) if one.player in ids}
    careers = {key: store.ask(career, ids, key, today).result() for key in KEYS}
    rounds = {key: store.ask(own_rounds.telling, ids, key).result() for key in KEYS}
    return PlayerSummary(
        profile=profile,
        solved=sum(
            store.ask(own_results.count, ids, key, mode).result()
            for key in KEYS
            for mode in (CLASSIC, RELAXED)
        ),
        stars=len(stars),
        streak=max(streak.length for streak in streaks),
        longest_streak=max(streak.longest for streak in streaks),
        unfinished=sum(match.player in ids for match in store.all(Match)),
        drafts=len(drafts_of(store, ids)),
        bests={table: millis for table, millis in bests.items() if table.mode == CLASSIC},
        careers={key: found for key, found in careers.items() if found},
        advice={key: advice_from(rounds[key]) for key in KEYS},
    )
