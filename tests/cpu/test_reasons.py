"""Every reason is checked against the position, with the scorer and the referee alone."""

from collections import Counter
from dataclasses import replace
from itertools import chain, islice

from game import cpu
from game.cpu.advice import rated_moves
from game.cpu.reasons import Reason, Why, reason, reasons
from game.engine import DECK, Card, Deal, Kind, Match, Phase, Rules
from game.engine.cards import bits, cards
from game.engine.yaku import YAKU
from tests.support import positions


class Facts:
    def __init__(self, match, move):
        self.match, self.view = match, match.view(match.to_move)
        view = self.view
        self.me, self.them = view.seat, 1 - view.seat
        self.mine, self.theirs = set(view.captured[self.me]), set(view.captured[self.them])
        self.card = view.pending or (move if isinstance(move, Card) else None)
        self.taken = self.on_field(self.card) if self.card else set()
        if len(self.taken) == 2:
            self.taken = {move if view.pending else min(self.taken)}
        self.won = {self.card, *self.taken} if self.taken else set()
        self.kept = set(view.hand) - {self.card}

    def on_field(self, card):
        return {each for each in self.view.field if each.month == card.month}

    def yaku(self, held, seat):
        return self.view.scorer.yaku(bits(held), self.view.koikoi[seat] > 0)

    def scores(self, held, gained, key=None, called=False):
        before, after = (self.view.scorer.yaku(bits(each), called) for each in (held, held | gained))
        rises = self.view.scorer.total(after) > max(
            self.view.scorer.total(before), self.view.rules.minimum_to_stop - 1
        )
        return rises and (key is None or after.get(key, 0) > before.get(key, 0))

    def partners(self, card):
        return [
            each for each in self.view.unseen if each.month == card.month and self.view.opponent_hand_size
        ]

    def risks(self, card, key=None):
        called = self.view.koikoi[self.them] > 0
        return not self.on_field(card) and any(
            self.scores(self.theirs, {card, other}, key, called) for other in self.partners(card)
        )

    def one_away(self, held, seat, key):
        free = set(DECK) - self.mine - self.theirs - self.won
        return key not in self.yaku(held, seat) and any(key in self.yaku(held | {c}, seat) for c in free)

    def enough_left(self, key, lost):
        return len(set(self.view.scorer.cards(key)) - lost) >= min(YAKU[key].needed, 4)

    def winner_after_a_stop(self):
        stopped = Match.from_record(self.match.record)
        stopped.play("stop")
        return stopped.result.winner

    def run_out_after_a_call(self):
        called = Match.from_record(self.match.record)
        called.play("koikoi")
        view = called.view(self.me)
        mine, theirs = view.payout(self.me), view.payout(self.them)
        higher = (mine.base > theirs.base) * mine.points - (mine.base < theirs.base) * theirs.points
        results = {"last_caller": mine.points, "caller_loses": -view.rules.exhausted_points}
        return (results | {"higher_base": higher})[view.rules.exhausted_after_koikoi]

    def bear_out(self, said):
        view, (why, card, key, count, _extra) = self.view, said
        counting = view.scorer.cards(key) if key else ()
        discard = self.card and not self.taken
        if key and not view.scorer.points.get(key):
            return False
        match why:
            case Why.MAKES | Why.GROWS:
                is_new = key not in self.yaku(self.mine, self.me)
                called = view.koikoi[self.me] > 0
                return self.scores(self.mine, self.won, key, called) and is_new == (why is Why.MAKES)
            case Why.BLOCKS:
                without = set(counting) - self.mine - {card}
                begun = self.theirs & set(counting) and key not in self.yaku(self.theirs, self.them)
                alive = view.opponent_hand_size and self.enough_left(key, self.mine)
                return card in self.taken and begun and alive and len(without) < YAKU[key].needed
            case Why.NEARS:
                return self.won & set(counting) and self.one_away(self.mine | self.won, self.me, key)
            case Why.BUILDS:
                return card in self.won and card in counting and self.enough_left(key, self.theirs)
            case Why.TAKES:
                return card in self.taken
            case Why.RISKS:
                return self.risks(self.card, key)
            case Why.SAFE:
                return discard and not self.partners(self.card)
            case Why.PAIRED:
                return discard and card in self.kept and card.month == self.card.month
            case Why.AVOIDS:
                return discard and not self.risks(self.card) and card in self.kept and self.risks(card, key)
            case Why.KEEPS:
                useful = card in self.kept and card in counting and self.enough_left(key, self.theirs)
                return discard and self.card.kind is Kind.CHAFF and useful
            case Why.HARMLESS:
                return discard and not self.risks(self.card)
            case Why.STOP_WINS | Why.STOP_LOSES:
                return self.winner_after_a_stop() == (self.me if why is Why.STOP_WINS else self.them)
            case Why.THREATENED:
                return view.opponent_hand_size and self.one_away(self.theirs, self.them, key)
            case Why.BANKS:
                stopped = Match.from_record(self.match.record)
                stopped.play("stop")
                return stopped.result.rounds[-1].points == count
            case Why.IN_HAND:
                found = self.on_field(card)
                ways = [found] if len(found) == 3 else [{each} for each in found]
                return card in view.hand and any(self.scores(self.mine, {card, *w}, key, True) for w in ways)
            case Why.PAID_ANYWAY:
                return self.run_out_after_a_call() == count
            case Why.LOSES_IF_EXHAUSTED:
                return self.run_out_after_a_call() == -count
            case Why.UNTHREATENED:
                free = set(DECK) - self.mine - self.theirs
                return not any(self.yaku(self.theirs | {each}, self.them) for each in free)
            case Why.PLAYS_ON:
                return count == len(view.hand) > 0


def check(games):
    """All the reasons for one move of each position, and for both sides of each koi-koi choice."""
    seen, checked = Counter(), 0
    for seed, game in enumerate(games):
        for index, match in enumerate(islice(game, 70)):
            moves = match.legal_moves
            if moves:
                checked += 1
                for move in moves if match.phase is Phase.DECIDE else [moves[index % len(moves)]]:
                    facts = Facts(match, move)
                    for said in reasons(facts.view, move):
                        assert facts.bear_out(said), (seed, index, move, said)
                        seen[said.why] += 1
    return checked, seen


def test_every_reason_is_true():
    # Random rules seldom let one stop decide a match, and which do changes with each new rule.
    deciding = (positions(seed, Rules(rounds=1, handicap=50)) for seed in range(6))
    run_out = (
        positions(1, Rules(exhausted_after_koikoi=rule, exhausted_points=3))
        for rule in ("last_caller", "caller_loses")
    )
    checked, seen = check(chain(map(positions, range(32)), deciding, run_out))
    assert checked > 1800
    assert set(seen) == set(Why)


def moon_on_the_field():
    match = Match(Rules(), first_dealer=1)
    hands = "8-3 1-3 2-3 3-3 4-3 5-3 6-3 7-3", "9-3 1-4 2-4 3-4 4-4 5-4 6-4 7-4"
    match.deal(Deal.stacked(*hands, "8-1 8-4 9-1 10-3 10-4 11-3 12-3 12-4", "1-2"))
    match.play("9-3")
    return match


def test_the_block_comes_first_and_the_check_refuses_a_false_one():
    match = moon_on_the_field()
    said = reason(match.view(0), "8-3")
    assert said == Reason(Why.BLOCKS, Card("8-1"), "moon_viewing")
    assert not Facts(match, Card("8-3")).bear_out(said._replace(yaku="flower_viewing"))
    assert reason(match.view(0), "8-3", take=Card("8-4")).why is not Why.BLOCKS


def test_a_further_card_of_a_set_that_grows_is_not_called_the_counts_yaku():
    view = moon_on_the_field().view(0)
    changed = {"captured": (cards("1-2 2-2 3-2"), ()), "hand": cards("4-3"), "field": cards("4-2")}
    said = reason(replace(view, rules=Rules(sets_grow=True), **changed), "4-3")
    assert said == Reason(Why.MAKES, yaku="ribbons", extra=True)


def test_the_advice_is_masters_move_and_masters_pick():
    picks = 0
    for match in chain([moon_on_the_field()], islice(positions(3), 20)):
        if len(match.legal_moves) > 1:
            seat = match.to_move
            best = rated_moves(match.view(seat))[0]
            assert best.move == cpu.choose("master", match.view(seat), None)
            later = Match.from_record(match.record)
            later.play(best.move)
            if later.view(seat).pending_from == "hand":
                assert best.takes == (cpu.choose("master", later.view(seat), None),)
                picks += 1
    assert picks
