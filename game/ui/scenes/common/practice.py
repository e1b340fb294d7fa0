"""What the untimed boards share: the lesson, the drills and the attract loop's invitation."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.board import CUSTOM, Board, Deal
from game.engine.marks import Mark, Marks
from game.play.moves import Edit
from game.play.position import marks_in
from game.play.round import Round
from game.text.messages import Message
from game.ui.boards.look import Coaching
from game.ui.context import Context
from game.ui.field import feedback
from game.ui.field.board_input import BoardInput
from game.ui.field.card import Card, card_widgets
from game.ui.field.field import Field
from game.ui.field.geometry import FieldLayout
from game.ui.field.heading import heading
from game.ui.scene import CalmScene
from game.ui.toolkit import styles
from game.ui.toolkit.inputs import Command
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.widgets import Button, Widget


class WideButton(NamedTuple):
    label: Message
    on_press: Callable[[], object]
    main: bool  # it is now the main thing to do


class PracticeScene(CalmScene):
    focus_may_rest = True
    has_work_to_lose = True
    title: Message

    def __init__(self, ctx: Context, board: Board, written: Marks) -> None:
        super().__init__(ctx)
        self.round = Round(Deal(board, (), CUSTOM), started_at=0)
        self.round.play(Edit("write", marks_in(written)))
        self.round.forget_history()
        self.entry = BoardInput(ctx, self, self.round, self.round.play, self.moved, self.intercept)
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

    def beside(self, m: Metrics, at: FieldLayout, card: Card, coaching: Coaching) -> list[Widget]:
        """The board, and what stands between the heading and the wide button."""
        return [*self.field.widgets(m, at, coaching), *card_widgets(m, at.card, card)]

    def other_keys(self) -> list[Button]:
        """They are given places before the wide button."""
        return []

    def on_command(self, command: Command) -> bool:
        return self.field.on_command(command)

    def compose(self, m: Metrics) -> list[Widget]:
        at = self.field.layout(m)
        card, coaching = self.view()
        label, on_press, main = self.onward()
        # Under a new name once its effect changes, so that a double tap cannot do both.
        name = "onward" if main else "aside"
        style = styles.PRIMARY if main else styles.KEY
        widgets = self.beside(m, at, card, coaching)
        row = m.space(at.tools[0].union(*at.tools))
        for key in (others := self.other_keys()):
            key.rect = row.left(max(m.touch, row.rest.width // 4))
        return [
            *widgets,
            *others,
            Button(
                name,
                row.rest,
                on_press,
                label,
                style=style,
                size=25 if main else 20,
            ),
            *heading(self, at, self.title),
        ]
