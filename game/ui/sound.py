"""Sound effects. With no sound device, or muted, every call does nothing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from game.ui.assets import asset


class Sound:
    def __init__(self, muted: bool) -> None:
        self.muted = muted
        self._clips: dict[str, pygame.mixer.Sound] = {}

    @property
    def available(self) -> bool:
        return bool(self._clips)

    def open(self) -> None:
        """Opening a device is slow, so the game does it after its first frame."""
        if self.muted:
            return
        with suppress(pygame.error, NotImplementedError), _quiet_stderr():
            pygame.mixer.init(frequency=22050, channels=1, buffer=512)
            files = asset("sounds").glob("*.wav")
            self._clips = {path.stem: pygame.mixer.Sound(path) for path in files}

    def play(self, name: str, volume: int) -> None:
        if self._clips and volume:
            self._clips[name].set_volume(volume / 100)
            self._clips[name].play()


@contextmanager
def _quiet_stderr() -> Iterator[None]:
    """ALSA prints a screenful when a machine has no speaker, which is no fault."""
    try:
        stderr = os.dup(2)
    except OSError:
        yield
        return
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
        os.close(nowhere)
