"""The cards that a seat must capture for each yaku in force."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from ..engine.cards import Kind, bits, of_kind, of_month
from ..engine.scoring import Scorer, grown_sets
from ..engine.yaku import ANY_MONTH, YAKU, Family

_BRIGHTS = of_kind(Kind.BRIGHT)
_BRIGHT_SETS = [bits(some) for size in (3, 4, 5) for some in combinations(_BRIGHTS, size)]


class Goal(NamedTuple):
    """One way to make a yaku: all of `required`, none of `forbidden`, and `needed` of `counted`."""

    required: int = 0
    forbidden: int = 0
    counted: int = 0
    needed: int = 0

    @property
    def cards(self) -> int:
        return self.required | self.counted

    def including(self, required: int, forbidden: int = 0) -> "Goal":
        return Goal(self.required | required, self.forbidden | forbidden, self.counted, self.needed)


def in_play(scorer: Scorer) -> list[str]:
    """The yaku that are switched on and made from captured cards."""
    return [key for key in scorer.points if YAKU[key].family is not Family.DEALT]


@lru_cache(maxsize=256)
def goals(scorer: Scorer, key: str, held: int) -> list[Goal]:
    """The ways in which a seat that has captured `held` can make the yaku."""
    cards, yaku = bits(scorer.cards(key)), YAKU[key]
    match yaku.family:
        case Family.BRIGHTS:
            return [goal for goal in _bright_goals(scorer, key) if not held & goal.forbidden]
        case Family.VIEWING:
            others = [other for other in in_play(scorer) if YAKU[other].family is not Family.VIEWING]
            alone = scorer.rules.viewing_alone
            beside = [Goal()] if alone else [goal for other in others for goal in goals(scorer, other, held)]
            return [goal.including(cards, scorer.spoilers) for goal in beside]
        case Family.COUNT:
            # Enough cards may score nothing, when all of them belong to sets that grow.
            all_in_sets = key not in (made := scorer.yaku(held)) and grown_sets(scorer.rules, key, made)
            least = (held & cards).bit_count() + bool(all_in_sets)
            sets = [YAKU[each] for each in yaku.grows_from if each in scorer.points]
            grown = [Goal(bits(each.cards), 0, cards, max(each.needed + 1, least)) for each in sets]
            return [Goal(0, 0, cards, max(yaku.needed, least)), *(grown if scorer.rules.sets_grow else ())]
        case Family.MONTH if key == ANY_MONTH:
            return [Goal(bits(of_month(month))) for month in range(1, 13)]
        case Family.SET if yaku.needed < len(yaku.cards):
            return [] if yaku.replaced_by in scorer.yaku(held) else [Goal(0, 0, cards, yaku.needed)]
    return [Goal(cards)]


@lru_cache(maxsize=64)
def _bright_goals(scorer: Scorer, key: str) -> list[Goal]:
    """The goals of a bright yaku. Each names all five brights, since one more may replace the yaku."""
    return [Goal(some, bits(_BRIGHTS) & ~some) for some in _BRIGHT_SETS if key in scorer.yaku(some)]
