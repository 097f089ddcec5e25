"""Render each sound, set its level and write it as Ogg Vorbis."""

import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile

from . import effects, motifs
from .music import sections
from .studio import RATE, Rng, Wave, level, normalise, trim

SOUNDS = Path(__file__).resolve().parents[2] / "sounds"

# (recipe, number of takes, peak in dB). The levels are the game's mix: all play at one volume.
EFFECTS: tuple[tuple[Callable[[Rng], Wave], int, float], ...] = (
    (effects.shuffle, 1, -9),
    (effects.deal, 3, -13),
    (effects.slap, 4, -3.5),
    (effects.flip, 2, -13),
    (effects.capture, 2, -10),
    (effects.click, 1, -15),
    (motifs.yaku_count, 1, -8),
    (motifs.yaku_set, 1, -5),
    (motifs.yaku_creatures, 1, -5),
    (motifs.yaku_viewing, 1, -7),
    (motifs.yaku_month, 1, -6),
    (motifs.yaku_dealt, 1, -5),
    (motifs.yaku_brights, 1, -4),
    (motifs.yaku_five_brights, 1, -2),
    (motifs.yaku_rich, 1, -12),
    (effects.suspense, 1, -8),
    (effects.call, 1, -5),
    (effects.stop, 1, -3),
    (effects.win, 1, -4),
    (effects.loss, 1, -10),
    (effects.month, 1, -10),
)


def write(path: Path, wave: Wave, compression: float) -> None:
    path.parent.mkdir(exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, 2, subtype="VORBIS", compression_level=compression) as file:
        # libsndfile's Vorbis encoder overflows its stack on one long write.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    print(f"{path.name}: {len(wave) / RATE:.2f} s, {path.stat().st_size / 1000:.0f} kB")


def seeded(name: str) -> Rng:
    return np.random.default_rng(list(name.encode()))


def main(prefixes: tuple[str, ...]) -> None:
    """Renders the sounds whose names start with any of these."""
    for recipe, takes, peak_db in EFFECTS:
        for take in range(1, takes + 1):
            name = f"{recipe.__name__}-{take}" if takes > 1 else recipe.__name__
            if name.startswith(prefixes):
                write(SOUNDS / f"{name}.ogg", normalise(trim(recipe(seeded(name))), peak_db), 0.45)
    for name, section, mean_db in sections():
        if name.startswith(prefixes):
            write(SOUNDS / "music" / f"{name}.ogg", level(section(seeded(name)), mean_db), 0.76)


if __name__ == "__main__":
    main(tuple(sys.argv[1:]) or ("",))
