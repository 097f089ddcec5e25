"""Kills a running game again and again, and checks every Continue: python -m tools.kills"""

import argparse
import tempfile
from pathlib import Path

from tests.driver.kills import kill_and_continue
from tests.driver.migration_kills import kill_the_migration


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        seen = kill_and_continue(Path(home), arguments.kills, arguments.seed)
    print(f"{arguments.kills} kills, and every Continue matched")
    for what, count in sorted(seen.items()):
        print(f"{count:6}  {what}")
    with tempfile.TemporaryDirectory() as folder:
        print(f"{kill_the_migration(Path(folder))} kills, one at each step of the migration, lost nothing")


if __name__ == "__main__":
    main()
