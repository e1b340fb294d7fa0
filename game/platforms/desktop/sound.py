"""Sound effects and music. With no sound device, or muted, every call does nothing."""

import math
from collections.abc import Mapping

import pygame

from game.engine.assets import asset
from game.platforms.desktop.sound_cards import open_mixer

_MOST_LOOPS = 6
_MOST_EFFECTS = 8
RETRY_SECONDS = 5  # a screen may wake, or a speaker be plugged in, long after the start


class Sound:
    def __init__(self, muted: bool, card: str) -> None:
        self.muted = muted
        self._card = card
        self._next_try = math.inf
        self._clips: dict[str, pygame.mixer.Sound] = {}
        self._due: dict[str, int] = {}
        self._loops: dict[str, pygame.mixer.Sound] = {}  # only those that run are in memory
        self._loops_wanted: Mapping[str, int] = {}
        self._loops_heard: Mapping[str, int] = {}

    @property
    def available(self) -> bool:
        return bool(self._clips)

    def open(self, steady: float) -> None:
        """Opening a device is slow, so the game does it after its first frame."""
        if self.muted:
            return
        self._next_try = steady + RETRY_SECONDS
        try:
            open_mixer(self._card)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(_MOST_LOOPS + _MOST_EFFECTS)
        pygame.mixer.set_reserved(_MOST_LOOPS)
        files = asset("sounds").glob("*.wav")
        self._clips = {path.stem: pygame.mixer.Sound(path) for path in files}

    def lose_device(self) -> None:
        if self.available:
            self._clips = {}
            self._loops = {}
            self._loops_heard = {}
            pygame.mixer.quit()

    def play(self, name: str, volume: int) -> None:
        if volume:
            self._due[name] = volume

    def loop(self, volumes: Mapping[str, int]) -> None:
        self._loops_wanted = volumes

    def release(self, steady: float) -> None:
        """Starts the sounds asked for. The mixer can make it wait, so it comes after the frame."""
        due, self._due = self._due, {}
        if not self.available and (due or self._loops_wanted) and steady >= self._next_try:
            self.open(steady)
        if not self.available:
            return
        for name, volume in due.items():
            self._clips[name].set_volume(volume / 100)
            self._clips[name].play()
        if self._loops_wanted != self._loops_heard:
            self._conduct(self._loops_wanted)
            self._loops_heard = dict(self._loops_wanted)

    def _conduct(self, volumes: Mapping[str, int]) -> None:
        if fresh := volumes.keys() != self._loops.keys():
            for clip in self._loops.values():
                clip.stop()
            self._loops = {n: pygame.mixer.Sound(asset(f"sounds/music/{n}.wav")) for n in volumes}
        for name, volume in volumes.items():
            self._loops[name].set_volume(volume / 100)
        for channel, clip in enumerate(self._loops.values() if fresh else ()):
            pygame.mixer.Channel(channel).play(clip, loops=-1)
