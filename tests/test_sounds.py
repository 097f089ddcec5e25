"""The shipped sounds, as the game's mixer decodes them."""

from pathlib import Path

import numpy as np
import pygame
import pytest

SOUNDS = Path(__file__).resolve().parent.parent / "sounds"
RATE = 44100
TAKES = {"deal": 3, "slap": 4, "flip": 2, "capture": 2}
MOTIFS = ("count", "set", "creatures", "viewing", "month", "dealt", "brights", "five_brights", "rich")
EFFECTS = [
    "suspense",
    *(f"yaku_{name}" for name in MOTIFS),
    *("shuffle", "click", "yaku_small", "yaku_medium", "yaku_large", "call", "stop", "win", "loss", "month"),
    *(f"{name}-{take + 1}" for name, takes in TAKES.items() for take in range(takes)),
]


@pytest.fixture(scope="module")
def decode():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
        yield lambda name: pygame.sndarray.array(pygame.mixer.Sound(SOUNDS / f"{name}.ogg")) / 32768
        pygame.mixer.quit()


@pytest.fixture(scope="module")
def music(decode):
    return decode("music")


def test_the_folder_holds_these_sounds_in_under_3_mb():
    files = list(SOUNDS.glob("*.ogg"))
    assert {file.stem for file in files} == {*EFFECTS, "music"}
    assert sum(file.stat().st_size for file in files) < 3_000_000


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_promptly_does_not_clip_and_dies_away(decode, name):
    level = np.abs(decode(name)).max(axis=1)
    assert 0.1 < level.max() < 0.95
    assert np.argmax(level > level.max() / 20) < 0.05 * RATE
    assert level[-20:].max() < 0.003


def test_the_slaps_are_short_and_all_different(decode):
    slaps = [decode(f"slap-{take}")[:, 0] for take in range(1, 5)]
    assert max(map(len, slaps)) < 0.3 * RATE
    likeness = np.corrcoef([slap[:2000] for slap in slaps]) - np.eye(4)
    assert np.abs(likeness).max() < 0.8


def test_the_music_is_long_quiet_and_never_dead(music):
    assert len(music) >= 75 * RATE
    assert 0.1 < np.abs(music).max() < 0.4
    seconds = music[: len(music) // RATE * RATE].reshape(-1, 2 * RATE)
    assert seconds.std(axis=1).min() > 1e-4


def test_the_music_rings_across_its_seam_without_a_click(music):
    before, after = music[-2000:], music[:2000]
    assert 0.5 < after.std() / before.std() < 2
    usual_step = max(np.abs(np.diff(side, axis=0)).max() for side in (before, after))
    assert np.abs(after[0] - before[-1]).max() <= 2 * usual_step
