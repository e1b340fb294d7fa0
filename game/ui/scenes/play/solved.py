"""The finish of a Classic round: its medal, its rank, the ghost, and a code to take it home."""

from functools import partial

from game.engine.effort import par
from game.jobs import tasks
from game.play.medals import GOLD, NONE, Award, award
from game.play.one_board import LiveRound
from game.storage.records import Finish
from game.text.messages import Message, Wording, _, clock_text, joined, plural
from game.ui import labels
from game.ui.boards.look import Look
from game.ui.boards.thumbnail import thumbnail
from game.ui.boards.view import verdict_layers
from game.ui.context import Context
from game.ui.routes import (
    ToReview,
)
from game.ui.scenes.play.sharing import CodeScene, address_for, code_widgets, daily_sharer
from game.ui.scenes.scores.finish import FinishScene, fact
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Illustration, Panel, Summary, Text, Widget

MEDALS = (_("Gold"), _("Silver"), _("Bronze"))


class SolvedScene(FinishScene):
    def __init__(self, ctx: Context, live: LiveRound, finish: Finish) -> None:
        super().__init__(ctx, live, finish)
        self.round = live.round
        self._rival = live.rival
        self._par = par(live.round.deal)
        self._code: tuple[bytes, ...] = ()
        address = address_for(ctx, self.result.link)
        if address:
            job = ctx.platform.runner.submit(tasks.make_code, address, urgent=True)
        else:
            job = ctx.platform.runner.submit(tasks.make_board_code, self.round.deal, urgent=True)
        self._has_code = True
        self.when_done(job, self._coded, lambda cause: self._coded(()))
        if self._medal < NONE:
            ctx.play(f"medal-{NONE - self._medal}")

    def _coded(self, rows: tuple[bytes, ...]) -> None:
        self._code = rows
        self._has_code = bool(rows)

    @property
    def _award(self) -> Award | None:
        return award(self._par, self.result.millis) if self._par else None

    @property
    def _medal(self) -> int:
        return self._award.medal if self._award and not self.result.assisted else NONE

    def compose(self, m: Metrics) -> list[Widget]:
        ctx = self.ctx
        at = self.places(m)
        finish = self.finish
        review = partial(ctx.go, ToReview(self.live))
        keys = [Button("review", Rect(), review, _("Review"), icon="search")]
        if self.result.table.daily and ctx.policy.remembers_players:
            remarks = labels.remarks(self.result) + ([] if self.result.ranked else [_("practice")])
            share = daily_sharer(ctx, self.result.table, self.result.millis, self._medal, remarks)
            keys.append(Button("share", Rect(), share, _("Share"), icon="copy"))
        facts = m.space(at.facts)
        picture = m.space(at.picture)
        widgets = list[Widget]()
        if remark := self.round.board.words.finish(self.round.position.written):
            line = picture.bottom(m.type(40))
            widgets += [Panel(line, "plate"), Text(m.padded(line, 6, 2), remark, 16, "accent")]
        enlarge = partial(ctx.stage.push, CodeScene(ctx, self._code))
        if self._has_code and m.compact:
            code = Button("code", Rect(), enlarge, icon="phone", enabled=bool(self._code))
            code.name = _("Take this board home")
            keys.append(code)
        elif self._has_code:
            place = (facts if m.landscape else picture).right(m.px(160))
            widgets += code_widgets(m, place, self._code, enlarge, small=True)
        rank, rival, ladder = m.rows(facts.rest, 3)
        newcomer = self.is_newcomer
        headline = _("NEW BEST!") if finish.is_new_best else _("SOLVED!")
        return [
            Illustration(picture.rest, self._board(m, min(picture.rest.size) * 94 // 100)),
            *widgets,
            *self.hero(m, at.hero, self._emblem, self._strip(newcomer)),
            *self.rank(m, rank),
            *self._against(m, rival),
            *self._ladder(m, ladder),
            *self.frame(
                m,
                at,
                _("WELL DONE!") if newcomer else headline,
                _("AN EASY ONE") if newcomer else _("NEXT"),
                *keys,
            ),
        ]

    def _board(self, m: Metrics, side: int) -> Image:
        look = Look(self.round.position.written, review=self.round.review)
        return images.tilted(thumbnail(m, self.round.board, look, side, "accent"), -3)

    def _emblem(self, side: int) -> Image:
        if self._medal < NONE:
            return art.medal(side, art.METALS[self._medal])
        return art.cheering(side, art.avatar(self.ctx.player.avatar))

    def _strip(self, newcomer: bool) -> Wording:
        if newcomer and self._medal == NONE:
            return _("Your first board!")
        if not self._award:
            return _("Beyond expert!")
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

    def _against(self, m: Metrics, rect: Rect) -> list[Widget]:
        if self._rival and (theirs := self._rival.opponent.finish_millis) is not None:
            return self._against_ghost(m, rect, self._rival.name, theirs)
        best = self.finish.is_new_best
        kind = labels.kind_name(self.result.table)
        return fact(m, rect, "trophy", self._comparison(best), kind, "accent" if best else "text")

    def _against_ghost(self, m: Metrics, rect: Rect, name: str, theirs: int) -> list[Widget]:
        """The gap is that of the two times as they are shown, in whole seconds."""
        ours = self.result.millis
        gap = abs(theirs // 1000 - ours // 1000)
        time = labels.short_duration(gap)
        if ours < theirs:
            title = _("{time} ahead", time=time) if gap else _("Under a second faster")
            return fact(m, rect, "ghost", title, _("You beat {name}", name=name), "right_text")
        title = _("{time} behind", time=time) if gap else _("Under a second slower")
        return fact(m, rect, "ghost", title, _("{name} was faster", name=name))

    def _comparison(self, best: bool) -> Message:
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

    def _ladder(self, m: Metrics, rect: Rect) -> list[Widget]:
        if not self._award:
            return fact(m, rect, "clock", _("No par"), _("It is off our scale"))
        widgets: list[Widget] = [Panel(rect, "plate", styles.KEY.face)]
        for medal, place in zip((2, 1, 0), m.columns(m.padded(rect, 6, 5), 3), strict=True):
            space = m.space(centred(place, m.type(82), place.height))
            won = medal == self._medal
            space.gap = 1
            time = clock_text(1000 * self._award.limits[medal])
            name = space.bottom(m.type(16))
            side = min(space.rest.height, m.type(28))
            disc = space.left(side)
            widgets += [
                Illustration(disc, art.medal(side, art.METALS[medal])),
                Text(space.rest, time, 19, "accent" if won else "text", "Black"),
                Text(name, MEDALS[medal], 15, "accent" if won else "muted", "Bold"),
                Summary(place, joined([MEDALS[medal], time, *([_("won")] if won else [])], ", ")),
            ]
            if won:
                frame = place.inflate(m.px(4), m.px(6))
                widgets.append(Illustration(frame, images.ring(frame.size, m.px(7), "accent")))
                tick = images.stack(
                    side, side, *verdict_layers(True, side / 2, side / 2, side // 2)
                )
                widgets.append(Illustration(disc.move(side // 3, -side // 3), tick))
        return widgets
