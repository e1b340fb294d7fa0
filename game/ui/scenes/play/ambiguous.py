"""Two solutions of a board from outside that has several, with their differences marked."""

from functools import partial

from game.jobs.tasks import Ambiguous
from game.text.messages import _, plural
from game.ui.boards.look import Coaching, Look
from game.ui.boards.thumbnail import board_box
from game.ui.context import Context
from game.ui.field.card import Card, card_box
from game.ui.field.frames import beside_board
from game.ui.field.heading import heading
from game.ui.scene import CalmScene
from game.ui.scenes.common.parts import choices
from game.ui.toolkit.box import Box
from game.ui.toolkit.layout import Column
from game.ui.toolkit.metrics import Metrics


class AmbiguousScene(CalmScene):
    first_focus = "example-1"

    def __init__(self, ctx: Context, found: Ambiguous) -> None:
        super().__init__(ctx)
        self.found = found
        self.shown = 0

    def compose(self, m: Metrics) -> Box:
        imported, examples, cells = self.found
        look = Look(examples[self.shown], coaching=Coaching(lit=cells, ringed=cells))
        names = {number: _("Solution {number}", number=number + 1) for number in (0, 1)}
        text = plural(
            "This board has more than one solution, so it cannot be played. "
            "These two differ in the ringed square.",
            "This board has more than one solution, so it cannot be played. "
            "These two differ in the {count} ringed squares.",
            len(cells),
        )
        card = card_box(m, Card(imported.byline.title or _("That will not play"), text, "accent"))
        keys = choices("example", names, self.shown, partial(setattr, self, "shown"))
        panel = Column(card, keys.tall(64))
        board = board_box(imported.board, look)
        return beside_board(m, board, heading(self, _("Not unique")), panel)
