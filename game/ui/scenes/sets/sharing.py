"""Passing a set on: its QR code, as large as the screen allows, and its link."""

from functools import partial

from game.engine.errors import BadBoard
from game.jobs import tasks
from game.puzzles import set_link
from game.puzzles.board_set import BoardSet
from game.text.messages import _, as_sentence, plural, say
from game.ui.context import Context
from game.ui.routes import ToSetMaker
from game.ui.scene import Scene
from game.ui.scenes.common.parts import header, plaque
from game.ui.scenes.common.question import tell
from game.ui.scenes.common.sharing import Code, address_for, share_board
from game.ui.scenes.sets.parts import set_name
from game.ui.toolkit import styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column, HandedRow
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.widgets import Panel, Paragraph


def share_set(ctx: Context, board_set: BoardSet) -> None:
    title = say(board_set.title, ctx.metrics.language)
    try:
        link = set_link.write(title, board_set.deals)
    except BadBoard as error:
        tell(ctx, _("Take out some boards"), as_sentence(error.message))
    else:
        ctx.stage.push(SetShareScene(ctx, board_set._replace(title=title), link))


class SetShareScene(Scene):
    first_focus = "link"

    def __init__(self, ctx: Context, board_set: BoardSet, link: str) -> None:
        super().__init__(ctx)
        self._set = board_set
        self._link = link
        self._address = address_for(ctx, self._link)
        job = ctx.platform.runner.submit(tasks.make_code, self._address or self._link, urgent=True)
        self._code = Code(job, plural("{count} board", "{count} boards", len(board_set.boards)))

    def watch(self) -> object:
        return self._code.is_coming or None

    def _pass_on(self) -> None:
        if self._address:
            self.ctx.share(self._address, _("Link copied."))
        else:
            share_board(self.ctx, self._link)

    def compose(self, m: Metrics) -> Box:
        too_long = _("This set is too long for a QR code. Pass on its link instead.")
        code = self._code.key(self._pass_on, is_largest=True) or plaque(too_long, 26)
        if self._address:
            advice = _("Scan the code, or open the link, to play this set.")
        else:
            advice = _("To play this set, paste its link into the game.")
        about = Column(
            Paragraph(set_name(self._set), 40, "accent", "Black"), Paragraph(advice, 22), gap=4
        )
        label = _("Share link") if self.ctx.platform.clipboard.shares else _("Copy link")
        link = Button("link", self._pass_on, label, "copy", styles.PRIMARY, 24)
        again = partial(self.ctx.go, ToSetMaker(self._set))
        edit = Button("edit", again, _("Edit a copy"), "pencil")
        top = header(self, _("Share"))
        words = Panel(about.padded(12, 8)).grows()
        if m.landscape:
            side = Column(top, words, edit, link.tall(64)).wide(260, up_to=UNLIMITED, least=260)
            return HandedRow(code.square(), side)
        return Column(top, code.square(), words, HandedRow(edit, link).tall(64))
