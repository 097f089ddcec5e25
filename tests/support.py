"""What tests of every layer use."""

import json
import random
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

import polib
import pytest

from game.engine import Match, Rules

ROOT = Path(__file__).resolve().parent.parent
VECTORS = ROOT.parent / "shared" / "vectors"
needs_vectors = pytest.mark.skipif(not VECTORS.is_dir(), reason="the conformance vectors are not at hand")


def vector_lines(name):
    return [json.loads(line) for line in (VECTORS / name).read_text(encoding="utf-8").splitlines()]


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
