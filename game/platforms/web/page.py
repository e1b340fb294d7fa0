"""The game in a page. The shell makes a `Page`, and then calls it whenever something happens."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.config import BadConfig, Config
from game.config.settings_file import load_config
from game.platforms.web.address import read_address
from game.platforms.web.display import CanvasDisplay
from game.platforms.web.drives import Downloads
from game.platforms.web.events import Events
from game.platforms.web.host import Host
from game.platforms.web.runner import WorkerRunner
from game.platforms.web.saving import SyncingWorker, changes_in
from game.play.clock import Now
from game.storage.store import Store
from game.text.messages import _, say
from game.ui.app import App
from game.ui.context import Context
from game.ui.platform import Platform, SystemPreferences
from game.ui.roster import at_the_controls
from game.ui.toolkit.inputs import Input
from game.ui.toolkit.typeface import Typeface

INSTALL_HINTS = {
    "apple": _("To install: tap the browser's Share button, then Add to Home Screen."),
    "other": _("To install: open the browser's menu, then Add to Home screen."),
}


class PageSpeaker:
    def __init__(self, host: Host, muted: bool) -> None:
        self._host = host
        self.available = not muted

    def play(self, name: str, volume: int) -> None:
        if self.available and volume:
            self._host.play(name, volume)

    def loop(self, volumes: Mapping[str, int]) -> None:
        if self.available:
            self._host.loop(json.dumps(volumes))


class Sharing:
    """Where the browser offers neither a share sheet nor a clipboard, the shell has a dialog."""

    shares = True

    def __init__(self, host: Host) -> None:
        self._host = host
        self.copied: Callable[[bool], object] = bool

    def share(self, text: str, copied: Callable[[bool], object]) -> None:
        self.copied = copied
        self._host.share(text)

    def paste(self, then: Callable[[str], object]) -> None:
        """The text comes back as any other paste does."""
        self._host.paste()


class WebPage:
    def __init__(self, host: Host, facts: str, steady: float, wall: float) -> None:
        """`facts` is the JSON that `shell/main.js` gathers. Raises BadConfig."""
        known = json.loads(facts)
        self._host = host
        config = load_config(Path(known["config"])) if known["config"] else Config()
        options, board, complaint = read_address(known["query"], Path(known["folder"]), config)
        self._worker = SyncingWorker(host, known["journal"], known["kept"])
        store = Store(options.data_dir, self._worker, changes_in(known["journal"]))
        store.on_change = self._worker.note
        player = at_the_controls(store, Now(steady, wall, "browser"))
        if known["reloaded"] and (player.round or player.rush) and not options.kiosk:  # back to it
            options = replace(options, order=None, seed=None)
            board = None
            complaint = None
        options = replace(options, rejoins=True)
        self.turns = options.rotate // 90
        self.kiosk = options.kiosk
        self._display = CanvasDisplay(host, (0, 0))
        self._runner = WorkerRunner(host)
        self._resize(*known["size"])
        self._sharing = Sharing(host)
        self._events = Events()
        speaker = PageSpeaker(host, options.mute)
        drives = Downloads(host, Path("/tmp"))
        platform = Platform(self._display, speaker, self._sharing, self._runner, drives)
        platform = platform._replace(
            address=known["address"], wishes=SystemPreferences(*known["wishes"])
        )
        self.logo = config.logo.as_posix().lstrip("/") if config.logo else ""  # for the shell
        self.app = App(ctx := Context(options, platform, store, Now(steady, wall, "browser")))
        if known["installable"] and not (options.kiosk or store.kept("install hint", False)):
            ctx.advice = INSTALL_HINTS[known["installable"]]
        self._described: object = None
        self._settled = False
        if complaint:
            ctx.stage.home()
            ctx.go("bad address", say(complaint, ctx.metrics.language))
        elif board:
            ctx.go("outside", board)

    def settle_in(self) -> None:
        self.app.settle_in()
        self._settled = True

    def step(self, events: str, steady: float, wall: float) -> float:
        """Returns the seconds until the next step is due. A kiosk outlives any error in it."""
        app = self.app
        ctx = self.app.ctx
        try:
            app.step(self._inputs(json.loads(events)), Now(steady, wall, "browser"))
        except Exception:
            if not app.kiosk:
                raise
            sys.excepthook(*sys.exc_info())
            app.kiosk.start_over()
            return 1
        finally:
            if (
                ctx.advice
                and len(ctx.stage.scenes) == 1
                and not ctx.store.kept("install hint", False)
            ):
                ctx.store.keep("install hint", True)
            self._worker.keep_journal()
        if self._settled:  # the worker would compete with the first frame
            self._runner.update(steady)
        if ctx.exit_status is not None:
            self._host.leave()
        return app.rest()

    def run_store(self) -> None:
        """The shell calls this and `describe` between frames, so that none waits for them."""
        if self._worker.ready:
            self._worker.run(self.app.ctx.store.save)

    def describe(self) -> None:
        ctx = self.app.ctx
        scene = self.app.ctx.stage.top
        if not scene.stale and self._described != (
            seen := (scene, scene.composed, self.app.notice.text, ctx.theme)
        ):
            self._described = seen
            language = ctx.metrics.language
            nodes = [node._replace(label=say(node.label, language)) for node in self.app.outline()]
            facts: dict[str, object] = {"steered": ctx.device != "pointer"}
            facts["deep"] = len(ctx.stage.scenes) > 1
            facts |= {"language": ctx.language_code, "sky": ctx.theme.hex("sky_top")}
            self._host.describe(json.dumps({"screen": id(scene), "nodes": nodes, **facts}))

    def unattended(self) -> bool:
        """Whether a new version could be taken now, with nobody the worse for it."""
        return bool(self.app.kiosk and self.app.kiosk.attracting)

    def _inputs(self, events: list[list[Any]]) -> Iterator[Input]:
        for event in events:
            match event:
                case ["resized", width, height]:
                    self._resize(width, height)
                case ["report", kind, payload]:
                    self._runner.report(kind, payload)
                case ["worker failed"]:
                    self._runner.failed()
                case ["synced", kept]:
                    self._worker.synced(kept)
                case ["logo", width, height]:
                    self.app.ctx.logo_size = width, height
                    self.app.ctx.stage.top.refresh()
                case ["font"]:
                    self.app.ctx.typeface = Typeface(self._display.measure)
                case ["wishes", *wishes]:
                    self.app.ctx.wishes = SystemPreferences(*wishes)
                    self.app.ctx.seat(self.app.ctx.player)
                    self.app.ctx.stage.top.enter()
                case ["copied"]:
                    self._sharing.copied(True)
                case ["hidden"]:
                    self.app.ctx.player.keep_all(self.app.ctx.now)
            yield from self._events.inputs(event, self.app.ctx.stage.top.takes_text)

    def _resize(self, width: int, height: int) -> None:
        self._display.size = (height, width) if self.turns % 2 else (width, height)


def open_page(host: Host, facts: str, steady: float, wall: float) -> WebPage | str:
    """Or what is wrong with the operator's settings, without which a kiosk would have no PIN."""
    try:
        return WebPage(host, facts, steady, wall)
    except BadConfig as error:
        return str(error).lstrip("/")
