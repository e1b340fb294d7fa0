"""Random histories on three devices. However their exports meet, they agree, on what was done."""

import random
import shutil
from collections import Counter
from datetime import timedelta
from itertools import permutations

import pytest

from game.app import drafts, path
from game.app.summary import summary_of
from game.engine.board import Byline
from game.play.match import Match
from game.play.modes.classic import Classic
from game.play.modes.daily import Daily
from game.play.modes.relaxed import Relaxed
from game.play.moves import Edit
from game.play.results import Result
from game.puzzles import puzzle_named
from game.storage import own_results, rows
from game.storage.records import Star
from tests.shared import SOAK
from tests.tools.desk import DAY, SMALL, Desk, missing

PUZZLE = SMALL.puzzle


class History:
    """Does things on the devices, and keeps its own account of them."""

    def __init__(self, folder, seed):
        self.rng = random.Random(seed)
        self.desks = [Desk(folder / name) for name in "abc"]
        self.files = []  # every export so far; an old one may be imported at any time
        self.started = Counter()  # by day
        self.finished = Counter()
        self.results = set()
        self.stars = set()
        self.days = set()  # each with a player who solved that day's board on time
        self.deleted_players = set()
        self.deleted_entries = set()

    def step(self):
        doings = [
            *[self.play, self.begin, self.go_on, self.take] * 3,
            *[self.play_daily, self.export] * 3,
            *[self.add_player, self.switch_player, self.rename, self.win_star, self.set_board],
            *[self.give_up, self.delete_entry, self.hide_name, self.relaunch],
            self.rng.choice([self.delete_player, self.make_one]),
        ]
        seconds = self.rng.choice([1, 60, 3600, 3600, DAY // 2])
        for desk in self.desks:
            desk.wait(seconds)
        self.rng.choice(doings)(self.rng.choice(self.desks))

    def start(self, desk, mode):
        self.started[desk.now.today] += 1
        return desk.start(mode)

    def finish(self, desk, live):
        desk.solve(live)
        self.finished[desk.now.today] += 1
        self.results.add(live.match.id)
        if live.table.daily in (desk.now.today, live.match.started_on):
            self.days.add((desk.core.player.id, live.table.daily))

    def play(self, desk):
        live = self.start(desk, self.rng.choice([Classic(SMALL), Relaxed(SMALL)]))
        self.finish(desk, live)
        if desk.referee.finish and self.rng.random() < 0.5:
            desk.referee.settle(desk.referee.finish.result, self.any_name(), desk.now)

    def play_daily(self, desk):
        day = desk.now.today - timedelta(self.rng.choice([0, 0, 0, 1, 2]))
        self.finish(desk, self.start(desk, Daily(PUZZLE, day)))

    def begin(self, desk):
        live = self.start(desk, Classic(SMALL))
        desk.act(live, Edit("write", (missing(live.round)[0],)))

    def go_on(self, desk):
        for live in self.some(desk.shelf):
            desk.referee.pick_up(live, desk.now)
            if len(missing(live.round)) > 1 and self.rng.random() < 0.6:
                desk.act(live, Edit("write", (self.rng.choice(missing(live.round)),)))
            else:
                self.finish(desk, live)

    def give_up(self, desk):
        for live in self.some(desk.shelf):
            desk.referee.give_up(live, desk.now)

    def win_star(self, desk):
        stop, feat = self.rng.choice(path.stops(PUZZLE)).key, self.rng.choice(path.FEATS)
        path.award(desk.core.player, PUZZLE, stop, feat)
        self.stars.add((desk.core.player.id, stop, feat))

    def set_board(self, desk):
        title = Byline(self.any_name())
        drafts.draft_for(desk.core.player, puzzle_named(PUZZLE).blank(4), title, desk.now)

    def add_player(self, desk):
        desk.core.add_player(self.any_name(), desk.now)

    def switch_player(self, desk):
        desk.core.seat(desk.now, self.rng.choice(desk.core.roster.profiles()).id)

    def rename(self, desk):
        desk.core.player.rename(self.any_name(), desk.now)

    def delete_player(self, desk):
        profile = self.rng.choice(desk.core.roster.profiles())
        desk.core.delete_player(profile, desk.now)
        self.deleted_players.update(profile.ids)

    def make_one(self, desk):
        if len(profiles := desk.core.roster.profiles()) > 1:
            desk.core.make_one_player(*self.rng.sample(profiles, 2), desk.now)

    def delete_entry(self, desk):
        for entry in self.some(desk.entries()):
            desk.core.hall.delete(entry.id)
            self.deleted_entries.add(entry.id)

    def hide_name(self, desk):
        desk.core.hall.hide(self.any_name(), self.rng.random() < 0.5, desk.now)

    def relaunch(self, desk):
        desk.relaunch()

    def export(self, desk):
        kept = desk.folder.with_name(f"{len(self.files)}.json")
        self.files.append(shutil.copy(desk.export(), kept))

    def take(self, desk):
        for file in self.some(self.files):
            desk.take(file)

    def any_name(self):
        return self.rng.choice(["Ann", "Tom", "Mia", "Gus"])

    def some(self, things):
        return self.rng.sample(things, min(1, len(things)))


def all_results(desk):
    return desk.store.ask(lambda db: {one.id: one for one in rows.every(db, Result)}).result()


def everything(desk):
    """All that a player or an operator can see, but for settings."""
    roster = desk.core.roster
    profiles = [one._replace(number=0) for one in roster.profiles() if not roster.is_unused(one)]
    return {
        "players": [summary_of(desk.store, one, desk.now.today) for one in profiles],
        "results": all_results(desk),
        "entries": {entry.id for entry in desk.entries()},
        "stars": set(desk.store.all(Star)),
        "matches": {match.id: match.moves for match in desk.store.all(Match)},
        "usage": desk.usage,
    }


@pytest.mark.parametrize("seed", range(200 if SOAK else 12))
def test_three_devices_agree_whatever_the_order_and_nothing_is_invented(
    tmp_path, monkeypatch, seed
):
    monkeypatch.setattr("os.urandom", random.Random(seed).randbytes)  # ids and boards
    history = History(tmp_path, seed)
    for _ in range(70):
        history.step()
    for desk in history.desks:
        history.export(desk)
    newcomer = Desk(tmp_path / "newcomer", now=history.desks[0].now)
    desks = [*history.desks, newcomer]
    orders = history.rng.sample([*permutations(history.files[-3:])], len(desks))
    for desk, order in zip(desks, orders, strict=True):
        for file in [*order, *history.some(history.files)]:
            desk.take(file)
        desk.relaunch()
    agreed = everything(newcomer)
    for desk in history.desks:
        assert everything(desk) == agreed
        assert desk.take(history.files[-1]).changes == 0

    assert {id_ for id_, one in agreed["results"].items() if not one.gave_up} == history.results
    assert not any(agreed["results"][id_].name for id_ in history.deleted_entries)
    assert {(star.player, star.stop, star.feat) for star in agreed["stars"]} <= history.stars
    for summary in agreed["players"]:
        ids = summary.profile.ids
        assert history.deleted_players.isdisjoint(ids)
        days = newcomer.store.ask(own_results.solved_days, ids, PUZZLE).result().on_time
        assert days == {day for player, day in history.days if player in ids}
        assert summary.stars == len({star[1:] for star in history.stars if star[0] in ids})
    started, finished = Counter(), Counter()
    for count in agreed["usage"]:
        started[count.day] += count.started
        finished[count.day] += count.finished
    assert (started, finished) == (history.started, history.finished)
