"""A shakuhachi, played from the koto's notation.

The notes between two rests are one breath. `~` is a shake of the head, `^` is scooped from a semitone
below, and `!` begins with a blast of air.
"""

from itertools import groupby

import numpy as np

from .notation import frequency, words
from .studio import RATE, Rng, Wave, clock, fade_out, frames, hiss, mix, pan

# The bamboo's odd partials are the stronger. The upper ones grow faster than the breath does.
PARTIALS = (1, 0.24, 0.36, 0.09, 0.1, 0.03, 0.025)


def smooth(curve: Wave, seconds: float) -> Wave:
    width = frames(seconds)
    for _ in range(2):
        sums = np.cumsum(np.pad(curve, (width // 2 + 1, width - width // 2 - 1), "edge"))
        curve = (sums[width:] - sums[:-width]) / width
    return curve


def breath(rng: Rng, notes: list[tuple[str, float]], force: float) -> Wave:
    """(note, seconds) pairs, slurred. A finger flicks open between two notes of one pitch."""
    pitches, levels, blasts = [], [], []
    for index, (note, seconds) in enumerate(notes):
        time = clock(seconds)
        octaves = np.full_like(time, np.log2(frequency(note)))
        if index and frequency(note) == frequency(notes[index - 1][0]):
            octaves += (time < 0.045) * 2 / 12
        depth = 1 if "^" in note else 0.3 * (index == 0)
        octaves -= depth / 12 * np.exp(-((time / min(0.2, seconds / 3)) ** 2))
        if "~" in note:
            shake = np.sin(2 * np.pi * (3.4 + 0.9 * time / seconds) * time)
            octaves += 0.27 / 12 * np.clip(2 * time / seconds - 0.6, 0, 1) * shake
        pitches.append(octaves)
        levels.append(0.72 + 0.28 * min(seconds, 1) * np.sin(np.pi * (time / seconds) ** 0.8))
        blasts.append(np.exp(-time / 0.2) * (2.4 if "!" in note else 0.9 if index == 0 else 0.2))
    pitch = smooth(np.concatenate(pitches), 0.022)
    length = len(pitch) / RATE
    time = clock(length)
    phase = 2 * np.pi * np.cumsum(2 ** (pitch + 0.0022 * hiss(rng, length, 1, 7))) / RATE
    level = smooth(np.concatenate(levels), 0.04) * (1 + 0.045 * hiss(rng, length, 2, 14))
    level = fade_out(
        level * np.sin(np.minimum(time / 0.11, 1) * np.pi / 2) ** 2, min(0.9, notes[-1][1] * 0.6)
    )

    air = smooth(np.concatenate(blasts), 0.015)
    wave = 0.022 * (1 + 2 * air) * hiss(rng, length, 900, 4200) * np.sqrt(level)
    for partial, strength in enumerate(PARTIALS, 1):
        # Breath rings in the tube too, so each partial has a skirt of noise.
        rough = 1 + 0.05 * partial**0.7 * (1 + air) * hiss(rng, length, 25, 170)
        wave += strength * level * (level * force) ** (0.3 * (partial - 1)) * rough * np.sin(partial * phase)
    return pan(0.3 * force * wave, 0.2)


def blow(rng: Rng, score: str, tempo: float, force: float = 0.8) -> Wave:
    events: list[tuple[float, Wave]] = []
    now = 0.0
    for resting, group in groupby(words(score), lambda word: word[0] == "-"):
        notes = [(note, beats * 60 / tempo) for note, beats in group]
        if not resting:
            events.append((now, breath(rng, notes, force)))
        now += sum(seconds for _, seconds in notes)
    return mix(events)
