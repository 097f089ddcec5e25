"""Plays scripted matches through a local proxy that delays, splits and cuts: python -m tools.rough_network"""

import argparse
import asyncio
import random
from collections import Counter

from game.engine import Rules
from tests.driver.rough_network import play_match

_AT_ONCE = 10


async def _play_all(count: int) -> Counter[str]:
    room = asyncio.Semaphore(_AT_ONCE)

    async def play(seed: int) -> Counter[str]:
        rules = Rules.random(random.Random(seed))
        async with room:
            return await play_match(seed, rules.replace(rounds=min(rules.rounds, 6)), 0.01, 0.02)

    return sum(await asyncio.gather(*map(play, range(count))), Counter[str]())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100)
    counts = asyncio.run(_play_all(parser.parse_args().matches))
    print("The records agree:", ", ".join(f"{count:,} {what}" for what, count in sorted(counts.items())))


if __name__ == "__main__":
    main()
