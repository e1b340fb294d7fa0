"""Scores to and from a file: a player's backup, or an operator's USB stick."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.engine.messages import Message, _, plural
from game.storage import backup
from game.ui.context import Context
from game.ui.platform import Place
from game.ui.player import Owner
from game.ui.scene import Scene
from game.ui.scenes.common.parts import header, paged
from game.ui.scenes.common.question import tell
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Panel, Text, Widget

_LOOK_SECONDS = 1  # between looks for a stick
_NO_STICK = _("Plug in a USB stick, formatted as FAT or exFAT.")
_BUSY = _("Working… Leave any USB stick in.")


class TransferScene(Scene):
    takes_files = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.places: list[Place] = []
        self.page = 0
        self._busy = False

    def enter(self) -> None:
        super().enter()
        self._look()

    def _look(self) -> None:
        def found(places: list[Place]) -> None:
            self.places = places
            if not places:  # looking mounts a stick, which should rest before it is pulled out
                self.after(_LOOK_SECONDS, self._look)

        self.when_done(self.ctx.drives.places(self.ctx.options.kiosk), found, lambda _: found([]))

    def _export(self, place: Place) -> None:
        ctx, self._busy = self.ctx, True

        def saved(written: tuple[Path, int]) -> None:
            file, count = written
            ctx.drives.hand_over(file)
            text = plural(
                "{count} entry is in {file}.",
                "{count:,} entries are in {file}.",
                count,
                file=file.name,
            )
            self._say(_("Exported"), text)

        job = ctx.store.export(place.folder / f"{backup.STEM}-{ctx.now.today}", numbered=True)
        self.when_done(job, saved, partial(self._say, _("Nothing was exported")))

    def take_file(self, source: Path | bytes) -> None:
        ctx, self._busy = self.ctx, True

        def merged(counts: backup.Merged) -> None:
            ctx.store.screen(ctx.names)
            if ctx.player.personal:
                ctx.player = Owner(ctx.store, ctx.now)
            self._say(_("Imported"), counts.report)

        job = ctx.store.merge(source, ctx.config.blocked_words, ctx.player.personal)
        self.when_done(job, merged, partial(self._say, _("Nothing was imported")))

    def _say(self, title: Message, text: Message) -> None:
        self._busy = False
        tell(self.ctx, title, text)

    def back(self) -> None:
        if not self._busy:
            super().back()

    def compose(self, m: Metrics) -> list[Widget]:
        space, choose = m.space(), self.ctx.drives.choose
        title = _("Move scores") if self.ctx.options.kiosk else _("Backup")
        widgets = header(m, self, space.top(m.touch), title)
        if self._busy or not self.places:
            words = Text(m.padded(space.rest, 30, 10), _BUSY if self._busy else _NO_STICK, 24)
            return [*widgets, Panel(space.rest, "well"), words]
        rows = [
            Button(
                f"export-{number}",
                Rect(),
                partial(self._export, place),
                _("Export to {place}", place=place.name),
                "up",
                styles.PRIMARY,
            )
            for number, place in enumerate(self.places)
        ]
        if choose:
            rows.append(Button("choose", Rect(), choose, _("Import a file"), "down"))
        rows += [
            Button(
                f"import-{number}-{file.name}",
                Rect(),
                partial(self.take_file, file),
                _(
                    "Import {file} from {place}",
                    file=file.stem.removeprefix(f"{backup.STEM}-"),
                    place=place.name,
                ),
                "down",
            )
            for number, place in enumerate(self.places)
            for file in place.files
        ]
        advice = _("Importing adds to what is here, and is safe to repeat.")
        return widgets + paged(
            m, self, space, rows, lambda at, row: [replace(row, rect=at)], advice
        )
