"""The card whose fate sets two plays apart, and what in the position decides that fate."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from ...engine import Card, Kind, View
from ...engine.cards import Cards, bits, matches, of_month
from ...engine.yaku import YAKU, Family
from ..master import months as m
from ..master.judge import laid_by
from ..progress import progress, raised_yaku
from ..reach import Reach
from .claims import OF_THE_OPPONENT, Claim, Named, Says
from .outcomes import THEY, YOU, Outcomes, chances, clear_gain

_OFTEN, _MOSTLY, _FAIR_CHANCE = 0.22, 0.7, 0.03
_CLEAR_YAKU_FIRST, _OWN_CAPTURE_FIRST, _PLAIN_CARDS_LAST = 4, 2, 0.6
_FEW_CHAFF = 3


def _rank(card: Card) -> int:
    """The lower, the better the card."""
    return list(Kind).index(card.kind)


class Play(NamedTuple):
    move: str
    card: Card
    """The card that is laid."""
    takes: Cards

    @classmethod
    def of(cls, view: View, move: str) -> "Play":
        card, places = view.pending or Card(move), m.decode(laid_by(view, move).months)[0]
        return cls(move, card, tuple(each for each in view.field if places[each.number] == m.MINE))

    @property
    def wins(self) -> Cards:
        return (*self.takes, self.card) if self.takes else ()

    def prize(self, other: "Play") -> Card:
        """The best card that it wins and the other does not; of two alike, the one on the field."""
        return min((card for card in self.wins if card not in other.wins), key=_rank, default=self.card)

    def named(self, other: "Play", spoken_of: Iterable[Collection[Card]]) -> Named:
        """By its prize; by both its cards if some cards that are spoken of include only the lesser."""
        prize = self.prize(other)
        lesser = {card for card in self.wins if card not in other.wins and card.kind is not prize.kind}
        if self.card is not other.card and any(prize not in each and lesser & {*each} for each in spoken_of):
            return Named(self.move, min(self.takes, key=_rank), takes=True, tool=self.card)
        return Named(self.move, prize, discards=not self.takes, takes=prize in self.takes)

    def stop_earned(self, view: View) -> str | None:
        held, called = bits(view.captured[view.seat]), view.koikoi[view.seat] > 0
        return raised_yaku(view.scorer, held, bits(self.wins), called)


class Fates:
    """Who ends up with the cards of the two plays' months."""

    def __init__(self, view: View, better: Play, worse: Play, outcomes: Outcomes) -> None:
        self._view, self._better, self._worse, self._outcomes = view, better, worse, outcomes
        self._cards = sorted({*of_month(better.card.month), *of_month(worse.card.month)})
        # What a card is worth to a side: its share of each yaku that the side may well win with.
        self._uses = defaultdict[tuple[int, Card], dict[str, float]](dict)
        for (side, key), event in outcomes.scores.items():
            if self.is_beside_the_point(side, key):
                continue
            cards, yaku = view.scorer.cards(key), YAKU[key]
            missing = max(yaku.needed - len(set(cards) & set(view.captured[self._seat(side)])), 1)
            share = (
                event.mean() * outcomes.stake(event) / missing ** (1 if yaku.family is Family.COUNT else 0.5)
            )
            share *= _PLAIN_CARDS_LAST if key == "chaff" else 1
            for card in cards if max(chances(event)) >= _FAIR_CHANCE else ():
                self._uses[side, card][key] = float(share)

    def is_beside_the_point(self, side: int, key: str | None) -> bool:
        """Chaff is, for a side that has hardly any, when the better play wins a better card."""
        held = sum(card.kind is Kind.CHAFF for card in self._view.captured[self._seat(side)])
        prize = self._better.prize(self._worse)
        return (
            key == "chaff"
            and held < _FEW_CHAFF
            and prize in self._better.wins
            and prize.kind is not Kind.CHAFF
        )

    def cause(self, effect: Claim | None) -> tuple[float, list[Claim]]:
        """The gain by the weightiest card that bears on the effect, and what to say of that card."""
        key, sides = None, [YOU, THEY]
        if effect:
            key, sides = effect.yaku, [THEY if effect.says in OF_THE_OPPONENT else YOU]
        if key and YAKU[key].family is Family.VIEWING and sides == [YOU]:
            for card in self._worse.wins:
                if card.bit & self._view.scorer.spoilers and card not in self._better.wins:
                    return 1, [Claim(Says.SPOILS, card, key)]
        cards = [card for card in self._cards if not key or card in self._view.scorer.cards(key)]
        for card in sorted(cards, key=lambda card: -self._gain(card, *sides)):
            side = max(sides, key=lambda side: self._gain(card, side))
            if self._gain(card, side) > 0 and (claim := next(self._causes(card, side), None)):
                said = self._told(claim, card, side, effect)
                return self._gain(card, side), list(dict.fromkeys(said))
        return 0, []

    def _told(self, cause: Claim, card: Card, side: int, effect: Claim | None) -> list[Claim]:
        """The cause, with what a learner needs beside it."""
        aside, is_chaff = self._why_not_the_other(cause, effect), card.kind is Kind.CHAFF
        if not effect or not effect.yaku:
            use = self._use(card, side) * (cause.says is not Says.SAFE)
            near = self.nearness(side, "chaff") if use and use[0].yaku == "chaff" else []
            return [*near, cause] if near else [*aside, cause, *use]
        near = self.nearness(side, effect.yaku)
        if cause.says in (Says.FOR_YOU, Says.FOR_THEM):  # The effect all but says so.
            return (near or [cause._replace(yaku=effect.yaku)]) + aside
        if near and is_chaff:
            return [*near, cause]
        return [cause, *aside] if aside and aside[0].says is Says.LONG_SHOT else [*aside, cause]

    def nearness(self, side: int, key: str) -> list[Claim]:
        """How far the side has come with the yaku, if that is far enough to be a reason."""
        (made,) = progress(Reach.of(self._view), self._seat(side), key)
        says = Says.YOU_HAVE if side == YOU else Says.THEY_HAVE
        near = made.needed / 3 < made.have < made.needed
        held = [card for card in self._view.captured[self._seat(side)] if card in made.cards]
        odd = [card for card in held if key == "chaff" and card.kind is not Kind.CHAFF]
        cup = odd[0] if odd and made.have > len(held) - len(odd) else None
        return [Claim(says, cup, key, number=made.have, other_number=made.needed)] * near

    def merit(self, gained: Collection[str | None] = ()) -> list[Claim]:
        """The weightiest point that holds for the better play alone. The `gained` yaku count for more."""
        now, later = (play.stop_earned(self._view) for play in (self._better, self._worse))
        if now and now != later:
            return [Claim(Says.SCORES_NOW, yaku=now)]
        found = [
            (
                share
                * gain
                * (_CLEAR_YAKU_FIRST if key in gained else 1)
                * (_OWN_CAPTURE_FIRST if card in self._better.wins else 1),
                claim,
            )
            for card in self._cards
            for side in (YOU, THEY)
            if (gain := clear_gain(self._outcomes.gets(side, card), side))
            for key, share in self._uses[side, card].items()
            if (side, key) != (YOU, now)
            for claim in self._merits(card, side, key)
        ]
        return [max(found, key=lambda each: each[0])[1]] if found else self._sound_discard() or self._safer()

    def shared(self) -> Claim:
        """Why either of two close plays will do."""
        better, worse = self._better, self._worse
        if self._both_discard and better.card.month == worse.card.month and self._is_safe(better.card):
            return Claim(Says.LAST_PAIR, better.card)
        own, other = (
            self._uses[YOU, play.prize(rival)] for play, rival in ((better, worse), (worse, better))
        )
        keys = [key for key in own if key in other and key != better.stop_earned(self._view)]
        if better.takes and worse.takes and keys:
            return Claim(Says.BOTH_FAVOUR, yaku=max(keys, key=own.__getitem__))
        return Claim(Says.EITHER)

    @property
    def _both_discard(self) -> bool:
        return not self._better.takes and not self._worse.takes

    def _is_safe(self, card: Card) -> bool:
        return not matches(card, self._view.unseen)

    def _feeds_chaff(self, play: Play) -> bool:
        """Whether it is a discard by which the opponent may win a chaff."""
        takers = () if play.takes else matches(play.card, self._view.unseen)
        return bool(takers) and any(card.kind is Kind.CHAFF for card in (play.card, *takers))

    def _safer(self) -> list[Claim]:
        """Of two discards, that the opponent gets the better one clearly less often."""
        own, other = self._better.card, self._worse.card
        event = self._outcomes.gets_each(THEY, own, other)
        clear = self._both_discard and clear_gain(event, THEY) > 0
        return [Claim(Says.SAFER, own, chances=chances(event), tool=other)] * clear

    def _merits(self, card: Card, side: int, key: str) -> Iterable[Claim]:
        counting = set(self._view.scorer.cards(key))
        if card in self._better.wins:
            if len(counting & {*self._better.wins}) <= len(counting & {*self._worse.wins}):
                return []
            return self._claim(Says.FAVOURS if side == YOU else Says.HINDERS, side, card, yaku=key)
        if card is self._worse.card and self._both_discard:
            if self._better.card in counting:  # Either discard gives up a card of the yaku.
                return self._safer()
            if side == THEY and key == "chaff" and self._feeds_chaff(self._better):
                return self._safer()
            if side == YOU and card.month == self._better.card.month:  # The one wins the other back.
                return []
        if card is self._worse.card:
            says = Says.HOLDS if side == YOU else Says.RISKS
            return self._claim(says, side, card, yaku=key) * (not self._worse.takes)
        return self._causes(card, side)

    def _seat(self, side: int) -> int:
        return self._view.seat if side == YOU else 1 - self._view.seat

    def _gain(self, card: Card, *sides: int) -> float:
        return sum(
            clear_gain(self._outcomes.gets(side, card), side) * sum(self._uses[side, card].values())
            for side in sides or (YOU, THEY)
        )

    def _claim(
        self, says: Says, side: int, card: Card, tool: Card | None = None, yaku: str | None = None
    ) -> list[Claim]:
        event = self._outcomes.gets(side, card)
        return [Claim(says, card, yaku, chances(event), tool=tool)] * bool(clear_gain(event, side))

    def _causes(self, card: Card, side: int) -> Iterator[Claim]:
        """`side` is the one to which the card matters."""
        view, better, worse = self._view, self._better, self._worse
        if card in better.wins and better.card.month == worse.card.month:
            yield from self._use(card, side)
        elif card in better.wins:
            if card.kind is Kind.CHAFF and (side == YOU or card is better.card):
                card = better.prize(worse)
            if card in better.takes and chances(self._outcomes.gets(THEY, card))[1] >= _OFTEN:
                yield from self._claim(Says.CANNOT_WAIT, THEY, card)
            yield from self._claim(
                Says.MAY_BE_MISSED if card in better.takes else Says.MATCH_MAY_GO, YOU, card
            )
        elif view.pending:
            return
        elif card is worse.card and self._both_discard and card.kind is better.card.kind is Kind.CHAFF:
            yield from self._safer()
        elif card is worse.card:
            yield from self._claim(Says.KEEPS, YOU, card) * (side == YOU)
            yield from self._claim(Says.GIVEN_AWAY, THEY, card) * (not worse.takes)
        elif card is better.card:
            yield from self._sound_discard() * bool(self._claim(Says.KEEPS, YOU, card))
        elif card in view.hand:
            if card.month == better.card.month != worse.card.month and not better.takes:
                yield from self._claim(Says.SETS_UP, YOU, card, better.card)
        elif card.kind is worse.card.kind is Kind.CHAFF:
            return  # The discard's own fate says as much.
        elif card in view.unseen and card.month == worse.card.month != better.card.month:
            feeds = self._claim(Says.FEEDS, THEY, card, worse.card) * (not worse.takes)
            feeds *= not (card.kind is Kind.CHAFF and self._feeds_chaff(better))
            worth_the_wait = all(_rank(card) < _rank(each) for each in worse.takes)
            keeps = self._claim(Says.KEEPS_FOR, YOU, card, worse.card) * worth_the_wait
            yield from keeps + feeds if side == YOU else feeds + keeps
        elif (
            card in view.unseen
            and card.month != worse.card.month
            and matches(card, view.field) == better.takes
        ):
            yield from self._claim(Says.CLEARS, THEY, card) * bool(better.takes)

    def _why_not_the_other(self, cause: Claim, effect: Claim | None) -> list[Claim]:
        """Why it costs little to leave what the worse play wins, or what else the better one has for it."""
        better, worse = self._better, self._worse
        apart, card = better.card.month != worse.card.month, worse.prize(better)
        if worse.takes and apart:
            later = chances(self._outcomes.gets(YOU, card))
            if not matches(card, self._view.unseen):
                return [Claim(Says.OUT_OF_THEIR_REACH, card)]
            if later[0] >= _MOSTLY and cause.says is not Says.KEEPS_FOR:
                return [Claim(Says.CAN_WAIT, card, chances=later)]
        if worse.takes and card.kind is not Kind.CHAFF and effect and self._uses[YOU, card]:
            odds = {key: chances(self._outcomes.scores[YOU, key]) for key in self._uses[YOU, card]}
            key = max(odds, key=lambda key: odds[key][1])
            if key != effect.yaku and odds[key][1] < min(max(effect.chances) / 2, _OFTEN):
                return [Claim(Says.LONG_SHOT, card, key, odds[key])]
        prize = better.prize(worse)
        if better.takes and prize.kind is not Kind.CHAFF and cause.card not in better.wins:
            return self._use(prize)
        return self._sound_discard() * (apart and cause.says is not Says.SETS_UP)

    def _sound_discard(self) -> list[Claim]:
        """What makes the better play a sound discard, unless the worse is as sound."""

        def soundness(play: Play) -> Says | None:
            if play.takes:
                return None
            if self._is_safe(play.card):
                return Says.SAFE
            return Says.PAIRED if len(matches(play.card, self._view.hand)) > 1 else None

        own, other = soundness(self._better), soundness(self._worse)
        return [Claim(own, self._better.card)] if own and other not in (own, Says.SAFE) else []

    def _use(self, card: Card, *sides: int) -> list[Claim]:
        """The yaku for which the card's fate matters most."""
        uses = []
        for side in sides or (YOU, THEY):
            first, second = chances(self._outcomes.gets(side, card))
            uses += [
                (share * abs(first - second), side, key) for key, share in self._uses[side, card].items()
            ]
        best = sorted(uses, key=lambda each: -each[0])[:1]
        return [
            Claim(Says.FOR_YOU if side == YOU else Says.FOR_THEM, card, key)
            for share, side, key in best
            if share
        ]
