"""What the game's things are called."""

from collections.abc import Iterable

from ...engine import Card, Kind, Rules
from ...engine.errors import Translatable
from ...engine.scoring import Payout, grown_sets
from ...engine.yaku import YAKU
from ...locale import N_, _, language, ngettext, pgettext
from ...store.settings import Settings

_MONTHS = (
    N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"), N_("July"),
    N_("August"), N_("September"), N_("October"), N_("November"), N_("December"),
)  # fmt: skip
_PLANTS = (
    N_("Pine"), N_("Plum"), N_("Cherry"), N_("Wisteria"), N_("Iris"), N_("Peony"), N_("Bush Clover"),
    N_("Susuki Grass"), N_("Chrysanthemum"), N_("Maple"), N_("Willow"), N_("Paulownia"),
)  # fmt: skip
_SUBJECTS = {
    "1-1": N_("Crane and Sun"), "2-1": N_("Bush Warbler"), "3-1": N_("Curtain"), "4-1": N_("Cuckoo"),
    "5-1": N_("Eight-Plank Bridge"), "6-1": N_("Butterflies"), "7-1": N_("Boar"), "8-1": N_("Full Moon"),
    "8-2": N_("Geese"), "9-1": N_("Sake Cup"), "10-1": N_("Deer"), "11-1": N_("Rain Man"),
    "11-2": N_("Swallow"), "11-4": N_("Lightning"), "12-1": N_("Phoenix"),
}  # fmt: skip
_KINDS = {
    Kind.BRIGHT: N_("Bright"),
    Kind.ANIMAL: N_("Animal"),
    Kind.RIBBON: N_("Ribbon"),
    Kind.CHAFF: N_("Chaff"),
}
_KIND_GROUPS = _KINDS | {Kind.BRIGHT: N_("Brights"), Kind.ANIMAL: N_("Animals"), Kind.RIBBON: N_("Ribbons")}

PRESETS = {
    "quick": (N_("Quick"), N_("A short game in which every koi-koi raises the multiplier.")),
    "classic": (N_("Classic"), N_("Seven points or more pay double, and so does beating a call.")),
    "traditional": (N_("Traditional"), N_("The full year of the table game; the sake cup is also a chaff.")),
    "arena": (N_("Arena"), N_("Both start with 30 points, and the loser of a round pays.")),
}
"""Each preset's title, and a line that explains it."""

UNLIKELY = 0.005


def refusal(error: Translatable) -> str:
    return _(error.template, **error.fields)


def preset(name: str) -> str:
    return _(PRESETS[name][0])


def preset_help(name: str) -> str:
    return _(PRESETS[name][1])


def month(number: int) -> str:
    return _(_MONTHS[number - 1])


def plant(number: int) -> str:
    return _(_PLANTS[number - 1])


def kind(of: Kind) -> str:
    return _(_KINDS[of])


def kind_group(of: Kind) -> str:
    return _(_KIND_GROUPS[of])


def card(named: Card) -> str:
    if named in _SUBJECTS:
        return _(_SUBJECTS[named])
    if named in YAKU["red_ribbons"].cards:
        return _("{plant} Poetry Ribbon", plant=plant(named.month))
    if named in YAKU["blue_ribbons"].cards:
        return _("{plant} Blue Ribbon", plant=plant(named.month))
    if named.kind is Kind.RIBBON:
        return _("{plant} Ribbon", plant=plant(named.month))
    return _("{plant} Chaff", plant=plant(named.month))


def yaku(key: str, settings: Settings) -> str:
    return YAKU[key].romanised if settings.romanised_yaku and language() == "en" else _(YAKU[key].title)


def held_yaku(key: str, held: Iterable[str], rules: Rules, settings: Settings) -> str:
    """One of the yaku that a player has `held`. The points of a set that grows are not the count's yaku."""
    return extra_cards(key) if grown_sets(rules, key, held) else yaku(key, settings)


def extra_cards(key: str) -> str:
    return _("Extra animals") if key == "animals" else _("Extra ribbons")


def yaku_in_full(key: str, settings: Settings) -> str:
    """Where there is room. A language with two names for a yaku gives both as its "full name"."""
    full = pgettext("full name", YAKU[key].title)
    return yaku(key, settings) if full == YAKU[key].title else full


def months(count: int) -> str:
    return ngettext("{n} month", "{n} months", count)


def points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def score(number: int) -> str:
    return str(number).replace("-", "−")


def percent(chance: float) -> str:
    return f"{max(chance, 0):.1%}"


def signed_percent(change: float) -> str:
    return f"{change:+.1%}".replace("-", "−") if round(change, 3) else percent(0)


def estimate(chance: float, finely: bool = False) -> str:
    """A percentage that never claims to be certain."""
    if chance < UNLIKELY:
        return "< 1%"
    return "> 99%" if chance > 1 - UNLIKELY else f"{chance:.{int(finely)}%}"


def multiplier(payout: Payout) -> str:
    """All that a stop would apply to the base: ×4, +2 or +2 ×2."""
    parts = [f"+{payout.bonus}"] * bool(payout.bonus) + [f"×{payout.multiplier}"] * (payout.multiplier > 1)
    return " ".join(parts) or "×1"


def round_of(number: int, rounds: int) -> str:
    if number > rounds:
        return _("Extra round {number}", number=number - rounds)
    return _("Round {number} of {rounds}", number=number, rounds=rounds)
