"""The cheap first pass: `master` plays itself, and notes where one move seems well ahead."""

import random
from typing import Any

from game import cpu
from game.cpu.analysis import analyse
from game.cpu.grading import graded
from game.engine import Card, Match, Phase, Record, Rules, View
from game.engine.cards import matches
from game.play.puzzles.notation import decode_rounds, encode_rounds

RULES = Rules.preset("quick"), Rules.preset("classic", rounds=3)
_LEAST_ERROR = 0.025
_LATE_TURN = 8
_SETTLED = 0.02
"""A match with less chance than this left for one side is dropped."""


def scan(seed: int) -> dict[str, Any]:
    """One match, and for each candidate its round, its index and the quick judge's chance for every move.

    With a negative seed the far quicker `hard` plays, but for the positions that hold the rarer themes.
    """
    rng, match = random.Random(f"puzzles {seed}"), Match(RULES[seed % 2], seed // 2 % 2)
    candidates, judged = [], 0
    while not match.finished:
        if match.to_move is None:
            match.deal(rng=rng)
        elif len(match.legal_moves) == 1:
            match.play(match.legal_moves[0])
        elif seed < 0 and (move := _usual_move(match.view(match.to_move), rng)):
            match.play(move)
        else:
            chances = {each.move: each.win_chance for each in analyse(match.view(match.to_move))}
            judged, (best, *others) = judged + 1, sorted(set(chances.values()), reverse=True)
            if best < _SETTLED or min(chances.values()) > 1 - _SETTLED:
                break
            if others and graded(others[0], [best])[0] >= _LEAST_ERROR:
                candidates.append([match.round, len(match.record.rounds[-1].moves), chances])
            match.play(next(iter(chances)))
    return {"rounds": encode_rounds(match.record.rounds), "judged": judged, "candidates": candidates}


def _usual_move(view: View, rng: random.Random) -> str | None:
    """None for a late discard, a late move of the last round, and a call or a stop after the first round."""
    late = len(view.history) >= _LATE_TURN
    if view.round > 1 if view.phase is Phase.DECIDE else late and view.round == view.rules.rounds:
        return None
    move = cpu.choose("hard", view, rng)
    return None if late and view.phase is Phase.PLAY and not matches(Card(move), view.field) else move


def record_of(seed: int, scanned: dict[str, Any]) -> Record:
    return Record(RULES[seed % 2], ("", ""), seed // 2 % 2, decode_rounds(scanned["rounds"]))
