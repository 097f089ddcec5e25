"""Trains the master's network by self-play. Run it again after an interruption and it goes on."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # read when numpy loads; the products are too small for threads

import argparse
from pathlib import Path

from game.cpu.master.network import WEIGHTS

from .training import train


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("--rounds", type=int, default=2_900_000, help="rounds of self-play in all")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--checkpoint", type=Path, default=Path("build/master-checkpoint.npz"))
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="where the finished weights go")
    args = parser.parse_args()
    try:
        train(args.rounds, args.seed, args.checkpoint).save(args.out)
    except KeyboardInterrupt:
        parser.exit(130, f"\nStopped. The same command goes on from {args.checkpoint}.\n")
    print(f"Wrote {args.out}")


main()
