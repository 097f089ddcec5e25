"""Every level and host against every other, kept as one file of records a pairing."""

import json
import random
from collections.abc import Collection, Iterator
from itertools import combinations
from pathlib import Path

from game import cpu
from game.engine import Match, Record, Rules, View
from game.engine.deal import choose_first_dealer
from game.store.files import write_text

TABLES = [host.rules for host in cpu.HOSTS.values()]


def pairings(players: Collection[str]) -> list[tuple[str, str]]:
    return list(combinations((name for name in cpu.OPPONENTS if name in players), 2))


def records(folder: Path, pairing: tuple[str, str]) -> list[Record]:
    """Two for each pair of matches: the same deals, with the seats swapped."""
    path = _path(folder, pairing)
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [Record.from_json(json.loads(line)) for line in lines]


def records_of(folder: Path, player: str) -> list[Record]:
    return [
        record
        for pairing in pairings(cpu.OPPONENTS)
        if player in pairing
        for record in records(folder, pairing)
    ]


def decisions(record: Record, seat: int) -> Iterator[tuple[View, str]]:
    """That seat's choices among two or more moves."""
    for match, _index, move in Match.replay(record):
        if move and match.to_move == seat and len(match.legal_moves) > 1:
            yield match.view(seat), move


def play(folder: Path, pairs: int, players: list[str]) -> None:
    """Brings each pairing among the players up to so many pairs. The pairs take the twelve tables in turn."""
    for pairing in pairings(players):
        if len(played := records(folder, pairing)) < 2 * pairs:
            for pair in range(len(played) // 2, pairs):
                rules, seed = TABLES[pair % len(TABLES)], f"{pairing} {pair}"
                played += [play_match(seats, rules, seed, pair) for seats in (pairing, pairing[::-1])]
            write_text(_path(folder, pairing), "".join(json.dumps(each.to_json()) + "\n" for each in played))
            print(*pairing, flush=True)


def play_match(players: tuple[str, str], rules: Rules, deal_seed: str, move_seed: int = 0) -> Record:
    shuffler = random.Random(deal_seed)
    match = Match(rules, choose_first_dealer(rules, shuffler)[0], players)
    while not match.finished:
        if (seat := match.to_move) is None:
            match.deal(rng=shuffler)
        else:
            view = match.view(seat)
            match.play(cpu.choose(players[seat], view, cpu.randomness(move_seed, view)))
    return match.record


def _path(folder: Path, pairing: tuple[str, str]) -> Path:
    return folder / f"{'-'.join(pairing)}.jsonl"
