"""One set: a tile for each board, with the player's medals, and the next board in gold."""

from functools import partial

from game.app import labels
from game.engine.board import Deal
from game.play.medals import NONE
from game.puzzles.board_set import BoardSet
from game.text.messages import _, joined, say
from game.ui.boards import view_of
from game.ui.boards.look import Look
from game.ui.boards.thumbnail import thumbnail
from game.ui.context import Context
from game.ui.routes import ToNewMatch
from game.ui.scene import Scene
from game.ui.scenes.common.parts import cards, plaque
from game.ui.scenes.play.printing import PrintScene
from game.ui.scenes.sets.parts import board_name, kind_name, progress_meter, set_name, tile_face
from game.ui.scenes.sets.sharing import share_set
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Column, HandedRow, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pages
from game.ui.toolkit.styles import Style
from game.ui.toolkit.widgets import Illustration, Panel, Text


class SetScene(Scene):
    first_focus = "play"

    def __init__(self, ctx: Context, board_set: BoardSet) -> None:
        super().__init__(ctx)
        self.board_set = board_set
        self.pages = Pages()
        self._deals = board_set.deals
        self._next: int | None = None

    def _play(self, index: int) -> None:
        mode = self.ctx.core.sets.mode_of(self.board_set, index)
        self.ctx.go(ToNewMatch(mode, waits_at_start=True))

    def _print(self) -> None:
        title = say(self.board_set.title, self.ctx.metrics.language)
        self.ctx.stage.push(PrintScene(self.ctx, self._deals, title))

    def compose(self, m: Metrics) -> Box:
        if chapter := self.ctx.core.sets.chapter(self.board_set.id):  # in today's language
            self._deals = chapter.deals
        progress = self.ctx.core.sets.progress(self.board_set)
        if self._next != progress.next_after():  # the results come a moment after the screen
            self._next = progress.next_after()
            self.pages.show(self._next or 0)
        tiles = cards(
            self.pages,
            range(len(self._deals)),
            lambda index: self._tile(m, index, progress.solved[index]),
        )
        meter = Panel(progress_meter(progress).padded(8, 4), "plate")
        footer = HandedRow(meter.grows(), self._main_key().grows())
        return Column(self._header(m), tiles, footer.tall(60))

    def _header(self, m: Metrics) -> Box:
        """The title is upright and as it was typed, since it may be in any script."""
        title = Text(set_name(self.board_set), 32, "accent", "Black", "left").padded(6, 0)
        keys = [
            Button(
                "share",
                partial(share_set, self.ctx, self.board_set),
                icon="export",
                name=_("Share"),
            ),
            Button("print", self._print, icon="print", name=_("Print")),
        ]
        outside = keys if self.ctx.policy.reaches_outside else []
        return Row(Button("back", self.back, icon="back"), title, *outside).tall(52)

    def _main_key(self) -> Box:
        if self._next is None:
            return plaque(_("Set complete!"), 26, "accent", "accent")
        label = _("Play board {number}", number=self._next + 1)
        return Button("play", partial(self._play, self._next), label, "play", styles.PRIMARY, 26)

    def _tile(self, m: Metrics, index: int, is_solved: bool) -> Box:
        deal = self._deals[index]
        medal = self.ctx.core.sets.medal(self.board_set.boards[index])
        is_next = index == self._next
        style = styles.PRIMARY if is_next else styles.PANEL
        name = board_name(deal, index)
        kind = kind_name(deal)
        draw = partial(_solved, m, deal, medal) if is_solved else partial(_unseen, deal, index)
        picture = Illustration(lambda size: draw(max(16, min(size[0] * 3 // 4, size[1]))))
        detail = Text(kind, 16, style.ink if is_next else "muted", "Bold")
        state = labels.MEDALS[medal] if medal < NONE else _("Solved!") if is_solved else ""
        return Button(
            f"board-{index}",
            partial(self._play, index),
            style=style,
            content=tile_face(m, picture, name, detail, style.ink if is_next else "text"),
            name=joined(filter(None, [name, kind, state, _("Next") if is_next else ""]), ", "),
        )


def _unseen(deal: Deal, index: int, side: int) -> Image:
    """Its own clues would give the board away before its clock has started."""
    number = images.line(str(index + 1), "Black", max(9, side * 3 // 10), styles.CHOSEN.ink)
    badge = _on_disc(side, number, styles.CHOSEN)
    return _with_badge(view_of(deal.board.puzzle).sample(side), badge, side)


def _solved(m: Metrics, deal: Deal, medal: int, side: int) -> Image:
    if medal < NONE:
        badge = art.medal(side * 3 // 5, art.METALS[medal])
    else:
        tick = images.icon("tick", side * 3 // 10, styles.SATISFIED.ink)
        badge = _on_disc(side, tick, styles.SATISFIED)
    board = thumbnail(m, deal.board, Look(deal.solution), "right_text", side)
    return _with_badge(board, badge, side)


def _on_disc(picture_side: int, sign: Image, style: Style) -> Image:
    side = picture_side * 9 // 20
    return art.arranged(side, (images.disc(side, style.face, "ink"), 0.5, 0.5), (sign, 0.5, 0.5))


def _with_badge(picture: Image, badge: Image, side: int) -> Image:
    """Over its lower right corner."""
    reach = badge.width / 2
    return images.stack(
        side + badge.width // 2,
        side,
        (picture, side / 2 + reach / 2, side / 2),
        (badge, side, side - reach),
    )
