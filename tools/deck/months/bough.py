"""The old wood that plum, cherry and maple grow on."""

import random

from ..kit import BARK, OCHRE, PALE_GOLD, PINE, Art, curve, disc, mix, spread, stroke


def bough(spine: str, butt: float, tip: float = 2) -> Art:
    """A knotty black branch, streaked with bark and dotted with lichen where it is thick."""
    chance = random.Random(spine)
    path = curve(spine)
    knots = max(3, round(path.length / 26))
    art = stroke(spine, [width * chance.uniform(0.88, 1.14) for width in spread(butt, tip, knots)])
    lichen = ""
    for t in spread(0.02, 0.9, knots * 2):
        width = butt + (tip - butt) * t
        if width < 12:
            break
        across = chance.uniform(-0.32, 0.32) * width
        streak = [path.at(t + ahead / path.length).step(across, 90) for ahead in (0, 16, 32)]
        art += stroke(streak, 1.5 + width * 0.08, mix(BARK, OCHRE, chance.choice((0.1, 0.45))))
        if chance.random() < 0.2:
            spot = path.at(t)
            lichen += disc(*spot.step(width * 0.36, 90), 3.8, PINE, 1.4, PALE_GOLD)
            lichen += disc(*spot.step(width * 0.36 + 3, 55), 2.4, PINE, 1.2, PALE_GOLD)
    return art + lichen
