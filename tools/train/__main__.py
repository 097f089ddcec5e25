"""Trains the master's network by self-play. Run it again after an interruption and it goes on."""

import argparse
from pathlib import Path

import numpy as np

from game.cpu.master.weights import WEIGHTS, load_weights, save_weights

from .learner import untrained, with_more_blocks
from .training import train


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("--rounds", type=int, default=5_000_000, help="rounds of self-play in all")
    parser.add_argument("--batch", type=int, default=2048, help="rounds played side by side")
    parser.add_argument(
        "--size", type=int, nargs=3, default=(160, 160, 3), metavar=("WIDTH", "GATES", "BLOCKS")
    )
    parser.add_argument("--start", type=Path, help="weights to go on from, with blocks added up to BLOCKS")
    parser.add_argument("--rate", type=float, default=1.2e-3, help="of learning; it falls to 0 by the end")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--checkpoint", type=Path, default=Path("build/master-checkpoint.npz"))
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="where the finished weights go")
    args = parser.parse_args()
    rng = np.random.default_rng(args.seed)
    if args.start:
        first = with_more_blocks(load_weights(args.start), rng, args.size[2])
    else:
        first = untrained(rng, *args.size)
    try:
        save_weights(train(first, args.rounds, args.batch, args.rate, args.seed, args.checkpoint), args.out)
    except KeyboardInterrupt:
        parser.exit(130, f"\nStopped. The same command goes on from {args.checkpoint}.\n")
    print(f"Wrote {args.out}")


main()
