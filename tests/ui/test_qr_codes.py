"""A QR code is made in the background, and shown as soon as it has come."""

from game.app.network import RoomAddress
from game.jobs.tasks import make_code
from game.jobs.work import Promise
from game.ui.routes import ToRoom
from game.ui.scenes.common.sharing import Code, CodeScene
from tests.host.hosting import board
from tests.tools.together import CODE, HOST, ScriptedHost, a_contest_on_a_kiosk


def on_ordering_a_code(game, monkeypatch, answer):
    submit = game.runner.submit

    def diverted(function, *args, urgent=False):
        return answer() if function is make_code else submit(function, *args, urgent=urgent)

    monkeypatch.setattr(game.runner, "submit", diverted)


def test_a_code_that_comes_before_the_next_step_is_drawn(launch, monkeypatch):
    game = launch()
    code = Promise()
    ordered = []
    on_ordering_a_code(game, monkeypatch, lambda: ordered.append(code) or code)
    host = ScriptedHost(game)
    host.open("race", "through", [board()])
    game.ctx.go(ToRoom(RoomAddress(HOST, CODE), "Ann"))
    while not ordered:
        game.send()
    code.settle(make_code(HOST))
    game.wait(1)
    assert "#000000" in game.colours_in(game.targets["code"].rect)


def test_a_code_that_comes_between_a_screens_first_layout_and_its_first_step_is_drawn(launch):
    game = launch()
    code = Promise()
    game.ctx.stage.push(CodeScene(game.ctx, Code(code, "A code")))
    game.send(seconds=0)  # a frame that no step falls in
    code.settle(make_code(HOST))
    game.wait(1)
    assert "#000000" in game.colours_in(game.targets["code"].rect)


def test_a_kiosk_orders_a_contests_code_before_it_shows_the_poster(launch, monkeypatch):
    game = launch(kiosk=True)
    phases = []
    on_ordering_a_code(game, monkeypatch, lambda: phases.append(game.scene.phase) or Promise())
    next(a_contest_on_a_kiosk(game))
    assert phases == ["title"]


def test_a_contests_poster_says_where_to_type_its_code(launch):
    game = launch(kiosk=True)
    next(a_contest_on_a_kiosk(game))
    assert "K7M 4QX 192.0.2.10:8765" in game.text
