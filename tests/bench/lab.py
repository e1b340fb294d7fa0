"""The conditions that figure and baseline share: a screen, cached bytecode, fresh processes."""

import compileall
import multiprocessing
import os
import platform
import shutil
import subprocess
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@contextmanager
def conditions():
    """Sets the environment that every child inherits. Yields a scratch folder."""
    for name in ("PYTHONDONTWRITEBYTECODE", "SDL_FRAMEBUFFER_ACCELERATION"):
        os.environ.pop(name, None)
    for folder in ("game", "tests/bench", "tests/tools"):
        compileall.compile_dir(ROOT / folder, quiet=1)
    with tempfile.TemporaryDirectory(prefix="doppelblock-bench-") as scratch, _screen():
        os.environ.update(
            SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1", XDG_CONFIG_HOME=scratch
        )
        yield Path(scratch)


@contextmanager
def _screen():
    if not shutil.which("Xvfb"):
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        yield
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "3840x2160x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            os.environ.update(
                DISPLAY=f":{int(server.stdout.readline())}",
                SDL_VIDEODRIVER="x11",
            )
            yield
        finally:
            server.terminate()


def description():
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    models = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    x11 = os.environ["SDL_VIDEODRIVER"] == "x11"
    return (
        f"{next(models, platform.machine())}, {os.cpu_count()} cores, {platform.system()}, "
        f"Python {platform.python_version()}, pygame-ce {version('pygame-ce')}, "
        f"video driver {'x11 under Xvfb' if x11 else 'dummy'}."
    )


def new_folder(scratch):
    return Path(tempfile.mkdtemp(dir=scratch))


def afresh(function, *args):
    """Calls a function in a new interpreter, so that no cache is warm from another row."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *args).result()
