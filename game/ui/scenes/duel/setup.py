"""Setting up a Duel: who plays, how they sit, the board, and any head start."""

from functools import partial
from typing import Any

from game.engine.dealing import BoardKind
from game.jobs.supply import fresh_seed
from game.play.modes.duel import SEATS, Duel, LiveDuel, Side
from game.text.messages import _, capitals, plural
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.kinds import kinds
from game.ui.scenes.common.naming import NameScene
from game.ui.scenes.common.parts import choices, header_with, switch
from game.ui.scenes.duel.bout import DuelScene
from game.ui.scenes.duel.seating import STYLES, name_of
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.images import Image
from game.ui.toolkit.inputs import Command
from game.ui.toolkit.layout import Column, FirstFit, Grid, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Size
from game.ui.toolkit.widgets import Panel, Paragraph, Text, emblem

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

    def _choose(self, setting: str, value: Any) -> None:
        kind = self.kind._replace(**{setting: value})
        self.kind = self.ctx.core.offer.nearest(
            kind.puzzle, kind.size, kind.level, kind.missing_clues
        )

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

    def compose(self, m: Metrics) -> Box:
        company = switch("company", _COMPANY, self.company, partial(setattr, self, "company"))
        start = Button("start", self._start, _("START"), style=styles.PRIMARY, size=42)
        return Column(
            header_with(m, self, _("Duel"), company, width=500),
            Grid(*map(self._card, SEATS), columns=2 if m.landscape else 1).grows(),
            kinds(m, self.ctx.core.offer, self.kind, self._choose, tall=60 if m.roomy else 52),
            start.tall(52 if m.compact else 72),
        )

    def _card(self, seat: int) -> Box:
        side = self.sides[seat]
        style = STYLES[seat]
        twin = emblem(lambda size: art.twin(size * 7 // 8, style, "fierce", 12 * seat - 6))
        name = Text(capitals(name_of(seat, side)), 40, style.face, "Shout")
        rename = Button(f"name-{seat}", partial(self._ask_name, seat), icon="pencil")
        rename.name = _("Name for player {number}", number=seat + 1)
        named = Row(name, rename.tall(52) if side.strength is None else None)
        shows_keys = self.device == "keyboard" and self.company != "computer"
        keys = Paragraph(_KEYS[seat], 16, "muted", smallest=13) if shows_keys else None
        who = FirstFit(
            Column(twin.tall(130, up_to=UNLIMITED, least=130), named.tall(52), keys),
            Row(twin.grows(), Column(named.grows(), keys, gap=0).grows(2.4)),
            Row(twin.grows(), named.grows(2.4)),
        )
        choose = partial(setattr, self, "strength")
        strength = choices("strength", _STRENGTHS, self.strength, choose)
        below = self._head_start(seat) if side.strength is None else strength
        return Panel(Column(who.grows(), below).padded(10, 8), "plate", style.face, glows=True)

    def _head_start(self, seat: int) -> Box:
        steps = self._steps[seat]
        step = partial(self._steps.__setitem__, seat)
        less = Button(f"less-{seat}", partial(step, steps - 1), icon="minus", enabled=steps > 0)
        more = Button(f"more-{seat}", partial(step, steps + 1), icon="plus")
        more.enabled = steps < _MOST_STEPS
        less.name = _("Less head start")
        more.name = _("More head start")
        count = self.sides[seat].head_start
        gold = plural("Head start: {count} gold square", "Head start: {count} gold squares", count)
        lead = Text(gold, 19, "accent") if steps else Text(_("No head start"), 19, "muted")
        return Row(less, lead, more)
