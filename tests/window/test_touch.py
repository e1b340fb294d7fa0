"""Real XInput touches, with the mouse copies that X and SDL make of them."""

import pytest

from tests.window.touchscreen import touchscreen


@pytest.mark.parametrize("resting", [False, True], ids=["one finger", "a second at rest"])
def test_a_whole_round_by_touch(stack, tmp_path, launch, resting):
    glass = stack.enter_context(touchscreen(tmp_path))
    game = launch(glass, "--window", "800x480")
    game.await_screen("Play")
    if resting:
        glass.rest(game.twin.ctx.metrics.screen.move(1, 1).topleft)
    game.start()
    assert game.tap_to_hall_of_fame("ANNA11") == ["ANNA11"]
