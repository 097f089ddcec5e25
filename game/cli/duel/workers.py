"""Spreads the pairs over processes, each with its own referee and bots."""

from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing
from functools import partial
from itertools import islice

from ...engine import InvalidInput
from ...play.processes import Pool
from .bot_process import BotOptions
from .pairs import Outcome, Referee, Terms

MOST_JOBS = 256
_PAIRS_AHEAD_PER_JOB = 8
_referee: Referee


def play_pairs(
    terms: Terms, pairs: Sequence[int], jobs: int, options: BotOptions
) -> Generator[tuple[int, Outcome], None, None]:
    """Each pair's number and outcome, in order, so none follows a bot's failure. Close it to stop early."""
    try:
        with closing(Pool(min(jobs, len(pairs)), partial(_set_up, terms, options))) as pool:
            unscheduled = (pool.schedule(_play, (pair,)) for pair in pairs)
            calls = deque(islice(unscheduled, _PAIRS_AHEAD_PER_JOB * jobs))
            for pair in pairs:
                while not pool.done(calls[0], timeout=1):  # Windows notices Ctrl-C only between waits.
                    pass
                yield pair, calls.popleft().result()
                calls.extend(islice(unscheduled, 1))
    except (ChildProcessError, BrokenExecutor):
        raise InvalidInput("a process that played the duel has died") from None


def _set_up(terms: Terms, options: BotOptions) -> Callable[[], None]:
    global _referee
    _referee = Referee(terms, options)
    return _referee.close


def _play(pair: int) -> Outcome:
    return _referee.play_pair(pair)
