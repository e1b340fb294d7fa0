"""The window or full screen, and the quarter turns between it and the picture."""

import os
import warnings

import pygame
from pygame import Rect, Surface

from game.engine.assets import asset
from game.platforms.desktop import fonts
from game.platforms.desktop.diagnosis import INVISIBLE_DRIVERS
from game.platforms.desktop.painter import Painter
from game.platforms.desktop.quiet import quiet_stderr
from game.ui.options import NoDisplay, Options
from game.ui.toolkit import rect
from game.ui.toolkit.canvas import Frame, Stamp

_SMALLEST = (320, 480)  # the shorter and the longer side
_TITLE = "Doppelblock"
_SCALING_DRIVERS = ("wayland", "cocoa")  # they blur a window that does not ask for high DPI
_ADVICE = (
    "start it from a desktop, or check DISPLAY, WAYLAND_DISPLAY and SDL_VIDEODRIVER; on a "
    "Raspberry Pi console install libdrm2 libgbm1 libegl1 libgles2 libgl1-mesa-dri and join the "
    "groups video, render and input; `doppelblock doctor` says more"
)
HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or a scaled desktop lies about its size
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # the tap that focuses the window counts too
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",  # with no window manager there is no focus
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_VIDEO_WAYLAND_WMCLASS": "doppelblock",
}
_PIXELS_A_PATCH = 20_000  # sending one more patch to the screen costs as much as this many


class Window:
    closable = True
    measure = staticmethod(fonts.measure)

    def __init__(self, options: Options) -> None:
        """Raises NoDisplay."""
        self._turns = options.rotate // 90
        self._touch_turns = self._turns if options.turn_touch else 0
        try:
            self._open(options)
        except pygame.error as error:
            raise NoDisplay(f"cannot open a display ({error}): {_ADVICE}") from None

    def _open(self, options: Options) -> None:
        for name, value in HINTS.items():
            os.environ.setdefault(name, value)
        with warnings.catch_warnings(action="ignore"), quiet_stderr():
            pygame.display.init()
        pygame.font.init()
        driver = pygame.display.get_driver().lower()
        if driver in INVISIBLE_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", ""):
            raise pygame.error("no screen was found")
        desktop = pygame.display.get_desktop_sizes()[0]
        small = max(desktop) <= 800 and min(desktop) <= 480
        self.has_desktop = driver != "kmsdrm"
        wants_all = options.policy.unattended or small or not self.has_desktop
        self._window_size = options.window or _comfortable_window(desktop)
        if driver == "x11":  # or SDL copies each frame through OpenGL, for 100 MB more
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_allow_screensaver(not options.policy.unattended)
        fullscreen = options.fullscreen or (wants_all and not options.window)
        # Only a Window can ask for the screen's true pixels, and only `set_mode` can show patches.
        self._by_patches = driver not in _SCALING_DRIVERS
        # On Wayland SDL makes the new window over again, and forgets that it was to be full.
        self.fullscreen = fullscreen and self._by_patches
        icon = pygame.image.load(asset("sprites/app-icon.svg"))
        with warnings.catch_warnings(action="ignore"):  # a tiling desktop picks its own size
            if self._by_patches:
                # Without RESIZABLE a full screen does not follow a live rotation.
                flags = pygame.RESIZABLE | (pygame.FULLSCREEN if self.fullscreen else 0)
                pygame.display.set_caption(_TITLE)
                pygame.display.set_icon(icon)
                pygame.display.set_mode(desktop if self.fullscreen else self._window_size, flags)
            else:
                self._own = pygame.Window(
                    _TITLE, self._window_size, resizable=True, allow_high_dpi=True
                )
                self._own.set_icon(icon)
        pygame.key.stop_text_input()
        self.refit()
        if fullscreen != self.fullscreen:
            self.toggle_fullscreen()
        # Never grab the pointer as well: hidden and grabbed, it reports stale positions.
        pygame.mouse.set_visible(not options.policy.unattended)

    @property
    def _window(self) -> pygame.Window:
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            return pygame.Window.from_display_module() if self._by_patches else self._own

    def _surface(self) -> Surface:
        surface = pygame.display.get_surface() if self._by_patches else self._own.get_surface()
        assert surface is not None
        return surface

    def toggle_fullscreen(self) -> None:
        """Not by `set_mode`, which on X11 leaves a window as large as the screen, or moves it."""
        self.fullscreen = not self.fullscreen
        window = self._window
        if self.fullscreen:
            self._window_size = window.size
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()
            window.size = self._window_size
        self.refit()

    def refit(self) -> None:
        """Follows the window's size. Below the smallest layout, the picture is scaled down."""
        self._screen = screen = self._surface()
        self._screen_size = screen.size
        width, height = screen.size[::-1] if self._turns % 2 else screen.size
        zoom = max(1, _SMALLEST[0] / min(width, height), _SMALLEST[1] / max(width, height))
        longest = 4 * _SMALLEST[1] if zoom > 1 else max(width, height)
        self._size = (min(longest, round(width * zoom)), min(longest, round(height * zoom)))
        self._shrunk = zoom > 1
        direct = not (self._turns or self._shrunk)
        self._painter = Painter(screen if direct else Surface(self._size, 0, screen))

    @property
    def size(self) -> tuple[int, int]:
        if self._surface() is not self._screen or self._screen.size != self._screen_size:
            self.refit()
        return self._size

    def repaint_all(self) -> None:
        self._painter.forget()

    def prepare(self, stamps: list[Stamp]) -> None:
        """They may be in a later frame."""
        self._painter.prepare(stamps)

    def show(self, frame: Frame) -> None:
        patches = self._painter.paint(frame)
        picture = self._painter.surface
        if patches and self._shrunk:
            turned = pygame.transform.rotate(picture, -90 * self._turns)
            patches = [self._screen.blit(pygame.transform.smoothscale(turned, self._screen.size))]
        elif self._turns:
            patches = [self._turn_onto_screen(picture, patch) for patch in patches]
        if patches and self._by_patches:
            whole = patches[0].unionall(patches)
            cheaper = whole.width * whole.height < _PIXELS_A_PATCH * len(patches)
            pygame.display.update([whole] if cheaper else patches)
        elif patches:
            self._own.flip()

    def _turn_onto_screen(self, picture: Surface, patch: Rect) -> Rect:
        turned = pygame.transform.rotate(picture.subsurface(patch), -90 * self._turns)
        return self._screen.blit(turned, rect.Rect(*patch).turned(self._turns, self._size))

    def place_fraction(self, x: float, y: float) -> tuple[int, int]:
        """Where in the picture a touch lands, given from 0 to 1 across the window."""
        for _ in range(self._touch_turns):
            x, y = y, 1 - x
        width, height = self.size
        return int(min(width - 1, max(0, x * width))), int(min(height - 1, max(0, y * height)))

    def place_pixel(self, x: int, y: int) -> tuple[int, int]:
        """The same for the mouse, which counts in the desktop's units and may be a finger."""
        width, height = self._screen_size if self._by_patches else self._own.size
        return self.place_fraction((x + 0.5) / width, (y + 0.5) / height)


def _comfortable_window(desktop: tuple[int, int]) -> tuple[int, int]:
    width, height = (800, 480) if desktop[0] >= desktop[1] else (480, 800)
    zoom = max(1, min(desktop[0] / width, desktop[1] / height) * 2 / 3)
    return min(desktop[0], round(width * zoom)), min(desktop[1], round(height * zoom))
