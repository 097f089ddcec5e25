"""The title's music: a slow duet for two koto in hirajoshi tuning (D, E flat, G, A, B flat)."""

TEMPO = 62

# Four bars each, as (melody, accompaniment).
PHRASES = (
    # The theme asks...
    (
        "D4>G4>A4:1.5 Bb4:.5 A4 G4 | A4 D5 Bb4:.5 A4:.5 G4^ | -:1 Eb4:.5 G4:.5 A4:.75 G4:.25 Eb4 | D4~:3 -",
        "D3:4 | -:2 G3:2 | A3:2 Bb3:2 | - A3 D3:2",
    ),
    # ...and is answered a fourth higher.
    (
        "G4>A4>D5:1.5 Eb5:.5 D5 Bb4 | A4:.5 Bb4:.5 D5 Bb4:.5 A4:.5 G4 |"
        "Eb4 G4:.5 Bb4:.5 A4:1.5 G4:.5 | A4~:3 -",
        "G3:2 D4:2 | G3:3 D4 | Bb3:2 Eb3:2 | D3 A3 D4:2",
    ),
    # Flowing water.
    (
        "D5:.5 D5:.5 Eb5:.5 G5:.5 A5~:2 | G5:.5 Eb5:.5 D5 Eb5:.25 D5:.25 Bb4:.5 A4 |"
        "Bb4:.5 D5:.5 Eb5 D5:.5 Bb4:.5 A4:.5 G4:.5 | A4:.5 Bb4:.5 D5~:3",
        "G3 D4 G4 D4 | Eb3 Bb3 G4 D4 | G3 Eb4 Bb3 Eb4 | D3 A3 D4 A3",
    ),
    # The height of the piece, and a long fall.
    (
        "D5*:2 Eb5 G5^ | -:1 A5>G5>Eb5>D5>Bb4>A4:2 Bb4:.5 A4:.5 | G4:1.5 A4:.5 Eb4 G4:.5 Eb4:.5 | D4:4",
        "G3+D4:2 Bb3:2 | D3:2 - D4 | Eb3:2 Bb3 A3 | -:.5 D3:3.5",
    ),
    # The low koto takes the tune; the high one echoes it.
    (
        "-:4 | -:2 D5:.5 Eb5:.5 D5 | -:4 | - A4:.5 Bb4:.5 A4~:2",
        "G3+G4:1.5 A3:.5 Bb3 D4 | Eb4:.5 D4:.5 D3+D4~:3 | Bb3:1.5 D4:.5 Bb3:.5 A3:.5 G3 | A3~:4",
    ),
    # The theme comes home.
    (
        "D4>G4>A4:1.5 Bb4:.5 A4 G4 | A4 D5 Eb5:.5 D5:.5 Bb4 | A4:1.5 G4:.5 Eb4:1.25 G4:.25 Eb4:.5 | D4+D5~:4",
        "D3:2 D4:2 | G3:2 G4:2 | A3:2 Bb3 A3 | D3:4",
    ),
)
