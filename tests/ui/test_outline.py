"""What a screen reader is given, on every screen."""

from game.ui.toolkit.button import Button
from game.ui.toolkit.widgets import Summary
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
        summed_up = [w.rect for w in game.scene.widgets() if isinstance(w, Summary)]
        summed_up += [node.rect for node in nodes if node.id.startswith("case-")]
        lines = [
            line for line in game.app.canvas.lettering if line.text.lower().strip("—") not in said
        ]
        assert all(any(box.holds(line.rect.center) for box in summed_up) for line in lines), (
            screen,
            [one.text for one in lines],
        )


def test_figures_are_read_with_their_labels_and_a_move_is_confirmed(known):
    def said(kind):
        return [str(node.label) for node in known.app.outline() if node.kind == kind]

    known.put(0, 1)
    assert "Time 0:00" in said("text") and "Row 1, column 1, 1" in said("news")
    known.tap_cell(7)
    assert [node.id for node in known.app.outline() if node.on] == ["square-7"]
    known.tap("undo")
    assert "Row 1, column 1, empty" in said("news")
    known.ctx.player.stop_offering_lesson("doppelblock")
    known.tap("menu", "home", "progress")
    known.settle()
    assert said("heading") == ["Progress"] and "Too little to tell yet" in " ".join(said("text"))


def test_a_face_down_board_gives_nothing_away(launch):
    game = launch()
    game.tap("play")
    assert not [node for node in game.app.outline() if node.id.startswith(("clue", "square"))]
    game.tap("start")
    assert (
        len([node for node in game.app.outline() if node.id.startswith(("clue", "square"))]) == 48
    )


def test_a_heading_in_capitals_is_read_as_it_was_written(launch):
    game = launch()
    game.tap("hall")
    assert "Hall of Fame" in [str(node.label) for node in game.app.outline()]
