"""Kills a server in mid-play, again and again, and looks for every move: python -m tools.server_kills"""

import argparse
import tempfile
from pathlib import Path

from tests.driver.server_kills import kill_and_restart


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--pairs", type=int, default=8)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        counts = kill_and_restart(Path(folder), arguments.kills, arguments.pairs, arguments.seed)
    print("Nothing was lost:", ", ".join(f"{count:,} {what}" for what, count in sorted(counts.items())))


if __name__ == "__main__":
    main()
