"""Making a set, from generated boards, drafts and pasted ones. It is kept as it grows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.app import drafts
from game.engine.board import Deal, ImportedBoard
from game.engine.errors import BadBoard
from game.jobs import tasks
from game.jobs.supply import fresh_seed
from game.jobs.work import Job
from game.puzzles import set_link
from game.puzzles.board_set import BoardSet
from game.text.messages import _, as_sentence
from game.ui.boards.look import Look
from game.ui.boards.thumbnail import thumbnail
from game.ui.context import Context
from game.ui.routes import To
from game.ui.scene import Scene
from game.ui.scenes.common.naming import HeadingScene
from game.ui.scenes.common.parts import cards, header_with
from game.ui.scenes.common.question import ask, tell
from game.ui.scenes.common.waiting import wait_for
from game.ui.scenes.create.kind_picker import KindPicker
from game.ui.scenes.create.set_dialogs import BatchScene, PlaceScene
from game.ui.scenes.create.start import DraftsScene, paste, start_card, start_page
from game.ui.scenes.play.own_rules import after_own_rules
from game.ui.scenes.sets.parts import board_name, kind_name, tile_face
from game.ui.scenes.sets.playing import SetScene
from game.ui.scenes.sets.sharing import share_set
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column, HandedRow, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pages
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Text, emblem, icon

_NOT_ADDED = _("Nothing was added")


def make_set_like(ctx: Context, model: BoardSet) -> None:
    def start() -> None:
        ctx.core.sets.keep_in_the_making(model, ctx.now)
        ctx.stage.home()
        ctx.go(To.SETS)
        ctx.stage.push(SetMakerScene(ctx))

    if ctx.core.sets.in_the_making.boards:
        text = _("It takes the place of the set that you were making.")
        ask(ctx, _("Edit a copy"), text, _("Edit"), start)
    else:
        start()


class SetMakerScene(Scene):
    first_focus = "generated"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.pages = Pages()
        self.board_set = ctx.core.sets.in_the_making
        self._picker = KindPicker(ctx)
        self._has_drafts = bool(drafts.drafts_of(ctx.player.records, ctx.player.ids))

    def _change(self, board_set: BoardSet) -> None:
        self.board_set = board_set
        self.ctx.core.sets.keep_in_the_making(board_set, self.ctx.now)

    # Adding

    def _add(self, deals: Sequence[Deal]) -> None:
        larger = self.board_set.adding(deals)
        if len(larger.boards) > set_link.MOST_IN_A_SET:
            tell(self.ctx, _NOT_ADDED, as_sentence(set_link.TOO_MANY))
        elif larger == self.board_set:
            tell(self.ctx, _NOT_ADDED, _("The set has that already."))
        else:
            self._change(larger)
            self.pages.show(len(larger.boards) - 1)

    def _generate(self, count: int) -> None:
        kind = self._picker.kind
        job = self.ctx.platform.runner.submit(
            tasks.make_boards, kind, fresh_seed(), count, urgent=True
        )
        wait_for(self.ctx, _("Making a board"), job, self._add, _NOT_ADDED, count)

    def _take_draft(self, draft: drafts.OpenDraft) -> None:
        board = ImportedBoard(draft.board, draft.board.givens, draft.byline)
        self._await(self.ctx.platform.runner.submit(tasks.fit_for_a_set, [board], urgent=True))

    def take_outside(self, source: str | bytes | Path) -> None:
        """Every board in it."""
        self._await(self.ctx.platform.runner.submit(tasks.read_for_a_set, source, urgent=True))

    def _await(self, job: Job[list[tasks.OutsideBoard]]) -> None:
        def show_rules_and_add(boards: list[tasks.OutsideBoard]) -> None:
            rules = " ".join(dict.fromkeys(one.own_rules for one in boards if one.own_rules))
            after_own_rules(self.ctx, "", rules, partial(self._add, [one.deal for one in boards]))

        wait_for(self.ctx, _("Checking the board"), job, show_rules_and_add, _NOT_ADDED)

    # The rest

    def _ask_title(self) -> None:
        def take(title: str) -> None:
            self._change(self.board_set._replace(title=title))

        self.ctx.stage.push(HeadingScene(self.ctx, str(self.board_set.title), take))

    def _place(self, index: int) -> None:
        self.ctx.stage.push(PlaceScene(self.ctx, self.board_set, index, self._change))

    def _finish(self) -> None:
        ctx = self.ctx
        try:
            board_set = ctx.core.sets.finish_making(ctx.now)
        except BadBoard as error:
            tell(ctx, _("Take out some boards"), as_sentence(error.message))
            return
        ctx.stage.replace(SetScene(ctx, board_set))
        share_set(ctx, board_set)

    # Composing

    def compose(self, m: Metrics) -> Box:
        ctx = self.ctx
        batch = partial(BatchScene, ctx, self._picker, self._generate)
        own = partial(DraftsScene, ctx, self._take_draft)
        generated = Button("generated", lambda: ctx.stage.push(batch()), style=styles.RUSH)
        draft = Button("draft", lambda: ctx.stage.push(own()), style=styles.ONE)
        draft.enabled = self._has_drafts
        pasted = Button("paste", partial(paste, ctx), style=styles.TWO)
        if not self.board_set.boards:
            starts = [
                start_card(m, generated, _("Generated boards"), "sparkle"),
                start_card(m, draft, _("One of your drafts"), "pencil"),
                start_card(m, pasted, _("Pasted boards"), "paste"),
            ]
            return start_page(m, self._header(m), starts=starts)
        adding = Row(
            replace(generated, label=_("Generate"), icon="plus"),
            replace(draft, label=_("Draft"), icon="plus"),
            replace(pasted, label=_("Paste"), icon="plus"),
        )
        done = Button("done", self._finish, _("Done"), "tick", styles.PRIMARY, 24)
        tiles = cards(self.pages, range(len(self.board_set.boards)), partial(self._tile, m))
        if m.is_wide:
            return Column(self._header(m), tiles, HandedRow(adding.grows(3), done.grows()).tall(60))
        return Column(self._header(m), tiles, adding, done.tall(60))

    def _header(self, m: Metrics) -> Box:
        title = self.board_set.title
        ink: Colour = styles.PAPER.ink if title else "pencil"
        words = Text(title or _("Title"), 22, ink, "Bold", "left")
        key = Button("title", self._ask_title, style=styles.PAPER)
        key.content = Row(icon("pencil", ink).wide(24), words).padded(12, 2)
        return header_with(m, self, _("New set"), key, width=440)

    def _tile(self, m: Metrics, index: int) -> Box:
        deal = self.board_set.boards[index].deal
        picture = emblem(partial(thumbnail, m, deal.board, Look(deal.board.givens), "focus"))
        face = tile_face(
            m, picture, board_name(deal, index), Text(kind_name(deal), 16, "muted", "Bold")
        )
        place = partial(self._place, index)
        return Button(f"board-{index}", place, style=styles.PANEL, content=face)
