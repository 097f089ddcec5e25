"""The sound effects: cards on the table, calls, and short koto phrases."""

import numpy as np

from .koto import play
from .percussion import bells, clack, clappers, drum, slide, small_drum, thud, woodblock
from .studio import Rng, Wave, frames, mix, pan, room


def slap(rng: Rng) -> Wave:
    """The edge lands, then the face cracks down flat."""
    pitch, fall = rng.uniform(0.85, 1.15), rng.uniform(0.005, 0.012)
    hit = mix([(0, 0.25 * clack(rng, pitch * 1.3)), (fall, clack(rng, pitch)), (fall, 0.6 * thud(rng))])
    return room(rng, np.tanh(0.7 * hit), 0.2, 0.4)


def deal(rng: Rng) -> Wave:
    landing = rng.uniform(0.045, 0.065)
    tap = clack(rng, rng.uniform(0.7, 0.9))
    return mix([(0, 0.2 * slide(rng, landing + 0.015)), (landing, 0.5 * tap), (landing, 0.3 * thud(rng))])


def flip(rng: Rng) -> Wave:
    turn = rng.uniform(0.08, 0.11)
    air = slide(rng, turn, 600, 3600)
    return mix([(0, 0.25 * clack(rng, 1.6)), (0.01, 0.17 * air), (turn, 0.5 * clack(rng, 1.25))])


def capture(rng: Rng) -> Wave:
    """Two cards are swept up and knocked together."""
    gap = rng.uniform(0.035, 0.06)
    taps = [(0.12, 0.45 * clack(rng, 1.1)), (0.12 + gap, 0.6 * clack(rng, 0.85))]
    return mix([(0, 0.18 * slide(rng, 0.15, 800, 4000)), *taps, (0.12 + gap, 0.25 * thud(rng))])


def shuffle(rng: Rng) -> Wave:
    """Packets are drawn from the pile and dropped on top; two knocks square it."""
    events = []
    for packet in range(6):
        start = packet * 0.135 + rng.uniform(0, 0.015)
        events.append((start, pan(0.16 * slide(rng, 0.09), -0.25)))
        for delay in rng.uniform(0.06, 0.11, 5):
            events.append(
                (start + delay, pan(rng.uniform(0.1, 0.4) * clack(rng, rng.uniform(0.8, 1.4)), 0.2))
            )
    for start in (0.93, 1.05):
        events += [(start, 0.5 * clack(rng, 0.75)), (start, 0.45 * thud(rng))]
    return room(rng, mix(events), 0.2, 0.4)


def click(rng: Rng) -> Wave:
    return mix([(0, woodblock(rng))])


def call(rng: Rng) -> Wave:
    return room(rng, mix([(0, 0.8 * clappers(rng)), (0.24, clappers(rng))]), 1.1, 1.3)


def stop(rng: Rng) -> Wave:
    return room(rng, mix([(0, 0.6 * drum(rng, 98)), (0.17, drum(rng))]), 1.2, 0.9)


def suspense(rng: Rng) -> Wave:
    """A roll on the small drum that quickens and swells, and breaks off."""
    starts = np.cumsum([0, *(0.15 * 0.84 ** np.arange(9))])
    roll = [(start, (0.4 + 0.7 * start) * small_drum(rng)) for start in starts]
    return room(
        rng, mix([(0, 0.35 * drum(rng, 98)[: frames(0.7)] * np.linspace(1, 0, frames(0.7))), *roll]), 0.4, 0.7
    )


def month(rng: Rng) -> Wave:
    return room(rng, play(rng, "D4>G4>A4:1.2 G4:.5 A4:.5 D4+D5~", 130, 0.7), 1.8, 1.3)


def loss(rng: Rng) -> Wave:
    return room(rng, play(rng, "Bb4:.6 A4:.6 G4:.8 Eb4:1.4 D3+D4~", 130, 0.6), 2, 1.4)


def win(rng: Rng) -> Wave:
    """In the bright yo scale, which has no semitones."""
    melody = play(rng, "D4>G4>A4:1 B4:.5 D5:.5 E5:.75 D5:.25 B4:.5 D5:.5 E5:.5 A5:.5 D4>G4>D5>G5~", 140)
    bass = play(rng, "G3:2 D4 G3 A3:.5 D4:.5 G3", 140, 0.6)
    finish = [(2.28, 0.6 * drum(rng, 98)), (2.28, 0.25 * bells(rng, 1))]
    return room(rng, mix([(0, melody), (0, bass), *finish]), 2, 1.2)
