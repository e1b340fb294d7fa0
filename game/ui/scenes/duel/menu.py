"""The menu of a Duel: giving up a board, conceding, and leaving."""

from collections.abc import Callable, Mapping
from functools import partial

from game.play.modes.duel import GiveUpBoard
from game.play.moves import Concede, Move
from game.text.messages import Wording, _, capitals
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import dialog
from game.ui.scenes.common.question import ask
from game.ui.scenes.duel.seating import STYLES
from game.ui.toolkit import styles
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Text, Widget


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

    def compose(self, m: Metrics) -> list[Widget]:
        tall = max(m.touch, m.px(58))
        seats_height = m.type(34) + m.stack(2, tall) + 2 * m.gap if self._names else 0
        panel, space = dialog(m, 520, m.type(26) + seats_height + tall + m.gap)
        words = Text(space.top(m.type(26)), _("The clock is still running."), 20, "muted")
        leave, back = m.columns(space.bottom(tall), 2)
        widgets: list[Widget] = [panel, words]
        for seat, column in zip(self._names, m.columns(space.rest, len(self._names)), strict=True):
            widgets += self._seat(m, column, seat)
        return [
            *widgets,
            Button("leave", leave, self._ask_leave, _("Leave"), icon="home"),
            Button("back", back, self.back, _("Back to board"), icon="play", style=styles.PRIMARY),
        ]

    def _seat(self, m: Metrics, rect: Rect, seat: int) -> list[Widget]:
        space = m.space(rect)
        name = Text(
            space.top(m.type(34)), capitals(self._names[seat]), 28, STYLES[seat].face, "Shout"
        )
        board, whole = m.rows(space.rest, 2)
        give_up = partial(self._close_and, partial(self._make, GiveUpBoard(), seat))
        return [
            name,
            Button(f"give-up-{seat}", board, give_up, _("Give up this board")),
            Button(
                f"concede-{seat}", whole, partial(self._ask_concede, seat), _("Concede the Duel")
            ),
        ]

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
