"""Prints the tables of docs/hosts.md. ± is one standard error."""

import argparse
import json
from collections.abc import Sequence
from math import sqrt
from pathlib import Path

from game.play.thinker import use_one_thread

use_one_thread()  # before numpy loads

from game import cpu  # noqa: E402
from game.cpu.grading import Grade, accuracy  # noqa: E402
from game.cpu.review import grade_move  # noqa: E402
from game.engine import Match, Record  # noqa: E402

from . import round_robin  # noqa: E402
from .habits import HABITS  # noqa: E402
from .logs import write_logs  # noqa: E402
from .ratings import Pair, fit  # noqa: E402
from .round_robin import decisions, play_match, records, records_of  # noqa: E402


def _score(record: Record, player: str) -> float:
    winner = Match.from_record(record).result.winner
    return 0.5 if winner is None else float(record.players[winner] == player)


def print_ratings(folder: Path, names: list[str]) -> None:
    hosts, pairs = list(cpu.HOSTS), []
    for first, second in round_robin.pairings(names):
        scores = [_score(record, first) for record in records(folder, (first, second))]
        sums = map(sum, zip(scores[::2], scores[1::2], strict=True))
        pairs += [Pair(names.index(first), names.index(second), each / 2) for each in sums]
    ratings = fit(pairs, len(names))
    print(f"{2 * len(pairs)} matches\n| player | rating | lead over three months before |")
    for number, name in enumerate(names):
        earlier = hosts[hosts.index(name) - 3] if name in hosts[3:] else ""
        lead = (
            "{:.0f} ± {:.0f}".format(*ratings.lead(number, names.index(earlier))) if earlier in names else ""
        )
        error = sqrt(ratings.covariance[number, number])
        print(f"| `{name}` | {1000 + ratings.values[number]:.0f} ± {error:.0f} | {lead} |")


def _mean(by_match: Sequence[Sequence[float]]) -> tuple[float, float]:
    """Of all the values, with its error over the matches."""
    count = sum(map(len, by_match))
    mean = sum(map(sum, by_match)) / count
    return mean, sqrt(sum((sum(each) - mean * len(each)) ** 2 for each in by_match)) / count


def print_styles(folder: Path) -> None:
    choices = {
        name: [list(decisions(record, record.players.index(name))) for record in records_of(folder, name)]
        for name in (*cpu.HOSTS, "master")
    }
    print("| host | when it has the choice | % | `master`, % |")
    for host, words, test in HABITS:
        cells = []
        for name in (host, "master"):
            done = [
                [float(did) for each in match if (did := test(*each)) is not None] for match in choices[name]
            ]
            cells.append("{:.0f} ± {:.0f}".format(*(100 * each for each in _mean(done))))
        print(f"| `{host}` | {words} | {' | '.join(cells)} |")


def print_accuracy(players: list[str], matches: int) -> None:
    """Against `hard`: a host at its own table, and a level at all twelve."""
    print("| player | matches | mean error | accuracy |")
    for name in players:
        tables = [cpu.HOSTS[name].rules] if name in cpu.HOSTS else round_robin.TABLES
        seats = [(name, "hard"), ("hard", name)]
        played = [play_match(seats[n % 2], tables[n % len(tables)], f"{name} {n}") for n in range(matches)]
        graded = [
            [grade_move(view, 0, move) for view, move in decisions(each, n % 2)]
            for n, each in enumerate(played)
        ]
        counted = [[each for each in match if each.grade is not Grade.DECIDED] for match in graded]
        error, spread = _mean([[100 * each.error for each in match] for match in counted])
        shares = [[each.error / each.stake for each in match] for match in counted]
        whole, *without_one = (
            accuracy([share for other, match in enumerate(shares) if other != left_out for share in match])
            or 0
            for left_out in range(-1, len(shares))
        )
        jackknife = sqrt(sum((each - whole) ** 2 for each in without_one))
        print(
            f"| `{name}` | {len(played)} | {error:.2f} ± {spread:.2f} | {whole:.1f} ± {jackknife:.1f} |",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("play", "ratings", "styles", "accuracy", "logs"))
    parser.add_argument("--folder", type=Path, default=Path("build/hosts"), help="where the records are kept")
    parser.add_argument("--players", nargs="+", choices=cpu.OPPONENTS, default=list(cpu.OPPONENTS))
    parser.add_argument("--pairs", type=int, default=12, help="to play in each pairing")
    parser.add_argument("--matches", type=int, default=24, help="to grade for each player")
    parser.add_argument("--out", type=Path, default=Path("build/host-logs"), help="for the logs")
    arguments = parser.parse_args()
    match arguments.what:
        case "play":
            round_robin.play(arguments.folder, arguments.pairs, arguments.players)
        case "ratings":
            print_ratings(arguments.folder, arguments.players)
        case "styles":
            print_styles(arguments.folder)
        case "accuracy":
            print_accuracy(arguments.players, arguments.matches)
        case "logs":
            print(json.dumps(write_logs(arguments.out), indent=2))


main()
