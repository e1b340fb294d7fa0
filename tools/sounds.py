"""Writes assets/sounds: every effect and loop, synthesised in the pentatonic scale of C."""

import math
import random
import wave
from array import array
from pathlib import Path

SOUNDS = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 22050
SCALE = (0, 2, 4, 7, 9)


def hertz(degree):
    """Degree 0 is middle C, and five degrees make an octave."""
    return 261.63 * 2 ** (degree // 5 + SCALE[degree % 5] / 12)


def harmonics(*strengths):
    def sample(phase, passed):
        return sum(
            s * (1 - passed) ** n * math.sin(n * phase + phase) for n, s in enumerate(strengths)
        )

    return sample


NOISE = random.Random(0)
VOICES = {
    "mallet": lambda phase, passed: math.sin(phase) + math.sin(2 * phase) / 5,
    "pluck": harmonics(0.6, 0.4, 0.3, 0.2, 0.12),
    "bass": harmonics(0.8, 0.45, 0.2),
    "bell": lambda phase, passed: (
        0.8 * math.sin(phase + 1.4 * (1 - passed) * math.sin(3.5 * phase))
    ),
    "kick": lambda phase, passed: math.sin(phase * (1 - passed / 2)),
    "hat": lambda phase, passed: NOISE.uniform(-1, 1),
}


def run(degrees, step, length, voice="mallet", volume=1.0, start=0.0):
    """Notes as (start, degree, length, voice, volume). None is a rest."""
    timed = ((start + index * step, degree) for index, degree in enumerate(degrees))
    return [(at, degree, length, voice, volume) for at, degree in timed if degree is not None]


def tune(text, beat, length, voice, volume):
    """One word to each `beat`: a degree, or a dot for a rest."""
    return run(
        [None if word == "." else int(word) for word in text.split()], beat, length, voice, volume
    )


EFFECTS = {
    "tap": run([9], 0, 0.04, volume=0.16),
    "note": run([12], 0, 0.05, volume=0.14),
    "erase": run([6, 3], 0.04, 0.07, volume=0.2),
    "refuse": run([-2, -3], 0.07, 0.09, volume=0.3),
    "fault": run([1, -1], 0.08, 0.13, volume=0.24),
    "satisfied": run([8, 10], 0.06, 0.18, volume=0.24),
    "hint": run([9, 12], 0.07, 0.16, volume=0.18),
    "count": run([3], 0, 0.16, volume=0.28),
    "start": run([5, 7, 8], 0.06, 0.15, volume=0.24),
    "bonus": run([8, 10, 12, 13], 0.04, 0.16, "bell", 0.16),
    "time": run([10, 8, 5, 0], 0.12, 0.4, "pluck", 0.24),
    "solved": run([5, 7, 8], 0.1, 0.25, volume=0.24) + run([10], 0, 0.6, volume=0.24, start=0.3),
    "best": run([5, 7, 8, 10, 8, 10], 0.085, 0.2, volume=0.22)
    + run([12, 13], 0, 0.7, volume=0.22, start=0.52),
    **{f"medal-{n}": run([10, 12, 13][:n], 0.2, 0.6, "bell", 0.2) for n in (1, 2, 3)},
    # A digit's own note; 0 is for shading.
    **{
        f"{voice}-{digit}": run([digit + 4 if digit else 0], 0, 0.14, voice, 0.28)
        for voice in ("mallet", "pluck")
        for digit in range(10)
    },
}

SLOW, FAST = 30 / 100, 30 / 132  # a quaver at 100 and at 132 beats a minute
ROOTS = (-5, -6, -9, -7)  # of the four bars
LOOPS = {
    "menu": (
        32 * SLOW,
        tune(" ".join(f"{r} . . {r} . . {r + 5} ." for r in ROOTS), SLOW, 0.5, "bass", 0.11)
        + tune(
            "5 . 7 8 . 7 5 . 4 . 5 7 . . . . 6 . 8 9 . 8 6 . 8 . 7 6 . 3 . .",
            SLOW,
            0.55,
            "mallet",
            0.07,
        )
        + tune(
            " ".join(f". {r + 5} . {r + 8} . {r + 5} . {r + 8}" for r in ROOTS),
            SLOW,
            0.2,
            "pluck",
            0.04,
        )
        + tune(". . 0 . " * 8, SLOW, 0.04, "hat", 0.02),
    ),
    **{
        name: (32 * FAST, notes)
        for name, notes in {
            "rush-0": tune(
                " ".join(f"{r} . {r} {r} . {r} {r + 5} ." for r in ROOTS), FAST, 0.2, "bass", 0.1
            )
            + tune("-7 . " * 16, FAST, 0.14, "kick", 0.13),
            "rush-1": tune(". 0 " * 16, FAST, 0.04, "hat", 0.035)
            + tune(". . 0 . " * 8, FAST, 0.12, "hat", 0.05),
            "rush-2": tune(
                " ".join(f"{r + 5} {r + 8} {r + 10} {r + 8} " * 2 for r in ROOTS),
                FAST,
                0.2,
                "pluck",
                0.05,
            ),
            "rush-3": tune(
                "10 . 8 . 7 8 . . 9 . 7 . 5 7 . . 6 . 8 . 9 . 11 . 8 . . 7 6 . 8 .",
                FAST,
                0.35,
                "mallet",
                0.07,
            ),
            "rush-4": tune(
                " ".join(f"{r + 15} . {r + 18} {r + 20} " * 4 for r in ROOTS),
                FAST / 2,
                0.15,
                "bell",
                0.025,
            ),
            "heartbeat": tune("-8 -9 . . . . . . " * 8, FAST / 2, 0.16, "kick", 0.3),
        }.items()
    },
}


def write(path, notes, seconds=None):
    """With `seconds` it is a loop, and a note that runs past the end comes round to the start."""
    mix = [0.0] * math.ceil(RATE * (seconds or max(note[0] + note[2] for note in notes)))
    for start, degree, length, voice, volume in notes:
        for index in range(int(RATE * length)):
            time = index / RATE
            envelope = volume * min(1, time / 0.004) * (1 - time / length) ** 3
            sample = VOICES[voice](math.tau * hertz(degree) * time, time / length)
            mix[(int(start * RATE) + index) % len(mix)] += envelope * sample
    path.parent.mkdir(exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", (round(32767 * sample) for sample in mix)).tobytes())


if __name__ == "__main__":
    for name, notes in EFFECTS.items():
        write(SOUNDS / f"{name}.wav", notes)
    for name, (seconds, notes) in LOOPS.items():
        write(SOUNDS / "music" / f"{name}.wav", notes, seconds)
