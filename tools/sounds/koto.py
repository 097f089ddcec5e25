"""A koto, and the notes that a score may ask of it.

D4        one string              -         a rest
D3+D4     strings rolled together D4>A4>D5  a sweep, swelling into its last string
G4^       pressed up a tone after the pluck
A4~       shaken by the left hand D5*       tremolo
"""

from collections.abc import Iterator

import numpy as np

from .notation import frequency, words
from .percussion import burst, ring
from .studio import RATE, Rng, Wave, clock, fade_out, mix, pan

# Resonances of the hollow paulownia body: (frequency, gain, width in octaves).
BODY = ((210, 0.9, 0.3), (430, 1.0, 0.22), (820, 0.7, 0.2), (1450, 0.8, 0.25), (2700, 0.7, 0.35))
SWEEP_STEP = 0.048


def body_gain(hertz: float) -> float:
    peaks = sum(gain * np.exp(-((np.log2(hertz / centre) / width) ** 2)) for centre, gain, width in BODY)
    return float((0.6 + peaks) / (1 + (hertz / 5200) ** 2))


def pluck(rng: Rng, note: str, force: float, seconds: float) -> Wave:
    """One string, as the sum of its partials. An ivory pick near the bridge makes the nasal attack."""
    hertz = frequency(note)
    time = clock(seconds)
    semitones = 0.22 * force * np.exp(-time / 0.06)
    if note.endswith("^"):
        semitones += 1 + np.tanh((time - 0.36) / 0.07)
    if note.endswith("~"):
        semitones += 0.2 * np.clip((time - 0.25) / 0.3, 0, 1) * (1 - np.cos(2 * np.pi * 5.1 * time))
    phase = 2 * np.pi * hertz * np.cumsum(2 ** (semitones / 12)) / RATE

    pick_point = rng.uniform(0.09, 0.135)
    wave = np.zeros_like(time)
    for partial in range(1, min(30, int(10000 / hertz)) + 1):
        ratio = partial * np.sqrt(1 + 6e-5 * partial**2)
        strength = np.sin(np.pi * partial * pick_point) / partial ** (1.5 - 0.5 * force)
        damping = 0.75 + hertz * ratio / 750 + (hertz * ratio / 2600) ** 2
        alive = time[: int(8 / damping * RATE)]
        # The string swings in two planes: one drains quickly into the body, the other lingers and beats.
        lingering = np.exp(-damping * alive) * (1 + 0.2 * np.cos(rng.uniform(3, 11) * alive))
        envelope = 0.6 * np.exp(-(5 + 3 * damping) * alive) + 0.4 * lingering
        wave[: len(alive)] += (
            strength * body_gain(hertz * ratio) * envelope * np.sin(ratio * phase[: len(alive)])
        )

    knock = ring(rng, 0.15, ((centre, 0.06, 6 / centre) for centre, _, _ in BODY))
    wave[: len(knock)] += knock + 0.1 * force * burst(rng, 0.15, 1500, 6000, 0.004)
    wave = fade_out(wave * force * np.minimum(time / 0.0008, 1), seconds / 3)
    return pan(wave, float(np.clip(np.log2(hertz / 370) * 0.28, -0.5, 0.5)))


def gesture(
    rng: Rng, notes: str, seconds: float, force: float, sustain: float
) -> Iterator[tuple[float, Wave]]:
    """The plucks of one word of a score, timed from its beat."""
    if notes.endswith("*"):
        for stroke, start in enumerate(np.arange(0, seconds - 0.05, 0.082)):
            swell = (0.42 + 0.25 * np.sin(np.pi * start / seconds)) * (0.8 if stroke % 2 else 1)
            yield start + rng.uniform(0, 0.008), pluck(rng, notes[:-1], force * swell, 0.4)
    elif ">" in notes:
        strings = notes.split(">")
        for index, note in enumerate(strings):
            yield (
                index * SWEEP_STEP,
                pluck(rng, note, force * (0.4 + 0.6 * ((index + 1) / len(strings)) ** 3), sustain),
            )
    elif notes != "-":
        strings = notes.split("+")
        for index, note in enumerate(strings):
            yield index * 0.022, pluck(rng, note, force / len(strings) ** 0.25, sustain)


def play(rng: Rng, score: str, tempo: float, force: float = 0.85, sustain: float = 4.5) -> Wave:
    """Perform a score with a player's slight unevenness; short notes are lighter.

    Each string is damped after `sustain` seconds.
    """
    events: list[tuple[float, Wave]] = []
    now = 0.0
    for notes, beats in words(score):
        seconds = beats * 60 / tempo
        touch = force * rng.uniform(0.88, 1.05) * min(1, 0.68 + 0.32 * beats)
        start = now + rng.uniform(0, 0.02) * min(seconds, 1)
        events += [(start + delay, wave) for delay, wave in gesture(rng, notes, seconds, touch, sustain)]
        now += seconds
    return mix(events)
