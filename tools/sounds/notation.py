"""Scores: rows of `notes:beats` words. Without `:beats` a word lasts a beat; `-` rests; `|` ends a bar."""

SEMITONES = {"C": 0, "D": 2, "Eb": 3, "E": 4, "F": 5, "G": 7, "A": 9, "Bb": 10, "B": 11}


def frequency(note: str) -> float:
    note = note.rstrip("^~!*")
    return 440 * 2 ** (int(note[-1]) - 4 + (SEMITONES[note[:-1]] - 9) / 12)


def words(score: str) -> list[tuple[str, float]]:
    """Each word's notes and beats."""
    parts = (word.partition(":") for word in score.replace("|", " ").split())
    return [(notes, float(beats or 1)) for notes, _, beats in parts]
