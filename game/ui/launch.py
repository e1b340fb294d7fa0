"""Opens the window and runs the loop until it is told to stop."""

import os
import signal
import sys
import time
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "doppelblock")  # or pygame names it "main.py"

import pygame

from game.play.clock import read_clock
from game.play.workshop import Workshop
from game.storage.store import Store
from game.ui.app import UPDATE_SECONDS, App
from game.ui.context import Context
from game.ui.display import Display
from game.ui.error_log import log_error
from game.ui.options import Options

_PAUSE_AFTER_ERROR = 0.25  # an error on every step must not spin the processor


def play(options: Options) -> int:
    """Returns the exit status. Raises NoDisplay."""
    stopped: list[int] = []
    # Set before SDL starts, which would turn these into a QUIT event that a kiosk ignores.
    for name in ("SIGTERM", "SIGHUP", "SIGINT"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: stopped.append(number))
    display = Display(options)
    store, workshop = Store(options.data_dir), Workshop()
    try:
        app = App(Context(options, display, store, workshop, read_clock()))
        app.step([], read_clock())
        app.settle_in()
        try:
            while app.ctx.exit_status is None and not stopped:
                run_once(app)
        finally:
            app.save()
        return app.ctx.exit_status or 0
    except Exception as error:
        return _report(error, options.data_dir)
    finally:
        workshop.close()
        store.close()
        pygame.quit()


def run_once(app: App) -> None:
    """One turn of the loop. A kiosk outlives any error in it."""
    now = read_clock()
    try:
        events = pygame.event.get()
        if not events and (nap := app.nap(now.steady)):
            time.sleep(nap)
            return
        app.step(events, now)
        app.ctx.sound.release()
    except Exception as error:
        if not app.kiosk:
            raise
        log_error(error, app.ctx.options.data_dir)
        app.kiosk.start_over()
        time.sleep(_PAUSE_AFTER_ERROR)
    time.sleep(max(0.0, now.steady + UPDATE_SECONDS - read_clock().steady))


def _report(error: Exception, data_dir: Path) -> int:
    log = log_error(error, data_dir)
    details = f"; the details are in {log}" if log else ""
    print(f"doppelblock: stopped by an unexpected error ({error!r}){details}", file=sys.stderr)
    return 1
