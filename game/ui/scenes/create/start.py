"""The way in to setting: the drafts, and the start of a new board or a booklet."""

from functools import partial
from pathlib import Path

from game.app import drafts
from game.engine.board import Board, Byline
from game.engine.dealing import BoardKind
from game.jobs import tasks
from game.jobs.supply import BoardRequest
from game.puzzles import puzzle_named
from game.text.messages import Message, Wording, _, joined
from game.ui import labels
from game.ui.boards.look import Look
from game.ui.boards.thumbnail import thumbnail
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.kinds import puzzle_switch
from game.ui.scenes.common.parts import choices, header, header_with
from game.ui.scenes.common.question import ask, tell
from game.ui.scenes.common.waiting import wait_for
from game.ui.scenes.create.editor import EditorScene
from game.ui.scenes.play.printing import PrintScene
from game.ui.toolkit import images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Panel, Widget

_SHOWN = 8


def edit(ctx: Context, board: Board, byline: Byline) -> None:
    draft = drafts.draft_for(ctx.player, board, byline, ctx.now)
    if draft is None:
        text = _("There is room for {most} drafts. Delete one first.", most=drafts.MOST_DRAFTS)
        tell(ctx, _("Too many drafts"), text)
        return
    ctx.stage.home(CreateScene(ctx))
    ctx.stage.push(EditorScene(ctx, draft))


def edit_outside(ctx: Context, source: str | bytes | Path) -> None:
    job = ctx.platform.runner.submit(tasks.read_board, source, urgent=True)
    title = _("Checking the board")
    trouble = _("That is no board")
    wait_for(ctx, title, job, lambda found: edit(ctx, found.board, found.byline), trouble)


class CreateScene(Scene):
    first_focus = "empty"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.puzzle, self.size, self.level = ctx.core.chosen_kind()
        self._count = 0

    def enter(self) -> None:
        super().enter()
        self._count = len(drafts.drafts_of(self.ctx.player.records, self.ctx.player.ids))

    def _choose_puzzle(self, key: str) -> None:
        self.puzzle = key
        self.size = puzzle_named(key).default_size

    @property
    def _kind(self) -> BoardKind:
        levels = puzzle_named(self.puzzle).levels(self.size)
        return BoardKind(self.puzzle, self.size, self.level if self.level in levels else levels[0])

    def _start_empty(self) -> None:
        edit(self.ctx, puzzle_named(self.puzzle).blank(self.size), Byline())

    def _generate(self) -> None:
        ctx = self.ctx
        job = self.ctx.core.dealer.take(BoardRequest(self._kind))
        title = _("Making a board")
        trouble = _("No board")
        wait_for(ctx, title, job, lambda deal: edit(ctx, deal.board, Byline()), trouble)

    def _print(self) -> None:
        self.ctx.stage.push(PrintScene(self.ctx, self._kind))

    def _paste(self) -> None:
        self.ctx.inbox.append(Command(Action.PASTE))

    def _open_drafts(self) -> None:
        self.ctx.stage.push(DraftsScene(self.ctx))

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space()
        puzzle = puzzle_named(self.puzzle)
        widgets, place = header_with(m, self, space, _("Create"))
        widgets += puzzle_switch(m, place, self.ctx.core.offer, self.puzzle, self._choose_puzzle)
        sizes = {size: labels.size_name(size) for size in puzzle.settable}
        levels = {level: labels.KINDS[level] for level in puzzle.levels(self.size)}
        size, level = (partial(setattr, self, name) for name in ("size", "level"))
        if len(sizes) > 1:
            widgets += choices(m, space.top(m.touch), "size", sizes, self.size, size)
        keys = choices(m, space.top(m.touch), "level", levels, self._kind.level, level)
        left, right = m.columns(space.bottom(max(m.touch, m.px(62))), 2)
        kept = _("Drafts ({count})", count=self._count)
        shelf = Button(
            "drafts", left, self._open_drafts, kept, icon="shelf", enabled=bool(self._count)
        )
        booklet = Button("booklet", right, self._print, _("Print a booklet"), icon="print")
        starts = [
            ("empty", _("Empty board"), "plus", styles.PRIMARY, self._start_empty),
            ("generated", _("Generated board"), "sparkle", styles.RUSH, self._generate),
            ("paste", _("Pasted board"), "paste", styles.TWO, self._paste),
        ]
        cards = []
        for (name, label, icon, style, on_press), at in zip(
            starts, m.along(space.rest, 3), strict=True
        ):
            cards.append(card := Button(name, at, on_press, style=style))
            card.paint = partial(_paint_start, m, card, label, icon)
        for key in (*keys, cards[1], booklet):
            key.enabled = self.size in puzzle.sizes  # a larger one can be set, but not generated
        return [*widgets, *keys, *cards, shelf, booklet]


def _paint_start(
    m: Metrics, key: Button, label: Message, icon: str, canvas: Canvas, face: Rect
) -> None:
    ink = (key.style if key.enabled else styles.DISABLED).ink
    inside = m.padded(face, 10, 8)
    picture, words = m.rows(inside, [2, 1]) if m.landscape else m.columns(inside, [1, 3])
    canvas.centre(images.icon(icon, min(*picture.size, m.px(84)), ink), *picture.center)
    canvas.text(label, words, m.type(28), ink, "BlackIt", "centre" if m.landscape else "left")


class DraftsScene(Scene):
    first_focus = "draft-0"
    page = 0
    clearing = False  # while clearing, a tap deletes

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
        else:
            ctx.stage.push(EditorScene(ctx, draft))

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space()
        pages = max(1, -(-len(self.drafts) // _SHOWN))
        top = m.space(space.top(m.touch))
        toggle = partial(setattr, self, "clearing", not self.clearing)
        clear = Button(
            "clear", top.right(m.px(150)), toggle, _("Delete"), icon="trash", on=self.clearing
        )
        clear.style = styles.DANGER if self.clearing else styles.KEY
        widgets: list[Widget] = [clear]
        if pages > 1:
            turn = partial(setattr, self, "page", self.page + 1)
            widgets.append(Button("page-down", top.right(m.touch), turn, icon="down"))
        widgets += header(m, self, top.rest, _("Which one?") if self.clearing else _("Drafts"))
        shown = self.drafts[self.page % pages * _SHOWN :][:_SHOWN]
        places = m.grid(space.rest, 4 if m.landscape else 2, _SHOWN)
        for index, (draft, place) in enumerate(zip(shown, places, strict=False)):
            card = Button(f"draft-{index}", place, partial(self._choose, draft), style=styles.PANEL)
            card.paint = partial(self._paint, m, draft)
            widgets.append(card)
        return [*widgets, *(Panel(place, "well") for place in places[len(shown) :])]

    def _paint(self, m: Metrics, draft: drafts.OpenDraft, canvas: Canvas, face: Rect) -> None:
        space = m.space(m.padded(face, 6, 6))
        space.gap = m.px(2)
        canvas.text(_name(draft), space.bottom(m.type(56 if m.compact else 38)), m.type(17), "text")
        look = Look(draft.board.givens)
        side = min(space.rest.size)
        image = thumbnail(m, draft.board, look, side, "wrong" if self.clearing else "focus")
        canvas.centre(image, *space.rest.center)


def _name(draft: drafts.OpenDraft) -> Wording:
    board = draft.board
    return draft.byline.title or joined(
        [puzzle_named(board.puzzle).title, labels.size_name(board.shape.size)]
    )
