"""Grade every decision of recorded matches, and tell skill from luck."""

import json
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ..engine import InvalidInput, Match, Record
from ..play.names import clean_name
from ..play.processes import Pool
from ..play.thinker import use_one_thread
from ..store.record_file import read_matches

if TYPE_CHECKING:
    from ..cpu.review import Decision, Review

_MOST_JOBS, _FEWEST_FOR_A_POOL = 4, 4


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="one record, or JSON Lines of records")
    parser.add_argument("--json", action="store_true", help="print one object a record, with every decision")


def run(arguments: Namespace) -> int:
    from ..cpu.review import quick_review  # Here, so that other commands do not wait for it.

    with ExitStack() as cleanup:
        pool = cache(lambda: cleanup.enter_context(closing(Pool(_jobs(), use_one_thread))))
        for number, match in enumerate(read_matches(arguments.file), 1):
            graded = quick_review(match.record)
            graded = graded.with_checked(*_checked(match.record, graded.unchecked, pool))
            if arguments.json:
                print(json.dumps(graded.to_json()))
            else:
                print(*_report(number, match, graded), "", sep="\n")
    return 0


def _jobs() -> int:
    return min(os.cpu_count() or 1, _MOST_JOBS)


def _checked(
    record: Record, suspects: Sequence["Decision"], pool: Callable[[], Pool]
) -> Iterator["Decision"]:
    from ..cpu.review import check

    if len(suspects) < _FEWEST_FOR_A_POOL or _jobs() == 1:
        yield from (check(record, each) for each in suspects)
        return
    try:
        for call in [pool().schedule(check, (record, each)) for each in suspects]:
            while not pool().done(call, timeout=1):  # Windows notices Ctrl-C only between waits.
                pass
            yield call.result()
    except (ChildProcessError, BrokenExecutor):
        raise InvalidInput("a process that checked the review has died") from None


def _report(number: int, match: Match, graded: "Review") -> Iterator[str]:
    names = [clean_name(name) or f"seat {seat}" for seat, name in enumerate(match.players)]
    first, second = match.result.scores
    state = "" if match.finished else " (unfinished)"
    yield f"Match {number}: {names[0]} {first}, {names[1]} {second}{state}"
    yield "Amounts are percentage points of the chance to win the match."
    yield "  accuracy  decisions  mean loss  total loss    luck"
    for name, seat in zip(names, graded.seats, strict=True):
        accuracy = "-" if seat.accuracy is None else round(seat.accuracy)
        loss = f"{100 * seat.mean_loss:9.2f}  {100 * seat.total_loss:10.1f}"
        yield f"  {accuracy:>8}  {seat.decisions:9}  {loss}  {100 * seat.luck:+6.1f}  {name}"
    own, other = graded.seats
    yield (
        f"The chance of {names[0]}: {100 * own.start:.1f} at the start, {-100 * own.total_loss:+.1f} by own"
        f" decisions, {100 * other.total_loss:+.1f} by the opponent's, {100 * own.luck:+.1f} by luck,"
        f" {100 * own.end:.1f} at the end."
    )
    if graded.costliest:
        yield "Costliest decisions:"
    for each in graded.costliest:
        choice = f"{names[each.seat]} chose {each.move}; {each.best} was better ({each.grade})"
        yield f"  {100 * each.loss:5.1f}  round {each.round}, move {each.index + 1}: {choice}"
