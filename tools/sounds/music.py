"""Arranges the scores as sections. Each starts from silence and dies away, so any may follow any other."""

from collections.abc import Callable, Iterator
from functools import partial

from . import title
from .koto import play
from .notation import SEMITONES, words
from .percussion import bells, clappers, drum, small_drum
from .seasons import SEASONS, Season
from .shakuhachi import blow
from .studio import Rng, Wave, fade_out, frames, mix, pan, room

TUNE_BEATS = 16
TENSE_DRUMS = (
    "D.t.dtt. D.t.dttt D.t.dtt. D.tTdtTT",
    "D..dt.t. D..dt.tt D..dt.t. DtTtdTTT",
    "Dtt.D.t. Dtt.d.tt Dtt.D.t. D.D.tTTT",
)


def accompany(season: Season, figures: list[str], bass: str) -> str:
    """A bar of `figures` on each bass note."""
    scale = {SEMITONES[name]: name for name in season.scale.split()}
    bars = []
    for figure, root in zip(figures, bass.split(), strict=True):
        above = next(step for step in (SEMITONES[root] + 7, SEMITONES[root] + 5) if step % 12 in scale)
        bars.append(figure.format(r=f"{root}3", f=f"{scale[above % 12]}{3 + above // 12}", o=f"{root}4"))
    return " | ".join(bars)


def beat(rng: Rng, pattern: str, tempo: float) -> Wave:
    strokes: dict[str, Callable[[], Wave]] = {
        "d": lambda: drum(rng, 73),
        "t": lambda: pan(0.55 * small_drum(rng), -0.35),
        "b": lambda: 0.4 * bells(rng, 0.5),
        "c": lambda: pan(0.5 * clappers(rng), 0.4),
    }
    return mix(
        (index * 30 / tempo, strokes[mark.lower()]() * (1 if mark.isupper() else 0.55) * rng.uniform(0.85, 1))
        for index, mark in enumerate(pattern.replace(" ", ""))
        if mark != "."
    )


def ending(wave: Wave, seconds: float, ring: float) -> Wave:
    """Stills the strings `ring` seconds after the last beat."""
    return fade_out(wave[: frames(seconds + ring)], 1.5 * ring)


def calm(season: Season, number: int, rng: Rng) -> Wave:
    (melody, bass), tempo = season.tunes[number], season.tempo
    figure, other = (season.figures[(number + step) % len(season.figures)] for step in (0, 1))
    under = accompany(season, [figure, figure, other, "{r}:1.5 {f}:.5 {o}:2"], bass)
    lead = 0.55 * blow(rng, melody, tempo) if number % 2 else play(rng, melody, tempo, 0.72)
    parts = [lead, play(rng, under, tempo, 0.46)]
    if number % 3 != 1:
        parts.append(0.45 * beat(rng, season.drums, tempo))
    return ending(room(rng, mix((0, part) for part in parts), 2.8, 1.5), TUNE_BEATS * 60 / tempo, 1.2)


def tense(season: Season, number: int, rng: Rng) -> Wave:
    """Two of the season's tunes, nearly twice as fast, over an ostinato and drums, in a drier room."""
    (first, first_bass), (second, second_bass) = season.tunes[2 * number : 2 * number + 2]
    tempo = season.tense_tempo
    half = TUNE_BEATS * 60 / tempo
    trembling = " ".join(
        f"{notes.rstrip('~')}*:{beats}" if beats >= 2 and notes.rstrip("~").isalnum() else f"{notes}:{beats}"
        for notes, beats in words(first)
    )
    under = accompany(season, [season.ostinato] * 8, f"{first_bass} {second_bass}")
    drums = [TENSE_DRUMS[(number + step) % len(TENSE_DRUMS)] for step in (0, 1)]
    parts = [
        (0, play(rng, trembling, tempo, 0.95)),
        (half, 0.85 * blow(rng, second, tempo, 1)),
        (0, play(rng, under, tempo, 0.55, sustain=0.7)),
        (0, 0.7 * beat(rng, " ".join([*drums, "D"]), tempo)),
        (half - 60 / tempo, 0.5 * beat(rng, "cC", tempo)),
    ]
    return ending(room(rng, mix(parts), 1.5, 1), 2 * half, 120 / tempo)


def duet(number: int, rng: Rng) -> Wave:
    scores = zip(title.PHRASES[number], (0.72, 0.48), strict=True)
    both = mix((0, play(rng, score, title.TEMPO, force)) for score, force in scores)
    return ending(room(rng, both, 2.8, 1.5), TUNE_BEATS * 60 / title.TEMPO, 1.2)


def sections() -> Iterator[tuple[str, Callable[[Rng], Wave], float]]:
    """Each one's name, recipe and mean level in dB."""
    for number in range(len(title.PHRASES)):
        yield f"title-{number}", partial(duet, number), -30
    for season in SEASONS:
        for number in range(len(season.tunes)):
            yield f"{season.name}-{number}", partial(calm, season, number), -30
        for number in range(len(season.tunes) // 2):
            yield f"{season.name}_tense-{number}", partial(tense, season, number), -27
