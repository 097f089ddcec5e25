"""A motif for each family of yaku.

They sound over any season's music, so they lean on D, G and A, which every season's scale has.
"""

from .koto import play
from .percussion import bells, clappers, drum, small_drum
from .shakuhachi import blow
from .studio import Rng, Wave, mix, room


def yaku_count(rng: Rng) -> Wave:
    """Counted off, one, two, three. The shortest, since it is the most often heard."""
    return room(rng, play(rng, "G4:.3 A4:.3 D5~", 140), 1.3, 1.1)


def yaku_set(rng: Rng) -> Wave:
    """Three sweeps, each higher, like ribbons in the wind."""
    phrase = play(rng, "D4>G4>A4:.6 G4>A4>D5:.6 A4>D5>G5:.6 D4+D5+A5~", 150)
    return room(rng, mix([(0, phrase), (0.72, 0.5 * drum(rng, 110))]), 1.5, 1.1)


def yaku_creatures(rng: Rng) -> Wave:
    """The boar gallops, the deer leaps and the butterflies flutter."""
    phrase = play(rng, "D3:.25 D3:.25 A3:.5 G4:.25 D5:.5 A5*:1 D5+D6~", 150, 1)
    hooves = [(start, 0.6 * small_drum(rng)) for start in (0, 0.1, 0.2, 0.4, 0.5)]
    return room(rng, mix([(0, phrase), *hooves, (1.1, 0.5 * drum(rng, 98))]), 1.5, 1.1)


def yaku_viewing(rng: Rng) -> Wave:
    """The cup is filled, and the flute rises like the moon."""
    pouring = play(rng, "D6>A5>G5>D5>A4:1.5 D4+A4", 120, 0.7)
    return room(rng, mix([(0, pouring), (0.15, blow(rng, "G4:.5 A4:.5 D5~:2", 120, 0.9))]), 1.8, 1.3)


def yaku_month(rng: Rng) -> Wave:
    """One note in four octaves, for four cards of one plant."""
    return room(rng, play(rng, "D3:.45 D4:.45 D5:.45 A5+D6~", 140), 1.5, 1.2)


def yaku_dealt(rng: Rng) -> Wave:
    """The hand is spread out, in pairs."""
    pairs = play(rng, "D4:.2 D4:.4 G4:.2 G4:.4 A4:.2 A4:.4 D4+A4+D5~", 140)
    return room(rng, mix([(0, 0.6 * clappers(rng)), (0.1, pairs)]), 1.4, 1.1)


def yaku_brights(rng: Rng) -> Wave:
    """A fanfare of three broad chords."""
    chords = play(rng, "D3+D4+A4:.7 G3+G4+D5:.7 A4>D5>G5:.4 D3+D4+D5+A5~", 120, 1)
    drums = [(start, force * drum(rng)) for start, force in ((0, 0.6), (0.35, 0.6), (0.9, 1))]
    return room(rng, mix([(0, chords), *drums, (0.35, blow(rng, "D5!:.7 G5:.4 A5~:2", 120, 1))]), 1.8, 1.1)


def yaku_five_brights(rng: Rng) -> Wave:
    score = (
        "D3>G3>A3>D4>E4>G4>A4>B4>D5:1 E5:.25 D5:.25 E5:.25 G5:.25 A5*:1.5 G5:.25 A5:.25 D3+A3+D4+D5+A5+D6~"
    )
    blows = ((0, 0.7), (0.5, 0.6), (1, 0.7), (1.375, 0.35), (1.5, 0.45), (1.625, 0.5), (1.75, 0.65), (2, 1.2))
    drums = [(start, force * drum(rng)) for start, force in blows]
    shimmer = [(1, 0.3 * bells(rng, 0.8)), (2, 0.5 * bells(rng, 1.5)), (2, 0.5 * clappers(rng))]
    flute = (0.5, 1.5 * blow(rng, "D5! A5:1.5 G5:.25 A5:.25 D6~:2.5", 120, 1))
    return room(rng, mix([(0, 1.3 * play(rng, score, 120, 1)), *drums, *shimmer, flute]), 2, 1.1)


def yaku_rich(rng: Rng) -> Wave:
    """Laid over the motif of a yaku that pays well."""
    return room(rng, mix([(0, 0.7 * drum(rng, 73)), (0.05, 0.6 * bells(rng, 1.1))]), 1.2, 1)
