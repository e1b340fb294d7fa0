"""The legs of the tour that need a player with a past."""

import random
from datetime import timedelta

from game.play import challenges as links
from game.play.modes.daily import daily_request
from game.play.results import Table
from tests.tools.solver import board, result_of

WEAKNESS = "outside-sum"
ROUNDS = 12


def fill_career(game, weak=WEAKNESS):
    """Three months in which they grow twice as quick."""
    rng = random.Random(5)
    for number in range(ROUNDS):
        finished = game.now.local - timedelta(days=8 * (ROUNDS - number), minutes=1)
        pace = 1.5 - number / 15
        result = result_of(board(number), rng, game.ctx.player.id, finished, weak=weak, pace=pace)
        game.store.write(result)
    game.core.after_import(game.now)


def progress(game):
    game.tap("players", "add", "pad-letters", "letter-A", "letter-N", "letter-N", "save", "back")
    game.ctx.player.stop_offering_lesson("doppelblock")
    game.scene.refresh()
    game.tap("progress")
    yield "progress-empty"
    game.tap("past")
    yield "past-rounds-none"
    game.tap("back", "back")
    fill_career(game)
    game.tap("progress")
    game.settle()
    yield "progress"
    for tab in ("pace", "times") if "tab-pace" in game.targets else ():
        game.tap(f"tab-{tab}")
        yield f"progress-{tab}"
    game.tap("past")
    yield "past-rounds"
    game.tap("round-0")
    yield "past-round"
    game.tap("back", "back", "practise")
    yield "practice"
    game.finish()
    yield "practice-done"
    game.tap("home")
    game.skip(3 * 86_400)
    game.tap("progress", "back")
    game.settle()
    yield "title-practice-due"
    game.ctx.player.change(hide_rating=True)
    game.tap("progress")
    game.settle()
    yield "progress-without-rating"
    game.tap("back")
    game.ctx.player.change(hide_rating=False)


def dailies(game):
    rng = random.Random(6)
    for ago in (*range(1, 9), *range(10, 17)):
        finished = game.now.local - timedelta(days=ago)
        table = Table.of(daily_request("doppelblock", finished.date()).kind, finished.date())
        result = result_of(board(0), rng, game.ctx.player.id, finished)
        game.store.write(result._replace(table=table))
    game.core.after_import(game.now)
    game.tap("daily")
    game.settle()
    yield "daily"
    game.tap("back")


def challenges(game):
    theirs = result_of(board(ROUNDS), random.Random(7), None, game.now.local)
    game.drop(links.link_of(theirs, "WWWWWWWWWWWW"))
    yield "challenge-start"
    game.tap("start")
    game.skip(theirs.millis / 1000)
    game.finish()
    yield "challenge-lost"
    game.tap("share")
    yield "challenge-share"
    game.tap("back", "home")
    game.drop(links.link_of(theirs, ""))
    game.settle()
    yield "challenge-answered"
    game.tap("back")
    game.press("esc")


def habits(game):
    game.tap("settings", "habits", "late_errors", "sudokupad_keys")
    yield "habits"
    game.tap("keys")
    yield "keys"
    game.tap("back", "back", "back")
    game.settle()
    game.tap("for_you", "start")
    for cell, _value in game.missing()[:2]:
        game.tap_cell(cell)
        game.use("perhaps")
    game.close_tray()
    game.press("v", "k")
    yield "checked"
    game.press("esc")
    yield "menu-by-keyboard"
    game.tap("break")
    yield "break-question"
    game.tap("yes")
    yield "break"
    game.tap("start")
    game.press("z")
    game.finish()
    yield "break-solved"
    game.tap("home", "players", "player-1", "back")
