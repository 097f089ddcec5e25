"""How long `master` thinks, and how long a review takes."""

import random
import statistics
import time

from game.engine import Match, Rules
from game.play.thinker import use_one_thread


def measure() -> dict[str, float]:
    use_one_thread()
    start = time.process_time()
    from game.cpu.master import choose
    from game.cpu.review import review

    match, rng, times = Match(Rules.preset("traditional")), random.Random(0), []
    while not match.finished:
        if (seat := match.to_move) is None:
            match.deal(rng=rng)
            continue
        match.play(choose(match.view(seat), rng))
        times.append(time.process_time() - start)
        start = time.process_time()
    review(match.record)
    return {
        "first_move_ms": 1000 * times[0],
        "mean_move_ms": 1000 * statistics.fmean(times[1:]),
        "slowest_move_ms": 1000 * max(times[1:]),
        "review_seconds": time.process_time() - start,
    }
