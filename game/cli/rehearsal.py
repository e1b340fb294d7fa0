"""For `doctor`: starting the game as the kiosk's unit will, to see whether it draws."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from ctypes.util import find_library
from pathlib import Path
from typing import Any

from game.cli.installing import own_command
from game.cli.kiosk_files import ENVIRONMENTS, UNIT_NAME
from game.cli.service import SYSTEM_UNITS
from game.platforms.desktop.diagnosis import Finding

PATIENCE_SECONDS = 45
TOPIC = "kiosk frame"
SCREENS = Path("/dev/dri")
_GRAPHICS = {"EGL": "libegl1", "GLESv2": "libgles2", "gbm": "libgbm1", "drm": "libdrm2"}
_LIBRARIES = {
    "cage": {"wayland-egl": "libwayland-egl1", "wayland-cursor": "libwayland-cursor0", **_GRAPHICS},
    "kmsdrm": _GRAPHICS,
}
_PROGRAMS = {"cage": {"cage": "cage", "Xwayland": "xwayland"}, "kmsdrm": {}}


def installed_unit() -> str:
    try:
        return (SYSTEM_UNITS / UNIT_NAME).read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""


def kiosk_backend() -> str | None:
    """That of the installed unit, or the default if the machine has it."""
    if unit := installed_unit():
        return "cage" if "--cage" in unit else "kmsdrm"
    return "cage" if shutil.which("cage") else None


def rehearse(backend: str | None) -> Finding:
    if backend is None or sys.platform != "linux":
        return Finding(TOPIC, "ok", "not tried: no kiosk is set up, and cage is not installed")
    lacking = [package for name, package in _LIBRARIES[backend].items() if not find_library(name)]
    lacking += [package for name, package in _PROGRAMS[backend].items() if not shutil.which(name)]
    if lacking:
        advice = f"The kiosk cannot start. Try: sudo apt install {' '.join(lacking)}"
        return Finding(TOPIC, "problem", f"{backend} lacks {', '.join(lacking)}", advice)
    in_use = "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ or _kiosk_is_running()
    if backend == "kmsdrm" and in_use:
        advice = "Leave the desktop, or: sudo systemctl stop doppelblock"
        return Finding(TOPIC, "note", "not tried: something else has the screen", advice)
    # Only the console's own user may take its screen, and cage does not run as root.
    unseen = backend == "cage" and (in_use or "XDG_VTNR" not in os.environ or os.getuid() == 0)
    no_card = not any(SCREENS.glob("card*"))
    if no_card and (installed_unit() or not unseen):
        advice = "On a Pi, /boot/firmware/config.txt needs the line dtoverlay=vc4-kms-v3d."
        return Finding(TOPIC, "problem", f"the kernel offers no screen in {SCREENS}", advice)
    if trouble := _draw(backend, unseen):
        advice = "Join the groups video, render and input, and install libgl1-mesa-dri."
        return Finding(TOPIC, "problem", f"{backend} drew nothing: {trouble}", advice)
    advice = "To try the screen itself, stop the kiosk and run this at the machine's own keyboard."
    return Finding(TOPIC, "ok", f"drawn by {backend}{', off screen' * unseen}", advice * unseen)


def _kiosk_is_running() -> bool:
    command = ["systemctl", "is-active", "--quiet", UNIT_NAME]
    with suppress(OSError):
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    return False


def _draw(backend: str, unseen: bool) -> str:
    """What went wrong, if anything. The game says that it has drawn as it says so to systemd."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        tempfile.TemporaryFile("w+", errors="replace") as errors,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line,
    ):
        line.bind(address := f"\0{scratch}")
        line.settimeout(0.1)
        env = {name: value for name, value in os.environ.items() if not name.endswith("DISPLAY")}
        env |= dict(pair.split("=") for pair in ENVIRONMENTS[backend].split())
        env |= {"NOTIFY_SOCKET": f"@{address[1:]}", "XDG_CONFIG_HOME": scratch}
        if unseen:
            env |= {
                "WLR_BACKENDS": "headless",
                "WLR_RENDERER": "pixman",
                "XDG_RUNTIME_DIR": scratch,
            }
        command = [*own_command(), "--kiosk", "--mute", "--data-dir", scratch]
        if backend == "cage":
            command.append("--cage")
        with subprocess.Popen(
            command, env=env, stdout=errors, stderr=errors, **_as_the_kiosks_user(scratch)
        ) as game:
            drawn = _hears(line, game)
            ended = game.poll()
            game.terminate()
            with suppress(subprocess.TimeoutExpired):
                game.wait(5)
            game.kill()
        if drawn or ended is None:
            return "" if drawn else f"it hung for {PATIENCE_SECONDS} seconds"
        errors.seek(0)
        said = errors.read().strip().rpartition("\n")[2].removeprefix("doppelblock: ")
        return f"it crashed ({signal.strsignal(-ended)})" if ended < 0 else said


def _as_the_kiosks_user(folder: str) -> dict[str, Any]:
    import pwd

    named = re.search("^User=(.+)", installed_unit(), re.MULTILINE)
    with suppress(KeyError):
        user = pwd.getpwnam(named[1] if named else os.environ.get("SUDO_USER", ""))
        if os.getuid() == 0:
            shutil.chown(folder, user.pw_uid)
            groups = os.getgrouplist(user.pw_name, user.pw_gid)
            return {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": groups}
    return {}


def _hears(line: socket.socket, game: "subprocess.Popen[Any]") -> bool:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        ended = game.poll() is not None
        with suppress(TimeoutError):
            return bool(line.recv(64))
        if ended:
            break
    return False
