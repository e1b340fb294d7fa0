"""Scores to and from a file: a player's backup, or an operator's USB stick."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from pathlib import Path

from game.app import labels
from game.app.roster import Profile
from game.app.transfer import Preview, account, forecast
from game.jobs.work import Chained
from game.storage.exchange import STEM
from game.storage.exchange.merging import Report
from game.storage.exchange.writing import Exported
from game.text.messages import Message, Wording, _, joined, plural
from game.ui.context import Context
from game.ui.platform import Destination
from game.ui.scene import Scene
from game.ui.scenes.common.parts import dialog_title, header, listed
from game.ui.scenes.common.players import ask_merge
from game.ui.scenes.common.question import QuestionScene, tell
from game.ui.toolkit import styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column, HandedRow, Row, along
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pages
from game.ui.toolkit.widgets import Dialog, Panel, Paragraph, icon

_MOST_FILES_SHOWN = 4
_LOOK_SECONDS = 1  # between looks for a stick
NO_STICK = _("Plug in a USB stick, formatted as FAT or exFAT.")
_BUSY = _("Working… Leave any USB stick in.")
_MERGES = _("Importing adds to what is here, and is safe to repeat.")
_NOT_THERE = _("This stick holds no scores to import.")
_DROP = _("To import a backup, drop it here or put it in Downloads.")


def open_backup(ctx: Context, file: Path) -> None:
    """One that was dropped on another screen."""
    if ctx.stage.accepts_boards:
        scene = TransferScene(ctx)
        ctx.stage.push(scene)
        scene.take_file(file)
    else:
        ctx.notices.append(_("Finish here first, then try that backup again."))


class _Step(Enum):
    CHOOSING = auto()
    WORKING = auto()
    HANDING_OVER = auto()  # the system may never say how that ended, so the player may leave


class TransferScene(Scene):
    is_dialog = True
    takes_files = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.places: list[Destination] = []
        self.pages = Pages()
        self._step = _Step.CHOOSING
        self._transfer = ctx.core.transfer()

    def enter(self) -> None:
        super().enter()
        self._look()

    def _look(self) -> None:
        def found(places: list[Destination]) -> None:
            self.places = places
            if not places:  # looking mounts a stick, which should rest before it is pulled out
                self.after(_LOOK_SECONDS, self._look)

        self.when_done(
            self.ctx.platform.drives.places(self.ctx.policy.reaches_outside),
            found,
            lambda _: found([]),
        )

    def _export(self, place: Destination) -> None:
        ctx = self.ctx
        self._step = _Step.WORKING
        failed = partial(self._say, _("Nothing was exported"))

        def written(exported: Exported) -> None:
            file, count = exported
            self._step = _Step.HANDING_OVER
            job = ctx.platform.drives.hand_over(file, place)
            self.when_done(job, partial(handed_over, count), failed)

        def handed_over(count: int, where: Wording) -> None:
            holds = plural(
                "The file holds {count} entry.", "The file holds {count:,} entries.", count
            )
            self._say(_("Exported"), joined([holds, where], " "))

        job = self._transfer.export(place.folder / f"{STEM}-{ctx.now.today}", numbered=True)
        self.when_done(job, written, failed)

    def take_file(self, source: Path) -> None:
        def ask(preview: Preview) -> None:
            self._step = _Step.CHOOSING
            self.ctx.stage.push(ImportScene(self.ctx, preview, partial(self._import, preview)))

        if self._step is _Step.CHOOSING:
            self._step = _Step.WORKING
            preview = partial(
                self._transfer.preview, scores_only=not self.ctx.policy.imports_players
            )
            job = Chained(self._transfer.read(source), preview)
            self.when_done(job, ask, partial(self._say, _("Nothing was imported")))

    def _import(self, preview: Preview, scores_only: bool) -> None:
        ctx = self.ctx
        self._step = _Step.WORKING

        def merged(report: Report) -> None:
            if ctx.core.after_import(ctx.now):
                ctx.stage.home()  # a round that lay under this screen may have changed
            if lookalike := self._transfer.lookalike(report):
                self._offer_merge(report, lookalike)
            else:
                self._say(_("Imported"), account(report))

        job = self._transfer.merge(preview.file, scores_only)
        self.when_done(job, merged, partial(self._say, _("Nothing was imported")))

    def _offer_merge(self, report: Report, arrival: Profile) -> None:
        ctx = self.ctx
        self._step = _Step.CHOOSING
        name = labels.player_title(arrival)
        offer = _("If {name} from the file is you, merge the two players.", name=name)
        text = joined([account(report), offer], " ")
        merge = partial(ask_merge, ctx, arrival)
        ctx.stage.push(QuestionScene(ctx, _("Imported"), text, _("Merge"), merge, no=_("OK")))

    def _say(self, title: Message, text: Message) -> None:
        self._step = _Step.CHOOSING
        tell(self.ctx, title, text)

    def back(self) -> None:
        if self._step is not _Step.WORKING:
            super().back()

    def compose(self, m: Metrics) -> Box:
        title = header(self, _("Backup") if self.ctx.policy.imports_players else _("Move scores"))
        if self._step is not _Step.CHOOSING:
            has_stick = any(place.is_stick for place in self.places)
            busy = _card("stick", _BUSY) if has_stick else _card("clock", _("Working…"))
            return Dialog(title, busy)
        if not self.places:
            return Dialog(title, _card("stick", NO_STICK))
        return Dialog(title, along(m, self._exports(m), self._imports()), width=760)

    def _exports(self, m: Metrics) -> Box:
        keys = (
            Button(
                f"export-{number}",
                partial(self._export, place),
                _("Export to {place}", place=place.name) if place.name else _("Export a file"),
                style=styles.PRIMARY,
            )
            for number, place in enumerate(self.places[: 3 if m.landscape else 2])
        )
        return Column(_card("export", _("Keep every score and setting in one file.")), *keys)

    def _imports(self) -> Box:
        def row(found: tuple[int, Path]) -> Box:
            number, file = found
            name = file.stem.removeprefix(f"{STEM}-")
            label = _("Import {file} from {place}", file=name, place=self.places[number].name)
            return Button(f"import-{number}-{file.name}", partial(self.take_file, file), label)

        if choose := self.ctx.platform.drives.choose:
            return Column(_card("import", _MERGES), Button("choose", choose, _("Import a file")))
        if files := [(n, file) for n, place in enumerate(self.places) for file in place.files]:
            rows = 1 + min(len(files), _MOST_FILES_SHOWN)
            return listed(self.pages, files, row, _MERGES).tall(58 * rows, up_to=UNLIMITED)
        return _card("import", _DROP if self.ctx.policy.reaches_outside else _NOT_THERE)


class ImportScene(Scene):
    """Says what a file brings, before it does."""

    is_dialog = True
    first_focus = "import"

    def __init__(self, ctx: Context, preview: Preview, then: Callable[[bool], None]) -> None:
        """`then` is told whether to take only the scores."""
        super().__init__(ctx)
        self._preview = preview
        self._then = then

    def _agree(self, scores_only: bool) -> None:
        self.back()
        self._then(scores_only)

    def compose(self, m: Metrics) -> Box:
        takes_all = self.ctx.policy.imports_players
        aside = _("“Scores only” takes the Hall of Fame, and no players.")
        scores_only = Button("scores-only", partial(self._agree, True), _("Scores only"))
        agree = partial(self._agree, not takes_all)
        return Dialog(
            dialog_title(_("Import this file?")),
            Paragraph(forecast(self._preview.report), 21).padded(0, 8),
            Paragraph(aside, 16, "muted") if takes_all else None,
            HandedRow(
                Button("back", self.back, _("Cancel")),
                scores_only if takes_all else None,
                Button("import", agree, _("Import"), style=styles.PRIMARY),
            ),
            width=600,
        )


def _card(sign: str, words: Message) -> Box:
    both = Row(icon(sign, "focus").wide(64).tall(64), Paragraph(words, 21, align="left"), gap=14)
    return Panel(both.padded(14, 14), "well").tall(110, up_to=UNLIMITED)
