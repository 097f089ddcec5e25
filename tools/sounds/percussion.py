"""Things that are struck: cards, clappers, the drum and shrine bells."""

from collections.abc import Iterable

import numpy as np

from .studio import Rng, Wave, clock, fade_out, hiss, mix, pan


def ring(rng: Rng, seconds: float, modes: Iterable[tuple[float, float, float]]) -> Wave:
    """A struck body as (frequency, strength, decay time) modes, never hit twice in the same spot."""
    time = clock(seconds)
    wave = np.zeros_like(time)
    for hertz, strength, decay in modes:
        tone = np.sin(2 * np.pi * hertz * rng.normal(1, 0.012) * time)
        wave += strength * rng.uniform(0.75, 1.25) * tone * np.exp(-time / decay)
    return fade_out(wave, seconds / 4)


def burst(rng: Rng, seconds: float, low: float, high: float, decay: float) -> Wave:
    time = clock(seconds)
    return hiss(rng, seconds, low, high) * np.exp(-time / decay) * np.minimum(time / 0.0002, 1)


def clack(rng: Rng, pitch: float = 1) -> Wave:
    """One stiff little card meeting another."""
    modes = ((930, 0.7, 0.007), (1480, 1, 0.007), (2240, 0.9, 0.005), (3350, 0.7, 0.004), (5100, 0.4, 0.002))
    board = ring(rng, 0.1, ((hertz * pitch, strength, decay) for hertz, strength, decay in modes))
    return board + burst(rng, 0.1, 1100 * pitch, 8000, 0.004) + 0.2 * burst(rng, 0.1, 500, 3500, 0.014)


def thud(rng: Rng) -> Wave:
    """The padded table taking a blow."""
    table = ring(rng, 0.2, ((128, 0.8, 0.026), (215, 0.9, 0.02), (370, 0.7, 0.014), (560, 0.5, 0.01)))
    return table + 0.4 * burst(rng, 0.2, 120, 800, 0.016)


def slide(rng: Rng, seconds: float, low: float = 1200, high: float = 5200) -> Wave:
    """Paper dragged over paper."""
    swell = np.sin(np.pi * (clock(seconds) / seconds) ** 1.4) ** 2
    return np.asarray(hiss(rng, seconds, low, high) * swell * (1 + 0.35 * hiss(rng, seconds, 40, 260)))


def woodblock(rng: Rng) -> Wave:
    body = ring(rng, 0.09, ((790, 1, 0.009), (1310, 0.6, 0.007), (2170, 0.35, 0.004), (310, 0.3, 0.01)))
    return body + 0.3 * burst(rng, 0.09, 700, 4200, 0.003)


def clappers(rng: Rng) -> Wave:
    """Hyoshigi: two oak bars, nearly but not quite in tune with each other."""
    bar = ((1, 0.55, 0.03), (1.93, 1, 0.042), (2.76, 0.5, 0.02), (4.1, 0.3, 0.011), (5.4, 0.2, 0.006))
    modes = [(hertz * ratio, strength, decay) for hertz in (1090, 1185) for ratio, strength, decay in bar]
    return np.tanh(0.4 * (ring(rng, 0.35, modes) + 1.3 * burst(rng, 0.35, 900, 8000, 0.004)))


def drum(rng: Rng, hertz: float = 82) -> Wave:
    """Taiko: a hide whose pitch sags as the blow relaxes, and the knock of the stick."""
    seconds = 1.4
    time = clock(seconds)
    phase = 2 * np.pi * hertz * (time + 0.012 * (1 - np.exp(-time / 0.035)))
    wave = 0.3 * burst(rng, seconds, 110, 750, 0.05) + 0.28 * burst(rng, seconds, 700, 3200, 0.007)
    for ratio in (1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5, 4.06, 4.83, 5.6):
        wave += rng.uniform(0.8, 1.2) * np.sin(phase * ratio) * np.exp(-time * ratio / 0.27) / ratio**1.1
    return fade_out(np.tanh(0.6 * wave), 0.4)


def small_drum(rng: Rng) -> Wave:
    """Shime-daiko: a hide roped so tight that it barks."""
    modes = ((392, 1, 0.045), (624, 0.7, 0.03), (838, 0.5, 0.022), (1040, 0.35, 0.015), (1430, 0.25, 0.01))
    return 0.5 * ring(rng, 0.25, modes) + 0.22 * burst(rng, 0.25, 900, 5000, 0.005)


def bells(rng: Rng, seconds: float) -> Wave:
    """Suzu: a cluster of small pellet bells, shaken."""
    sizes = rng.uniform(2700, 4300, 9)
    jingles = []
    for start in rng.uniform(0, seconds, round(70 * seconds)):
        hertz = rng.choice(sizes)
        shell = ring(rng, 0.5, ((hertz, 1, 0.08), (hertz * 1.47, 0.7, 0.06), (hertz * 2.31, 0.5, 0.04)))
        shell += 0.5 * burst(rng, 0.5, 4000, 10000, 0.004)
        jingles.append((start, pan(shell * (1 - start / seconds) * 0.2, rng.uniform(-0.7, 0.7))))
    return mix(jingles)
