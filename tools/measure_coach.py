"""Checks that the coach's numbers mean something: `python -m tools.measure_coach COMMAND`.

Amounts are percentage points of the chance to win the match, and ± is the standard error over matches.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, permutations
from math import sqrt
from pathlib import Path

from game.play.thinker import use_one_thread

use_one_thread()  # before numpy loads

from game import cpu  # noqa: E402
from game.cpu.analysis import analyse, evaluate  # noqa: E402
from game.cpu.review import SeatSummary, check, quick_review, review  # noqa: E402
from game.engine import Match, Record, Rules, View  # noqa: E402
from game.engine.rules import PRESETS  # noqa: E402
from game.store.record_file import read_matches  # noqa: E402
from tools.coach import rollouts  # noqa: E402

AGAINST_ROLLOUTS = {
    "mistakes": rollouts.mistakes,
    "error": rollouts.network_error,
    "reasons": rollouts.reasons,
}


def choose(player: str, view: View, rng: random.Random) -> str:
    """The move of a level, of `random`, or of `worst`, which takes the move that `master` rates last."""
    if player == "random":
        return rng.choice(view.legal)
    return analyse(view)[-1].move if player == "worst" else cpu.choose(player, view, rng)


def played(match: Match, rng: random.Random) -> Iterator[Match]:
    """Plays a match between the levels that it names as its players, pausing before each move."""
    while not match.finished:
        if (seat := match.to_move) is None:
            match.deal(rng=rng)
        else:
            yield match
            match.play(choose(match.players[seat], match.view(seat), rng))


def percent(sums: Sequence[tuple[float, float]]) -> str:
    """The ratio of two totals, from a share of each for every match."""
    whole = sum(count for _, count in sums)
    ratio = sum(amount for amount, _ in sums) / whole
    error = sqrt(sum((amount - ratio * count) ** 2 for amount, count in sums)) / whole
    return f"{100 * ratio:.2f} ± {100 * error:.2f}"


def report(seats: Iterable[tuple[str, SeatSummary]]) -> None:
    groups: dict[str, list[SeatSummary]] = defaultdict(list)
    for name, seat in seats:
        groups[name].append(seat)
    groups["all"] = [seat for group in groups.values() for seat in group]
    for name, group in groups.items():
        loss = percent([(seat.total_loss, seat.decisions) for seat in group])
        total = percent([(seat.total_loss, 1) for seat in group])
        luck = percent([(seat.luck, 1) for seat in group])
        hidden = percent([(seat.hidden_luck, 1) for seat in group])
        accuracy = percent([(seat.accuracy / 100, 1) for seat in group if seat.accuracy is not None])
        print(f"{name}: {len(group)} seats, accuracy {accuracy}, loss {loss} a decision and {total} a match,")
        print(f"  luck {luck} a match, of which hidden {hidden}")


def level_seats(
    players: Sequence[str], handicap: int, matches: int, checked: bool, rng: random.Random
) -> Iterator[tuple[str, SeatSummary]]:
    """Under the default rules every player meets every other, or a lone one meets `hard`."""
    seats = (0,) if handicap or len(players) == 1 else (0, 1)
    pairings = list(permutations(players, 2)) if len(players) > 1 else [(players[0], "hard")]
    for number in range(matches):
        match = Match(Rules(handicap=handicap), 0, pairings[number % len(pairings)])
        for _ in played(match, rng):
            pass
        graded = quick_review(match.record)
        suspects = [each for each in graded.unchecked if checked and each.seat in seats]
        graded = graded.with_checked(*(check(match.record, each) for each in suspects))
        yield from ((match.players[seat], graded.seats[seat]) for seat in seats)


def mixed_records(rng: random.Random) -> Iterator[Record]:
    """Endless matches of three rounds between weak players, under each preset in turn."""
    for rules, players in zip(
        cycle(PRESETS.values()), cycle([("easy", "normal"), ("normal", "random"), ("hard", "easy")])
    ):
        match = Match(rules.replace(rounds=3), rng.randrange(2), players)
        for _ in played(match, rng):
            pass
        yield match.record


def recorded_seats(path: Path) -> Iterator[tuple[str, SeatSummary]]:
    for match in read_matches(path):
        winner = match.result.winner
        for seat, summary in enumerate(review(match.record).seats):
            yield "drew" if winner is None else "won" if winner == seat else "lost", summary


def calibration(matches: int, rng: random.Random) -> None:
    """`master` plays itself, under each preset and random house rules in turn."""
    bands: dict[int, list[tuple[float, float, int]]] = defaultdict(list)
    for number in range(matches):
        tables = [*PRESETS.values(), Rules.random(rng)]
        match = Match(tables[number % len(tables)], rng.randrange(2), ("master", "master"))
        rated: dict[int, list[tuple[int, float]]] = defaultdict(list)
        for _ in played(match, rng):
            view = match.view(match.to_move or 0)
            chance = evaluate(view).win_chance
            # One side's 30% is the other's 70%.
            favourite, chance = (view.seat, chance) if chance >= 0.5 else (1 - view.seat, 1 - chance)
            rated[round(10 * chance)].append((favourite, chance))
        winner = match.result.winner
        for band, ratings in rated.items():
            won = sum(0.5 if winner is None else seat == winner for seat, _ in ratings)
            bands[band].append((sum(chance for _, chance in ratings), won, len(ratings)))
    for _, sums in sorted(bands.items()):
        count = sum(positions for *_, positions in sums)
        rating = sum(chances for chances, *_ in sums) / count
        print(f"rated {rating:.1%}: won {percent([each[1:] for each in sums])} of {count} positions")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.measure_coach", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    for name in "levels", "calibration":
        command = commands.add_parser(name)
        command.add_argument("--matches", type=int, default=240)
        command.add_argument("--seed", type=int, default=1)
        if name == "levels":
            command.add_argument("--players", nargs="+", default=list(cpu.LEVELS), help="also random, worst")
            command.add_argument("--handicap", type=int, default=0, help="of seat 0, which alone is reported")
            command.add_argument(
                "--checked", action="store_true", help="check the mistakes, as a review does"
            )
    for name in AGAINST_ROLLOUTS:
        command = commands.add_parser(name)
        command.add_argument("--count", type=int, default=200)
        command.add_argument("--seed", type=int, default=1)
    commands.add_parser("records").add_argument("file", type=Path)
    args = parser.parse_args()
    if args.command == "records":
        report(recorded_seats(args.file))
    elif args.command == "levels":
        report(level_seats(args.players, args.handicap, args.matches, args.checked, random.Random(args.seed)))
    elif args.command in AGAINST_ROLLOUTS:
        AGAINST_ROLLOUTS[args.command](mixed_records(random.Random(args.seed)), args.count)
    else:
        calibration(args.matches, random.Random(args.seed))


if __name__ == "__main__":
    main()
