"""The finish of a Classic round: its medal, its rank, the ghost, and a code to take it home."""

from functools import partial

from game.app import labels
from game.engine.effort import par
from game.play.medals import BRONZE, GOLD, NONE, SILVER, Award, award, medal_of
from game.play.modes.custom import challenge_of
from game.play.one_board import LiveRound
from game.storage.records import Finish
from game.text.messages import Message, Wording, _, capitals, clock_text, joined, plural
from game.ui.boards.look import Look
from game.ui.boards.thumbnail import thumbnail
from game.ui.context import Context
from game.ui.routes import (
    ToReview,
)
from game.ui.scenes.common.challenge import can_dare, dare
from game.ui.scenes.common.origin import origin_of
from game.ui.scenes.common.parts import plaque
from game.ui.scenes.common.sharing import CodeScene, board_code, result_sharer
from game.ui.scenes.scores.finish import FinishScene, fact
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Column, Grid, Row, evenly
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.widgets import Label, Panel, Summary, Text, emblem


class SolvedScene(FinishScene):
    def __init__(self, ctx: Context, live: LiveRound, finish: Finish) -> None:
        super().__init__(ctx, live, finish)
        self.round = live.round
        self._rival = live.rival
        self._origin = origin_of(live.match.mode)
        if self._origin:
            self.another = self._origin.onward
        self._is_challenge = bool(challenge_of(live.match.mode))
        self._par = par(live.round.deal)
        self._code = board_code(ctx, self.round.deal, self.result.link)
        if self._medal < NONE:
            ctx.play(f"medal-{NONE - self._medal}")

    def watch(self) -> object:
        return self._code.is_coming or None

    @property
    def _award(self) -> Award | None:
        return award(self._par, self.result.millis) if self._par else None

    @property
    def _medal(self) -> int:
        return medal_of(self.result, self._par)

    def headline(self) -> Wording:
        rival = self._rival
        theirs = rival and rival.opponent.finish_millis
        if self._is_challenge and rival and theirs:
            name = labels.rival_name(rival.name)
            return capitals(labels.verdict(name, self.result, theirs))
        if self.is_newcomer:
            return _("WELL DONE!")
        return _("NEW BEST!") if self.finish.is_new_best else _("SOLVED!")

    def onward(self) -> Wording:
        if self._origin:
            return capitals(self._origin.onward_label)
        return _("AN EASY ONE") if self.goes_gently else _("NEXT")

    def share_key(self) -> Button | None:
        """Where no challenge can be made, a kiosk's visitor takes the board home."""
        ctx = self.ctx
        result = self.result
        remarks = labels.remarks(result) + ([] if result.ranked else [_("practice")])
        share = result_sharer(ctx, result.table, result.millis, self._medal, remarks, result.link)
        if can_dare(ctx, result):
            label = _("Send back") if self._is_challenge else _("Share")
            return Button("share", partial(dare, ctx, result, share), label, "send")
        if ctx.policy.reaches_outside:
            return Button("share", share, _("Share"), "copy")
        has_code = self._code.is_coming or self._code.rows
        return Button("share", self._show_code, _("Share"), "phone") if has_code else None

    def _show_code(self) -> None:
        self.ctx.stage.push(CodeScene(self.ctx, self._code))

    def details(self, m: Metrics) -> Box:
        review = Button("review", partial(self.ctx.go, ToReview(self.live)), _("Review"), "search")
        remark = self.round.board.words.finish(self.round.position.written)
        board = emblem(lambda side: self._board(m, side * 94 // 100))
        code = self._code.key(self._show_code)
        note = plaque(remark, 17, "accent") if remark else None
        if m.roomy and m.landscape:
            rest = Column(self._ladder(columns=1).grows(), review)
            return Column(board, note, evenly(code, rest).tall(260))
        last_row = Row(self._ladder(columns=3).grows(2.4), review).tall(68)
        return Column(evenly(board, code).tall(230, up_to=330), note, last_row)

    def _board(self, m: Metrics, side: int) -> Image:
        look = Look(self.round.position.written, review=self.round.review)
        return images.tilted(thumbnail(m, self.round.board, look, "accent", side), -3)

    def badge(self, side: int) -> Image:
        if self._medal < NONE:
            return art.medal(side, art.METALS[self._medal])
        return art.cheering(side, art.avatar(self.ctx.player.avatar))

    def strip(self) -> Wording:
        if self.is_newcomer and self._medal == NONE:
            return _("Your first board!")
        if not self._award:
            return _("Beyond master!")
        if self.result.assisted:
            return _("No medal with hints") if self.result.hints else _("No medal for a repeat")
        medal, limits, margin = self._award
        times = {"time": labels.short_duration(margin), "par": clock_text(1000 * limits[GOLD])}
        return (
            _("{time} under par {par}", **times) if margin else _("Right on par {par}", **times),
            _("{time} to gold", **times),
            _("{time} to silver", **times),
            _("{time} to bronze", **times),
        )[medal]

    def comparison(self) -> Wording:
        if self._rival and (theirs := self._rival.opponent.finish_millis) is not None:
            name = labels.rival_name(self._rival.name)
            if self._is_challenge and not self.result.ghost:
                return joined([name, clock_text(theirs)], ": ")
            return self._against_ghost(name, theirs)
        return "" if self.result.took_break else self._against_best(self.finish.is_new_best)

    def _against_ghost(self, name: Wording, theirs: int) -> Message:
        """The gap is that of the two times as they are shown, in whole seconds."""
        ours = self.result.millis
        if not (gap := abs(theirs // 1000 - ours // 1000)):
            return (
                _("Just ahead of {name}", name=name)
                if ours < theirs
                else _("Just behind {name}", name=name)
            )
        time = labels.short_duration(gap)
        if ours < theirs:
            return _("{time} ahead of {name}", time=time, name=name)
        return _("{time} behind {name}", time=time, name=name)

    def _against_best(self, best: bool) -> Message:
        result = self.result
        old = self.finish.old_best
        if result.hints:
            return plural("With {count} hint", "With {count} hints", result.hints)
        if result.repeat:
            return _("A board seen before")
        if result.bridged:
            return _("Timed across a restart")
        if not self.result.ranked:
            return _("Just for practice")
        if old is None:
            return _("The first time today") if result.table.daily else _("The first time here")
        if not (seconds := abs(result.millis // 1000 - old // 1000)):
            return _("Under a second faster") if best else _("Level with the best")
        margin = labels.short_duration(seconds)
        return _("{time} faster", time=margin) if best else _("{time} off the best", time=margin)

    def _ladder(self, columns: int) -> Box:
        if not self._award:
            return fact("clock", _("No par"), _("It is off our scale"))
        rungs = (self._rung(medal, self._award.limits[medal]) for medal in (BRONZE, SILVER, GOLD))
        return Panel(Grid(*rungs, columns=columns, gap=2).padded(4, 4), "plate", styles.KEY.face)

    def _rung(self, medal: int, seconds: int) -> Box:
        is_won = medal == self._medal
        time = clock_text(1000 * seconds)
        disc = emblem(lambda side: art.medal(side, art.METALS[medal]))
        upper = Row(disc.wide(28), Label(time, 20, "accent" if is_won else "text", "Black"), gap=3)
        name = Text(labels.MEDALS[medal], 15, "accent" if is_won else "muted", "Bold")
        both = Column(upper.tall(28), name, gap=0).padded(3, 1)
        said = joined([labels.MEDALS[medal], time, *([_("won")] if is_won else [])], ", ")
        return Summary(said, Panel(both, "plate", "accent") if is_won else both)
