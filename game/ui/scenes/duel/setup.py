"""Setting up a Duel: who plays, how they sit, the board, and any head start."""

from functools import partial
from typing import Any

from game.engine.dealing import BoardKind
from game.jobs.supply import fresh_seed
from game.play.modes.duel import Duel, LiveDuel, Side
from game.text.messages import _, capitals, plural
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.kinds import kinds, kinds_height
from game.ui.scenes.common.naming import NameScene
from game.ui.scenes.common.parts import choices, header, switch
from game.ui.scenes.duel.bout import DuelScene
from game.ui.scenes.duel.seating import STYLES, name_of
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.images import Image
from game.ui.toolkit.inputs import Command
from game.ui.toolkit.layout import Metrics, Space, centred
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.widgets import Button, Illustration, Panel, Text, Widget

_COMPANY = {"wall": _("Side by side"), "table": _("Face to face"), "computer": _("Computer")}
_STRENGTHS = {0: _("Gentle"), 1: _("Keen"), 2: _("Master")}
_KEYS = (
    _("W A S D, the digits, and Space to shade"),
    _("Arrows, and the numpad or J K L U I O; M shades"),
)
_MOST_STEPS = 6


class DuelSetupScene(Scene):
    first_focus = "start"

    def __init__(self, ctx: Context, kind: BoardKind, seed: str | None = None) -> None:
        super().__init__(ctx)
        self.kind = kind
        self._seed = seed
        last = ctx.player.settings
        usual = "wall" if ctx.metrics.landscape else "table"
        self.company = last.company if last.company in _COMPANY else usual
        self.strength = last.strength % len(_STRENGTHS)
        self._steps = [0, 0]  # of head start; a step is larger on a larger board
        self._names = [ctx.player.name, last.duel_guest]
        self._pads: dict[str, int] = {}

    def backdrop(self, size: Size) -> Image:
        return images.backdrop(size, styles.TWO.edge, styles.ONE.edge)

    @property
    def sides(self) -> tuple[Side, ...]:
        step = max(2, self.kind.size**2 // 10)
        one, two = (
            Side(name, steps * step) for name, steps in zip(self._names, self._steps, strict=True)
        )
        return one, Side(strength=self.strength) if self.company == "computer" else two

    def on_command(self, command: Command) -> bool:
        self._pads = {command.source: 0} if command.device == "pad" else {}
        return False

    def _choose(self, setting: str, value: object) -> None:
        wanted: dict[str, Any] = self.kind._asdict() | {setting: value}
        self.kind = self.ctx.core.offer.nearest(**wanted)

    def _ask_name(self, seat: int) -> None:
        title = _("Player {number}", number=seat + 1)
        take = partial(self._names.__setitem__, seat)
        initials = self.ctx.config.initials
        self.ctx.stage.push(NameScene(self.ctx, title, self._names[seat], take, initials=initials))

    def _start(self) -> None:
        ctx = self.ctx
        duel = Duel(self.kind, self._seed or fresh_seed(), self.sides, self.company == "table")
        self._seed = None
        ctx.player.change(company=self.company, strength=self.strength, duel_guest=self._names[1])
        live = ctx.referee.prepare(duel)
        assert isinstance(live, LiveDuel)
        ctx.stage.push(DuelScene(ctx, live, dict(self._pads)))

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space()
        top = m.space(space.top(m.touch))
        place = top.right(top.rest.width * 66 // 100) if m.landscape else space.top(m.touch)
        start = space.bottom(m.touch if m.compact else m.px(72))
        boards = space.bottom(kinds_height(m, m.touch))
        cards = m.along(space.rest, 2)
        return [
            *header(m, self, top.rest, _("Duel")),
            *switch(m, place, "company", _COMPANY, self.company, partial(setattr, self, "company")),
            *(widget for index, card in enumerate(cards) for widget in self._card(m, card, index)),
            *kinds(m, boards, self.ctx.core.offer, self.kind, self._choose),
            Button("start", start, self._start, _("START"), style=styles.PRIMARY, size=42),
        ]

    def _name_key(self, m: Metrics, space: Space, seat: int) -> Button:
        place = centred(space.right(m.touch), m.touch, m.touch)
        key = Button(f"name-{seat}", place, partial(self._ask_name, seat), icon="pencil")
        key.name = _("Name for player {number}", number=seat + 1)
        return key

    def _card(self, m: Metrics, rect: Rect, index: int) -> list[Widget]:
        side = self.sides[index]
        style = STYLES[index]
        space = m.space(m.padded(rect, 10, 8))
        row = m.space(space.bottom(m.touch))
        widgets = [Panel(rect, "plate", style.face, glows=True)]
        size = min(space.rest.height, m.px(120))
        twin = Illustration(
            space.left(size), art.twin(size * 7 // 8, style, "fierce", 12 * index - 6)
        )
        keys: list[Widget] = []
        if self.device == "keyboard" and self.company != "computer" and size > m.type(70):
            keys = [Text(space.bottom(m.type(42)), _KEYS[index], 16, "muted")]
        if side.strength is None:
            keys.append(self._name_key(m, space, index))
        name = Text(space.rest, capitals(name_of(index, side)), 40, style.face, "Shout")
        if side.strength is not None:
            choose = partial(setattr, self, "strength")
            return [
                *widgets,
                twin,
                name,
                *choices(m, row.rest, "strength", _STRENGTHS, self.strength, choose),
            ]
        steps = self._steps[index]
        step = partial(self._steps.__setitem__, index)
        less = Button(f"less-{index}", row.left(m.touch), partial(step, steps - 1), icon="minus")
        more = Button(f"more-{index}", row.right(m.touch), partial(step, steps + 1), icon="plus")
        less.enabled = steps > 0
        more.enabled = steps < _MOST_STEPS
        less.name = _("Less head start")
        more.name = _("More head start")
        gold = plural(
            "Head start: {count} gold square", "Head start: {count} gold squares", side.head_start
        )
        lead = Text(
            row.rest, gold if steps else _("No head start"), 19, "accent" if steps else "muted"
        )
        return [*widgets, twin, name, *keys, less, lead, more]
