"""What a screen reader is given, on every screen."""

from game.ui.toolkit.widgets import Button
from tests.tools.driver import Game
from tests.tools.tour import tour


def test_every_button_has_a_labelled_twin_and_no_text_is_left_out(tmp_path):
    for screen, game in tour(Game, tmp_path, (800, 480), every_page=False):
        nodes = [node for node in game.app.outline() if node.kind != "news"]
        labels = {node.id: str(node.label) for node in nodes}
        assert len(labels) == len(nodes), screen
        assert all(labels[w.id].strip() for w in game.scene.widgets() if isinstance(w, Button)), (
            screen
        )
        said = " ".join(str(node.label) for node in game.app.outline()).lower()
        assert [
            line.text for line in game.app.canvas.lettering if line.text.lower() not in said
        ] == [], screen


def test_a_face_down_board_gives_nothing_away(launch):
    game = launch()
    game.tap("play")
    assert not [node for node in game.app.outline() if node.id.startswith(("clue", "square"))]
    game.tap("start")
    assert (
        len([node for node in game.app.outline() if node.id.startswith(("clue", "square"))]) == 48
    )
