"""Mines the puzzles. Every step is kept in the work folder, so a run can be stopped and started again."""

import argparse
import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from game.cpu.themes import Theme
from game.engine import Record
from game.engine.view import KOIKOI, STOP
from game.play.puzzles.puzzle import COLLECTION, FORMAT, VERSION, Difficulty, Puzzle, view_at
from game.store.files import write_text

from .checkpoint import Checkpoint
from .confirm import analysed, is_clear, teaches
from .scan import record_of, scan
from .screen import screen

_SEEDS = 1, 2
"""A review uses 0."""


class Candidate(NamedTuple):
    key: str
    """The match's seed, the round and the move."""
    record: Record
    found: dict[str, Any]


def candidates(work: dict[str, Checkpoint], seeds: range) -> Iterator[Candidate]:
    for seed in seeds:
        scanned = work["scan"].get(str(seed), partial(scan, seed))
        for round, index, quick in scanned["candidates"]:
            key, record = f"{seed} {round} {index}", record_of(seed, scanned).until(round, index)
            if found := work["screen"].get(key, partial(screen, record, quick)):
                yield Candidate(key, record, found)


def in_turn(group: list[Candidate]) -> Iterator[Candidate]:
    """Calls, stops and cards take turns, so that no answer can be guessed; otherwise as if shuffled."""
    kinds = defaultdict(list)
    for each in sorted(group, key=lambda each: hashlib.sha256(each.key.encode()).digest()):
        kinds[each.found["right"][0] in (KOIKOI, STOP) and each.found["right"][0]].append(each)
    return filter(None, chain(*zip_longest(*kinds.values())))


def confirmed(work: dict[str, Checkpoint], candidate: Candidate) -> Puzzle | None:
    key, record, found = candidate
    for seed in _SEEDS:
        analysis = work["deep"].get(f"{key} {seed}", partial(analysed, record, seed))
        if not is_clear(analysis, found["right"]):
            return None
    right = tuple(found["right"])
    puzzle = Puzzle(
        record, Theme(found["theme"]), analysis["chances"], right, found["rival"], found["rating"]
    )
    return puzzle if work["reasons"].get(key, partial(teaches, puzzle)) else None


def mine(work: dict[str, Checkpoint], seeds: range, quota: int) -> list[Puzzle]:
    groups = defaultdict(list)
    for each in candidates(work, seeds):
        groups[each.found["theme"], Difficulty.of(each.found["rating"])].append(each)
    puzzles: list[Puzzle] = []
    hands: set[tuple[str, ...]] = set()
    # The rarest kinds choose first, since each hand gives only one puzzle.
    for (theme, difficulty), group in sorted(groups.items(), key=lambda item: len(item[1])):
        counts = Counter(found=len(group))
        for each in in_turn(group):
            hand = *each.key.split()[:2], str(view_at(each.record).seat)
            if counts["kept"] < quota and hand not in hands:
                counts["tried"] += 1
                if puzzle := confirmed(work, each):
                    counts["kept"] += 1
                    puzzles.append(puzzle)
                    hands.add(hand)
        print(theme, difficulty.name.lower(), dict(counts), flush=True)
    return sorted(puzzles, key=lambda each: (each.theme, each.rating, each.id))


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.puzzles", description=__doc__)
    parser.add_argument(
        "work", type=Path, help="a folder for the checkpoints; empty it when the judge changes"
    )
    parser.add_argument("--matches", type=int, default=488, help="of self-play")
    parser.add_argument("--late", type=int, default=250, help="more, searched only for the rarer themes")
    parser.add_argument("--quota", type=int, default=25, help="puzzles for each theme and difficulty")
    parser.add_argument("--output", type=Path, default=COLLECTION)
    options = parser.parse_args()
    work = {
        step: Checkpoint(options.work / f"{step}.jsonl") for step in ("scan", "screen", "deep", "reasons")
    }
    puzzles = mine(work, range(-options.late, options.matches), options.quota)
    lines = ",\n".join(json.dumps(each.to_json(), separators=(",", ":")) for each in puzzles)
    write_text(options.output, f'{{"format": "{FORMAT}", "version": {VERSION}, "puzzles": [\n{lines}\n]}}\n')
    seconds = ", ".join(f"{step} {each.seconds:.0f}" for step, each in work.items())
    print(f"{len(puzzles)} puzzles; processor seconds: {seconds}")


if __name__ == "__main__":
    main()
