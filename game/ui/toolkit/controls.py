"""Pressing a pane's buttons: by any number of fingers, or by moving a focus among them."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from game.ui.toolkit.box import Widget
from game.ui.toolkit.button import Button
from game.ui.toolkit.inputs import DIRECTIONS, Action, Pointer
from game.ui.toolkit.rect import Point
from game.ui.toolkit.widgets import Area

RESTING_SECONDS = 2.0  # whatever stays down this long is a palm, and lifting it presses nothing
_SLIP = 0.25  # of a button's shorter side: how far outside it a finger may lift


class _Press(NamedTuple):
    target: str
    since: float
    inside: bool = True


class Controls:
    def __init__(self) -> None:
        self.focus: str | None = None
        self._presses: dict[Hashable, _Press] = {}

    @property
    def pressed(self) -> set[str]:
        return {press.target for press in self._presses.values() if press.inside}

    def let_go(self) -> None:
        self._presses.clear()

    def follows(self, pointer: Pointer) -> bool:
        return pointer.phase == "down" or pointer.id in self._presses

    def point(self, pointer: Pointer, widgets: Sequence[Widget], now: float) -> Button | None:
        """Passes a pointer on to the area that it landed in, or returns the button it pressed."""
        targets = [widget for widget in reversed(widgets) if isinstance(widget, Button | Area)]
        if pointer.phase == "down" and (under := target_at(widgets, pointer.pos)):
            self._presses[pointer.id] = _Press(under.id, now)
        press = self._presses.get(pointer.id)
        if pointer.phase in ("up", "cancel"):
            self._presses.pop(pointer.id, None)
        target = next((target for target in targets if press and target.id == press.target), None)
        if press is None or target is None:
            return None
        if isinstance(target, Area):
            target.on_pointer(pointer)
            return None
        slip = 2 * _SLIP * min(target.rect.size)
        inside = target.rect.inflate(slip, slip).holds(pointer.pos)
        if pointer.phase == "move":
            self._presses[pointer.id] = press._replace(inside=inside)
        tapped = pointer.phase == "up" and inside and now - press.since < RESTING_SECONDS
        return target if tapped else None

    def focused(self, widgets: Sequence[Widget]) -> Button | None:
        return next((button for button in buttons(widgets) if button.id == self.focus), None)

    def move_focus(self, action: Action, widgets: Sequence[Widget]) -> None:
        choices = buttons(widgets)
        current = self.focused(widgets)
        if not choices:
            return
        if current is None:
            self.focus = choices[-1 if action is Action.PREVIOUS else 0].id
        elif action in DIRECTIONS:
            self.focus = _neighbour(current, choices, *DIRECTIONS[action]).id
        else:
            step = 1 if action is Action.NEXT else -1
            self.focus = choices[(choices.index(current) + step) % len(choices)].id


def target_at(widgets: Sequence[Widget], pos: Point) -> Button | Area | None:
    targets = (widget for widget in reversed(widgets) if isinstance(widget, Button | Area))
    return next((target for target in targets if target.rect.holds(pos)), None)


def buttons(widgets: Sequence[Widget]) -> list[Button]:
    """Disabled ones too, so that the focus stays put when its button has done all it can."""
    return [widget for widget in widgets if isinstance(widget, Button)]


def _neighbour(current: Button, choices: list[Button], dx: int, dy: int) -> Button:
    """The nearest button that lies wholly in a direction, preferring those straight ahead."""
    here = current.rect

    def ahead(button: Button) -> int:
        there = button.rect
        if dx:
            return there.left - here.right if dx > 0 else here.left - there.right
        return there.top - here.bottom if dy > 0 else here.top - there.bottom

    def distance(button: Button) -> float:
        there = button.rect
        aside = abs(there.centery - here.centery if dx else there.centerx - here.centerx)
        reach = (there.height + here.height if dx else there.width + here.width) / 2
        return ahead(button) + aside / 20 + 3 * max(0, aside - reach + 1) + reach * (aside >= reach)

    return min((b for b in choices if ahead(b) >= 0), key=distance, default=current)
