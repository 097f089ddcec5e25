"""Real positions of a wanted kind, for screenshots and tests."""

import random
from collections.abc import Callable, Sequence

from game.engine import Deal, Match, Phase, Rules
from game.engine.cards import matches


def _lopsided(match: Match) -> Sequence[str]:
    """Both always call; seat 0 captures whenever it can, and seat 1 only when it must."""
    view = match.view(match.to_move or 0)
    if view.phase is not Phase.PLAY:
        return view.legal[:1]
    return [card for card in view.hand if bool(matches(card, view.field)) != view.seat] or view.hand


def found(wanted: Callable[[Match], object], rules: Rules, daring: bool = False) -> Match:
    """The first position in seeded random play that is wanted. With `daring`, seat 0 takes all it can."""
    for seed in range(2000):
        rng, match = random.Random(seed), Match(rules, players=("", "normal"))
        while not match.finished:
            if moves := match.legal_moves:
                match.play(rng.choice(_lopsided(match) if daring else moves))
            else:
                match.deal(rng=rng)
            if wanted(match):
                return match
    raise LookupError("no such position came up")


def staged(rules: Rules, hand: str, other_hand: str, field: str, stock: str = "", moves: str = "") -> Match:
    """A stacked deal, after those moves."""
    match = Match(rules, players=("", "normal"))
    match.deal(Deal.stacked(hand, other_hand, field, stock))
    for move in moves.split():
        match.play(move)
    return match


def fullest_field() -> Match:
    """Seventeen cards on the field, and seat 0 to pick between two of them."""
    return staged(
        Rules(hand_pairs="play"),
        hand="4-1 8-1 1-4 2-4 3-1 4-3 8-3 12-1",
        other_hand="6-1 10-1 5-3 6-3 7-3 9-3 10-3 11-3",
        field="1-1 1-2 1-3 2-1 2-2 2-3 3-2 3-3",
        stock="5-1 7-1 9-1 11-1 3-4",
        moves="4-1 6-1 8-1 10-1 12-1",
    )


def their_moon_viewing(with_capture: bool = False) -> Match:
    """Seat 1 has just made it, and is to call or stop. `with_capture`, seat 0's 2-1 took a card first."""
    return staged(
        Rules(),
        hand="2-1 4-1 5-1 6-1 7-1 10-1 11-1 12-1",
        other_hand="8-1 2-3 4-3 5-3 6-3 7-3 10-3 11-3",
        field=f"8-3 9-3 1-3 1-4 3-3 3-4 {'2-4' if with_capture else '12-3'} 1-2",
        stock="10-4 9-1",
        moves="2-1 8-1",
    )


def their_sake_cup(moon_in_hand: bool) -> Match:
    """Seat 1 has just taken it. The moon is on the field, or else in seat 0's hand and matches nothing."""
    held, lying, stock = ("8-1", "10-3", "2-1 4-1 5-1 7-1") if moon_in_hand else ("8-3", "8-1", "2-1 4-1")
    return staged(
        Rules(),
        hand=f"{held} 1-3 2-3 3-3 4-3 5-3 10-1 7-3",
        other_hand="9-3 1-4 2-4 3-4 4-4 5-4 6-4 7-4",
        field=f"9-1 {lying} 10-4 11-3 12-3 12-4 1-1 6-1",
        stock=stock,
        moves="1-3 9-3",
    )
