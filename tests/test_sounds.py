"""The shipped sounds, as the game's mixer decodes them."""

from collections import Counter
from pathlib import Path

import numpy as np
import pygame
import pytest

SOUNDS = Path(__file__).resolve().parent.parent / "sounds"
RATE = 44100
TAKES = {"deal": 3, "slap": 4, "flip": 2, "capture": 2}
MOTIFS = ("count", "set", "creatures", "viewing", "month", "dealt", "brights", "five_brights", "rich")
SEASONS = ("spring", "summer", "autumn", "winter")
MOODS = {"title": 6} | dict.fromkeys(SEASONS, 10) | {f"{season}_tense": 5 for season in SEASONS}
EFFECTS = [
    "suspense",
    *(f"yaku_{name}" for name in MOTIFS),
    *("shuffle", "click", "call", "stop", "win", "loss", "month"),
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


def test_the_folder_holds_these_sounds_in_under_14_mb():
    assert {file.stem for file in SOUNDS.glob("*.ogg")} == set(EFFECTS)
    assert Counter(file.stem.partition("-")[0] for file in SOUNDS.glob("music/*.ogg")) == MOODS
    assert sum(file.stat().st_size for file in SOUNDS.rglob("*.ogg")) < 14_000_000


def test_the_decoded_effects_take_under_15_mb(decode):
    assert sum(2 * decode(name).size for name in EFFECTS) < 15_000_000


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


@pytest.mark.parametrize("mood", MOODS)
def test_a_section_has_its_moods_level_and_joins_any_other_without_a_click(decode, mood):
    section = decode(f"music/{mood}-1")
    assert 20 * np.log10(section.std()) == pytest.approx(-27 if "tense" in mood else -30, abs=0.5)
    assert np.abs(section).max() < 0.5
    assert np.abs(section[0]).max() < 0.01 and np.abs(section[-1000:]).max() < 0.001
