"""Sound effects and music. With no sound device, or muted, every call does nothing."""

from collections.abc import Mapping
from contextlib import suppress

import pygame

from game.engine.assets import asset
from game.platforms.desktop.quiet import quiet_stderr

_MOST_LOOPS = 6
_MOST_EFFECTS = 8


class Sound:
    def __init__(self, muted: bool) -> None:
        self.muted = muted
        self._clips: dict[str, pygame.mixer.Sound] = {}
        self._due: dict[str, int] = {}
        self._loops: dict[str, pygame.mixer.Sound] = {}  # only those that run are in memory
        self._loops_due: Mapping[str, int] | None = None

    @property
    def available(self) -> bool:
        return bool(self._clips)

    def open(self) -> None:
        """Opening a device is slow, so the game does it after its first frame."""
        if self.muted:
            return
        with suppress(pygame.error, NotImplementedError), quiet_stderr():
            pygame.mixer.init(frequency=22050, channels=1, buffer=512)
            pygame.mixer.set_num_channels(_MOST_LOOPS + _MOST_EFFECTS)
            pygame.mixer.set_reserved(_MOST_LOOPS)
            files = asset("sounds").glob("*.wav")
            self._clips = {path.stem: pygame.mixer.Sound(path) for path in files}

    def play(self, name: str, volume: int) -> None:
        if self._clips and volume:
            self._due[name] = volume

    def loop(self, volumes: Mapping[str, int]) -> None:
        self._loops_due = volumes

    def release(self) -> None:
        """Starts the sounds asked for. The mixer can make it wait, so it comes after the frame."""
        while self._due:
            name, volume = self._due.popitem()
            self._clips[name].set_volume(volume / 100)
            self._clips[name].play()
        if self._clips and self._loops_due is not None:
            self._conduct(self._loops_due)
            self._loops_due = None

    def _conduct(self, volumes: Mapping[str, int]) -> None:
        if fresh := volumes.keys() != self._loops.keys():
            for clip in self._loops.values():
                clip.stop()
            self._loops = {n: pygame.mixer.Sound(asset(f"sounds/music/{n}.wav")) for n in volumes}
        for name, volume in volumes.items():
            self._loops[name].set_volume(volume / 100)
        for channel, clip in enumerate(self._loops.values() if fresh else ()):
            pygame.mixer.Channel(channel).play(clip, loops=-1)
