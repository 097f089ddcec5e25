"""Matches in words with the names left out, for a reader who is to tell the hosts by their play."""

import random
from collections.abc import Iterator
from pathlib import Path

from game import cpu
from game.engine import Card, Kind, Match, Phase, Record, Rules, View
from game.engine.cards import SAKE_CUP, matches
from game.store.files import write_text

from .round_robin import play_match

_PLANTS = "pine plum cherry wisteria iris peony clover grass chrysanthemum maple willow paulownia"
_SUBJECTS = {"3-1": "curtain", "8-1": "moon", SAKE_CUP: "sake-cup"}
_MATCHES = 6
_RULES = Rules.preset("quick", rounds=4)
"""One table for all, or its rules would give the host away."""


def write_logs(out: Path) -> dict[str, str]:
    """A file for each host and `styles.txt`. Returns the host of each letter."""
    rng = random.SystemRandom()
    key = dict(zip("ABCDEFGHIJKL", rng.sample(list(cpu.HOSTS), 12), strict=True))
    for letter, host in key.items():
        played = [play_match((host, "hard"), _RULES, str(rng.random())) for _ in range(_MATCHES)]
        lines = (line for record in played for line in _match(record, letter))
        write_text(out / f"{letter}.txt", "".join(f"{line}\n" for line in lines))
    write_text(out / "styles.txt", "".join(f"{key}: {host.help}\n" for key, host in cpu.HOSTS.items()))
    return key


def _match(record: Record, name: str) -> Iterator[str]:
    yield f"\n=== A match of {record.rules.rounds} rounds. Only {name}'s choices are shown."
    for match, index, move in Match.replay(record):
        view = match.view(0)
        if index == 0:
            own, other = view.scores
            yield f"-- Round {view.round}: {name} has {own} points, the opponent {other}"
        if move and len(view.legal) > 1:
            yield _choice(view, move)


def _choice(view: View, move: str) -> str:
    if view.phase is Phase.DECIDE:
        held = _cards(view.captured[view.seat]) or "only chaff"
        state = f"{view.payout(view.seat).points} points, {len(view.hand)} cards in hand"
        return f"  {move.upper()} with {state}, {view.koikoi[view.seat]} earlier calls; holds {held}"
    card, others = Card(move), [each for each in view.legal_cards if each != move]
    if view.pending:
        return f"  picks {_card(card)} over {_card(others[0])}"
    passed = dict.fromkeys(_capture(view, each) for each in others if matches(each, view.field))
    made = f"takes {_capture(view, card)}" if matches(card, view.field) else f"discards {_card(card)}"
    if not passed:
        return f"  {made}"
    return (
        f"  {made} | passed over: {', '.join(passed)} | opponent has: {_cards(view.captured[1 - view.seat])}"
    )


def _capture(view: View, card: Card) -> str:
    return f"{_card(card)}+{'/'.join(_kind(each) for each in matches(card, view.field))}"


def _cards(some: tuple[Card, ...]) -> str:
    return " ".join(_card(card) for card in sorted(some) if card.kind is not Kind.CHAFF)


def _card(card: Card) -> str:
    return f"{_PLANTS.split()[card.month - 1]}:{_kind(card)}"


def _kind(card: Card) -> str:
    return f"{card.kind}({_SUBJECTS[card]})" if card in _SUBJECTS else card.kind
