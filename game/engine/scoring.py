"""What captured cards are worth, and what a stop pays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import prod
from typing import NamedTuple

from .cards import PHOENIX, RAIN_MAN, SAKE_CUP, Card, Cards, Kind, bits, month_of_round, of_month
from .rules import Rules
from .yaku import ANY_MONTH, BOTH_VIEWINGS, YAKU, Family

_BRIGHTS = bits(YAKU["five_brights"].cards)
_FIRST_OF_EACH_MONTH = int("1" * 12, 16)
_CUP_COUNTS = {"animals": Kind.ANIMAL, "chaff": Kind.CHAFF}


class Outcome(NamedTuple):
    """Who wins a round, with which yaku, for how many points."""

    winner: int | None
    yaku: dict[str, int]
    points: int


class Scorer:
    """The yaku in force in one round. Held cards are passed as `bits`; get one from `scorer`."""

    def __init__(self, rules: Rules, month: int) -> None:
        self.rules = rules
        self.month = month
        self.points = {key: points for key in YAKU if (points := self._points(key))}
        """The value of each yaku that is switched on; for a count, of its first step."""
        self.spoilers = RAIN_MAN.bit * rules.rain_spoils_viewing | PHOENIX.bit * rules.fog_spoils_viewing
        self._brights = self._tests(Family.BRIGHTS)
        self._sets = self._tests(Family.SET, Family.MONTH)
        self._viewings = self._tests(Family.VIEWING)
        self._counts = self._tests(Family.COUNT)

    def _points(self, key: str) -> int:
        rules = self.rules
        match YAKU[key].family:
            case Family.COUNT:
                return 1
            case Family.DEALT:
                return rules.dealt_hand_points if getattr(rules, key) in ("score", "dealer") else 0
            case Family.MONTH if key != ANY_MONTH and rules.rounds != 12 and not rules.month_cards_always:
                return 0
        return int(getattr(rules, key))

    def _tests(self, *families: Family) -> list[tuple[str, int, int]]:
        keys = [key for key in self.points if YAKU[key].family in families and key != ANY_MONTH]
        return [(key, bits(self.cards(key)), YAKU[key].needed) for key in keys]

    def cards(self, key: str) -> Cards:
        """The cards that count towards a yaku in this round."""
        if YAKU[key].family is Family.MONTH and key != ANY_MONTH:
            return of_month(self.month)
        if key == "chaff" and self.rules.sake_cup != "animal":
            return (*YAKU[key].cards, SAKE_CUP)
        return YAKU[key].cards

    def yaku(self, held: int, called: bool = False) -> dict[str, int]:
        """Each yaku in the held cards, with its points. `called`: their holder has called koi-koi."""
        if self.rules.sake_cup == "either" and held & SAKE_CUP.bit:
            as_animal, as_chaff = self._yaku(held, called, "chaff"), self._yaku(held, called, "animals")
            return max(as_animal, as_chaff, key=self.total)
        return self._yaku(held, called)

    def _yaku(self, held: int, called: bool, cup_not_in: str = "") -> dict[str, int]:
        rules, found = self.rules, {}
        for key, mask, needed in self._brights if (held & _BRIGHTS).bit_count() >= 3 else ():
            if (held & mask).bit_count() >= needed and all(held & c.bit for c in YAKU[key].required):
                found[key] = self.points[key]
                break
        for key, mask, needed in self._sets:
            if (held & mask).bit_count() >= needed and YAKU[key].replaced_by not in found:
                found[key] = self.points[key]
        if ANY_MONTH in self.points and (whole := _whole_months(held)):
            found[ANY_MONTH] = self.points[ANY_MONTH] * whole.bit_count()
        for key, mask, needed in self._counts:
            count = (held & mask).bit_count() - (key == cup_not_in)
            points = count - needed + 1
            if rules.sets_grow and (grown := grown_sets(rules, key, found)):
                usual = max(points, 0) * rules.sets_grow_stacks
                points = count - sum(YAKU[each].needed for each in grown) + usual
            if points > 0:
                found[key] = points
        if (found or rules.viewing_alone) and not held & self.spoilers:
            for key, mask, _ in self._viewings:
                if held & mask == mask:
                    raised = called and key != BOTH_VIEWINGS and rules.viewing_after_koikoi
                    found[key] = raised or self.points[key]
        return found

    def total(self, yaku: dict[str, int]) -> int:
        """The base that these yaku make."""
        return sum(yaku.values()) if self.rules.yaku_stack == "all" else max(yaku.values(), default=0)

    def base(self, held: int, called: bool = False) -> int:
        return self.total(self.yaku(held, called))

    def cup_kinds(self, held: int, called: bool = False) -> tuple[Kind, ...]:
        """What the sake cup counts as among the held cards."""
        if self.rules.sake_cup == "both":
            return Kind.ANIMAL, Kind.CHAFF
        as_chaff = self.rules.sake_cup == "either" and self.yaku(held, called) != self._yaku(
            held, called, cup_not_in="chaff"
        )
        return (Kind.CHAFF,) if as_chaff else (Kind.ANIMAL,)

    def counted(self, key: str, held: int, called: bool = False) -> Cards:
        """The held cards that count towards a yaku now."""
        if key == ANY_MONTH and (whole := _whole_months(held)):
            held = whole * 15
        elif key in _CUP_COUNTS and _CUP_COUNTS[key] not in self.cup_kinds(held, called):
            # Until one of the two counts scores, a cup that may be either is on the way to both.
            is_settled = bool(_CUP_COUNTS.keys() & self.yaku(held, called))
            held &= ~(SAKE_CUP.bit * is_settled)
        return tuple(card for card in self.cards(key) if held & card.bit)

    def stop(self, seat: int, held: Sequence[int], calls: Sequence[int], opening_field: Cards) -> Outcome:
        """The outcome if that seat is paid for its yaku. `held` and `calls` are by seat."""
        yaku = self.yaku(held[seat], calls[seat] > 0)
        paid = payout(self.rules, self.total(yaku), calls[seat], calls[1 - seat], opening_field)
        return Outcome(seat, yaku, paid.points)

    def exhausted(
        self,
        dealer: int,
        last_caller: int | None,
        held: Sequence[int],
        calls: Sequence[int],
        opening_field: Cards,
    ) -> Outcome:
        """The outcome if the hands run out."""
        rule, points = self.rules.exhausted_after_koikoi, self.rules.exhausted_points
        if last_caller is None or rule == "as_usual":
            return Outcome(dealer if points else None, {}, points)
        if rule == "caller_loses":
            return Outcome(1 - last_caller if points else None, {}, points)
        bases = [self.base(held[seat], calls[seat] > 0) for seat in (0, 1)]
        if rule == "higher_base" and bases[0] != bases[1]:
            return self.stop(bases.index(max(bases)), held, calls, opening_field)
        if rule == "last_caller" and bases[last_caller]:
            return self.stop(last_caller, held, calls, opening_field)
        return Outcome(None, {}, 0)


def _whole_months(held: int) -> int:
    """The first card of each month that is held whole."""
    return held & held >> 1 & held >> 2 & held >> 3 & _FIRST_OF_EACH_MONTH


def grown_sets(rules: Rules, key: str, held_yaku: Iterable[str]) -> list[str]:
    """The held sets whose further cards are what the count `key` pays for, under `sets_grow`."""
    return [each for each in held_yaku if each in YAKU[key].grows_from] if rules.sets_grow else []


def at_call_limit(rules: Rules, calls: int, other_calls: int) -> bool:
    return 0 < rules.koikoi_limit <= calls + other_calls * rules.koikoi_limit_shared


@lru_cache(maxsize=256)
def scorer(rules: Rules, round_number: int = 1) -> Scorer:
    return Scorer(rules, month_of_round(round_number))


@dataclass(frozen=True, slots=True)
class Payout:
    """The arithmetic of a stop: (base + bonus) × every factor."""

    base: int
    bonus: int
    factors: dict[str, int]
    """The factors other than 1, by the key of the rule that gives each."""

    @property
    def multiplier(self) -> int:
        return prod(self.factors.values())

    @property
    def points(self) -> int:
        return (self.base + self.bonus) * self.multiplier


def payout(rules: Rules, base: int, calls: int, other_calls: int, opening_field: Iterable[Card]) -> Payout:
    bonus, factors = 0, {}
    if rules.koikoi_scoring == "multiply" and calls + other_calls:
        factors["koikoi_scoring"] = 1 + calls + other_calls
    elif rules.koikoi_scoring == "multiply_own" and calls:
        factors["koikoi_scoring"] = 1 + calls
    elif rules.koikoi_scoring == "bonus":
        if calls <= 3:
            bonus = calls
        else:
            factors["koikoi_scoring"] = calls - 2
    if 0 < rules.double_from <= base:
        factors["double_from"] = 2
    if rules.double_against_koikoi and other_calls:
        factors["double_against_koikoi"] = 2
    if rules.bright_multiplier:
        factor = rules.bright_multiplier_from + sum(card.kind is Kind.BRIGHT for card in opening_field)
        if factor > 1:
            factors["bright_multiplier"] = factor
    return Payout(base, bonus, factors)
