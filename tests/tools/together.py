"""The tour's rooms. Their host is a script, since the tour also runs inside a page."""

import json

from game.app.network import Exchange, Outside
from game.engine.dealing import BoardKind
from game.jobs.tasks import make_board, make_rush_board
from game.play.rooms import Advance, Entrant, Grading, RoomView
from game.storage.codec import plain
from game.storage.records import Pairing
from game.storage.syncing import EventPoster, Leader
from tests.tools.desk import made

HOST = "http://192.0.2.10:8765"
CODE = "K7M4QX"
NAMES = ("MIA", "Noor", "Ada", "Theo", "Maximiliane", "Kit", "Mei", "Jonas", "Ravi", "Lola")
TITLES = ("Saturday Sprint", "Class 6b on Monday")
TIMES = (58_000, 64_000, 79_000, 82_000)


def as_json(value):
    if not isinstance(value, tuple):
        return value
    parts = [as_json(part) for part in value]
    return dict(zip(value._fields, parts, strict=True)) if hasattr(value, "_fields") else parts


class ScriptedHost:
    """It seats anybody as player 1, and shows whichever room it is told to."""

    def __init__(self, game):
        self.game = game
        self.view = None
        self._stream = None
        game.core.outside = Outside(self._answer)
        game.core._together = None

    def _answer(self, request):
        exchange = Exchange()
        exchange.status = 200
        if request.body is None:
            self._stream = exchange
            self._send()
            return exchange
        leaders = tuple(map(Leader, NAMES[1:4], (3, 3, 2), TIMES))
        poster = EventPoster(CODE, TITLES[0], f"{HOST}/?join={CODE}", 5_400_000, 24, leaders)
        answer = {"player": 1, "id": json.loads(request.body).get("id"), "event": plain(poster)}
        exchange.add(json.dumps(answer | {"received": "", "last": 0, "has_more": False}))
        exchange.is_over = True
        return exchange

    def _send(self):
        if self.view and self._stream:
            self._stream.add(f"event: room\ndata: {json.dumps(as_json(self.view))}\n\n")

    def open(self, kind, style, deals, **facts):
        self.links = tuple(deal.board.link() for deal in deals)
        self.legs = 1 if style == "rush" else len(deals)
        self.view = RoomView(
            code=CODE,
            kind=kind,
            title=TITLES[0],
            state="lobby",
            players=self.players(),
            boards=None,
            grades=tuple(
                Grading(d.board.puzzle, d.board.shape.size, d.level, d.effort) for d in deals
            ),
            style=style,
            edition=self.view.edition + 1 if self.view else 0,
            board=0,
            ranked=kind != "set",
            players_start=kind == "race",
            locked=False,
            progress=(),
            starts_in=None,
            elapsed=None,
            closes_in=None,
            join=f"{HOST}/?join={CODE}",
            last_event=1,
        )
        self.show(**facts)

    def players(self, finishers=0):
        """The first so many have a time for the first board."""

        def entrant(index, name):
            time = TIMES[index] if index < finishers else None
            times = (time, *[None] * (self.legs - 1))
            rank = time and index + 1
            return Entrant(
                index + 1, name, times, time or 0, rank, int(rank == 1), None, index % 3 == 1, False
            )

        return tuple(entrant(index, name) for index, name in enumerate(NAMES))

    def show(self, **facts):
        self.view = self.view._replace(**facts)
        self._send()
        self.game.wait(0.4)

    def start(self, **facts):
        progress = tuple(Advance(n, 0, 26 - 2 * n, 30, 900 - 70 * n) for n in range(2, 11))
        self.show(
            **{
                "state": "running",
                "boards": self.links,
                "elapsed": 0,
                "starts_in": None,
                "progress": progress,
            }
            | facts
        )


def rooms(game):
    deals = [made(make_board, BoardKind("doppelblock", 6, "easy"), seed) for seed in "abc"]
    host = ScriptedHost(game)
    host.open("race", "heats", deals)
    game.tap("join", *(f"letter-{letter}" for letter in CODE))
    yield "join"
    game.tap("save", *(f"letter-{letter}" for letter in "192.0.2.10"))
    yield "join-host"
    game.tap("save", "pad-letters", "letter-M")
    yield "join-name"
    game.tap("save")
    yield "lobby"
    host.show(state="countdown", starts_in=2900)
    yield "race-countdown"
    host.start(boards=host.links[:1])
    game.solve(leave=12)
    host.show(closes_in=30_000)
    yield "racing"
    game.tap("menu")
    yield "racing-menu"
    game.tap("back")
    game.finish()
    host.show(players=host.players(finishers=2))
    yield "race-lanes"
    host.show(state="countdown", board=1, starts_in=6000, players=host.players(finishers=4))
    yield "between-heats"
    host.show(state="over", starts_in=None, closes_in=None)
    game.wait(2)
    yield "podium"
    host.open("race", "rush", [made(make_rush_board, "doppelblock", "room", n) for n in range(4)])
    host.start()
    game.solve(leave=2)
    yield "raced-rush"
    host.open("event", "through", deals)
    host.start(closes_in=5_400_000, players=host.players(finishers=4))
    yield "contest"
    host.open("set", "through", deals * 2, title=TITLES[1])
    host.start(players=host.players(finishers=1))
    yield "class-set"
    game.tap("back", "join")
    yield "join-again"
    game.tap("back")


def a_contest_on_a_kiosk(game):
    ScriptedHost(game)
    game.store.write(Pairing(HOST, "token", "PAIRCODE"))
    game.core.together.update(game.now)
    game.settle()
    while game.scene.phase != "contest":
        game.skip(1)
        game.store.save().result()
    # The countdown runs from the host's last answer, so every platform gets a fresh one.
    game.core.together.pair.hurry()
    for _ in range(3):
        game.settle()
    yield "attract-contest"
