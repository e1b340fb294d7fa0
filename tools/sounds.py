"""Writes assets/sounds: soft mallet tones, each a few (start, pitch, length) notes."""

import math
import wave
from array import array
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RATE = 22050
C5, D5, E5, G5, A5, C6, E6, G6 = 523, 587, 659, 784, 880, 1047, 1319, 1568


def run(pitches, step, length):
    return [(index * step, pitch, length) for index, pitch in enumerate(pitches)]


SOUNDS = {
    "tap": (0.16, [(0, A5, 0.04)]),
    "write": (0.28, [(0, E5, 0.11)]),
    "shade": (0.36, [(0, 262, 0.12)]),
    "note": (0.14, [(0, E6, 0.05)]),
    "erase": (0.2, run([D5, 392], 0.04, 0.07)),
    "refuse": (0.3, run([196, 175], 0.07, 0.09)),
    "fault": (0.24, run([311, 233], 0.08, 0.13)),
    "satisfied": (0.24, run([G5, C6], 0.06, 0.18)),
    "hint": (0.18, run([A5, E6], 0.07, 0.16)),
    "start": (0.24, run([C5, E5, G5], 0.06, 0.15)),
    "solved": (0.24, [*run([C5, E5, G5], 0.1, 0.25), (0.3, C6, 0.6)]),
    "best": (0.22, [*run([C5, E5, G5, C6, G5, C6], 0.085, 0.2), (0.52, E6, 0.7), (0.52, G6, 0.7)]),
}


def samples(volume, notes):
    mix = [0.0] * math.ceil(RATE * max(start + length for start, _, length in notes))
    for start, pitch, length in notes:
        for index in range(int(RATE * length)):
            time = index / RATE
            envelope = min(1, time / 0.004) * (1 - time / length) ** 3
            phase = 2 * math.pi * pitch * time
            mix[int(start * RATE) + index] += envelope * (math.sin(phase) + math.sin(2 * phase) / 5)
    return array("h", (round(32767 * volume * sample) for sample in mix))


if __name__ == "__main__":
    for name, recipe in SOUNDS.items():
        with wave.open(str(ROOT / "assets" / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(samples(*recipe).tobytes())
