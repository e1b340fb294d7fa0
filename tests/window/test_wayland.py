from tests.window.session import SMALL_TWIN
from tests.window.wayland import sway


def test_a_round_in_full_screen_goes_on_through_a_live_rotation(stack, tmp_path, launch):
    screen = stack.enter_context(sway(tmp_path))
    game = launch(screen, "--fullscreen")
    game.await_screen("Play")
    game.press("Return")
    game.type_marks(6)
    game.await_moves()
    screen.tell("output", "*", "transform", 90)
    game.twin.resize((480, 800))
    game.await_screen("Play")
    game.type_marks()
    game.await_screen("Solved")
    screen.type("Zoë")
    screen.keys("Return")
    assert game.await_names() == ["Zoë"]
    game.process.terminate()
    assert (game.await_exit(), game.complaints) == (0, "")


def test_a_scaled_screen_gets_every_one_of_its_pixels(stack, tmp_path, launch):
    screen = stack.enter_context(sway(tmp_path))
    screen.tell("output", "*", "mode", "1600x960", "scale", 2)
    game = launch(screen, "--fullscreen", twin=SMALL_TWIN | {"window": (1600, 960)})
    game.await_screen("Play", alike=0.995)
