"""`master` with a part taken out or put in, for batches of rounds."""

from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp

from game.cpu.master import months as m
from game.cpu.master.lookahead import draw_chances
from game.cpu.master.network import Network
from game.cpu.master.positions import Positions
from game.cpu.master.simulator import TURNS, Rounds
from game.cpu.master.stakes import Stakes
from game.cpu.master.turns import end_turns

from .choices import Plays, best_draws, chunk_for, forecast_plays
from .compiled import CompiledNetwork, Tensor, Weights, where_needed

# The network's own opinion counts for this many playouts: their noise is some 30 times its error.
TRUST_IN_NETWORK = 1000


class Player(NamedTuple):
    weights: Weights
    plays_for_the_match: bool = True
    reads_tells: bool = True
    looks_through_draws: bool = False
    playouts: int = 0
    """Of each of its two best plays, to the end of the round, over sampled hidden cards."""
    searches_from: int = 0
    """The first turn with playouts."""

    def take_turn(self, rounds: Rounds, stakes: Stakes, key: Tensor) -> Rounds:
        plays, worth = _judge_plays(self.weights, rounds, stakes, self.reads_tells, self.looks_through_draws)
        chosen = plays.best(worth)
        if self.playouts and self.searches_from <= rounds.turn < TURNS - 2:
            chosen = self._search(rounds, plays, worth, stakes, key)
        after: Rounds = _finish_turn(self.weights, rounds, plays.move(chosen), stakes, self.reads_tells)
        return after

    def _search(self, rounds: Rounds, plays: Plays, worth: Tensor, stakes: Stakes, key: Tensor) -> Tensor:
        worths, two = jax.lax.top_k(jnp.where(plays.possible, worth, -jnp.inf), 2)
        lead = TRUST_IN_NETWORK * (worths[:, 0] - worths[:, 1])
        close = rounds._replace(live=rounds.live & (lead < 2 * self.playouts))
        odds = _held_odds(self.weights, rounds.mover, stakes)
        moves = plays.move(two[:, 0]), plays.move(two[:, 1])
        for sample in jax.random.split(key, self.playouts):
            imagined = with_hidden_cards_sampled(close, odds, sample)
            lead += self._play_out(imagined, moves[0], stakes) - self._play_out(imagined, moves[1], stakes)
        return jnp.where(lead < 0, two[:, 1], two[:, 0])

    def _play_out(self, rounds: Rounds, move: tuple[Tensor, Tensor], stakes: Stakes) -> Tensor:
        turn, stake = int(rounds.turn), rounds.mover.stake
        for number in range(turn, TURNS):
            if number > turn:
                move = _hasty_move(self.weights, rounds, stakes)
            rounds = _finish_turn(self.weights, rounds, move, stakes, True)
        return stakes.worth_of(stake, rounds.result * (-1) ** turn)


@jax.jit
def with_hidden_cards_sampled(rounds: Rounds, held_odds: Tensor, key: Tensor) -> Rounds:
    """The mover's unseen cards, dealt again between the other hand and the stock."""
    places, turn = m.decode(rounds.mover.months), rounds.turn
    hand_key, stock_key = jax.random.split(key)
    appeal = jnp.log(held_odds) + jax.random.logistic(hand_key, places.shape)
    rank = jnp.where(places == m.UNSEEN, -appeal, jnp.inf).argsort(axis=1).argsort(axis=1)
    held = rank < 8 - (turn + 1) // 2
    stock = jnp.where((places == m.UNSEEN) & ~held, jax.random.uniform(stock_key, places.shape), 2).argsort(
        axis=1
    )
    theirs = m.decode(rounds.waiter.months)
    months: Tensor = jnp.where(held, m.HAND, jnp.where(theirs == m.HAND, m.UNSEEN, theirs))
    upcoming: Tensor = jnp.roll(stock[:, :TURNS], turn, axis=1)
    return rounds._replace(waiter=rounds.waiter._replace(months=m.encode(months)), stock=upcoming)


@jax.jit
def _held_odds(weights: Weights, mover: Positions, stakes: Stakes) -> Tensor:
    return CompiledNetwork(weights).held_odds(mover, stakes)


@jax.jit
def _hasty_move(weights: Weights, rounds: Rounds, stakes: Stakes) -> Tensor:
    plays, worth = _judge_plays(weights, rounds, stakes, True, False)
    return plays.move(plays.best(worth))


@partial(jax.jit, static_argnames="through_draws")
def _judge_plays(
    weights: Weights, rounds: Rounds, stakes: Stakes, reads_tells: bool, through_draws: bool
) -> tuple[Plays, Tensor]:
    network, plays = CompiledNetwork(weights), Plays.of(rounds.mover)
    mover = rounds.mover._replace(tells=rounds.mover.tells * reads_tells)
    if through_draws:
        return plays, _mean_over_draws(network, mover, plays, rounds.live, stakes)
    return plays, forecast_plays(network, mover, plays, rounds.live, stakes)[..., -1]


def _mean_over_draws(
    network: Network, mover: Positions, plays: Plays, live: Tensor, stakes: Stakes
) -> Tensor:
    def after_draw(which: Tensor, play: Tensor, card: Tensor, option: Tensor) -> Tensor:
        return end_turns(network, plays.laid(mover, which, play).laying(card, option), stakes).best[:, -1]

    possible = plays.possible & live[:, None]
    chances, two_match = where_needed(
        possible,
        lambda which, play: (
            draw_chances(network, laid := plays.laid(mover, which, play), stakes),
            jnp.asarray(m.TWO_MATCH)[laid.months].repeat(4, axis=1),
        ),
        chunk_for(live),
    )
    drawn = jnp.stack([chances > 0, (chances > 0) & two_match], axis=-1)
    worth = where_needed(drawn, after_draw, len(live))
    return (chances * jnp.where(two_match, worth.max(axis=-1), worth[..., 0])).sum(axis=-1)


@jax.jit
def _finish_turn(
    weights: Weights, rounds: Rounds, move: tuple[Tensor, Tensor], stakes: Stakes, reads_tells: bool
) -> Rounds:
    rounds = rounds.playing(*move)
    played = rounds.mover._replace(tells=rounds.mover.tells * reads_tells)
    option, endings = best_draws(CompiledNetwork(weights), played, rounds.top_card, rounds.live, stakes)
    return rounds.drawing(option).ending_turn(endings.may_stop, endings.stops, endings.pays, stakes)
