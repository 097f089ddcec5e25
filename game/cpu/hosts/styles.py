"""How each host plays."""

import random
from dataclasses import dataclass

from ...engine import View
from .. import hard
from . import HOSTS


@dataclass(frozen=True)
class Style:
    def choose(self, view: View, rng: random.Random) -> str:
        return hard.choose(view, rng)


STYLES = {key: Style() for key in HOSTS}
