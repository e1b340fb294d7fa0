"""The shelf: every unfinished match, to go on with or to give up."""

from functools import partial

from game.play.match import LiveMatch
from game.play.modes.relaxed import Relaxed
from game.play.one_board import LiveRound
from game.play.opponents import completion
from game.puzzles import puzzle_named
from game.text.messages import Wording, _, clock_text, joined
from game.ui import labels
from game.ui.boards import view_of
from game.ui.boards.look import Look
from game.ui.boards.thumbnail import thumbnail
from game.ui.routes import ToMatch
from game.ui.scene import Scene
from game.ui.scenes.common.parts import header
from game.ui.scenes.common.question import ask
from game.ui.toolkit import styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Button, Panel, Widget

_FEW = 4
_ON_A_PAGE = 8


class ShelfScene(Scene):
    first_focus = "round-0"
    page = 0  # an import or a second window can bring more than the shelf has room for
    clearing = False  # a tap gives a match up

    def watch(self) -> int:
        return int(self.ctx.now.steady)

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space()
        matches = list(self.ctx.referee.shelf)
        top = m.space(space.top(m.touch))
        clear = Button(
            "clear",
            top.right(m.px(150)),
            partial(setattr, self, "clearing", not self.clearing),
            _("Give up"),
            icon="trash",
            style=styles.DANGER if self.clearing else styles.KEY,
            enabled=bool(matches),
            on=self.clearing,
        )
        pages = max(1, -(-len(matches) // _ON_A_PAGE))
        turn = partial(setattr, self, "page", self.page + 1)
        more = [Button("page-down", top.right(m.touch), turn, icon="down")] if pages > 1 else []
        title = _("Which one?") if self.clearing else _("Shelf")
        widgets: list[Widget] = [*header(m, self, top.rest, title), *more, clear]
        count = _ON_A_PAGE if len(matches) > _FEW else _FEW
        room = m.padded(space.rest, 0, 50) if count == _FEW and m.landscape else space.rest
        places = m.grid(room, 4 if m.landscape else 2, count)
        shown = matches[self.page % pages * _ON_A_PAGE :][:_ON_A_PAGE]
        for index, (live, place) in enumerate(zip(shown, places, strict=False)):
            choose = partial(self._choose, live)
            paint = partial(self._paint, m, live)
            widgets.append(Button(f"round-{index}", place, choose, style=styles.PANEL, paint=paint))
        return [*widgets, *(Panel(place, "well") for place in places[len(shown) :])]

    def _choose(self, live: LiveMatch) -> None:
        ctx = self.ctx
        if self.clearing:
            self.clearing = False
            give_up = partial(ctx.referee.give_up, live)
            ask(ctx, _("Give up this board?"), labels.table_name(live.table), _("Give up"), give_up)
        else:
            ctx.go(ToMatch(live))

    def _paint(self, m: Metrics, live: LiveMatch, canvas: Canvas, face: Rect) -> None:
        space = m.space(m.padded(face, 6, 6))
        if face.width > face.height * 7 // 5:
            side = min(space.rest.height, space.rest.width * 3 // 5)
            picture = space.left(side)
        else:
            side = min(space.rest.width, space.rest.height - m.type(44))
            picture = space.top(side)
        canvas.centre(self._picture(m, live, side), *picture.center)
        kind, state = (row.inflate(0, m.gap) for row in m.rows(space.rest, 2))
        canvas.text(labels.kind_name(live.table), kind, m.type(19), "text")
        canvas.text(self._state(live), state, m.type(16), "muted", "Semibold")

    def _picture(self, m: Metrics, live: LiveMatch, side: int) -> Image:
        if not isinstance(live, LiveRound):
            return view_of(live.table.puzzle).sample(side)
        position = live.round.position
        frame: Colour = "right_text" if isinstance(live.match.mode, Relaxed) else "accent"
        look = Look(position.written, position.notes, pencil=position)
        return thumbnail(m, live.round.board, look, side, "wrong" if self.clearing else frame)

    def _state(self, live: LiveMatch) -> Wording:
        if not isinstance(live, LiveRound):
            return puzzle_named(live.table.puzzle).title
        done = completion(live.round.deal, live.round.position.written).share
        share = _("{share}%", share=round(100 * done))
        if isinstance(live.match.mode, Relaxed):
            return joined([share, _("Relaxed")])
        return joined([share, clock_text(live.millis(self.ctx.now))])
