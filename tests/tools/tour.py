"""A walk through every screen by touch, for the layout tests and the screenshots."""

from datetime import timedelta
from pathlib import Path

from game.app.pin_lock import DevicePinLock
from game.config import Config
from game.config.hours import openings
from game.engine.dealing import BoardKind
from game.jobs.tasks import make_duel_board
from game.play.match import BoardCount
from game.play.opponents import Trace
from game.play.results import Result, Table
from tests.tools import mastery, together
from tests.tools.desk import made
from tests.tools.legs import a_round, a_rush, duels, learning, rough_work, sets, setting

FAMILY_EXPORT = Path(__file__).parents[1] / "storage" / "data" / "v2-family-export.json"
WITH_OWN_RULES = (  # a Penpa+ link, with two pages of them in Russian
    "https://swaroopg92.github.io/penpa-edit/#m=solve&p=7ZS9TsMwEMf3PIXlOULNR1OUjYEngC3KkLSmjerWx"
    "UmEUAXiQwgQIMTExjMURCGAgFc4vxHnpKWhExsLOZ18/t3d/+whTrfzSDLTQ3NWzYZpodmeV7rluqU3ZraZZJz5BG5hA"
    "o8wUacwIRi8qWuizqBQB/ABr7ieEHUFr7idwDuiBwIFUcfwPE8eIXyCqbmWZz0hfWKacAf36gIF39UFTAl8ls0PUMCbn"
    "lEQmKpzdUNQb6oOUecDp17qFWsrNV2J6QJeVsi/3L/cX8gZgVX+Qo3QCKhFTWqjWzTcp8N8EDNJ90tsh8aYprncitqM+"
    "uM9c572x9R2qB/QJkUV3YkSrgZ2DTQ1cGrA08CqgdaShmNr0FgAdxk0l4FXAncBWvaPc3wfeqO6Qbo7iAWvYp4M2SJar"
    "8KdiM/S7ag7S3cYZxmrFWU9JgcCB+HASEqxk1ZxJ5GsnSViWG3T8tHaktGAVWAk+G53nu0nnDOpp8y6hyLOebzQ3jOMw"
    "HHKp06b97soNGpfQDtiNGI85qLdp+EX"
)
WELCOME = "Beat today's best time, and your next coffee is on the house."
NAMES = ["ADA", "Zoë", "TABLE 4", "Женя", "KIT", "WWWWWWWWWWWW", "MO", "Ελένη", "R2", "JO", "PIP"]


def fill_hall(game, table):
    deal, path = made(
        make_duel_board, BoardKind(*table[:2], table.level.replace("custom", "easy")), "hall"
    )
    trace = Trace.of(path)
    for index, name in enumerate(NAMES):
        millis = 161_000 + index**3 * 4_100
        finished = game.now.local - timedelta(days=index % 4 * index)
        entry = Result(
            id=f"hall{table.size}{table.level}{index}",
            table=table,
            millis=millis,
            finished=finished,
            link=deal.board.link(),
            player=game.ctx.player.credit,
            name=name,
            hints=2 * (index > 8),
            repeat=index > 9,
            trace=trace if index != 4 else None,
        )
        game.store.write(entry)
    game.core.after_import(game.now)


def fill_usage(game):
    for days in range(1, 30):
        for hour in range(9, 18):
            started = 2 + (days * 5 + hour * 3) % 7 + 4 * (hour in (12, 15)) + 6 * (days % 7 < 2)
            then = game.now._replace(wall=game.now.wall - 3600 * (24 * days + 12 - hour))
            game.core.usage.add(
                "doppelblock", "classic", BoardCount(started, started * 3 // 4), then
            )


def a_race(game):
    game.tap("hall")
    game.pick_table("puzzle-doppelblock", "table-6-medium")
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


def the_collection(game):
    game.tap("collection", "chapter-0", "play", "start")
    game.finish()
    game.tap("home", "collection")
    yield "collection"
    game.tap("chapter-0")
    yield "chapter"
    game.tap("back", "chapter-4", "board-1", "start", "hint", "hint")
    while "steps" not in game.targets:
        game.tap("hint", "hint", "hint")
    while game.scene.coach.panel.page.step.technique != "supposition":
        game.tap("steps" if "steps" in game.targets else "hint")
        while not game.scene.coach.panel:
            game.tap("hint")
    yield "hint-supposition"
    game.tap("hint-close", "menu", "home", "create", "technique")
    yield "techniques"
    game.tap("technique-counting")
    yield "create-by-technique"
    game.tap("back")


def an_import(game):
    game.drop_file(FAMILY_EXPORT)
    game.settle()
    game.settle()
    yield "import"
    game.tap("back")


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
    yield from the_collection(game)
    yield from sets(game)
    game.tap("players", "add", "pad-letters", "letter-M", "letter-I", "letter-A", "save")
    yield "players"
    game.tap("merge")
    yield "players-merging"
    game.tap("player-1")
    yield "players-merge"
    game.tap("back", "player-1", "back")
    for name in ("classic", "settings"):
        game.tap(name)
        yield name
        game.tap("back")
    yield from mastery.progress(game)
    yield from mastery.dailies(game)
    yield from mastery.challenges(game)
    yield from mastery.habits(game)
    yield from together.rooms(game)
    game.tap("access")
    yield "access"
    game.tap("language")
    yield "language"
    game.tap("back", "back", "hall")
    game.settle()
    if "table" in game.targets:
        game.tap("table")
        yield "table-picker"
        game.tap("back")
    game.tap("back")
    game.tap("settings", "backup")
    yield "backup"
    yield from an_import(game)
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
    game.drop(WITH_OWN_RULES)
    yield "own-rules"
    game.tap("back")
    game.press("esc")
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
    game.tap_at(next(node for node in game.app.outline() if node.id == "case-0").rect.center)
    yield "hint-step"
    game.tap("hint-close", "menu", "home", "shelf")
    yield "shelf"


def in_a_kiosk(game):
    fill_hall(game, Table("doppelblock", 6, "easy"))
    fill_usage(game)
    yield "attract-title"
    for phase in ("demo", "invitation", "hall"):
        while game.scene.phase != phase:
            game.skip(1)
            game.store.save().result()
        yield f"attract-{phase}"
    yield from together.a_contest_on_a_kiosk(game)
    while game.scene.phase != "invitation":
        game.skip(1)
    game.tap("wake")
    yield "invitation"
    game.tap("onward", "aside")
    game.skip(game.ctx.config.idle - 15)
    yield "still-there"
    game.tap("back")
    game.finish()
    yield "kiosk-solved"
    game.tap("name", "pad-letters", "letter-M", "save")
    yield "kiosk-hall"
    game.tap("next-player")
    yield "kiosk-title"
    game.press("f12")
    game.tap("digit-1", "digit-2")
    yield "pin"
    game.tap("digit-3", "digit-4", "enter")
    yield "operator"
    game.tap("usage")
    yield "usage"
    game.tap("back", "tables")
    yield "hall-editor"
    game.tap("back", "names")
    game.settle()
    game.tap(f"name-{NAMES[-2]}")
    yield "names"
    game.tap("back", "transfer")
    yield "no-stick"
    game.core.pin_lock = DevicePinLock(game.core.venue, published="1234")  # as in a browser
    game.tap("back")
    yield "operator-public-pin"
    game.tap("new-pin")
    yield "new-pin"
    game.tap("digit-1", "digit-2", "digit-3", "digit-4", "enter")
    yield "new-pin-refused"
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
