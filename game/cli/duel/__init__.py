"""Play two levels or bot commands against each other, each deal twice with the seats swapped."""

import json
import os
import random
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

from ...engine import Rules
from ...engine.errors import quoted
from ...play.thinker import USERS_THREAD_LIMITS
from ...store import rule_file
from ...store.files import printable
from ..options import LEVEL_HELP, RULES_HELP, add_rounds, add_seed, whole_number
from ..terminal import tell
from . import checkpoint
from .bot_process import BotOptions
from .pairs import Outcome, Terms
from .score import Progress, Score
from .signals import Stopped, raising_stopped
from .workers import MOST_JOBS, play_pairs

RANDOM_RULE_SETS = 20
_SECONDS_BETWEEN_SAVES = 5
_LONGEST_TIMEOUT = 86_400


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("a", metavar="A", help=f"{LEVEL_HELP}, or a bot's command in quotes")
    add("b", metavar="B", help="its opponent, likewise")
    mix = f"random is a mix of {RANDOM_RULE_SETS} house-rule sets drawn from the seed"
    add("--rules", default="quick", metavar="NAME|FILE", help=f"{RULES_HELP}; {mix} (default: quick)")
    add_rounds(parser)
    count = whole_number(1, checkpoint.MOST_MATCHES)
    add("--matches", type=count, default=200, metavar="N", help="rounded up to even (default: 200)")
    add_seed(parser, "repeat the same duel")
    add("--json", action="store_true", help="print the result as one JSON object")
    add(
        "--jobs", type=whole_number(1, MOST_JOBS), metavar="N", help="matches at a time (default: one a core)"
    )
    add("--resume", type=Path, metavar="FILE", help="keep the progress in this file, and go on from it")
    add("--timeout", type=_seconds, default=30.0, metavar="SECONDS", help="for a bot's move (default: 30)")
    add("--show-stderr", action="store_true", help="pass on what the bots write to stderr")


def run(arguments: Namespace) -> int:
    saved = checkpoint.read(arguments.resume) if arguments.resume else None
    seed = arguments.seed
    if seed is None:
        seed = saved.terms.seed if saved else random.SystemRandom().randrange(10**9)
    rule_sets = _rule_sets(arguments.rules, arguments.rounds, seed, saved.terms.rule_sets if saved else ())
    terms = Terms((arguments.a, arguments.b), rule_sets, seed)
    outcomes = saved.outcomes_for(terms) if saved else {}
    pairs = range((arguments.matches + 1) // 2)

    try:
        with raising_stopped():
            score = _play(terms, pairs, outcomes, arguments)
    except Stopped as stopped:
        return stopped.status
    if arguments.json:
        print(json.dumps(asdict(score.summary()) | {"seed": seed}))
    else:
        print(printable(f"{arguments.a} against {arguments.b}, {arguments.rules} rules, seed {seed}"))
        print(f"{2 * score.pairs} matches: {score}")
    return 0


def _play(terms: Terms, pairs: range, outcomes: dict[int, Outcome], arguments: Namespace) -> Score:
    def save() -> float:
        if arguments.resume:
            checkpoint.write(arguments.resume, terms, outcomes)
        return time.monotonic() + _SECONDS_BETWEEN_SAVES

    score = Score(outcomes[pair] for pair in pairs if pair in outcomes)
    wanted = [pair for pair in pairs if pair not in outcomes]
    options = BotOptions(arguments.timeout, arguments.show_stderr, USERS_THREAD_LIMITS)
    playing = play_pairs(terms, wanted, arguments.jobs or min(_cores(), MOST_JOBS), options)
    progress = Progress(score, len(pairs))
    # Before any play, so that a file that cannot be written costs nothing.
    next_save = save()
    try:
        with closing(playing), closing(progress):
            for pair, outcome in playing:
                outcomes[pair] = outcome
                score.add(outcome)
                progress.show()
                if time.monotonic() > next_save:
                    next_save = save()
    except KeyboardInterrupt:
        tell(f"Interrupted after {2 * score.pairs} matches: {score}")
        raise
    finally:
        save()
    return score


def _rule_sets(name: str, rounds: int | None, seed: int, saved: tuple[Rules, ...]) -> tuple[Rules, ...]:
    if name.lower() == "random":
        # Each new house rule changes what a seed draws. Sets of one length were drawn under `--rounds`.
        lengths = {rules.rounds for rules in saved}
        if len(saved) == RANDOM_RULE_SETS and (lengths == {rounds} if rounds else len(lengths) > 1):
            return saved
        rng = random.Random(f"{seed} rules")
        sets = [Rules.random(rng) for _ in range(RANDOM_RULE_SETS)]
    else:
        sets = [rule_file.named(name)]
    return tuple(rules.replace(rounds=rounds or rules.rounds) for rules in sets)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) <= _LONGEST_TIMEOUT:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0, up to {_LONGEST_TIMEOUT}")
