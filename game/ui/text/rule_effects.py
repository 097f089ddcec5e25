"""What follows from a changed house rule, where its own line does not say."""

from collections.abc import Callable, Iterator

from ...engine import Rules
from ...engine.cards import bits
from ...engine.scoring import scorer
from ...engine.yaku import YAKU, Family
from ...locale import _
from ...store.rule_choice import VIEWINGS
from ...store.settings import Settings
from . import rule_words, words

_DEALT = [key for key, yaku in YAKU.items() if yaku.family is Family.DEALT]
_ABOUT_VIEWINGS = ("viewing_after_koikoi", "rain_spoils_viewing", "fog_spoils_viewing", "viewing_alone")
# A rule that does nothing unless one of some others is in force.
_NEEDS = {
    "month_cards_always": ["month_cards"],
    "sets_grow": ["boar_deer_butterfly", "red_ribbons", "blue_ribbons"],
    "sets_grow_stacks": ["sets_grow"],
    "koikoi_limit_shared": ["koikoi_limit"],
    "bright_multiplier_from": ["bright_multiplier"],
    "both_dealt": ["hand_four", "hand_pairs"],
    "dealt_hand_points": _DEALT,
    **dict.fromkeys(_ABOUT_VIEWINGS, VIEWINGS),
}
# A yaku, and those that it counts on top of.
_ON_TOP = {
    "red_blue_bonus": ("red_ribbons", "blue_ribbons"),
    "both_viewings": ("flower_viewing", "moon_viewing"),
}


def effects(rules: Rules, settings: Settings, preset: str | None = None) -> dict[str, str]:
    """What follows from each rule that differs from the preset, by its key. Most have no entry."""
    usual, found = Rules.preset(preset or rules.nearest_preset), {}
    for key in rules.differences(usual):
        if text := " ".join(_effects(key, rules, usual, lambda key: rule_words.title(key, settings))):
            found[key] = text
    return found


def of_length(rules: Rules, settings: Settings) -> str:
    """What else the length of a match decides, and what may cut it short."""
    by_length = "month_cards" in scorer(rules).points and not rules.month_cards_always
    month_cards = _month_cards_count(rules, words.yaku("month_cards", settings)) if by_length else ""
    return f"{month_cards} {rule_words.early_end(rules)}".strip()


def _month_cards_count(rules: Rules, name: str) -> str:
    return _("In 12 rounds, {yaku} counts too: {points}.", yaku=name, points=words.points(rules.month_cards))


def _effects(key: str, rules: Rules, usual: Rules, title: Callable[[str], str]) -> Iterator[str]:
    value, in_force = getattr(rules, key), scorer(rules).points
    if key in _NEEDS and not any(
        each in in_force if each in _DEALT else getattr(rules, each) for each in _NEEDS[key]
    ):
        if _NEEDS[key][0] in _DEALT:
            yield _("“{rule}” has no effect while no dealt hand wins.", rule=title(key))
        else:
            yield _(
                "“{rule}” has no effect while “{other}” is off.", rule=title(key), other=title(_NEEDS[key][0])
            )
    if key == "rounds" and value == 12 and rules.month_cards and not rules.month_cards_always:
        yield _month_cards_count(rules, title("month_cards"))
    if key == "month_cards_always" and value and rules.month_cards:
        yield _("{yaku} counts: {points}.", yaku=title("month_cards"), points=words.points(rules.month_cards))
    if key == "month_cards" and value and key not in in_force:
        yield _("{yaku} counts only in a match of 12 rounds.", yaku=title(key))
    if key in _DEALT and key in in_force:
        yield _("{yaku} counts: {points}.", yaku=_(YAKU[key].title), points=words.points(in_force[key]))
    if key in YAKU and not value:
        yield from _in_its_place(key, rules, title)
    if key == "payment" and value == "transfer" and not rules.bust:
        yield _("A score may fall below 0.")
    cause = "minimum_to_stop" if rules.double_from == usual.double_from else "double_from"
    if key == cause and 0 < rules.double_from <= rules.minimum_to_stop:
        yield _("Every stop is then high enough to pay double.")
    if key == "exhausted_after_koikoi" and value == "caller_loses" and not rules.exhausted_points:
        yield _("While “{rule}” is 0, the caller loses nothing.", rule=title("exhausted_points"))


def _in_its_place(key: str, rules: Rules, title: Callable[[str], str]) -> Iterator[str]:
    """What the cards of a yaku that is switched off still make."""
    if YAKU[key].family is Family.BRIGHTS:
        for lower, points in scorer(rules).yaku(bits(rule_words.example(key))).items():
            if YAKU[lower].family is Family.BRIGHTS:
                fields = {"yaku": title(key), "other": title(lower), "points": words.points(points)}
                yield _("The cards of {yaku} score as {other}: {points}.", **fields)
    for bonus, parts in _ON_TOP.items():
        if getattr(rules, bonus) and key == next((each for each in parts if not getattr(rules, each)), None):
            yield _(
                "{yaku} still counts: {points}.",
                yaku=title(bonus),
                points=words.points(getattr(rules, bonus)),
            )
