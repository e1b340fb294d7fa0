"""The shelf: every unfinished round, to go on with or to give up."""

from functools import partial

from game.play.ghost import progress
from game.play.round import Round
from game.text.messages import Message, _, clock_text, joined
from game.ui import labels
from game.ui.boards.look import Look
from game.ui.boards.thumbnail import thumbnail
from game.ui.scene import Scene
from game.ui.scenes.common.parts import header
from game.ui.scenes.common.question import ask
from game.ui.scenes.play.round import resume_round
from game.ui.shelf import SLOTS
from game.ui.toolkit import styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Button, Panel, Widget


class ShelfScene(Scene):
    first_focus = "round-0"
    clearing = False  # a tap gives a round up

    def watch(self) -> int:
        return int(self.ctx.now.steady)

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space()
        rounds = self.ctx.player.unfinished()
        top = m.space(space.top(m.touch))
        clear = Button(
            "clear",
            top.right(m.px(150)),
            partial(setattr, self, "clearing", not self.clearing),
            _("Give up"),
            icon="trash",
        )
        clear.on = self.clearing
        clear.style = styles.DANGER if self.clearing else styles.KEY
        clear.enabled = bool(rounds)
        widgets: list[Widget] = [
            *header(m, self, top.rest, _("Which one?") if self.clearing else _("Shelf")),
            clear,
        ]
        count = len(SLOTS) if len(rounds) > 4 else 4
        columns = 4 if m.landscape else 2
        places = m.grid(
            space.rest if count > 4 or not m.landscape else m.padded(space.rest, 0, 50),
            columns,
            count,
        )
        for index, (round_, place) in enumerate(zip(rounds, places, strict=False)):
            card = Button(
                f"round-{index}", place, partial(self._choose, round_), style=styles.PANEL
            )
            card.paint = partial(self._paint, m, round_)
            widgets.append(card)
        return [*widgets, *(Panel(place, "well") for place in places[len(rounds) :])]

    def _choose(self, round_: Round) -> None:
        if not self.clearing:
            resume_round(self.ctx, round_)
            return
        self.clearing = False
        drop = partial(self.ctx.player.drop, round_)
        ask(
            self.ctx,
            _("Give up this board?"),
            labels.table_name(labels.table_of(round_)),
            _("Give up"),
            drop,
        )

    def _paint(self, m: Metrics, round_: Round, canvas: Canvas, face: Rect) -> None:
        space = m.space(m.padded(face, 6, 6))
        position = round_.position
        beside = face.width > face.height * 7 // 5
        side = (
            min(space.rest.height, space.rest.width * 3 // 5)
            if beside
            else min(space.rest.width, space.rest.height - m.type(44))
        )
        picture = space.left(side) if beside else space.top(side)
        look = Look(position.written, position.notes, pencil=position)
        frame: Colour = "wrong" if self.clearing else "right_text" if round_.relaxed else "accent"
        canvas.centre(thumbnail(m, round_.board, look, side, frame), *picture.center)
        kind, state = (row.inflate(0, m.gap) for row in m.rows(space.rest, 2))
        canvas.text(labels.kind_name(labels.table_of(round_)), kind, m.type(19), "text")
        canvas.text(self._state(round_), state, m.type(16), "muted", "Semibold")

    def _state(self, round_: Round) -> Message:
        done = progress(round_.deal, round_.position.written).share
        share = _("{share}%", share=round(100 * done))
        return joined(
            [share, _("Relaxed") if round_.relaxed else clock_text(round_.millis(self.ctx.now))]
        )
