"""Measures the game against its targets: python tools/bench.py [--json]"""

import argparse
import json
import os
import sys
from importlib import import_module
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parent.parent)
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

PARTS = ("process", "engine", "frames", "network", "results", "readers", "master", "review")
AT_LEAST = {"random_rounds_per_second": 2000}
AT_MOST = {
    "frame_over_floor": 2.5,
    "launch_over_bare": 3,
    "idle_cpu_percent": 3,
    "network_frames": 3,
    "slowest_frame_ms_1080p": 16.7,
    "memory_mb": 300,
    "art_and_sounds_mb": 40,
    "mean_move_ms": 50,
    "first_move_ms": 1000,
    "slowest_move_ms": 1000,
    "review_seconds": 20,
    "review_graded_seconds": 10,
    "review_checked_seconds": 60,
}


def _verdict(name: str, value: float) -> str:
    if name in AT_LEAST:
        return f"at least {AT_LEAST[name]}: {'met' if value >= AT_LEAST[name] else 'MISSED'}"
    for prefix, limit in AT_MOST.items():
        if name.startswith(prefix):
            return f"at most {limit}: {'met' if value <= limit else 'MISSED'}"
    return ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    arguments = parser.parse_args()
    figures: dict[str, float] = {}
    for part in arguments.only:
        measured = import_module(f"tools.benchmarks.{part}").measure()
        figures |= measured
        if not arguments.json:
            for name, value in measured.items():
                print(f"{name:38}{value:10.2f}  {_verdict(name, value)}", flush=True)
    if arguments.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
