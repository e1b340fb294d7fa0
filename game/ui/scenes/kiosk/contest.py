"""The attract loop's poster for the contest that is on at the kiosk's host."""

from collections.abc import Callable
from functools import partial

from game.app import room_labels
from game.app.network import RoomAddress
from game.storage.syncing import EventPoster
from game.text.messages import _, clock_text, joined, plural
from game.ui.context import Context
from game.ui.scenes.scores.rows import Winner, podium
from game.ui.scenes.together.parts import Invitation, closing_time
from game.ui.toolkit import art, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column, along
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.widgets import Text


class ContestPoster:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._invitation = Invitation(ctx)

    @property
    def event(self) -> EventPoster | None:
        return self._ctx.core.together.pair.event

    def prepare(self) -> None:
        """A browser can take seconds over its first QR code, so it begins before the poster."""
        if event := self.event:
            self._invitation.order(event.join)

    def watch(self) -> object:
        event = self.event
        return event and ((event.closes_in or 0) // 1000, self._invitation.has_come)

    def box(self, m: Metrics, enter: Callable[[RoomAddress], object]) -> Box | None:
        if not (event := self.event):
            return None
        address = RoomAddress(self._ctx.core.together.pair.pairing.host, event.code)
        winners = [
            Winner(one.name, clock_text(one.millis), art.avatar_for(one.name))
            for one in event.leaders
        ]
        players = plural("{count} player", "{count} players", event.players)
        about = joined(filter(None, [players, closing_time(event.closes_in)]))
        key = Button(
            "contest", partial(enter, address), _("Enter the contest"), "trophy", styles.RUSH, 26
        )
        stage = Column(
            Text(event.title or room_labels.KINDS["event"], 40, "accent", "Shout"),
            Text(about, 19, weight="Bold"),
            None if m.compact else podium(winners).grows(),
            key.tall(60),
        )
        invitation = self._invitation.box(m, event.code, event.join, partial(enter, address))
        return along(m, stage.grows(2 if m.landscape else 1.3), invitation.grows())
