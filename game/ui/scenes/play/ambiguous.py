"""Two solutions of a board from outside that has several, with their differences marked."""

from functools import partial

from game.jobs.tasks import Ambiguous
from game.text.messages import _, plural
from game.ui.boards import view_of
from game.ui.boards.look import Coaching, Look
from game.ui.context import Context
from game.ui.field.card import Card, card_widgets
from game.ui.field.geometry import field_layout
from game.ui.field.heading import heading
from game.ui.scene import CalmScene
from game.ui.scenes.common.parts import choices
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.widgets import Widget


class AmbiguousScene(CalmScene):
    first_focus = "example-1"

    def __init__(self, ctx: Context, found: Ambiguous) -> None:
        super().__init__(ctx)
        self.found = found
        self.shown = 0

    def compose(self, m: Metrics) -> list[Widget]:
        board, examples, cells = self.found
        at = field_layout(m, 4, left_handed=False)
        look = Look(examples[self.shown], coaching=Coaching(lit=cells, ringed=cells))
        below = m.space(at.panel)
        labels = {number: _("Solution {number}", number=number + 1) for number in (0, 1)}
        keys = below.bottom(max(m.touch, m.px(64)))
        text = plural(
            "This board has more than one solution, so it cannot be played. "
            "These two differ in the ringed square.",
            "This board has more than one solution, so it cannot be played. "
            "These two differ in the {count} ringed squares.",
            len(cells),
        )
        return [
            view_of(board.puzzle)(board, at.board).widget(look, {}),
            *heading(self, at, _("Not unique")),
            *card_widgets(m, below.rest, Card(_("That will not play"), text, "accent")),
            *choices(m, keys, "example", labels, self.shown, partial(setattr, self, "shown")),
        ]
