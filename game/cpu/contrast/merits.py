"""What one play has for it against another: a fact of the position that the playouts bear out."""

from collections.abc import Iterator
from itertools import product

from ...engine import Card, Kind, View
from ...engine.cards import Cards, bits, matches, of_month
from ...engine.yaku import YAKU, Family
from ..progress import Progress, Status, progress, threat
from ..reach import Reach
from .claims import Claim, Says
from .effects import yaku_effect
from .outcomes import THEY, YOU, Outcomes, chances, clear_gain
from .plays import Play, rank

_FAIR_CHANCE = 0.02
"""A yaku that is rarer than this is no reason."""
_CLEARLY_SAFER, _SELDOM, _LIKELY = 0.1, 0.1, 0.5
_FEW_CHAFF, _SOONER = 3, 0.03
_IN_SIGHT = 3
"""A yaku that lacks more cards is named only for a clear effect on it, and if it is not seldom made."""
_OWN_CAPTURE_FIRST, _CHAFF_LAST, _DISTANT_THREAT_LAST = 2, 0.6, 0.5


def _distance(claim: Claim) -> tuple[bool, float]:
    """How far the claim's yaku is from being made."""
    missing = claim.other_number - claim.number
    return missing > 1, missing / max(claim.other_number, 1)


class Merits:
    """Of `play`, which is the first move of the outcomes."""

    def __init__(self, view: View, play: Play, other: Play, outcomes: Outcomes) -> None:
        self._view, self._play, self._other, self._outcomes = view, play, other, outcomes
        self._prize, self._left = play.prize(other), other.prize(play)

    def best(self) -> Claim | None:
        """The weightiest point that holds for this play and not for the other."""
        own, other = self._base(self._play), self._base(self._other)
        if (now := self._play.stop_earned(self._view)) and own > other:
            cards = self._view.scorer.cards(now)
            card = min((each for each in self._play.wins if each in cards), key=rank, default=None)
            if self._other.stop_earned(self._view):
                return Claim(Says.SCORES_MORE, card, now, number=own, other_number=other)
            return Claim(Says.SCORES_NOW, card, now)
        if spoiled := self._spoiled():
            return spoiled
        found = max(self._for_yaku(), key=lambda each: each[0], default=None)
        return found[1] if found else self._sound_discard() or self._safer()

    def plain(self) -> Claim:
        """What the play does, though the other may do as much."""
        play = self._play
        if now := play.stop_earned(self._view):
            return Claim(Says.SCORES_NOW, yaku=now)
        return self.gain() if play.takes else self._soundness(play) or self.exposure()

    def gain(self) -> Claim:
        """What the capture builds or denies, whichever yaku is the nearer."""
        play, other = self._play, self._other

        def weight(made: Progress) -> tuple[bool, float]:
            differs = self._count(play, made) > self._count(other, made)
            return differs and not self._is_beside_the_point(made), self._share(YOU, made)

        own = sorted(self._open_yaku(YOU), key=weight, reverse=True)
        steps = [self._step(card, made) for made in own for card in play.wins if card in made.cards]
        blocks = [
            self._counting(Claim(Says.DENIES, card, made.key), THEY, made)
            for made in self._open_yaku(THEY)
            if 0 < made.have < made.needed <= made.have + _IN_SIGHT and not {*other.takes} & {*made.cards}
            for card in play.takes
            if card in made.cards and not self._is_safe(card)
        ]
        return min(steps[:1] + blocks, key=_distance, default=Claim(Says.TAKES, self._prize))

    def exposure(self) -> Claim:
        """The most that the opponent could make of the discard; of two of a month, what tells them apart."""
        card, other = self._play.card, self._other.card
        takers, steps = matches(card, self._view.unseen), []
        for made, tool in product(self._open_yaku(THEY), takers):
            have = made.have + len({card, tool} & {*made.cards})
            withheld = len({*self._view.hand} & {*made.cards} - {card})
            if made.have < have < made.needed <= len(made.cards) - withheld:
                claim = Claim(Says.FEEDS, card, made.key, tool=tool, takers=len(takers))
                is_shared = card.month == other.month and (card not in made.cards or other in made.cards)
                steps.append(
                    (
                        (have + 1 < made.needed, is_shared),
                        self._counting(claim, THEY, made._replace(have=have), (card, tool)),
                    )
                )
        nearest = min(steps, key=lambda each: (each[0], _distance(each[1])), default=None)
        return self._risk(self._play) or (nearest[1] if nearest else Claim(Says.HARMLESS, card))

    def asides(self, merit: Claim) -> list[Claim]:
        """What answers the first doubts: that a capture is lost, or that the discard is."""
        play, other = self._play, self._other
        if merit.says is Says.SPOILS or (play.stop_earned(self._view) and not other.stop_earned(self._view)):
            return []
        found = self._waits(merit.card) or self.doubt(), self._risk(play) or self._sound_discard()
        said = Says.PAIRED if merit.says in (Says.SETS_UP, Says.WINS_BACK) else merit.says
        return [each for each in dict.fromkeys(found) if each and each.says is not said]

    def doubt(self) -> Claim | None:
        """What the play really costs, if it discards a card that the seat needs or leaves a better one."""
        play, outcomes = self._play, self._outcomes
        if not play.takes and self._is_prized(play.card):
            got = chances(outcomes.gets(YOU, play.card))
            return self._soundness(play) or Claim(Says.NO_MATCH, play.card, chances=got)
        if not (left := self._passed_over()):
            return None
        if self._is_safe(left):
            return Claim(Says.CAN_WAIT, left)
        got, use = chances(outcomes.gets(YOU, left)), chances(outcomes.wins_with(YOU, left))
        if left in self._other.wins and use[1] <= _SELDOM and got[0] < _LIKELY:
            return Claim(Says.LONG_SHOT, left, chances=use)
        return Claim(Says.STILL_GETS, left, chances=got) if got[0] >= _LIKELY or not play.takes else None

    def _passed_over(self) -> Card | None:
        """A card that the seat could win now, and that looks better than what the play wins."""
        view, play = self._view, self._play
        offered = [each for each in view.field if matches(each, view.hand) and each not in play.takes]
        cards = [self._left] * bool(self._other.takes) + ([] if view.pending else sorted(offered, key=rank))
        if prized := [each for each in cards if self._is_prized(each)]:
            return None if any(map(self._is_prized, play.wins)) else prized[0]
        if not play.takes:
            return cards[0] if cards else None
        looks_better = self._left.kind is not Kind.CHAFF and not self._wins_more_than_chaff
        return self._left if self._other.takes and looks_better else None

    def _is_prized(self, card: Card) -> bool:
        needs = (each.cards for each in self._open_yaku(YOU) if each.status <= Status.ONE_AWAY)
        return card.kind is Kind.BRIGHT or (
            card.kind is not Kind.CHAFF and any(card in each for each in needs)
        )

    def shared(self) -> Claim | None:
        """Why the order of two plays hardly matters, if the opponent can come between neither."""
        play, other = self._play, self._other
        if not (self._is_safe(play.card) and self._is_safe(other.card)):
            return None
        one_month = play.card.month == other.card.month
        if not play.takes and not other.takes:
            return Claim(Says.LAST_PAIR, play.card) if one_month else Claim(Says.BOTH_SAFE)
        both_come = not one_month or len(matches(play.card, self._view.field)) == 2
        return Claim(Says.BOTH_WAIT) if play.takes and other.takes and both_come else None

    def order(self) -> Claim | None:
        """That the other play's capture keeps."""
        if not self._other.takes:
            return None
        if self._play.card.month == self._other.card.month:
            return Claim(Says.CAN_WAIT, self._left) if self._is_safe(self._left) else None
        got = chances(self._outcomes.gets(YOU, self._left))
        later = Claim(Says.STILL_GETS, self._left, chances=got)
        return self._waits(None) or (later if got[0] >= _LIKELY else None)

    def _waits(self, card: Card | None) -> Claim | None:
        """Why it costs less to leave the other play's prize than this one's, which may be `card`."""
        play, other, left = self._play, self._other, self._left
        prize = card if card and card in play.wins and card.kind is not Kind.CHAFF else self._prize
        if not other.takes or play.card.month == other.card.month:
            return None
        # Of three cards of a month that the seat sees, the fourth can take only one.
        keeps = prize is play.card and len(matches(prize, (*self._view.hand, *self._view.field))) > 2
        urgent = bool(play.takes) and not (keeps or self._is_safe(prize))
        if self._is_safe(left):
            return Claim(Says.ONE_CAN_WAIT, left, tool=prize) if urgent else Claim(Says.CAN_WAIT, left)
        missed = chances(~self._outcomes.gets_each(YOU, left, prize))
        if urgent and missed[1] - missed[0] >= _CLEARLY_SAFER:
            return Claim(Says.WAITS_BETTER, left, chances=missed, tool=prize)
        return None

    def _for_yaku(self) -> Iterator[tuple[float, Claim]]:
        """Each card of the two months whose fate differs, with each yaku that it serves."""
        cards = sorted({*of_month(self._play.card.month), *of_month(self._other.card.month)})
        own_month = matches(self._play.card, self._view.hand)
        for side in YOU, THEY:
            for made in self._open_yaku(side):
                first, second = chances(self._outcomes.scores[side, made.key])
                if max(first, second) < _FAIR_CHANCE or (first - second) * side <= 0:
                    continue
                if self._is_beside_the_point(made):
                    continue
                effect = sum(weight for weight, _claim in yaku_effect(self._outcomes, side, made.key))
                effect *= self._interest(made)
                if made.needed - made.have > _IN_SIGHT and not (effect and max(first, second) > _SELDOM):
                    continue
                for card in (each for each in cards if each in made.cards):
                    event = self._outcomes.gets(side, card)
                    proved = clear_gain(event, side)
                    # A card that the seat would get in any case may still come sooner.
                    sooner = effect and side == YOU and card in (*self._play.wins, *own_month)
                    gain = proved or _SOONER * bool(sooner)
                    if gain and (claim := (self._gain if side == YOU else self._denial)(card, made)):
                        weight = gain * (self._share(side, made) + effect)
                        weight *= _OWN_CAPTURE_FIRST if card in self._play.wins else 1
                        is_distant = side == THEY and not claim.other_number
                        weight = (weight + effect) * (_DISTANT_THREAT_LAST if is_distant else 1)
                        yield weight, claim._replace(chances=chances(event)) if proved else claim

    def _gain(self, card: Card, made: Progress) -> Claim | None:
        """How the play makes the card likelier to be the seat's."""
        view, play, other = self._view, self._play, self._other
        if card in play.wins:
            more = self._count(play, made) - self._count(other, made)
            return self._step(card, made) if more > 0 or (not more and self._waits(card)) else None
        if view.pending or card in other.takes:
            return None
        if card is other.card:
            gives_the_like = not play.takes and play.card in made.cards
            is_trifle = card.kind is Kind.CHAFF and made.needed - made.have > _IN_SIGHT
            return None if other.takes or gives_the_like or is_trifle else Claim(Says.KEEPS, card, made.key)
        if play.card.month == other.card.month or card.kind is Kind.CHAFF:
            return None
        if card.month == play.card.month:
            kept = [each for each in matches(card, view.hand) if each is not play.card and not play.takes]
            if kept and card is play.card:
                return Claim(Says.WINS_BACK, card, made.key, tool=min(kept, key=rank))
            return Claim(Says.SETS_UP, card, made.key) if card in kept else None
        worth_the_wait = all(rank(card) < rank(each) for each in other.takes)
        if card in view.unseen and worth_the_wait and len(matches(card, view.hand)) == 1:
            return Claim(Says.KEEPS_FOR, card, made.key, tool=other.card)
        return None

    def _denial(self, card: Card, made: Progress) -> Claim | None:
        """How the play makes the card less likely to be the opponent's."""
        view, play, other = self._view, self._play, self._other
        near = made.needed / 3 <= made.have < made.needed
        if made.key == "chaff" and not near:
            return None
        claim = Claim(Says.DENIES, card, made.key)
        claim = self._counting(claim, THEY, made) if near else claim
        if card in play.takes:
            is_open = not self._is_safe(other.card) and play.card.month != other.card.month
            as_many = len({*other.takes} & {*made.cards}) >= len({*play.takes} & {*made.cards})
            return None if is_open and as_many and not self._waits(card) else claim
        if card in view.unseen and card.month == play.card.month != other.card.month:
            is_cleared = play.takes and matches(card, view.field) == play.takes
            return Claim(Says.CLEARS, card, made.key) if is_cleared and card.kind is not Kind.CHAFF else None
        if other.takes or self._exposes(play, made):
            return None
        if card is other.card:
            return claim._replace(says=Says.HOLDS_BACK)
        if card in view.unseen and card.month == other.card.month and other.card not in made.cards:
            return claim._replace(says=Says.GIVES_NO_MATCH, tool=other.card)
        return None

    def _spoiled(self) -> Claim | None:
        spoilers = [each for each in self._other.wins if each.bit & self._view.scorer.spoilers]
        for card in (each for each in spoilers if each not in self._play.wins):
            for key, yaku in YAKU.items():
                if yaku.family is Family.VIEWING and yaku_effect(self._outcomes, YOU, key):
                    return Claim(Says.SPOILS, card, key)
        return None

    def _sound_discard(self) -> Claim | None:
        """What makes the play a sound discard, unless the other is as sound."""
        own, other = self._soundness(self._play), self._soundness(self._other)
        return own if own and not (other and other.says in (own.says, Says.SAFE)) else None

    def _safer(self) -> Claim | None:
        """Of two discards, that the opponent gets this one clearly less often."""
        play, other = self._play, self._other
        event = self._outcomes.gets_each(THEY, play.card, other.card)
        if play.takes or other.takes or clear_gain(event, THEY) < _CLEARLY_SAFER:
            return None
        return Claim(Says.SAFER, play.card, chances=chances(event), tool=other.card)

    def _soundness(self, play: Play) -> Claim | None:
        if play.takes or self._risk(play):
            return None
        if self._is_safe(play.card):
            return Claim(Says.SAFE, play.card)
        kept = [each for each in matches(play.card, self._view.hand) if each is not play.card]
        return Claim(Says.PAIRED, play.card, tool=min(kept, key=rank)) if kept else None

    def _risk(self, play: Play) -> Claim | None:
        view, seat = self._view, self._seat(THEY)
        found = threat(view.scorer, bits(view.captured[seat]), view.koikoi[seat] > 0, play.card, view.unseen)
        return (
            Claim(Says.RISKS, play.card, found.key, tool=found.partner) if found and not play.takes else None
        )

    def _is_beside_the_point(self, made: Progress) -> bool:
        return made.key == "chaff" and made.have < _FEW_CHAFF and self._wins_more_than_chaff

    def _is_safe(self, card: Card) -> bool:
        return not matches(card, self._view.unseen)

    def _exposes(self, play: Play, made: Progress) -> bool:
        """Whether it is a discard by which the opponent may win a card of the yaku."""
        takers = () if play.takes else matches(play.card, self._view.unseen)
        return bool(takers) and any(card in made.cards for card in (play.card, *takers))

    @property
    def _wins_more_than_chaff(self) -> bool:
        return bool(self._play.takes) and self._prize.kind is not Kind.CHAFF

    def _open_yaku(self, side: int) -> list[Progress]:
        return [
            each for each in progress(Reach.of(self._view), self._seat(side)) if each.status < Status.DEAD
        ]

    def _share(self, side: int, made: Progress) -> float:
        """What one card of the yaku is worth to that side."""
        event, missing = self._outcomes.scores[side, made.key], max(made.needed - made.have, 1)
        share = event.mean() * self._outcomes.stake(event)
        share /= missing if YAKU[made.key].family is Family.COUNT else missing**0.5
        return float(share) * self._interest(made)

    def _interest(self, made: Progress) -> float:
        """Chaff tells a player least, above all beside a better card."""
        return _CHAFF_LAST ** (1 + self._wins_more_than_chaff) if made.key == "chaff" else 1

    def _step(self, card: Card, made: Progress) -> Claim:
        """How far the capture takes the seat."""
        claim, have = Claim(Says.BUILDS, card, made.key), made.have + self._count(self._play, made)
        if have < made.needed:
            return self._counting(claim, YOU, made._replace(have=have), self._play.wins)
        return claim._replace(says=Says.SCORES_NOW) if self._play.stop_earned(self._view) else claim

    def _counting(self, claim: Claim, side: int, made: Progress, won: Cards = ()) -> Claim:
        held = *self._view.captured[self._seat(side)], *won
        plain = sum(card.kind is Kind.CHAFF for card in held)
        with_cup = made.key == "chaff" and made.have > plain
        return claim._replace(number=made.have, other_number=made.needed, counts_the_cup=with_cup)

    def _count(self, play: Play, made: Progress) -> int:
        return len({*play.wins} & {*made.cards})

    def _base(self, play: Play) -> int:
        view = self._view
        return view.scorer.base(bits((*view.captured[view.seat], *play.wins)), view.koikoi[view.seat] > 0)

    def _seat(self, side: int) -> int:
        return self._view.seat if side == YOU else 1 - self._view.seat
