"""The menu of a Duel: giving up a board, conceding, and leaving."""

from collections.abc import Callable, Mapping
from functools import partial

from game.play.modes.duel import GiveUpBoard
from game.play.moves import Concede, Move
from game.text.messages import Wording, _, capitals
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.question import ask
from game.ui.scenes.duel.seating import STYLES
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Column, HandedRow, evenly
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.widgets import Dialog, Text


class DuelMenuScene(Scene):
    is_dialog = True
    first_focus = "back"

    def __init__(
        self,
        ctx: Context,
        names: Mapping[int, Wording],
        make: Callable[[Move, int], object],
        leave: Callable[[], object],
    ) -> None:
        """`names` are of the seats that are playing now."""
        super().__init__(ctx)
        self._names = names
        self._make = make
        self._leave = leave

    def on_command(self, command: Command) -> bool:
        if command.action is Action.MENU:
            self.back()
        return command.action is Action.MENU

    def compose(self, m: Metrics) -> Box:
        leave = Button("leave", self._ask_leave, _("Leave"), icon="home")
        back = Button("back", self.back, _("Back to board"), icon="play", style=styles.PRIMARY)
        return Dialog(
            Text(_("The clock is still running."), 20, "muted"),
            evenly(*map(self._seat, self._names)) if self._names else None,
            HandedRow(leave, back).tall(58),
            width=520,
        )

    def _seat(self, seat: int) -> Box:
        give_up = partial(self._close_and, partial(self._make, GiveUpBoard(), seat))
        concede = partial(self._ask_concede, seat)
        return Column(
            Text(capitals(self._names[seat]), 28, STYLES[seat].face, "Shout"),
            Button(f"give-up-{seat}", give_up, _("Give up this board")).tall(58),
            Button(f"concede-{seat}", concede, _("Concede the Duel")).tall(58),
        )

    def _close_and(self, then: Callable[[], object]) -> None:
        self.back()
        then()

    def _ask_concede(self, seat: int) -> None:
        concede = partial(self._close_and, partial(self._make, Concede(), seat))
        text = _("{name} gives up, and the other side wins.", name=self._names[seat])
        ask(self.ctx, _("Concede the Duel"), text, _("Give up"), concede)

    def _ask_leave(self) -> None:
        leave = partial(self._close_and, self._leave)
        ask(self.ctx, _("Leave this Duel?"), _("It will not be kept."), _("Leave"), leave)
