"""The sets that a player has opened or made, and the way to a new one."""

from dataclasses import replace
from functools import partial

from game.puzzles.board_set import BoardSet
from game.text.messages import _
from game.ui.boards import view_of
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import cards, deleting_key, header
from game.ui.scenes.common.question import ask, tell
from game.ui.scenes.create.set_maker import SetMakerScene
from game.ui.scenes.create.start import paste, start_card, start_page
from game.ui.scenes.sets.parts import progress_meter, set_name, tile_face
from game.ui.scenes.sets.playing import SetScene
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Column, HandedRow
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pages
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Panel, Paragraph, emblem


class SetsScene(Scene):
    clearing = False  # while clearing, a tap deletes

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.pages = Pages()
        self.controls.focus = "set-0" if ctx.core.sets.kept() else "new"

    def _choose(self, board_set: BoardSet) -> None:
        ctx = self.ctx
        sets = ctx.core.sets
        if self.clearing:
            self.clearing = False
            remove = partial(sets.remove, board_set, ctx.now)
            ask(ctx, _("Delete this set?"), set_name(board_set), _("Delete"), remove)
        elif found := sets.find(board_set.id):
            sets.keep(found, ctx.now)
            ctx.stage.push(SetScene(ctx, found))
        else:
            tell(ctx, _("That will not play"), _("This set is damaged. Open its link again."))

    def _make(self) -> None:
        self.ctx.stage.push(SetMakerScene(self.ctx))

    def compose(self, m: Metrics) -> Box:
        kept = self.ctx.core.sets.kept()
        label = _("Go on making") if self.ctx.core.sets.in_the_making.boards else _("New set")
        new = Button("new", self._make, style=styles.PRIMARY)
        pasted = Button("paste", partial(paste, self.ctx), style=styles.TWO)
        if not kept:
            about = _("A set is several boards behind one link or QR code, played in order.")
            starts = [
                start_card(m, pasted, _("Paste a link"), "paste"),
                start_card(m, new, label, "plus"),
            ]
            words = Panel(Paragraph(about, 24).padded(14, 12))
            return start_page(m, header(self, _("Sets")), words, starts=starts)
        flip = partial(setattr, self, "clearing", not self.clearing)
        title = _("Which one?") if self.clearing else _("Sets")
        return Column(
            header(self, title, deleting_key(self.clearing, flip)),
            cards(self.pages, list(enumerate(kept)), lambda numbered: self._card(m, *numbered)),
            HandedRow(
                replace(pasted, label=_("Paste a link"), icon="paste"),
                replace(new, label=label, icon="plus", size=24),
            ).tall(60),
        )

    def _card(self, m: Metrics, index: int, board_set: BoardSet) -> Box:
        meter = progress_meter(self.ctx.core.sets.progress(board_set))
        ink: Colour = "wrong_text" if self.clearing else "text"
        face = tile_face(m, emblem(partial(_pile, board_set)), set_name(board_set), meter, ink)
        choose = partial(self._choose, board_set)
        return Button(f"set-{index}", choose, style=styles.PANEL, content=face)


def _pile(board_set: BoardSet, side: int) -> Image:
    """The last board's puzzle lies under the first's."""
    under, over = (view_of(board_set.boards[at].puzzle).sample(side * 2 // 3) for at in (-1, 0))
    return art.arranged(
        side, (images.tilted(under, -10), 0.6, 0.44), (images.tilted(over, 6), 0.4, 0.58)
    )
