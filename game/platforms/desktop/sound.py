"""Sound effects. With no sound device, or muted, every call does nothing."""

from contextlib import suppress

import pygame

from game.platforms.desktop.quiet import quiet_stderr
from game.ui.assets import asset


class Sound:
    def __init__(self, muted: bool) -> None:
        self.muted = muted
        self._clips: dict[str, pygame.mixer.Sound] = {}
        self._due: dict[str, int] = {}

    @property
    def available(self) -> bool:
        return bool(self._clips)

    def open(self) -> None:
        """Opening a device is slow, so the game does it after its first frame."""
        if self.muted:
            return
        with suppress(pygame.error, NotImplementedError), quiet_stderr():
            pygame.mixer.init(frequency=22050, channels=1, buffer=512)
            files = asset("sounds").glob("*.wav")
            self._clips = {path.stem: pygame.mixer.Sound(path) for path in files}

    def play(self, name: str, volume: int) -> None:
        if self._clips and volume:
            self._due[name] = volume

    def release(self) -> None:
        """Starts the sounds asked for. The mixer can make it wait, so it comes after the frame."""
        while self._due:
            name, volume = self._due.popitem()
            self._clips[name].set_volume(volume / 100)
            self._clips[name].play()
