"""What the untimed boards share: the lesson, the drills and the attract loop's invitation."""

from collections.abc import Callable

from pygame import Rect

from game.engine.board import CUSTOM, Board, Deal
from game.engine.marks import Mark, Marks
from game.play.round import Round
from game.ui.boards.look import Coaching
from game.ui.context import Context
from game.ui.drawing import palette
from game.ui.field import feedback
from game.ui.field.card import Card, card_widgets
from game.ui.field.field import Field
from game.ui.field.geometry import FieldLayout
from game.ui.field.hand import Hand
from game.ui.input.messages import Command
from game.ui.layout import Metrics
from game.ui.scene import Scene
from game.ui.widgets import Button, Text, Widget


class PracticeScene(Scene):
    focus_may_rest = holds_a_round = True
    title = ""

    def __init__(self, ctx: Context, board: Board, written: Marks) -> None:
        super().__init__(ctx)
        self.round = Round(Deal(board, (), CUSTOM))
        self.round.start(ctx.now, written)
        self.round.forget_history()
        self.hand = Hand(self, self.round, self.moved, self.intercept)
        self.field = Field(self.hand)

    def intercept(self, mark: Mark) -> bool:
        """True keeps a choice off the board."""
        return False

    def moved(self) -> None:
        if self.round.finished:
            feedback.wave(self.motion, self.round.board.shape.size)
            self.ctx.play("solved")
            self.controls.focus = "onward"

    def view(self) -> tuple[Card, Coaching]:
        raise NotImplementedError

    def onward(self) -> tuple[str, Callable[[], object], bool]:
        """The wide button's label and deed, and whether it is now the main thing to do."""
        raise NotImplementedError

    def obey(self, command: Command) -> bool:
        return self.field.obey(command)

    def compose(self, m: Metrics) -> list[Widget]:
        at, (card, coaching) = self.field.layout(m), self.view()
        label, deed, main = self.onward()
        style = palette.GOLDEN if main else palette.KEY
        return [
            *self.field.widgets(m, at, coaching),
            Button("onward", tools_strip(at), deed, label, style=style, size=25 if main else 20),
            *heading(self, at, self.title),
            *card_widgets(m, at.card, card),
        ]


def tools_strip(at: FieldLayout) -> Rect:
    return at.tools[0].unionall(at.tools)


def heading(scene: Scene, at: FieldLayout, title: str) -> list[Widget]:
    """In the clock's place, a title; in the menu's, a way out."""
    words = Text(
        at.heading.move_to(height=at.menu.height), title.upper(), 30, palette.GOLD, "Black", "left"
    )
    return [words, Button("back", at.menu, scene.back, icon="close")]
