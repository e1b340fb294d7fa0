"""The way in to setting: the drafts, and the start of a new board or a booklet."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.app import drafts, labels
from game.engine.board import Board, Byline, ImportedBoard
from game.jobs import tasks
from game.jobs.supply import BoardRequest
from game.puzzles import puzzle_named
from game.text.messages import Message, Wording, _
from game.ui.boards.look import Look
from game.ui.boards.thumbnail import thumbnail
from game.ui.context import Context
from game.ui.routes import To
from game.ui.scene import Scene
from game.ui.scenes.common.parts import MenuPage, cards, deleting_key, header, header_with
from game.ui.scenes.common.question import ask, tell
from game.ui.scenes.common.waiting import wait_for
from game.ui.scenes.create.editor import EditorScene
from game.ui.scenes.create.kind_picker import KindPicker
from game.ui.scenes.play.outside import open_board
from game.ui.scenes.play.own_rules import after_own_rules
from game.ui.scenes.play.printing import PrintScene
from game.ui.toolkit import styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Column, Grid, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pages
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Dialog, Text, emblem, icon


def edit(ctx: Context, board: Board, byline: Byline) -> None:
    draft = drafts.draft_for(ctx.player, board, byline, ctx.now)
    if draft is None:
        text = _("There is room for {most} drafts. Delete one first.", most=drafts.MOST_DRAFTS)
        tell(ctx, _("Too many drafts"), text)
        return
    _open_editor(ctx, draft)


def edit_again(ctx: Context, draft_id: str) -> None:
    """It may have been deleted since."""
    kept = drafts.drafts_of(ctx.player.records, ctx.player.ids)
    if draft := next((one for one in kept if one.id == draft_id), None):
        _open_editor(ctx, draft)
    else:
        ctx.stage.home(CreateScene(ctx))


def _open_editor(ctx: Context, draft: drafts.OpenDraft) -> None:
    """Back leads to Create, with this board's puzzle and size chosen."""
    earlier = (scene.picker for scene in ctx.stage.scenes if isinstance(scene, CreateScene))
    create = CreateScene(ctx)
    create.picker = next(earlier, create.picker)
    create.picker.puzzle = draft.board.puzzle
    create.picker.size = draft.board.shape.size
    ctx.stage.home(create)
    ctx.stage.push(EditorScene(ctx, draft))


def edit_outside(ctx: Context, source: str | bytes | Path) -> None:
    def take(found: ImportedBoard) -> None:
        if found.set_title is not None:
            open_board(ctx, source)
            return
        start = partial(edit, ctx, found.board, found.byline)
        after_own_rules(ctx, found.byline.title, found.own_rules, start)

    job = ctx.platform.runner.submit(tasks.read_board, source, urgent=True)
    wait_for(ctx, _("Checking the board"), job, take, _("That is no board"))


def paste(ctx: Context) -> None:
    ctx.inbox.append(Command(Action.PASTE))


class CreateScene(MenuPage):
    first_focus = "empty"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.picker = KindPicker(ctx)
        self._count = 0

    def enter(self) -> None:
        super().enter()
        self._count = len(drafts.drafts_of(self.ctx.player.records, self.ctx.player.ids))

    def _start_empty(self) -> None:
        edit(self.ctx, puzzle_named(self.picker.puzzle).blank(self.picker.size), Byline())

    def _generate(self) -> None:
        ctx = self.ctx
        job = self.ctx.core.dealer.take(BoardRequest(self.picker.kind))
        title = _("Making a board")
        trouble = _("No board")
        wait_for(ctx, title, job, lambda deal: edit(ctx, deal.board, Byline()), trouble)

    def _print(self) -> None:
        self.ctx.stage.push(PrintScene(self.ctx, self.picker.kind))

    def _open_drafts(self) -> None:
        self.ctx.stage.push(DraftsScene(self.ctx))

    def compose(self, m: Metrics) -> Box:
        can_generate = self.picker.can_generate
        empty = Button("empty", self._start_empty, style=styles.PRIMARY)
        generated = Button("generated", self._generate, style=styles.RUSH, enabled=can_generate)
        pasted = Button("paste", partial(paste, self.ctx), style=styles.TWO)
        starts = Grid(
            start_card(m, empty, _("Empty board"), "plus"),
            start_card(m, generated, _("Generated board"), "sparkle"),
            start_card(m, pasted, _("Pasted board"), "paste"),
            columns=3 if m.is_wide else 1,
        )
        kept = _("Drafts ({count})", count=self._count)
        return self.menu(
            header_with(m, self, _("Create"), self.picker.puzzles()),
            self.picker.sizes(),
            self.picker.levels(),
            self.picker.variants(),
            starts.tall(190, up_to=UNLIMITED),
            Row(
                Button("drafts", self._open_drafts, kept, "shelf", enabled=bool(self._count)),
                Button("sets", partial(self.ctx.go, To.SETS), _("Sets"), "many"),
                Button("booklet", self._print, _("Print a booklet"), "print", enabled=can_generate),
            ).tall(62),
        )


def start_card(m: Metrics, key: Button, label: Message, sign: str) -> Button:
    ink = (key.style if key.enabled else styles.DISABLED).ink
    picture = icon(sign, ink).at_most(96, 96)
    if m.is_wide:
        both: Box = Column(picture.grows(2), Text(label, 28, ink, "BlackIt").grows())
    else:
        both = Row(picture.grows(), Text(label, 28, ink, "BlackIt", "left").grows(3))
    return replace(key, content=both.padded(10, 8))


def start_page(m: Metrics, *rows: Box, starts: Sequence[Box]) -> Box:
    """For a page with nothing to list yet, whose few keys would be lost on a large screen."""
    keys = Grid(*starts, columns=len(starts) if m.is_wide else 1).tall(190, up_to=UNLIMITED)
    return Dialog(*rows, keys, width=800) if m.roomy else Column(*rows, keys)


class DraftsScene(Scene):
    first_focus = "draft-0"
    clearing = False  # while clearing, a tap deletes

    def __init__(
        self, ctx: Context, take: Callable[[drafts.OpenDraft], object] | None = None
    ) -> None:
        """With `take`, a draft is chosen for that rather than to be edited."""
        super().__init__(ctx)
        self.pages = Pages()
        self._take = take

    def enter(self) -> None:
        super().enter()
        self.drafts = drafts.drafts_of(self.ctx.player.records, self.ctx.player.ids)

    def _choose(self, draft: drafts.OpenDraft) -> None:
        ctx = self.ctx

        def delete() -> None:
            drafts.discard(ctx.player, draft)
            self.enter()

        if self.clearing:
            self.clearing = False
            ask(ctx, _("Delete this draft?"), _name(draft), _("Delete"), delete)
        elif self._take:
            self.back()
            self._take(draft)
        else:
            ctx.stage.push(EditorScene(ctx, draft))

    def compose(self, m: Metrics) -> Box:
        flip = partial(setattr, self, "clearing", not self.clearing)
        title = _("Which one?") if self.clearing or self._take else _("Drafts")
        return Column(
            header(self, title, None if self._take else deleting_key(self.clearing, flip)),
            cards(self.pages, range(len(self.drafts)), partial(self._card, m)),
        )

    def _card(self, m: Metrics, index: int) -> Box:
        draft = self.drafts[index]
        frame: Colour = "wrong" if self.clearing else "focus"
        picture = emblem(partial(thumbnail, m, draft.board, Look(draft.board.givens), frame))
        name = Text(_name(draft), 19, weight="Bold").tall(60 if m.compact else 42)
        content = Column(picture, name, gap=2).padded(6, 6)
        choose = partial(self._choose, draft)
        return Button(f"draft-{index}", choose, style=styles.PANEL, content=content)


def _name(draft: drafts.OpenDraft) -> Wording:
    return labels.board_name(draft.board, draft.byline.title)
