"""What a test's player does, on any platform. A driver adds `send`, `hit`, `press` and `drop`."""

import math

from game.engine.marks import values_in
from game.play.clock import Now
from game.ui.toolkit.button import Button
from game.ui.toolkit.filters import DOUBLE_TAP_SECONDS
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Area
from tests.tools.desk import NOON, missing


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
        if self.at == "Rush" and self.scene.round and self.scene.round.finished:
            self.wait(0.1)  # a player waits to see the next board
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

    @property
    def core(self):
        return self.ctx.core

    @property
    def live(self):
        return self.scene.live

    @property
    def millis(self):
        """On the clock of the round."""
        return self.round.elapsed(self.live.millis(self.now))

    @property
    def unfinished(self):
        return list(self.ctx.referee.shelf)

    def scores(self, table=None):
        return self.core.hall.page(table or self.scene.table).result().entries

    def listed(self):
        """The entries on the Hall's open page."""
        self.settle()
        return [self.scene.entries[index] for index in self.scene.pages.shown]

    def tables(self):
        return self.core.hall.tables().result()

    def best(self, table):
        self.core.achievements.best(table)
        self.store.save().result()
        return self.core.achievements.best(table)

    def solved(self, table):
        found = self.core.achievements.statistics(table.puzzle).result()
        return found[table].solved if table in found else 0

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

    def find(self, name, more):
        """Taps a key, on whichever page it is."""
        for _page in range(9):
            if name not in self.targets:
                self.tap(more)
        self.tap(name)

    def use(self, *names):
        """Keys of the pencil case: docked, or on whichever page of its tray."""
        for name in names:
            if "tools" in self.targets and not self.targets["tools"].on:
                self.tap("tools")
            self.find(name, "more-tools")

    def close_tray(self):
        if "tools" in self.targets:
            self.tap("tools")

    def toggle_notes(self):
        self.tap("notes" if "notes" in self.targets else "pencil-note")

    def pick_table(self, *names):
        """Of the Hall, whose picker is a dialog on a small screen."""
        if "table" in self.targets:
            self.tap("table")
        for name in names:
            self.settle()
            self.find(name, "more-tables")
        self.settle()

    def open_details(self):
        """Of a finish. A large screen shows them already."""
        if "details" in self.targets:
            self.tap("details")
        self.settle()

    def centre(self, cell):
        return self.scene.field.view.cells[cell].center

    def tap_cell(self, cell):
        self.tap_at(self.centre(cell))

    def put(self, cell, *values):
        self.tap_cell(cell)
        self.tap(*(f"key-{value}" for value in values))

    # Whole tasks

    def hurrying(self, steps):
        """Nobody looks at the frames between the first and the last, so they are not composed."""
        yield from steps[:1]
        self.app._draw = lambda: None
        try:
            yield from steps[1:-1]
        finally:
            del self.app._draw
        yield from steps[1:][-1:]

    def missing(self, round_=None):
        return missing(round_ or self.round)

    def solve(self, leave=0):
        round_ = self.round
        marks = self.missing()
        for cell, value in self.hurrying(marks[: len(marks) - leave]):
            if not round_.finished:  # a practice board fills itself
                self.put(cell, value)

    def slip(self):
        """A wrong digit."""
        cell, value = max(self.missing(), key=lambda mark: bool(mark.value))
        self.put(cell, 1 + (value == 1))

    def in_seat(self, index, pos):
        """From a place in one of a Duel's seats to the screen."""
        seat = self.targets[f"seat-{self.scene.seats[index].side}"]
        spot = Rect(*pos, 1, 1).turned(seat.turns, seat.pane.metrics.screen.size)
        return spot.move(*seat.rect.topleft).topleft

    def open_duel_menu(self):
        band = self.targets["band"]
        key = next(one for one in band.pane.widgets() if getattr(one, "id", "") == "menu")
        spot = key.rect.turned(band.turns, band.pane.metrics.screen.size)
        self.tap_at(spot.move(*band.rect.topleft).center)

    def seat_taps(self, index):
        """Those that would finish that seat's board."""
        pane = self.scene.seats[index]
        keys = {key.id: key.rect.center for key in pane.widgets() if isinstance(key, Button)}
        return [
            self.in_seat(index, pos)
            for cell, value in self.missing(pane.field.round)
            for pos in (pane.field.view.cells[cell].center, keys[f"key-{value}"])
        ]

    def solve_seat(self, index, leave=0):
        taps = self.seat_taps(index)
        for pos in self.hurrying(taps[: len(taps) - 2 * leave]):
            self.tap_at(pos)

    def finish(self):
        """From a started board to the finish, where typing begins the name."""
        self.solve()
        self.wait(2)
        self.settle()
