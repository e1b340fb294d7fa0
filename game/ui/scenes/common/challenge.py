"""Daring a friend: a result's board and ghost, as a link and as a QR code."""

from collections.abc import Callable
from functools import partial

from game.app import labels
from game.jobs import tasks
from game.play import challenges
from game.play.results import Result
from game.text.messages import Message, _, clock_text, joined, say
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import dialog_title
from game.ui.scenes.common.sharing import Code, CodeScene, address_for, on_this_page, site_of
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column, HandedRow, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.widgets import Dialog, Paragraph


def can_dare(ctx: Context, result: Result) -> bool:
    """A kiosk has only the code, which a phone can open only in the web app."""
    return bool(result.ghost and (ctx.policy.reaches_outside or site_of(ctx)))


def dare(ctx: Context, result: Result, share_result: Callable[[], object] | None = None) -> None:
    own_name = ctx.player.name if result.player in ctx.player.ids else ""
    name = result.name or own_name
    if link := challenges.link_of(result, name):
        time = clock_text(result.millis)
        unsigned = _("I solved this board in {time}. Can you beat that?", time=time)
        words = labels.challenge(name, time) if name else unsigned
        address = address_for(ctx, link) or on_this_page(ctx, link)
        ctx.stage.push(ChallengeScene(ctx, address, words, share_result))
    else:
        ctx.notices.append(_("This round cannot be raced."))


class ChallengeScene(Scene):
    is_dialog = True
    has_work_to_lose = True
    first_focus = "link"

    def __init__(
        self, ctx: Context, address: str, words: Message, share_result: Callable[[], object] | None
    ) -> None:
        super().__init__(ctx)
        self.address = address
        self._words = words
        self._share_result = share_result
        is_page = address.startswith("http")
        caption = _("Scan it to race") if is_page else _("Paste it into the game")
        self._code = Code(
            ctx.platform.runner.submit(tasks.make_code, address, urgent=True), caption
        )

    def watch(self) -> object:
        return self._code.is_coming or None

    def _send(self) -> None:
        message = say(joined([self._words, self.address], "\n"), self.metrics.language)
        self.ctx.share(message, _("Challenge copied."))

    def _close_and(self, on_press: Callable[[], object]) -> None:
        self.back()
        on_press()

    def compose(self, m: Metrics) -> Box:
        ctx = self.ctx
        code = self._code.key(lambda: ctx.stage.push(CodeScene(ctx, self._code))) or Box()
        title = Row(dialog_title(_("Dare a friend")), Button("back", self.back, icon="close"))
        words = Paragraph(self._words, 22)
        if m.landscape:
            rest = Column(title.tall(52), words.grows(), *self._keys())
            return Dialog(HandedRow(code.grows(1.15), rest.grows()).tall(410), width=760)
        return Dialog(title.tall(52), words, code.tall(430), *self._keys())

    def _keys(self) -> list[Box]:
        ctx = self.ctx
        if not ctx.policy.reaches_outside:
            return []
        label = _("Send the link") if ctx.platform.clipboard.shares else _("Copy the link")
        send = Button(
            "link", partial(self._close_and, self._send), label, "send", styles.PRIMARY, 25
        )
        if not self._share_result:
            return [send.tall(68)]
        plain = partial(self._close_and, self._share_result)
        return [Button("result", plain, _("Only the result"), "copy"), send.tall(68)]
