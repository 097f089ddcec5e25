"""Plays a pair: two matches on the same deals, with the seats swapped."""

import random
from typing import NamedTuple

from ... import cpu
from ...engine import InvalidInput, Match, Rules, View
from ...engine.deal import choose_first_dealer
from .bot_process import BotFailed, BotOptions, BotProcess


class Terms(NamedTuple):
    """The players, rules and seed, which together fix a duel's result."""

    players: tuple[str, str]
    rule_sets: tuple[Rules, ...]
    """Taken in turn, one a pair."""
    seed: int


class Outcome(NamedTuple):
    """The result of a pair of matches, for player A."""

    points: int
    """The points of A's rounds, less those of B's."""
    rounds: int
    half_wins: int
    """Two for a match won, one for a tie."""


class Referee:
    def __init__(self, terms: Terms, options: BotOptions) -> None:
        self._terms = terms
        self._playing = False
        # A process for each seat, so that none meets a deal again from the other side.
        self._bots = {
            (side, seat): BotProcess(player, options)
            for side, player in enumerate(terms.players)
            for seat in (0, 1)
            if player.lower() not in cpu.OPPONENTS
        }

    def play_pair(self, pair: int) -> Outcome:
        points = rounds = half_wins = 0
        self._playing = True
        for seat_of_a in (0, 1):
            result = self._play_match(pair, seat_of_a).result
            points += sum(each.points if each.winner == seat_of_a else -each.points for each in result.rounds)
            rounds += len(result.rounds)
            half_wins += 1 if result.winner is None else 2 * (result.winner == seat_of_a)
        self._playing = False
        return Outcome(points, rounds, half_wins)

    def close(self) -> None:
        """Ends the bots: at once in mid-pair, and otherwise after they have had time to exit."""
        for bot in self._bots.values():
            if not self._playing:
                bot.close_input()
            bot.kill()

    def _play_match(self, pair: int, seat_of_a: int) -> Match:
        players, rule_sets, seed = self._terms
        rules, shuffler = rule_sets[pair % len(rule_sets)], random.Random(f"{seed} pair {pair}")
        match = Match(rules, choose_first_dealer(rules, shuffler)[0])
        while not match.finished:
            if (seat := match.to_move) is None:
                match.deal(rng=shuffler)
                continue
            side = seat ^ seat_of_a
            try:
                match.play(self._move(side, match.view(seat)))
            except BotFailed as failure:
                place = f"match {2 * pair + seat_of_a + 1}, round {match.round}"
                raise InvalidInput(f"bot {'AB'[side]} ({players[side]}), {place}: {failure}") from None
        return match

    def _move(self, side: int, view: View) -> str:
        if bot := self._bots.get((side, view.seat)):
            return bot.move(view)
        return cpu.choose(self._terms.players[side].lower(), view, cpu.randomness(self._terms.seed, view))
