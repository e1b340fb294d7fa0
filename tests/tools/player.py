"""What a test's player does, on any platform. A driver adds `send`, `hit`, `press` and `drop`."""

import math
from datetime import datetime

from game.engine.marks import UNSHADED, Mark, values_in
from game.play.clock import Now
from game.ui.toolkit.filters import DOUBLE_TAP_SECONDS
from game.ui.toolkit.widgets import Area, Button

NOON = datetime(2026, 3, 18, 12).timestamp()  # a Wednesday


class Player:
    now = Now(1000.0, NOON, "first boot")
    _last_tap = (-999, -999), 0

    # Looking

    @property
    def scene(self):
        return self.ctx.stage.top

    @property
    def at(self):
        return type(self.scene).__name__.removesuffix("Scene")

    @property
    def round(self):
        return self.scene.round

    @property
    def text(self):
        """All the words on the screen."""
        return " ".join(piece.text for piece in self.app.canvas.lettering)

    @property
    def targets(self):
        return {w.id: w for w in self.scene.widgets() if isinstance(w, Button | Area)}

    def written(self, cell):
        return values_in(self.round.position.written[cell])

    def notes(self, cell):
        return values_in(self.round.position.notes[cell])

    def scores(self, table=None):
        return self.store.page(table or self.scene.table, None, 0, 100).result().scores

    # Time

    def pass_time(self, seconds):
        self.now = self.now._replace(steady=self.now.steady + seconds, wall=self.now.wall + seconds)

    def wait(self, seconds, pace=0.1):
        for _ in range(max(1, round(seconds / pace))):
            self.send(seconds=pace)

    def settle(self):
        """Lets animations end and the store answer."""
        for _ in range(3):
            self.store.save().result()
            self.wait(0.1)

    def skip(self, seconds):
        """One long gap between two frames, as after a suspend."""
        self.send(seconds=seconds)

    def tap_at(self, pos):
        """One deliberate tap, as the chosen touch stack delivers it."""
        spot, when = self._last_tap
        near = math.dist(pos, spot) <= self.ctx.metrics.touch
        if near and self.now.steady - when < DOUBLE_TAP_SECONDS:
            self.skip(DOUBLE_TAP_SECONDS)
        self.hit(pos)
        self._last_tap = pos, self.now.steady

    def tap(self, *names):
        for name in names:
            self.tap_at(self.targets[name].rect.center)

    def centre(self, cell):
        return self.scene.field.view.cells[cell].center

    def tap_cell(self, cell):
        self.tap_at(self.centre(cell))

    def put(self, cell, *values):
        self.tap_cell(cell)
        self.tap(*(f"key-{value}" for value in values))

    # Whole tasks

    def missing(self):
        """The marks that would finish the board. Unshaded squares need none."""
        pairs = zip(self.round.deal.solution, self.round.position.written, strict=True)
        return [
            Mark(cell, value)
            for cell, (right, written) in enumerate(pairs)
            for value in values_in(right & ~written)
            if value != UNSHADED
        ]

    def solve(self, leave=0):
        marks = self.missing()
        for cell, value in marks[: len(marks) - leave]:
            self.put(cell, value)

    def finish(self):
        """From a started board to the name field."""
        self.solve()
        self.wait(2)
        self.settle()
