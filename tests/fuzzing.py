"""Seeded damage to good input, for the readers' fuzz tests."""

import json
import random

from game.engine import InvalidInput

_ODD_VALUES = (None, True, -1, 0, 1, 2, 7, 10**30, 1.5, "", "1-1", "9-1", "stop", "pick", "decide", "\ud800")
_ODD_TEXT = (
    "",
    "\n",
    "\r",
    "\0",
    "=",
    "#",
    '"',
    "\\",
    "{",
    "}",
    "[",
    "]",
    ",",
    "-",
    "²",
    "五",
    "\ufeff",
    "9" * 5000,
)


def damaged_text(text, rng):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(_ODD_TEXT) + text[at + rng.choice((0, 0, 1, 9, 200)) :]
    return text


def damaged_json(data, rng):
    """As text, with one value somewhere in it removed, doubled or replaced."""
    parent = data = json.loads(json.dumps(data))
    while True:
        key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not isinstance(parent[key], dict | list) or not parent[key] or rng.random() < 0.2:
            break
        parent = parent[key]
    odd = rng.choice(_ODD_VALUES)
    parent[key] = rng.choice((odd, odd, odd, [], {}, [odd, odd], {"x": odd}, [parent[key]] * 2))
    if rng.random() < 0.15:
        del parent[key]
    return json.dumps(data)


def fuzz(read, damage, times):
    """Only a one-line `InvalidInput` may escape, and the damage must be neither always nor never fatal."""
    refused = 0
    for seed in range(times):
        try:
            read(damage(random.Random(seed)))
        except InvalidInput as error:
            assert len(str(error).splitlines()) == 1 and len(str(error)) < 500
            refused += 1
    assert 0 < refused < times
