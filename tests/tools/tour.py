"""A walk through every screen by touch, for the layout tests and the screenshots."""

from datetime import timedelta

from game.engine.dealing import Order
from game.engine.marks import UNSHADED
from game.jobs.tasks import make_duel_board
from game.play.ghost import trace_of
from game.storage.config import Config
from game.storage.hours import openings
from game.storage.records import Result, Score, Table, new_id
from tests.tools.inline_runner import made

WELCOME = "Beat today's best time, and your next coffee is on the house."
SETTER_BOARDS = {  # each with several solutions, which are found without python-sat
    "doppelblock": "doppelblock:1/6/g44870248536/o0zl",
    "four-by-four": "four-by-four:1/a4356b2457b46c17c66c85d778f145f73g15g43g66g8246h439/a1b"
    "5a8a7d6a4b3b1a2b9b9a4a2b2a5b3a8c1b7a9a5a8b1e7a3b4e9a1b/d1h1zc1w1h1d",
}
NAMES = ["ADA", "Zoë", "TABLE 4", "Женя", "KIT", "WWWWWWWWWWWW", "MO", "Ελένη", "R2", "JO", "PIP"]


def fill_hall(game, table):
    deal, path = made(
        make_duel_board, Order(*table[:2], table.level.replace("custom", "easy")), "hall"
    )
    trace = trace_of(path)
    for index, name in enumerate(NAMES):
        millis = 161_000 + index**3 * 4_100
        finished = game.now.local - timedelta(days=index % 4 * index)
        result = Result(table, millis, 2 * (index > 8), index > 9, finished, deal.board.link())
        game.store.record_result(result, personal=True)
        game.store.save_score(Score(new_id(), name, result, trace=trace * (index != 4)))


def rough_work(game):
    """A board half done, with notes, a dot and one line gone wrong."""
    missing = game.missing()
    for cell, value in missing[: len(missing) * 2 // 5]:
        game.put(cell, value)
    written = game.round.position.written
    blank = [cell for cell in range(len(written)) if not written[cell]]
    game.tap("notes")
    game.put(blank[1], 2, 3)
    game.put(blank[3], 1, 2, 4)
    game.tap("notes")
    size = game.round.board.shape.size
    spots = blank[-1], blank[-3]
    columns = [written[cell] for spot in spots for cell in range(spot % size, size * size, size)]
    digit = min(range(1, 5), key=lambda digit: sum(mask >> digit & 1 for mask in columns))
    for spot in spots:
        game.put(spot, digit)
    game.tap_cell(blank[3])
    return blank


def pencil_case(game, puzzle, blank):
    game.use("bookmark", "pencil-corner")
    game.put(blank[5], 1, 4)
    game.use("pencil-cross")
    game.put(blank[3], 4)
    game.use("many")
    for cell in blank[6:9]:
        game.tap_cell(cell)
    game.use("pencil-note", "colour-2")
    game.tap("key-1", "key-3")
    yield f"{puzzle}-tray"
    game.use("many", "colour-1", "pencil-note")
    game.put(*game.missing()[0])
    game.use("auto-notes")
    if puzzle == "doppelblock":
        game.use("combinations")
        game.tap_cell(blank[2])
        game.tap(next(name for name in game.targets if name.startswith("sum-")))
        yield "combinations"
        game.use("combinations")
    game.tap("tools")
    yield f"{puzzle}-pencilled"


def a_round(game, puzzle):
    game.tap("play")
    yield f"{puzzle}-start"
    game.tap("start")
    game.skip(62)
    blank = rough_work(game)
    yield f"{puzzle}-play"
    game.tap("notes")
    game.put(blank[4], UNSHADED)
    yield f"{puzzle}-notes"
    game.tap("notes")
    yield from pencil_case(game, puzzle, blank)
    game.tap("hint")
    yield "hint-cost"
    game.tap("hint")
    game.settle()
    yield f"{puzzle}-mistake"
    game.tap("hint")
    yield f"{puzzle}-mistake-shown"
    game.tap("rewind")
    game.wait(3)
    game.tap("hint")
    for stage in ("where", "why"):
        game.settle()
        yield f"{puzzle}-hint-{stage}"
        game.tap("hint")
    if puzzle == "four-by-four":
        solution = game.round.deal.solution
        for cell in range(45):
            if solution[cell] >> UNSHADED & 1 and not game.round.position.written[cell] >> UNSHADED:
                game.put(cell, UNSHADED)
    clues = game.scene.field.view.clues
    game.tap_at(clues[len(clues) * 2 // 3].center)
    yield f"{puzzle}-clue"
    game.skip(41)
    game.solve()
    game.wait(0.4)
    yield f"{puzzle}-finish"
    game.wait(2)
    yield f"{puzzle}-solved"
    if "code" in game.targets:
        game.tap("code")
        yield "code"
        game.tap("back")
    game.tap("name", "pad-letters", "letter-Y", "letter-O", "letter-U")
    yield f"{puzzle}-name"
    if puzzle == "doppelblock":
        game.tap("pad-accents")
        yield "name-accents"
        game.tap("pad-kana")
        yield "name-kana"
    game.tap("save")
    yield f"{puzzle}-hall"
    game.tap("review")
    game.wait(3)
    for tab in ("replay", "heat", "pause"):
        yield f"{puzzle}-review-{tab}"
        game.tap("tab-heat" if tab == "replay" else "tab-pause")
    game.tap("back", "back")


def a_rush(game, puzzle):
    game.tap("rush")
    yield f"{puzzle}-rush-start"
    game.tap("start")
    yield f"{puzzle}-rush-countdown"
    game.wait(2)
    while game.scene.rush.tally.boards < 4:
        game.slip()
        game.solve()
    game.solve()
    game.solve(leave=2)
    game.wait(1)
    yield f"{puzzle}-rush"
    game.slip()
    yield f"{puzzle}-rush-slip"
    game.skip(300)
    yield f"{puzzle}-rush-time"
    game.wait(4)
    yield f"{puzzle}-rush-over"
    game.tap("slips", "tab-step")
    yield f"{puzzle}-rush-slips"
    game.tap("back", "home")


def duels(game, puzzle):
    for company in ("wall", "table", "computer"):
        game.tap("duel", f"company-{company}", "more-0", "more-0")
        yield f"{puzzle}-duel-setup-{company}"
        game.tap("start")
        game.wait(1)
        if game.at == "Interval":
            yield f"{puzzle}-duel-turns"
            game.tap("onward")
        game.wait(3)
        game.solve_seat(0, leave=3)
        yield f"{puzzle}-duel-{company}"
        game.solve_seat(0)
        game.wait(1.5)
        yield f"{puzzle}-duel-interval-{company}"
        game.tap("back", "yes", "back")


def a_race(game):
    game.tap("hall", "table", "puzzle-doppelblock", "kind-medium", "back")
    game.settle()
    yield "hall"
    game.tap(next(name for name in game.targets if name.startswith("race")))
    yield "race-start"
    game.tap("start")
    game.skip(60)
    game.solve(leave=15)
    yield "race"
    game.finish()
    game.wait(1)
    yield "race-solved"
    game.tap("home")


def learning(game, puzzle, every_page):
    game.tap("learn")
    yield f"{puzzle}-learn"
    game.tap("stop-first")
    while beat := game.scene.beat:
        if every_page or beat is game.scene.lesson.beats[0]:
            yield f"{puzzle}-lesson-{game.scene.lesson.beats.index(beat)}"
        game.put(*beat.mark)
    game.wait(1.2)
    yield f"{puzzle}-lesson-done"
    game.tap("back", "how-to")
    yield from pages(game, f"{puzzle}-how-to", every_page)
    stop = [name for name in game.targets if name.startswith("stop")][1]
    game.tap(stop)
    yield from pages(game, f"{puzzle}-technique", every_page)
    game.tap(stop, "drill")
    yield f"{puzzle}-drill"
    game.tap("aside")
    yield f"{puzzle}-drill-answer"
    game.tap("stop-board")
    game.settle()
    yield f"{puzzle}-stop-board"
    game.finish()
    yield f"{puzzle}-stop-done"
    game.tap("onward")
    yield f"{puzzle}-path"
    game.tap("back")


def setting(game, puzzle):
    game.tap("create")
    yield f"{puzzle}-create"
    game.tap("booklet")
    yield f"{puzzle}-print"
    game.tap("back", "level-easy", "generated")
    game.settle()
    game.wait(1)
    yield f"{puzzle}-editor-unique"
    game.tap("title")
    game.type("Утренняя задача на понедельник, класс 7Б")
    yield f"{puzzle}-editor-title"
    game.tap("save", "share")
    game.settle()
    yield f"{puzzle}-share"
    game.tap("back", "back")
    if puzzle == "doppelblock":  # the other's advice depends on the machine's speed
        game.tap("empty")
        game.settle()
        yield "editor-empty"
        game.tap("back")
    game.drop(SETTER_BOARDS[puzzle])
    game.settle()
    game.wait(1)
    yield f"{puzzle}-editor-several"
    if puzzle == "doppelblock":
        game.tap("clue-9")
        game.wait(1)
        yield "editor-clash"
    game.tap("back", "drafts")
    yield f"{puzzle}-drafts"
    game.tap("back", "back")


def pages(game, name, every_page):
    while game.at == "Guide":
        if every_page or game.scene.index == 0:
            yield f"{name}-{game.scene.index}"
        game.tap("next")


def at_home(game, every_page):
    yield "title-first"
    game.tap("hall")
    yield "hall-empty"
    game.tap("back")
    fill_hall(game, Table("doppelblock", 6, "medium"))
    for puzzle in ("doppelblock", "four-by-four"):
        game.tap(f"puzzle-{puzzle}")
        yield from a_round(game, puzzle)
        yield from learning(game, puzzle, every_page)
        yield from a_rush(game, puzzle)
        yield from duels(game, puzzle)
        yield from setting(game, puzzle)
    game.tap("puzzle-doppelblock")
    yield "title"
    yield from a_race(game)
    game.tap("players", "add", "pad-letters", "letter-M", "letter-I", "letter-A", "save")
    yield "players"
    game.tap("player-1", "back")
    for name in ("classic", "daily", "statistics", "settings"):
        game.tap(name)
        yield name
        game.tap("back")
    game.tap("access")
    yield "access"
    game.tap("language")
    yield "language"
    game.tap("back", "back", "hall", "table")
    yield "table-picker"
    game.tap("back", "back", "settings", "backup")
    yield "backup"
    game.tap("back", "touch-test")
    game.tap_at((30, 30))
    yield "touch-test"
    game.tap("back", "left_handed", "back", "classic", "size-8", "play", "start")
    game.skip(3 * 3600)
    rough_work(game)
    yield "eight-left-handed"
    game.tap("menu")
    yield "menu"
    game.tap("restart")
    yield "question"
    game.tap("back", "home")
    yield "title-continue"
    game.runner.stalled = True
    game.tap("classic", "play")
    yield "waiting"
    game.runner.stalled = False
    yield "start-over-a-round"
    game.press("esc")
    game.drop("https://puzz.link/p?nurikabe/5/5/g5k2o1k3g")
    yield "refused-board"
    game.tap("back")
    game.drop("https://puzz.link/p?doppelblock/5/5/2g06h3h5")
    yield "several-solutions"
    yield from groundwork(game)


def groundwork(game):
    """On to the first hint that needs steps before it."""
    game.tap("back", "classic", "size-6", "level-expert", "relaxed", "hint", "hint")
    while "steps" not in game.targets:
        game.tap("hint", "hint", "hint")
    yield "hint-after-steps"
    game.tap("steps")
    game.tap_at(game.targets["cases"].rect.move(12, 30).topleft)
    yield "hint-step"
    game.tap("hint-close", "menu", "home", "shelf")
    yield "shelf"


def in_a_kiosk(game):
    fill_hall(game, Table("doppelblock", 6, "easy"))
    yield "attract-title"
    for phase in ("demo", "invitation", "hall", "invitation"):
        while game.scene.phase != phase:
            game.skip(1)
            game.store.save().result()
        yield f"attract-{phase}"
    game.tap("wake")
    yield "invitation"
    game.tap("onward")
    game.skip(game.ctx.config.idle - 15)
    yield "still-there"
    game.tap("back", "menu", "home")
    yield "kiosk-title"
    game.press("f12")
    game.tap("digit-1", "digit-2")
    yield "pin"
    game.tap("digit-3", "digit-4", "enter")
    yield "operator"
    game.tap("tables")
    yield "hall-editor"
    game.tap("back", "names")
    game.settle()
    game.tap(f"name-{NAMES[-2]}")
    yield "names"
    game.tap("back", "transfer")
    yield "no-stick"
    game.skip(8 * 3600)
    yield "closed"


def tour(driver, folder, size, every_page=True, **settings):
    """Yields each screen's name and the game, at rest on that screen."""
    config = Config(
        venue="The Corner Café",
        welcome=WELCOME,
        hours=tuple(openings("08:00-18:00")),
        pin="1234",
        **settings,
    )
    home = {"config": Config(web_address="https://example.org/doppelblock/", **settings)}
    for name, options in {"home": home, "kiosk": {"kiosk": True, "config": config}}.items():
        game = driver(folder / name, size, **options)
        try:
            for screen in at_home(game, every_page) if name == "home" else in_a_kiosk(game):
                game.settle()
                yield screen, game
        finally:
            game.close()
