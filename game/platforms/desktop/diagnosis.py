"""What SDL finds on this machine, for `doctor`. It opens no window."""

import os
import re
from pathlib import Path
from typing import Literal, NamedTuple

from game.platforms.desktop.quiet import quiet_stderr

INVISIBLE_DRIVERS = ("dummy", "offscreen", "evdev")
KERNEL_INPUTS = Path("/proc/bus/input/devices")
DISPLAY_ADVICE = (
    "On a desktop, run this from a terminal there, where DISPLAY or WAYLAND_DISPLAY is set. "
    "On a bare console, stop any running kiosk, join the groups video, render and input, and "
    "install libdrm2 libgbm1 libegl1 libgles2 libgl1-mesa-dri."
)


class Finding(NamedTuple):
    topic: str
    status: Literal["ok", "note", "problem"]
    found: str
    advice: str = ""


def examine_devices(sound_card: str) -> list[Finding]:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        import pygame
    except ImportError as error:
        return [Finding("pygame", "problem", str(error), "Try: pip install -r requirements.txt")]
    sdl = ".".join(map(str, pygame.get_sdl_version()))
    with quiet_stderr():
        video = _video_driver()
        return [
            Finding("pygame", "ok", f"{pygame.version.ver}, SDL {sdl}"),
            video,
            _screen(usable=video.status != "problem"),
            _input_devices(),
            _touch(),
            _pads(),
            _sound(sound_card),
        ]


def _video_driver() -> Finding:
    import pygame

    topic = "video driver"
    asked = os.environ.get("SDL_VIDEODRIVER", "")
    try:
        pygame.display.init()
    except pygame.error as error:
        unset = f"SDL_VIDEODRIVER is {asked}; unset it to let SDL choose. " if asked else ""
        return Finding(topic, "problem", str(error), unset + DISPLAY_ADVICE)
    driver = pygame.display.get_driver()
    if driver not in INVISIBLE_DRIVERS:
        return Finding(topic, "ok", driver)
    if driver in asked.lower():
        return Finding(topic, "note", driver, "It shows nothing; unset SDL_VIDEODRIVER to play.")
    return Finding(topic, "problem", f"{driver}: no display was found", DISPLAY_ADVICE)


def _screen(usable: bool) -> Finding:
    import pygame

    if not (usable and (sizes := pygame.display.get_desktop_sizes())):
        return Finding("screen", "note", "none")
    found = ", ".join(f"{width}x{height}" for width, height in sizes)
    width, height = sizes[0]
    if min(width, height) < 320 or max(width, height) < 480:
        return Finding("screen", "note", found, "The game is laid out for 480x320 and larger.")
    advice = "For landscape, play with --rotate 90 or --rotate 270." if height > width else ""
    return Finding("screen", "ok", found, advice)


def _input_devices() -> Finding:
    """SDL does not list keyboards and mice, but Linux does."""
    try:
        names = re.findall(r'N: Name="(.*)"', KERNEL_INPUTS.read_text(errors="replace"))
    except OSError:
        names = []
    return Finding("input devices", "ok", ", ".join(dict.fromkeys(names)) or "none listed")


def _touch() -> Finding:
    import pygame
    from pygame._sdl2 import touch

    check = "`doppelblock --touch-test` shows where touches land."
    if count := pygame.display.get_init() and touch.get_num_devices():
        return Finding("touch", "ok", f"{count} device{'s' * (count > 1)}", check)
    return Finding("touch", "note", "none", f"A panel that acts as a mouse works too. {check}")


def _pads() -> Finding:
    import pygame

    try:
        pygame.joystick.init()
        names = [pygame.Joystick(n).get_name() for n in range(pygame.joystick.get_count())]
    except pygame.error as error:
        return Finding("gamepads", "note", str(error), "On Linux, join the group input.")
    return Finding("gamepads", "ok", ", ".join(names) or "none; one can be plugged in at any time")


def _sound(wanted: str) -> Finding:
    import pygame

    from game.platforms.desktop.sound_cards import open_mixer, sound_cards

    cards = ", ".join(sound_cards())
    choices = f"The settings file's sound_card can name one of these: {cards}." if cards else ""
    try:
        card = open_mixer(wanted)
    except pygame.error as error:
        advice = (
            "The game plays silently, and keeps trying. "
            f"Check the speaker, and on Linux join the group audio. {choices}"
        )
        return Finding("sound", "note", str(error), advice.strip())
    driver = pygame.mixer.get_driver()
    pygame.mixer.quit()
    if driver in ("dummy", "disk"):
        return Finding("sound", "note", driver, "It plays nothing; unset SDL_AUDIODRIVER.")
    return Finding("sound", "ok", f"{driver}, {card}" if card else driver, choices)


def examine_logo(file: Path) -> Finding:
    from game.platforms.desktop.logo import BadLogo, load_logo

    try:
        load_logo(file)
    except BadLogo as error:
        return Finding("logo", "problem", str(error), "The game goes on without it.")
    return Finding("logo", "ok", str(file))
