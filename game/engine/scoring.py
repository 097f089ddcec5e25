"""What captured cards are worth, and what a stop pays."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import prod

from .cards import PHOENIX, RAIN_MAN, SAKE_CUP, Card, Cards, Kind, bits, month_of_round, of_month
from .rules import Rules
from .yaku import YAKU, Family

_BRIGHTS = bits(YAKU["five_brights"].cards)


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
                return rules.dealt_hand_points if getattr(rules, key) == "score" else 0
            case Family.MONTH if rules.rounds != 12 and not rules.month_cards_always:
                return 0
        return int(getattr(rules, key))

    def _tests(self, *families: Family) -> list[tuple[str, int, int]]:
        keys = [key for key in self.points if YAKU[key].family in families]
        return [(key, bits(self.cards(key)), YAKU[key].needed) for key in keys]

    def cards(self, key: str) -> Cards:
        """The cards that count towards a yaku in this round."""
        if YAKU[key].family is Family.MONTH:
            return of_month(self.month)
        if key == "chaff" and self.rules.sake_cup == "both":
            return (*YAKU[key].cards, SAKE_CUP)
        return YAKU[key].cards

    def yaku(self, held: int, called: bool = False) -> dict[str, int]:
        """Each yaku in the held cards, with its points. `called`: their holder has called koi-koi."""
        rules, found = self.rules, {}
        for key, mask, needed in self._brights if (held & _BRIGHTS).bit_count() >= 3 else ():
            if (held & mask).bit_count() >= needed and all(held & c.bit for c in YAKU[key].required):
                found[key] = self.points[key]
                break
        for key, mask, _ in self._sets:
            if held & mask == mask:
                found[key] = self.points[key]
        for key, mask, needed in self._counts:
            free = needed - 1
            if rules.sets_grow:
                free = sum(YAKU[grown].needed for grown in YAKU[key].grows_from if grown in found) or free
            if (beyond := (held & mask).bit_count() - free) > 0:
                found[key] = beyond
        if (found or rules.viewing_alone) and not held & self.spoilers:
            for key, mask, _ in self._viewings:
                if held & mask == mask:
                    found[key] = (called and rules.viewing_after_koikoi) or self.points[key]
        return found

    def total(self, yaku: dict[str, int]) -> int:
        """The base that these yaku make."""
        return sum(yaku.values()) if self.rules.yaku_stack == "all" else max(yaku.values(), default=0)

    def base(self, held: int, called: bool = False) -> int:
        return self.total(self.yaku(held, called))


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
    elif rules.koikoi_scoring == "bonus":
        if calls <= 3:
            bonus = calls
        else:
            factors["koikoi_scoring"] = calls - 2
    if 0 < rules.double_from <= base:
        factors["double_from"] = 2
    if rules.double_against_koikoi and other_calls:
        factors["double_against_koikoi"] = 2
    if rules.bright_multiplier and (brights := sum(card.kind is Kind.BRIGHT for card in opening_field)):
        factors["bright_multiplier"] = 1 + brights
    return Payout(base, bonus, factors)
