"""The shelf: every unfinished match, to go on with or to give up."""

from functools import partial

from game.app import labels
from game.play.match import LiveMatch
from game.play.modes.relaxed import Relaxed
from game.play.one_board import LiveRound
from game.play.opponents import completion
from game.puzzles import puzzle_named
from game.text.messages import Wording, _, clock_text, joined
from game.ui.boards import view_of
from game.ui.boards.look import Look
from game.ui.boards.thumbnail import thumbnail
from game.ui.context import Context
from game.ui.routes import ToMatch
from game.ui.scene import Scene
from game.ui.scenes.common.parts import cards, header
from game.ui.scenes.common.question import ask
from game.ui.scenes.play.menu import cost_of_giving_up
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Column
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pages
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Text, emblem


class ShelfScene(Scene):
    first_focus = "round-0"
    clearing = False  # a tap gives a match up

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.pages = Pages()

    def watch(self) -> int:
        return int(self.ctx.now.steady)

    def compose(self, m: Metrics) -> Box:
        matches = list(enumerate(self.ctx.referee.shelf))
        clear = Button(
            "clear",
            partial(setattr, self, "clearing", not self.clearing),
            _("Give up"),
            icon="trash",
            style=styles.DANGER if self.clearing else styles.KEY,
            enabled=bool(matches),
            on=self.clearing,
        )
        title = _("Which one?") if self.clearing else _("Shelf")
        shelf = cards(self.pages, matches, lambda numbered: self._card(m, *numbered))
        return Column(header(self, title, clear.wide(150)), shelf)

    def _choose(self, live: LiveMatch) -> None:
        ctx = self.ctx
        if self.clearing:
            self.clearing = False
            lines = filter(None, [labels.table_name(live.table), cost_of_giving_up(ctx, live)])
            give_up = partial(self._give_up, live)
            ask(ctx, _("Give up this board?"), joined(lines, "\n"), _("Give up"), give_up)
        else:
            ctx.go(ToMatch(live))

    def _give_up(self, live: LiveMatch) -> None:
        self.ctx.referee.give_up(live, self.ctx.now)

    def _card(self, m: Metrics, index: int, live: LiveMatch) -> Box:
        picture = emblem(partial(self._picture, m, live))
        kind = Text(labels.kind_name(live.table), 20, weight="Bold")
        state = Text(self._state(live), 17, "muted")
        content = Column(picture, kind, state, gap=0).padded(6, 6)
        return Button(
            f"round-{index}", partial(self._choose, live), style=styles.PANEL, content=content
        )

    def _picture(self, m: Metrics, live: LiveMatch, side: int) -> Image:
        if not isinstance(live, LiveRound) or live.is_on_break:
            return view_of(live.table.puzzle).sample(side)
        position = live.round.position
        frame: Colour = "right_text" if isinstance(live.match.mode, Relaxed) else "accent"
        look = Look(position.written, position.notes, pencil=position)
        return thumbnail(m, live.round.board, look, "wrong" if self.clearing else frame, side)

    def _state(self, live: LiveMatch) -> Wording:
        if not isinstance(live, LiveRound):
            return puzzle_named(live.table.puzzle).title
        done = completion(live.round.deal, live.round.position.written).share
        share = _("{share}%", share=round(100 * done))
        if isinstance(live.match.mode, Relaxed):
            return joined([share, _("Relaxed")])
        if live.is_on_break:
            return joined([share, _("On a break")])
        return joined([share, clock_text(live.millis(self.ctx.now))])
