"""A room, whenever the player is not at a board: its lobby, countdown, lanes and standings."""

from collections.abc import Callable
from functools import partial
from math import ceil

from game.app import room_labels
from game.app.together.room_line import Rejection
from game.app.together.seat import Seat
from game.play.match import LiveMatch
from game.play.modes.rush import LiveRush
from game.play.one_board import LiveRound
from game.play.rooms import RoomView, spaced
from game.text.messages import Message, Wording, _, clock_text, joined, plural
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.countdown import shouted
from game.ui.scenes.common.parts import confetti, next_player_key, plaque
from game.ui.scenes.common.question import ask
from game.ui.scenes.learn.guide import how_to_play
from game.ui.scenes.scores.rows import PODIUM, Winner, podium
from game.ui.scenes.together import lanes, parts
from game.ui.scenes.together.playing import RoomPlayScene, RoomRushScene
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Column, Layers, Row, along
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pages
from game.ui.toolkit.rect import Size
from game.ui.toolkit.theme import Blend
from game.ui.toolkit.widgets import Announcement, Text, emblem

_SHOUTED_SECONDS = 3
_NOT_ANSWERING = _("The host is not answering. Trying again…")


class RoomScene(Scene):
    has_work_to_lose = True
    first_focus = "onward"
    focus_may_rest = True  # or an Enter that was meant for a board would leave the room

    def __init__(
        self, ctx: Context, seat: Seat, turned_away: Callable[[Rejection, bool], object]
    ) -> None:
        super().__init__(ctx)
        self.seat = seat
        self.pages = Pages()
        self._turned_away = turned_away
        self._invitation = parts.Invitation(ctx)
        self._is_opening = False
        self._may_resume = True  # once, straight into whatever was under way
        self._unplayable: Wording = ""
        self._marked: object = None  # the latest moment that had its sound

    def backdrop(self, size: Size) -> Image:
        return images.backdrop(size, Blend("glow", "sky_top", 0.55), styles.ONE.edge)

    def close(self) -> None:
        super().close()
        self.ctx.core.together.stand_up(self.seat, self.ctx.now)

    def watch(self) -> object:
        now = self.ctx.now
        seconds = [
            (millis or 0) // 1000 for millis in (self.seat.starts_in(now), self.seat.closes_in(now))
        ]
        return *seconds, self._invitation.has_come

    # What happens by itself

    def update(self) -> None:
        super().update()
        seat = self.seat
        if self not in self.ctx.stage.visible or self._is_opening:
            return
        if rejection := seat.line.rejection:
            self._turned_away(rejection, seat.view is not None)
        elif self._may_resume and (under_way := self._under_way()):
            self._show(under_way)
        elif self._is_race and (boards := seat.open_boards()) and not self._unplayable:
            self.play(boards[0])
        else:
            self._mark_the_moment()

    def update_unseen(self) -> None:
        """Reading the rules must not cost anybody the start."""
        is_playing = any(
            isinstance(one, RoomPlayScene | RoomRushScene) for one in self.ctx.stage.scenes
        )
        if not is_playing and self._is_race and (self._count() or self.seat.open_boards()):
            self._uncover()

    def _under_way(self) -> LiveMatch | None:
        self._may_resume = False
        return next(iter(self.seat.unfinished()), None)

    def enter(self) -> None:
        super().enter()
        if self.seat.in_hand and not self.seat.in_hand.over:
            self.seat.in_hand = None
        self.seat.drop_stale_matches(self.ctx.now)
        self.controls.focus = self.first_focus

    def _mark_the_moment(self) -> None:
        view = self.seat.view
        count = self._count()
        moment = view and (view.edition, view.state, count)
        if moment == self._marked:
            return
        self._marked = moment
        self.controls.focus = self.first_focus
        if count:
            self.ctx.play("count")
            self.motion.start("count", "stamp", 0.15)
        elif view and view.state == "over" and (me := self.seat.me) and me.rank == 1:
            self.ctx.play("best")
            self.motion.start("confetti", "run", 1.6)

    def _count(self) -> int | None:
        """Three, two or one."""
        millis = self.seat.starts_in(self.ctx.now)
        seconds = None if millis is None else max(1, ceil(millis / 1000))
        return seconds if seconds and seconds <= _SHOUTED_SECONDS else None

    @property
    def _is_race(self) -> bool:
        return bool(self.seat.view and self.seat.view.kind == "race")

    # What the player does

    def play(self, board: int) -> None:
        if board not in self.seat.open_boards():
            self.refuse(f"board-{board}")
        elif not self._is_opening:
            self._is_opening = True
            self._uncover()
            self.when_done(self.seat.match_for(board), self._show, self._fail)
            super().update()  # it is usually done already

    def _uncover(self) -> None:
        while self.ctx.stage.top is not self:
            self.ctx.stage.pop()

    def _fail(self, cause: Message) -> None:
        self._is_opening = False
        self._unplayable = cause

    def _show(self, live: LiveMatch) -> None:
        ctx = self.ctx
        self._is_opening = False
        self.seat.begin(live, ctx.now)
        if isinstance(live, LiveRush):
            ctx.stage.push(RoomRushScene(ctx, live, self.seat))
        elif isinstance(live, LiveRound):
            ctx.stage.push(RoomPlayScene(ctx, live, self.seat, self.back))

    def back(self) -> None:
        view = self.seat.view
        if self._is_race and view and view.state != "over":
            text = _("The others will not wait for you. Its code lets you back in.")
            ask(self.ctx, _("Leave this race?"), text, _("Leave"), self._leave)
        else:
            self._leave()

    def _leave(self) -> None:
        self.abandon()
        self.ctx.stage.home()

    def abandon(self) -> None:
        if self._is_race:
            self.ctx.core.together.leave(self.seat, self.ctx.now)

    # Composing

    def compose(self, m: Metrics) -> Box:
        view = self.seat.view
        ticket = self.seat.line.ticket
        name = (view.title or room_labels.KINDS[view.kind]) if view else spaced(ticket.code)
        title = Text(name, 32, "accent", "Black", "left").padded(6, 0)
        rules = partial(how_to_play, self.ctx, view.grades[0].puzzle) if view else None
        how_to = Button("how-to", rules, icon="book", name=_("How to play")) if rules else None
        top = Row(Button("back", self.back, icon="back"), title, how_to).tall(52)
        if count := self._count():
            return Column(top, shouted(m, count, self.motion, "count").grows())
        news = self._news(view)
        foot = (
            Row(plaque(news, 19).grows(1.3), self._main_key(view))
            if m.landscape
            else Column(plaque(news, 19), self._main_key(view))
        )
        page = Column(top, self._body(m, view).grows(), foot, Announcement(news))
        return Layers(page, confetti(m, self.motion))

    def _body(self, m: Metrics, view: RoomView | None) -> Box:
        seat = self.seat
        if view is None:
            return emblem(
                lambda side: art.twin(side * 2 // 3, art.avatar_for(seat.line.ticket.name))
            )
        standings = lanes.in_the_standings(view, seat.line.player)
        table = lanes.lanes_box(m, standings, least=34, most=64)
        if view.state == "lobby" or (view.state == "countdown" and not view.board):
            invitation = self._invitation.box(m, view.code, view.join, self._invitation.enlarge)
            crowd = parts.crowd(m, view.players, seat.line.player)
            return along(m, crowd.grows(2 if m.landscape else 1), invitation.grows())
        if view.state == "over" and view.ranked:
            leaders = [one for one in standings[:PODIUM] if one.rank]
            winners = [Winner(one.name, one.figure, art.avatar_for(one.name)) for one in leaders]
            return along(m, podium(winners).grows(), table.grows(1.2 if m.landscape else 1))
        if view.kind == "race":
            is_between_heats = view.state == "countdown"
            return (
                table if is_between_heats else lanes.lanes_box(m, lanes.in_the_race(seat), 34, 84)
            )
        tiles = parts.board_tiles(m, seat, self.pages, self.play)
        return along(m, tiles.grows(), table.grows() if view.ranked else None)

    def _news(self, view: RoomView | None) -> Wording:
        seat = self.seat
        now = self.ctx.now
        if self._unplayable or seat.line.is_away:
            return self._unplayable or _NOT_ANSWERING
        if view is None:
            return _("Joining…")
        if (millis := seat.starts_in(now)) is not None:
            return _("It starts in {time}.", time=clock_text(millis + 999))
        if view.state == "lobby":
            wait = (
                _("It starts when all are ready.")
                if view.players_start
                else _("Wait here for the start.")
            )
            return joined([room_labels.race_format(view.style, len(view.grades)), wait])
        if view.state == "over":
            return _verdict(view, seat.line.player)
        closing = parts.closing_time(seat.closes_in(now))
        if view.kind == "race" and seat.open_boards():
            return _("The race is on!")
        if view.kind == "race":
            return joined(filter(None, [_("Finished! The others are still racing."), closing]))
        solved = sum(seat.time_of(board) is not None for board in range(len(view.grades)))
        progress = _("{number} of {total} solved", number=solved, total=len(view.grades))
        return joined(filter(None, [progress, closing]))

    def _main_key(self, view: RoomView | None) -> Box | None:
        seat = self.seat
        if view and view.players_start and view.state in ("lobby", "over"):
            label = _("Rematch") if view.state == "over" else _("Ready")
            key = Button(
                "onward", partial(seat.get_ready, not seat.is_ready), label, on=seat.is_ready
            )
            key.icon = "tick" if seat.is_ready else "play"
            key.style = styles.SATISFIED if seat.is_ready else styles.PRIMARY
        elif not self._is_race and (boards := seat.open_boards()):
            label = _("Play board {number}", number=boards[0] + 1)
            key = Button("onward", partial(self.play, boards[0]), label, "play", styles.PRIMARY)
        elif view and (next_player := next_player_key(self.ctx)) and view.kind != "race":
            key = next_player
        else:
            return None
        key.size = 26
        return key.tall(60)


def _verdict(view: RoomView, player: int) -> Wording:
    winner = next((one for one in view.players if one.rank == 1), None)
    ready = sum(one.ready for one in view.players)
    if ready and view.players_start:
        return plural("{count} player wants a rematch.", "{count} players want a rematch.", ready)
    if winner is None:
        return _("Nobody finished.") if view.kind == "race" else _("That room has closed.")
    is_plainly_theirs = winner.player == player and not room_labels.is_tie_broken(view)
    return _("You win!") if is_plainly_theirs else room_labels.victory(view)
