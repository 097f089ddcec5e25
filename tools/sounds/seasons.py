"""The scores of the four seasons. Each has its own scale, pace and accompaniment, and ten tunes of four bars.

A tune is its melody and the bass note of each bar. The koto and the shakuhachi take the tunes in turn.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Season:
    name: str
    scale: str
    tempo: int
    tense_tempo: int
    figures: tuple[str, ...]
    """Bars for the second koto, on the bass note `{r}`, its fifth or fourth `{f}` and its octave `{o}`."""
    ostinato: str
    """The same, after a call."""
    drums: str
    """In half beats, under some tunes: `D` and `d` are the large drum, `T` and `t` the small, `b` bells."""
    tunes: tuple[tuple[str, str], ...]


# fmt: off
SPRING = Season(
    "spring", "D E G A B", 74, 120,  # The yo scale: a stream after the thaw.
    ("{r} {f} {o} {f}", "{r}:.5 {f}:.5 {o}:3", "{r}:2 {f}:.5 {o}:.5 {f}"),
    "{r}:.5 {f}:.5 {o}:.5 {f}:.5 {r}:.5 {f}:.5 {o}:.5 {o}:.5",
    "........ ......b. ........ b.......",
    (
        ("D4>G4>A4:1.5 B4:.5 D5 B4 | A4:.75 B4:.25 A4:.5 G4:.5 E4:2 |"
         "G4 A4:.5 B4:.5 D5:.5 E5:.5 D5:.5 B4:.5 | A4~:4", "D A G D"),
        ("A4 B4:.5 D5:.5 E5~:2 | D5:.5 B4:.5 A4:2.5 -:.5 | B4 D5 B4:.5 A4:.5 G4:.5 E4:.5 | D4~:4", "A D G D"),
        ("D5:.5 E5:.5 G5 E5:.5 D5:.5 B4 | D5:.5 E5:.5 D5:.5 B4:.5 A4~:2 |"
         "B4:.5 D5:.5 B4:.5 A4:.5 G4 E4 | G4:.5 A4:.5 D4+D5:3", "G D E D"),
        ("D5^:3 E5:.5 G5:.5 | A5~:3 - | G5 E5:.5 D5:.5 E5 B4 | D5~:4", "G D E G"),
        ("E4:.5 G4:.5 A4 A4:.5 B4:.5 A4 | -:.5 D5:.25 E5:.25 D5 B4:2 |"
         "-:.5 G5:.25 A5:.25 G5 E5 D5:.5 B4:.5 | A4+A5~:4", "A G E A"),
        # The warbler: a long note, and a flick.
        ("A4:2 E5:.25 D5:.25 E5 -:.5 | A4:2 G5:.25 E5:.25 D5 -:.5 | B4:1.5 D5:.5 E5:.5 D5:.5 B4 | A4~:4",
         "A D G D"),
        ("A5>G5>E5>D5>B4:2 A4:.5 B4:.5 D5 | E5*:2 D5 B4 | G4^:2 B4:.5 A4:.5 G4:.5 E4:.5 | D4+D5~:4",
         "G E A D"),
        ("- E4:.5 G4:.5 A4:2 | B4:.75 A4:.25 G4:.5 A4:.5 B4:1.5 -:.5 | D5:1.5 B4:.5 A4 G4 | E4~:4",
         "A E G A"),
        ("G4>B4>D5 D5:.5 E5:.5 D5 G4 | A4>D5>E5 E5:.5 G5:.5 E5 A4 |"
         "G5:.5 E5:.5 D5:.5 B4:.5 D5:.5 B4:.5 A4:.5 B4:.5 | G4~:4", "G A E G"),
        ("E5!:1.5 G5:.5 E5 D5 | B4:.5 D5:.5 E5~:2.5 -:.5 | G5:.5 A5:.5 B5 A5:.5 G5:.5 E5 | D5~:4", "A E G D"),
    ),
)

SUMMER = Season(
    "summer", "D F G A C", 84, 132,  # The folk-song scale, with the skip of a festival dance.
    ("{r}:.75 {r}:.25 {o} {f} {o}", "{r} -:.75 {f}:.25 {o} {f}", "{r}:2 {o}:.75 {f}:.25 {o}"),
    "{r}:.75 {r}:.25 {o}:.5 {f}:.5 {r}:.75 {r}:.25 {o}:.5 {f}:.5",
    "d...t.t. d...t... d...t.t. d.......",
    (
        ("D4>A4>D5 D5:.75 C5:.25 A4 C5 | D5:.75 F5:.25 D5:.75 C5:.25 A4:2 |"
         "G4:.75 A4:.25 C5 A4:.75 G4:.25 F4 | D4+D5~:4", "D D F D"),
        ("A4:.75 C5:.25 D5:2 F5 | G5:.75 F5:.25 D5:2.5 -:.5 | C5:.75 D5:.25 F5 D5:.75 C5:.25 A4 | G4~:4",
         "D G F G"),
        ("F4:.75 G4:.25 A4 A4 C5:.75 A4:.25 | G4 G4:.75 F4:.25 G4^:2 |"
         "C5:.75 D5:.25 C5:.75 A4:.25 G4:.75 A4:.25 F4 | D4:4", "F G F D"),
        # The cuckoo, near and then far.
        ("F5:.5 D5:1.5 F5:.5 D5 -:.5 | G5:.75 A5:.25 G5:.5 F5:.5 D5:1.5 -:.5 | C5:.5 A4:1.5 C5 F5 | D5~:4",
         "D G F D"),
        ("A4>C5>D5>F5>G5:1.5 A5:.5 G5 F5 | D5*:2 C5:.75 D5:.25 F5 |"
         "G5:.75 F5:.25 D5:.75 C5:.25 D5:.75 C5:.25 G4 | A4~:4", "G D G D"),
        ("A5!:3 G5:.5 A5:.5 | G5:.25 F5:.25 D5:.5 F5~:2.5 -:.5 | G5 F5:.75 D5:.25 C5 A4:.75 C5:.25 | D5~:4",
         "D F C D"),
        ("D4:.75 F4:.25 G4 -:.75 G4:.25 G4 | F4:.75 G4:.25 A4 -:.75 A4:.25 A4 |"
         "G4:.75 A4:.25 C5:.75 D5:.25 F5 C5 | D4+D5~:4", "G D C D"),
        ("D4 F4:.75 G4:.25 A4:2 | C5:.75 A4:.25 G4~:2.5 -:.5 | A4:.75 C5:.25 D5 C5:.75 A4:.25 G4 | A4~:4",
         "D C F D"),
        ("D5:.5 A4:.5 D5:.5 F5:.5 D5 A4 | C5:.5 G4:.5 C5:.5 D5:.5 C5 G4 |"
         "A5>G5>F5>D5>C5>A4:2 G4:.75 F4:.25 C4 | D4~:4", "D C F D"),
        ("- C5:.75 D5:.25 G5^:2 | F5:.75 G5:.25 A5 C6:.75 A5:.25 G5:.5 -:.5 | F5:1.5 D5:.5 F5 C5 | D5~:4",
         "C F F D"),
    ),
)

AUTUMN = Season(
    "autumn", "D Eb G A Bb", 62, 112,  # The miyako-bushi scale, whose semitones fall: moon viewing.
    ("{r}:2 {f} {o}", "{r}+{o}:3 {f}", "{r}:1.5 {f}:.5 {o}:2"),
    "{r}:.5 {r}:.5 {o}:.5 {r}:.5 {f}:.5 {r}:.5 {o}:.5 {f}:.5",
    "d....... ........ ......tt d.......",
    (
        ("D4+D5:1.5 Eb5:.5 D5 Bb4 | A4:.5 Bb4:.5 A4:.5 G4:.5 A4~:2 | G4 Bb4:.5 A4:.5 G4 Eb4 | D4~:4",
         "G D Eb D"),
        ("A4^:2 Bb4 D5 | Eb5:.5 D5:.5 D5~:2.5 -:.5 | G5:1.5 Eb5:.5 D5 Bb4 | A4~:4", "D G G D"),
        # Leaves fall, each from a little lower.
        ("A5:.5 G5:.5 Eb5 D5:2 | G5:.5 Eb5:.5 D5 Bb4:2 | D5:.5 Bb4:.5 A4 G4 Bb4 | A4~:4", "D G G D"),
        ("D5!:3 Eb5:.5 G5:.5 | A5~:2 Bb5:.5 A5 -:.5 | G5:1.5 A5:.25 G5:.25 Eb5:2 | D5~:4", "G D Eb D"),
        ("G4:.5 A4:.5 Bb4 D5*:2 | Eb5:.75 D5:.25 Bb4 G4^:2 | Bb4:.5 D5:.5 Bb4:.5 A4:.5 G4 Eb4 | G4~:4",
         "G D Eb G"),
        ("- D4 G4:1.5 A4:.5 | Bb4:1.5 A4:.25 G4:.25 A4:1.5 -:.5 | Bb4:.5 A4:.5 G4 Eb4~:2 | D4:4", "G D Eb D"),
        # Crickets.
        ("D5:.25 D5:.25 D5:1.5 G5:.25 G5:.25 G5:1.5 | A5*:2 G5:.5 Eb5:.5 D5 |"
         "Bb4:.25 Bb4:.25 Bb4:1.5 A4 G4 | D4+D5~:4", "G D G D"),
        ("G4 A4:.5 Bb4:.5 D5~:2 | Bb4:.5 D5:.5 Eb5:2.5 -:.5 | D5:.5 Eb5:.5 D5 Bb4:1.5 A4:.5 | G4~:4",
         "G Eb G G"),
        ("D4>Eb4>G4>A4>Bb4>D5:2 G5 Eb5 | D5:1.5 Bb4:.5 A4:2 | -:.5 G4:.5 Bb4:.5 D5:.5 Eb5 G5:.5 Eb5:.5 |"
         "D5~:4", "G D Eb D"),
        # Geese pass over.
        ("A5^:1.5 G5:.5 A5:1.5 -:.5 | G5^:1.5 Eb5:.5 D5:1.5 -:.5 | Bb4 D5:.5 Eb5:.5 D5:.5 Bb4:.5 G4 | A4~:4",
         "D G G D"),
    ),
)

WINTER = Season(
    "winter", "A Bb D E G", 54, 104,  # The insen scale, on A: few notes, and snow between them.
    ("{r}:4", "{r}:3 {o}", "- {r}+{f}:3"),
    "{r}:.5 {r}:.5 {r}:.5 {f}:.5 {r}:.5 {r}:.5 {o}:.5 {f}:.5",
    "d....... ........ ........ d.......",
    (
        ("A4+A5:2 E5 D5 | E5~:3 G5 | E5 D5 Bb4:2 | A4~:4", "A A G A"),
        ("E5!:3 D5:.5 E5:.5 | G5:.5 A5~:3 -:.5 | G5 E5:.5 D5:.5 Bb4:2 | A4~:4", "A D G A"),
        ("A5 - E5:.5 D5:1.5 | G5 - D5:.5 Bb4:1.5 | D5 E5:.5 D5:.5 Bb4 G4 | A3+A4:4", "D G G A"),
        ("A4^:3 Bb4 | D5~:3 - | E5:1.5 D5:.5 Bb4:.5 A4:.5 G4 | E4~:4", "D G G A"),
        ("E4>A4>E5:2 D5^:2 | A5*:2 G5 E5 | D5:1.5 E5:.5 D5 Bb4 | D4+D5~:4", "A A G D"),
        ("- D5:.5 E5:.5 A5!:2 | Bb5:.5 A5:.5 G5:2.5 -:.5 | E5:1.5 G5:.5 E5 D5 | E5~:4", "D G A A"),
        ("A3+A4:1.5 Bb4:.5 A4:2 | E4 G4^:3 | Bb4 D5 Bb4:.5 A4:.5 G4 | A4~:4", "D A G A"),
        ("D4:2 E4 G4 | A4~:3 - | Bb4^:2 A4:.5 G4:.5 E4 | D4~:4", "D A G D"),
        # Icicles drip.
        ("A5:.5 E5:1.5 A5:.5 D5:1.5 | G5:.5 D5:1.5 Bb4:2 | A5>G5>E5>D5>Bb4>A4:3 G4 | E4+E5~:4", "A G D A"),
        ("A4 D5:.5 E5:.5 E5~:2 | G5!:1.5 E5:.5 D5:1.5 -:.5 | Bb4:.5 D5:.5 E5 D5 Bb4 | A4~:4", "A G G A"),
    ),
)
# fmt: on

SEASONS = SPRING, SUMMER, AUTUMN, WINTER
