"""Players' names, which may come from a file or from another computer."""

LONGEST_NAME = 24


def clean_name(name: str) -> str:
    """One short line of printable text."""
    letters = (letter for letter in " ".join(name.split()) if letter.isprintable())
    return "".join(letters)[:LONGEST_NAME].strip()
