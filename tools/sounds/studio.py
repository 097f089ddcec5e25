"""Waves and what is done to them: shaping, mixing, a room, and the final level."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]  # mono (frames,) or stereo (frames, 2)
Rng = np.random.Generator

RATE = 44100


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def equalise(wave: Wave, gain: Callable[[Wave], Wave]) -> Wave:
    """Filter a mono wave by a gain given as a function of frequency."""
    hertz = np.asarray(np.fft.rfftfreq(len(wave), 1 / RATE) + 1e-3, dtype=np.float64)
    return np.fft.irfft(np.fft.rfft(wave) * gain(hertz), len(wave))


def hiss(rng: Rng, seconds: float, low: float, high: float) -> Wave:
    """Noise of unit power between two frequencies, with soft shoulders."""
    white = rng.normal(size=frames(seconds))
    band = equalise(white, lambda hertz: 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6)))
    return np.asarray(band / band.std())


def fade_out(wave: Wave, seconds: float) -> Wave:
    ramp = np.clip(np.arange(len(wave))[::-1] / frames(seconds), 0, 1)
    return np.asarray((wave.T * np.sin(ramp * np.pi / 2) ** 2).T)


def pan(wave: Wave, position: float) -> Wave:
    """Place a mono wave between left (-1) and right (1)."""
    angle = (position + 1) * np.pi / 4
    return np.outer(wave, (np.cos(angle), np.sin(angle)))


def mix(events: Iterable[tuple[float, Wave]]) -> Wave:
    """Sum (start in seconds, wave) pairs into one stereo wave."""
    placed = [(frames(start), wave) for start, wave in events]
    total = np.zeros((max(start + len(wave) for start, wave in placed), 2))
    for start, wave in placed:
        total[start : start + len(wave)] += wave if wave.ndim == 2 else pan(wave, 0)
    return total


def room(rng: Rng, wave: Wave, seconds: float, wet: float) -> Wave:
    """Add the echo of a wooden room, in which the highs die first."""
    time = clock(seconds)
    length = len(wave) + len(time)
    size = 1 << length.bit_length()
    result = np.pad(wave, ((0, len(time)), (0, 0)))
    for side in range(2):
        echo = hiss(rng, seconds, 140, 1400) * np.exp(-7 * time / seconds)
        echo += 0.7 * hiss(rng, seconds, 1400, 6000) * np.exp(-13 * time / seconds)
        echo *= np.clip((time - 0.008) / 0.02, 0, 1)
        echo *= np.sqrt(2800 / RATE) * wet / np.linalg.norm(echo)
        spectrum = np.fft.rfft(wave[:, side], size) * np.fft.rfft(echo, size)
        result[:, side] += np.fft.irfft(spectrum, size)[:length]
    return result


def trim(wave: Wave) -> Wave:
    """Cut the tail where it falls 54 dB under the peak."""
    size = np.abs(wave).max(axis=1)
    end = int(np.flatnonzero(size > size.max() / 500)[-1])
    return fade_out(wave[:end], end / RATE / 5)


def normalise(wave: Wave, peak_db: float) -> Wave:
    return np.asarray(wave * 10 ** (peak_db / 20) / np.abs(wave).max())


def level(wave: Wave, mean_db: float) -> Wave:
    return np.asarray(wave * 10 ** (mean_db / 20) / wave.std())
