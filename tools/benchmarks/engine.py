"""How fast the engine plays."""

import random
import time

from game.engine import Match


def measure() -> dict[str, float]:
    rng, rounds, start = random.Random(0), 0, time.process_time()
    while rounds < 6000:
        match = Match()
        while not match.finished:
            if moves := match.legal_moves:
                match.play(rng.choice(moves))
            else:
                match.deal(rng=rng)
        rounds += match.round
    return {"random_rounds_per_second": rounds / (time.process_time() - start)}
