"""How often a level beats each host, and does its feat without trying: python -m tools.measure_year"""

import argparse
import random
from math import sqrt

from game import cpu
from game.cpu.hosts import Host
from game.engine import Match
from game.engine.deal import choose_first_dealer
from game.play.feats import has_feat


def played(level: str, host: Host, rng: random.Random) -> Match:
    match = Match(host.rules, choose_first_dealer(host.rules, rng)[0])
    while not match.finished:
        if (seat := match.to_move) is None:
            match.deal(rng=rng)
        else:
            match.play(cpu.choose((level, host.key)[seat], match.view(seat), rng))
    return match


def _share(hits: list[bool]) -> str:
    share = sum(hits) / len(hits)
    return f"{100 * share:.0f} ± {100 * sqrt(share * (1 - share) / len(hits)):.0f}%"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="hard", choices=cpu.LEVELS)
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--hosts", nargs="+", default=list(cpu.HOSTS), choices=cpu.HOSTS)
    arguments = parser.parse_args()
    for key in arguments.hosts:
        rng = random.Random(key)
        matches = [played(arguments.level, cpu.HOSTS[key], rng) for _ in range(arguments.matches)]
        wins, feats = [each.result.winner == 0 for each in matches], [has_feat(key, each) for each in matches]
        print(f"{key:10} wins {_share(wins):>9}   feat {_share(feats):>9}", flush=True)


if __name__ == "__main__":
    main()
