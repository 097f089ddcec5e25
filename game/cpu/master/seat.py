"""Converts a seat's view to the network's positions and stakes."""

from functools import cache, lru_cache, partial

import numpy as np

from ...engine import Kind, Rules, View
from ...engine.view import last_caller
from . import months as m
from .arrays import Array
from .network import Network
from .odds import MatchOdds, Standing
from .positions import MY_DRAW, THEIR_TURN, Positions, read_play
from .scoring import round_terms
from .stakes import BINS, RESULTS, ExactStakes, Stakes
from .weights import load_weights


@cache
def network() -> Network:
    return Network(load_weights())


@lru_cache(maxsize=32)
def match_odds(rules: Rules) -> MatchOdds:
    return MatchOdds(rules.as_dict(), network())


def standing_of(view: View) -> Standing:
    dealer, other = view.dealer, 1 - view.dealer
    has_won = view.rounds_won[dealer] > 0, view.rounds_won[other] > 0
    return Standing(
        view.round, (view.scores[dealer], view.scores[other]), has_won, dealer == view.first_dealer
    )


def chances_after(rules: Rules, standing: Standing, dealing: bool, results: Array = RESULTS) -> Array:
    """A seat's chance to win the match after each of these results of the round."""
    odds = match_odds(rules)
    return odds.after_round(standing, results) if dealing else 1 - odds.after_round(standing, -results)


@lru_cache(maxsize=64)
def stakes_for(rules: Rules, standing: Standing, dealing: bool, field_brights: int) -> Stakes:
    terms = round_terms(rules.as_dict(), standing.number, field_brights)
    return ExactStakes.of_round(terms, partial(chances_after, rules, standing, dealing))


@lru_cache(maxsize=64)
def level_swing(rules: Rules, number: int) -> float:
    """The standard deviation of the chance to win after that round, if it began level."""
    odds, level = match_odds(rules), max(rules.start_score + rules.handicap // 2, 0)
    chances = odds.after_round(Standing(number, (level, level), (True, True), True), BINS)
    return max(float(np.sqrt((chances - chances @ odds.typical_round) ** 2 @ odds.typical_round)), 0.01)


def stakes_of(view: View) -> Stakes:
    brights = sum(card.kind is Kind.BRIGHT for card in view.opening_field)
    return stakes_for(view.rules, standing_of(view), view.seat == view.dealer, brights)


def points_stakes(view: View) -> Stakes:
    """The round's stakes early in a long and level match, where every point counts about the same."""
    return Stakes.of(stakes_of(view).terms, 1 / (1 + np.exp(-RESULTS[None] / 40)))


def position_of(view: View) -> Positions:
    """The view as a batch of one, before any card that awaits a pick and before the opponent's turn."""
    seat, turn = view.seat, view.turn
    places = [m.UNSEEN] * 48
    piles = {
        m.HAND: view.hand,
        m.FIELD: view.field,
        m.MINE: view.captured[seat],
        m.THEIRS: view.captured[1 - seat],
    }
    for place, pile in piles.items():
        for card in pile:
            places[card.number] = place
    if turn.seat != seat:
        for card in (*(turn.play_takes or ()), *(turn.draw_takes or ())):
            places[card.number] = m.FIELD
        for card in filter(None, (turn.play, turn.draw)):
            places[card.number] = m.UNSEEN
    elif view.pending and view.pending_from == "hand":
        places[view.pending.number] = m.HAND

    clock = (MY_DRAW if turn.seat == seat else THEIR_TURN) + len(view.history)
    position = Positions.fresh(m.encode(np.array([places])), clock, np.zeros(1, dtype=int))
    position.calls[0] = view.koikoi[seat], view.koikoi[1 - seat]
    position.called_last[0] = {seat: 1, 1 - seat: -1, None: 0}[last_caller(view.history)]
    position.tells[0] = tells_of(view)
    new = {turn.play, turn.draw, *(turn.play_takes or ()), *(turn.draw_takes or ())}
    held = sum(card.bit for card in view.captured[seat] if card not in new)
    position.old_base[0] = view.scorer.total(view.scorer.yaku(held, view.koikoi[seat] > 0))
    return position


def tells_of(view: View) -> Array:
    """What the opponent's finished turns tell of each month."""
    tells: Array = np.zeros(12, dtype=np.int32)
    field = set(view.opening_field)
    for turn in view.history:
        if turn.play and turn.seat != view.seat:
            tells = _tells_after(tells.tobytes(), sum(card.bit for card in field), turn.play.number)
        for card, taken in (turn.play, turn.play_takes), (turn.draw, turn.draw_takes):
            if card:
                field ^= set(taken or [card])
    return tells


@lru_cache(maxsize=64)
def _tells_after(tells: bytes, field: int, card: int) -> Array:
    """The tells after one play. Cached, since every move of a round reads the same plays again."""
    months = m.encode((field >> np.arange(48, dtype=np.int64)[None] & 1) * m.FIELD)
    after: Array = read_play(np.frombuffer(tells, dtype=np.int32)[None], months, np.array([card]))[0]
    return after
