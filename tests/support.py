"""What tests of every layer use."""

import json
import lzma
import random
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

import polib

from game.engine import Match, Rules

ROOT = Path(__file__).resolve().parent.parent
VECTORS = ROOT / "tests" / "vectors"


def json_lines(path):
    data = path.read_bytes()
    return [
        json.loads(line) for line in (lzma.decompress(data) if path.suffix == ".xz" else data).splitlines()
    ]


def translations(texts):
    """A catalogue from translations by context and message."""
    file = polib.POFile()
    file.metadata["Content-Type"] = "text/plain; charset=utf-8"
    for (context, message), text in texts.items():
        file.append(polib.POEntry(msgctxt=context, msgid=message, msgstr=text))
    return GNUTranslations(BytesIO(file.to_binary()))


def positions(seed, rules=None):
    """One match of random play, yielded after every deal and move; random rules unless given."""
    rng = random.Random(seed)
    match = Match(rules or Rules.random(rng), rng.randrange(2))
    while not match.finished:
        if match.legal_moves:
            match.play(rng.choice(match.legal_moves))
        else:
            match.deal(rng=rng)
        yield match


def random_match(seed, rules=None):
    *_, match = positions(seed, rules)
    return match
