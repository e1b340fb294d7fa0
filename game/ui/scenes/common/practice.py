"""What the untimed boards share: the lesson, the drills and the attract loop's invitation."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.board import CUSTOM, Board, Deal
from game.engine.guide import Excerpt
from game.engine.marks import Mark, Marks
from game.play.moves import Edit
from game.play.position import marks_in
from game.play.round import Round
from game.text.messages import Message
from game.ui.boards.look import Coaching
from game.ui.context import Context
from game.ui.field import feedback
from game.ui.field.board_input import BoardInput
from game.ui.field.card import Card, card_box
from game.ui.field.field import Field
from game.ui.field.frames import FieldFrame
from game.ui.field.heading import title_of
from game.ui.scene import CalmScene
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.inputs import Command
from game.ui.toolkit.layout import At, Fitted, HandedRow, Layers
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect


class WideButton(NamedTuple):
    label: Message
    on_press: Callable[[], object]
    main: bool  # it is now the main thing to do


class PracticeScene(CalmScene):
    focus_may_rest = True
    has_work_to_lose = True
    title: Message

    def __init__(
        self, ctx: Context, board: Board, written: Marks, window: Excerpt | None = None
    ) -> None:
        super().__init__(ctx)
        self.round = Round(Deal(board, (), CUSTOM), started_at=0)
        self.round.play(Edit("write", marks_in(written)))
        self.round.forget_history()
        self.entry = BoardInput(ctx, self, self.round, self.round.play, self.moved, self.intercept)
        self.entry.window = window
        self.field = Field(self.entry)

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

    def onward(self) -> WideButton:
        raise NotImplementedError

    def board_and_card(self, m: Metrics, at: FieldFrame) -> Box:
        """All but the heading and the row with the wide button."""
        card, coaching = self.view()
        board = self.field.board(m, at.board, coaching)
        return Layers(board, self.field.pad(m, at.keys), At(at.card, card_box(m, card)))

    def other_keys(self) -> list[Button]:
        """They stand before the wide button."""
        return []

    def on_command(self, command: Command) -> bool:
        return self.field.on_command(command)

    def compose(self, m: Metrics) -> Box:
        at = self.frame(m)
        return Layers(
            self.board_and_card(m, at),
            At(self.keys_place(at), Fitted(lambda rect: self.keys())),
            At(at.heading, title_of(self.title)),
            At(at.menu, Button("back", self.back, icon="close")),
        )

    def frame(self, m: Metrics) -> FieldFrame:
        return self.field.frame(m)

    def keys_place(self, at: FieldFrame) -> Rect:
        return at.tools

    def keys(self) -> Box:
        label, on_press, main = self.onward()
        # Under a new name once its effect changes, so that a double tap cannot do both.
        name = "onward" if main else "aside"
        style = styles.PRIMARY if main else styles.KEY
        wide = Button(name, on_press, label, style=style, size=25 if main else 20)
        return HandedRow(*self.other_keys(), wide.grows(2.2))
