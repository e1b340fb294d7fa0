"""Opens the window and runs the loop until it is told to stop."""

import os
import signal
import sys
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.app.core import Core
from game.app.network import Outside

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "doppelblock")  # or pygame names it "main.py"

import pygame

from game.jobs.work import Runner
from game.platforms.desktop import clipboard, network
from game.platforms.desktop.clock import clock_is_right, read_clock
from game.platforms.desktop.drives import DesktopDrives
from game.platforms.desktop.error_log import log_error
from game.platforms.desktop.lasting import making_to_last
from game.platforms.desktop.logo import BadLogo, load_logo
from game.platforms.desktop.pads import start_pads
from game.platforms.desktop.runner import ProcessRunner
from game.platforms.desktop.sound import Sound
from game.platforms.desktop.translator import Translator
from game.platforms.desktop.watchdog import Watchdog
from game.platforms.desktop.window import Window
from game.platforms.desktop.worker import ThreadWorker
from game.play.clock import Now
from game.printing.paper import paper_locale
from game.storage.store import Store
from game.text.languages import system_languages
from game.ui.app import UPDATE_SECONDS, App
from game.ui.context import Context
from game.ui.options import Options
from game.ui.platform import Platform, SystemPreferences

_STOP_SIGNALS = [one for one in signal.Signals if one.name in ("SIGTERM", "SIGHUP", "SIGINT")]
_PAUSE_AFTER_ERROR = 0.25  # an error on every step must not spin the processor


def play(options: Options) -> int:
    """Returns the exit status. Raises NoDisplay."""
    stopped: list[int] = []
    # Set before SDL starts, which would turn these into a QUIT event that a kiosk ignores.
    for number in _STOP_SIGNALS:
        signal.signal(number, lambda number, _: stopped.append(number))
    window = Window(options)
    worker = ThreadWorker()
    runner = ProcessRunner()
    store = Store(options.data_dir, worker)
    try:
        with making_to_last():
            loop = Loop(options, window, store, runner, read_clock())
        try:
            while loop.app.ctx.exit_status is None and not stopped:
                loop.run_once()
        finally:
            loop.app.save()
        return loop.app.ctx.exit_status or 0
    except Exception as error:
        return _report(error, options.data_dir)
    finally:
        runner.close()
        store.close()
        pygame.quit()  # the window goes at once, even if the disk is slow
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # and Ctrl-C can still end a hopeless wait
        worker.close()


class Loop:
    def __init__(
        self, options: Options, window: Window, store: Store, runner: Runner, now: Now
    ) -> None:
        self._sound = Sound(options.mute, options.config.sound_card)
        self._window = window
        self._translator = Translator(window)
        self._watchdog = Watchdog()
        platform = Platform(
            display=window,
            speaker=self._sound,
            clipboard=clipboard,
            runner=runner,
            drives=DesktopDrives(runner),
            outside=Outside(network.send, partial(network.free_bytes, options.data_dir)),
            clock_is_right=clock_is_right,
            preferences=SystemPreferences(
                languages=system_languages() or _locales(), paper_locale=paper_locale()
            ),
        )
        core = Core(store, runner, options.config, options.policy, now)
        ctx = Context(options, platform, core, now)
        self.app = App(ctx)
        try:
            ctx.logo_size = load_logo(options.config.logo).size if options.config.logo else None
        except BadLogo as error:
            print(f"doppelblock: the logo is skipped: {error}", file=sys.stderr)
        self.step([], now)
        # These can wait until the first frame is up.
        start_pads()
        self._sound.open(now.steady)
        self.app.settle_in()

    def step(self, events: Sequence[pygame.Event], now: Now) -> None:
        stage = self.app.ctx.stage
        translate = self._translator.translate
        # Lazily, since each event may bring up or put away the name field.
        inputs = (
            one for event in events for one in translate(event, now.steady, stage.top.takes_text)
        )
        self.app.step(inputs, now)
        self._translator.offer_text_input(stage.top.takes_text)
        self._sound.release(now.steady)
        if not events:
            self.rehearse()

    def rehearse(self) -> None:
        self._window.prepare(self.app.rehearse())

    def run_once(self) -> None:
        """One turn of the loop. A kiosk outlives any error in it."""
        app = self.app
        now = read_clock()
        try:
            events = pygame.event.get()
            if not events and (nap := app.nap(now.steady)):
                time.sleep(nap)
                return
            if any(event.type == pygame.AUDIODEVICEREMOVED for event in events):
                self._sound.lose_device()
            self.step(events, now)
            self._watchdog.feed(now.steady)
        except Exception as error:
            if not app.kiosk:
                raise
            log_error(error, app.ctx.options.data_dir)
            app.kiosk.start_over()
            time.sleep(_PAUSE_AFTER_ERROR)
        time.sleep(max(0.0, now.steady + UPDATE_SECONDS - read_clock().steady))


def _locales() -> list[str]:
    """Windows and macOS keep them out of the environment."""
    locales = pygame.system.get_pref_locales()
    return ["_".join(filter(None, [one["language"], one["country"]])) for one in locales]


def _report(error: Exception, data_dir: Path) -> int:
    log = log_error(error, data_dir)
    details = f"; the details are in {log}" if log else ""
    print(f"doppelblock: stopped by an unexpected error ({error!r}){details}", file=sys.stderr)
    return 1
