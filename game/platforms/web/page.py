"""The game in a page. The shell makes a `Page`, and then calls it whenever something happens."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.app.core import Core
from game.app.network import Outside
from game.app.pin_lock import DevicePinLock
from game.config import BadConfig, Config
from game.config.settings_file import load_config
from game.platforms.web.address import AddressRequest, read_address
from game.platforms.web.browser import Browser
from game.platforms.web.display import CanvasDisplay
from game.platforms.web.drives import BrowserFiles
from game.platforms.web.events import Events
from game.platforms.web.network import Fetcher
from game.platforms.web.runner import WorkerRunner
from game.platforms.web.saving import SyncingWorker, lines_in
from game.play.clock import Now
from game.storage.exchange import is_scores_file
from game.storage.store import Store
from game.text.messages import Language, _, say
from game.ui.app import App
from game.ui.context import Context
from game.ui.platform import Platform, SystemPreferences
from game.ui.routes import To, ToBadAddress, ToOutsideBoard
from game.ui.toolkit.inputs import Dropped, Input
from game.ui.toolkit.typeface import Typeface
from game.ui.toolkit.widgets import Node

DROPPED = Path("/tmp/dropped")  # where the shell puts a file that is dropped or chosen
LONGEST_BOARD_FILE = 2_000_001  # just enough to see that one is too large
_ADDRESS_IN_USE = "address in use"
_INSTALL_HINT = "install hint"
INSTALL_HINTS = {
    "apple": _("To install: tap the browser's Share button, then Add to Home Screen."),
    "other": _("To install: open the browser's menu, then Add to Home screen."),
}


class PageSpeaker:
    def __init__(self, browser: Browser, muted: bool) -> None:
        self._browser = browser
        self.available = not muted

    def play(self, name: str, volume: int) -> None:
        if self.available and volume:
            self._browser.play(name, volume)

    def loop(self, volumes: Mapping[str, int]) -> None:
        if self.available:
            self._browser.loop(json.dumps(volumes))


class Sharing:
    """Where the browser offers neither a share sheet nor a clipboard, the shell has a dialog."""

    shares = True

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self.copied: Callable[[bool], object] = bool

    def share(self, text: str, copied: Callable[[bool], object]) -> None:
        self.copied = copied
        self._browser.share(text)

    def paste(self, then: Callable[[str], object]) -> None:
        """The text comes back as any other paste does."""
        self._browser.paste()


class WebPage:
    def __init__(self, browser: Browser, facts: str, steady: float, wall: float) -> None:
        """`facts` is the JSON that `shell/main.js` gathers. Raises BadConfig."""
        known = json.loads(facts)
        self._browser = browser
        self._query: str = known["query"]
        self._boot: str = known["boot"]
        now = Now(steady, wall, self._boot)
        config = load_config(Path(known["config"])) if known["config"] else Config()
        request = read_address(self._query, Path(known["folder"]), config)
        self._worker = SyncingWorker(browser, known["journal"], known["kept"])
        self._store = Store(request.options.data_dir, self._worker, lines_in(known["journal"]))
        self._store.on_write = self._worker.note
        self._runner = WorkerRunner(browser)
        core = Core(self._store, self._runner, request.options.config, request.options.policy, now)
        if core.policy.unattended:
            reset_on = config.reset_pin if config.reset_pin == now.today else None
            core.pin_lock = DevicePinLock(core.venue, config.pin, reset_on)
        request = self._still_to_do(request, core, known["reloaded"])
        options = request.options._replace(rejoins=True)
        # These three are for the shell.
        self.turns = options.rotate // 90
        self.kiosk = core.policy.unattended
        self.logo = config.logo.as_posix().lstrip("/") if config.logo else ""
        self._display = CanvasDisplay(browser, (0, 0))
        self._resize(*known["size"])
        self._sharing = Sharing(browser)
        self._files = BrowserFiles(browser, DROPPED.parent)
        self._fetcher = Fetcher(browser)
        self._events = Events()
        self._described: object = None
        self._settled = False
        self._holds_a_file = False
        platform = Platform(
            display=self._display,
            speaker=PageSpeaker(browser, options.mute),
            clipboard=self._sharing,
            runner=self._runner,
            drives=self._files,
            outside=Outside(self._fetcher.send),
            address=known["address"],
            preferences=SystemPreferences(*known["wishes"]),
        )
        ctx = Context(options, platform, core, now)
        self.app = App(ctx)
        if known["installable"] and not (self.kiosk or core.venue.memo(_INSTALL_HINT, False)):
            ctx.advice = INSTALL_HINTS[known["installable"]]
        self._follow(request, known["reloaded"], wall)

    def _follow(self, request: AddressRequest, reloaded: bool, wall: float) -> None:
        """Opens what the address asks for, or says why not."""
        ctx = self.app.ctx
        lock = ctx.core.pin_lock
        asks_in_time = request.asks_for_a_pin(wall)
        is_setting_up = asks_in_time and not lock.has_pin
        is_resetting = isinstance(lock, DevicePinLock) and lock.awaits_reset()
        if request.pairing:
            ctx.core.together.pair_by(ctx.own_host, request.pairing)
        if request.complaint:
            ctx.stage.home()
            ctx.go(ToBadAddress(request.complaint))
        elif (is_setting_up or is_resetting) and not reloaded:
            # A visitor may be there for a reload, but cannot close a locked app and open it again.
            ctx.stage.home()
            ctx.go(To.NEW_PIN)
        elif asks_in_time and lock.has_pin:
            ctx.notices.append(_("This kiosk has a PIN, which the operator's menu can change."))
        elif request.pin_asked_at and not (asks_in_time or lock.has_pin):
            ctx.notices.append(_("This kiosk has no PIN, and the hour for choosing one is over."))
        elif request.board:
            ctx.go(ToOutsideBoard(request.board))

    def _still_to_do(self, request: AddressRequest, core: Core, reloaded: bool) -> AddressRequest:
        """Once play has begun from an address, a reload goes back to wherever that has led."""
        in_use = core.venue.memo(_ADDRESS_IN_USE, "") == self._address_key
        if reloaded and in_use and core.policy.remembers_players:
            led_on = request.options._replace(mode=None, kind=None, seed=None, room=None)
            return AddressRequest(led_on)
        core.venue.note(_ADDRESS_IN_USE, "")
        return request._replace(options=request.options._replace(awaits_board=bool(request.board)))

    @property
    def _address_key(self) -> str:
        return f"?{self._query}"

    def settle_in(self) -> None:
        self.app.settle_in()
        self._settled = True

    def step(self, events: str, steady: float, wall: float) -> float:
        """Returns the seconds until the next step is due. A kiosk outlives any error in it."""
        app = self.app
        ctx = self.app.ctx
        try:
            app.step(self._inputs(json.loads(events)), Now(steady, wall, self._boot))
        except Exception:
            if not app.kiosk:
                raise
            sys.excepthook(*sys.exc_info())
            app.kiosk.start_over()
            return 1
        finally:
            self._take_notes()
            self._worker.keep_journal()
        if self._settled:  # the worker would compete with the first frame
            self._runner.update(steady)
        if ctx.exit_status is not None:
            self._browser.leave()
        rest = app.rest()
        if rest and events == "[]":
            app.rehearse()  # the shell draws nothing ahead, but the text is then set
        return rest

    def _take_notes(self) -> None:
        ctx = self.app.ctx
        if ctx.advice and len(ctx.stage.scenes) == 1:
            ctx.core.venue.note(_INSTALL_HINT, True)
        if ctx.referee.has_played and self._query:
            ctx.core.venue.note(_ADDRESS_IN_USE, self._address_key)
        if self._holds_a_file and not any(scene.takes_files for scene in ctx.stage.scenes):
            self._holds_a_file = False
            DROPPED.unlink(missing_ok=True)

    def _dropped(self) -> Dropped:
        """A board goes to the worker, which has files of its own, and so as bytes."""
        self._holds_a_file = True
        if self.app.ctx.stage.top.takes_files or is_scores_file(DROPPED):
            return Dropped(DROPPED)
        with DROPPED.open("rb") as file:
            return Dropped(file.read(LONGEST_BOARD_FILE))

    @property
    def has_chores(self) -> bool:
        """For `run_store` or `describe`. The shell calls them between frames, so none waits."""
        return self._worker.ready or self._described != self._to_describe()

    def run_store(self) -> None:
        if self._settled and self._worker.ready:  # a first tap comes before making the database
            self._worker.run(self._store.save)

    def _to_describe(self) -> object:
        ctx = self.app.ctx
        scene = ctx.stage.top
        return scene, scene.composed, self.app.notice.text, ctx.viewport.theme

    def describe(self) -> None:
        ctx = self.app.ctx
        scene = ctx.stage.top
        showing = self._to_describe()
        if not scene.stale and self._described != showing:
            self._described = showing
            language = ctx.metrics.language
            nodes = [_said(node, language) for node in self.app.outline()]
            facts: dict[str, object] = {"steered": ctx.device != "pointer"}
            facts["deep"] = len(ctx.stage.scenes) > 1
            facts |= {
                "language": ctx.viewport.language_code,
                "sky": ctx.viewport.theme.hex("sky_top"),
            }
            self._browser.describe(json.dumps({"screen": id(scene), "nodes": nodes, **facts}))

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
                case ["fetched", id_, news]:
                    self._fetcher.fetched(id_, news)
                case ["worker failed"]:
                    self._runner.failed()
                case ["synced", kept]:
                    self._worker.synced(kept)
                case ["logo", width, height]:
                    self.app.ctx.logo_size = width, height
                    self.app.ctx.stage.top.refresh()
                case ["font"]:
                    self.app.ctx.viewport.typeface = Typeface(self._display.measure)
                case ["wishes", *wishes]:
                    self.app.ctx.follow_system(SystemPreferences(*wishes))
                    self.app.ctx.stage.top.enter()
                case ["file given", outcome]:
                    self._files.given(outcome)
                case ["copied"]:
                    self._sharing.copied(True)
                case ["hidden"]:
                    self.app.ctx.core.note_time(self.app.ctx.now)
                    self._store.save()
                case ["dropped file"]:
                    yield self._dropped()
            yield from self._events.inputs(event, self.app.ctx.stage.top.takes_text)

    def _resize(self, width: int, height: int) -> None:
        self._display.size = (height, width) if self.turns % 2 else (width, height)


@lru_cache(maxsize=256)
def _said(node: Node, language: Language) -> Node:
    """Most of a board is as it was."""
    return node._replace(label=say(node.label, language))


def open_page(browser: Browser, facts: str, steady: float, wall: float) -> WebPage | str:
    """Or what is wrong with the operator's settings."""
    try:
        return WebPage(browser, facts, steady, wall)
    except BadConfig as error:
        return str(error).lstrip("/")
