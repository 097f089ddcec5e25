"""House rules in the player's words, and the cards that illustrate them."""

from ...engine import RuleError, Rules
from ...engine.cards import PHOENIX, RAIN_MAN, SAKE_CUP, Cards, cards, of_month
from ...engine.declaration import Group, Value
from ...engine.rules import HOUSE_RULES
from ...engine.yaku import YAKU, Family
from ...locale import N_, _, ngettext, pgettext
from ...store.settings import Settings
from . import words
from .player_names import PlayerNames

_PAIRS = cards("2-1 2-3 5-1 5-3 9-2 9-3 10-1 10-3")
_EXAMPLES = {
    "hand_four": of_month(3),
    "hand_pairs": _PAIRS,
    "any_month": of_month(5),
    "field_four": of_month(8),
    "field_pairs": _PAIRS,
    "rainy_three_brights": cards("11-1 1-1 3-1"),
    "rainy_four_brights": cards("11-1 1-1 3-1 8-1"),
    "sake_cup": (SAKE_CUP,),
    "rain_spoils_viewing": (RAIN_MAN,),
    "fog_spoils_viewing": (PHOENIX,),
}
# By the keys that the engine names. Each key is also a field, which stands for that rule's title.
_CONTRADICTIONS: dict[tuple[str, ...], str] = {
    ("bust", "payment"): N_(
        "With “{bust}” on, the loser has to pay, or no score could fall. Change “{payment}”."
    ),
    ("bust", "start_score", "handicap"): N_(
        "With “{bust}” on, both must start above 0, but “{start_score}” and “{handicap}” give {start}."
    ),
    ("target_score", "start_score", "handicap"): N_(
        "“{target_score}” must be above both starts, but “{start_score}” and “{handicap}” give {start}."
    ),
}


def example(key: str, month: int = 1) -> Cards:
    """Cards that make a yaku, or that a rule is about; for most rules, none."""
    if key in _EXAMPLES or key not in YAKU:
        return _EXAMPLES.get(key, ())
    return of_month(month) if YAKU[key].family is Family.MONTH else YAKU[key].cards[: YAKU[key].needed]


def title(key: str, settings: Settings) -> str:
    rule = HOUSE_RULES[key]
    return words.yaku_in_full(key, settings) if rule.group is Group.YAKU else _(rule.title)


def value(key: str, setting: Value) -> str:
    rule = HOUSE_RULES[key]
    if rule.choices:
        return next(_(choice.title) for choice in rule.choices if choice.value == setting)
    if not rule.span or (rule.group is Group.YAKU and not setting):
        return on_or_off(bool(setting))
    return words.score(int(setting))


def on_or_off(on: bool) -> str:
    return pgettext("of a rule", "On") if on else pgettext("of a rule", "Off")


def usual(key: str, name: str) -> str:
    """What a preset has for that key."""
    setting = getattr(Rules.preset(name), key)
    return _("{preset}: {value}", preset=words.preset(name), value=value(key, setting))


def changed_from(name: str, changes: int) -> str:
    if not changes:
        return _("{preset}, unchanged", preset=words.preset(name))
    return ngettext(
        "{preset} with {n} change", "{preset} with {n} changes", changes, preset=words.preset(name)
    )


def origin(rules: Rules) -> str:
    name = rules.nearest_preset
    return changed_from(name, len(rules.differences(Rules.preset(name))))


def early_end(rules: Rules) -> str:
    """What may end a match before its last round, if anything."""
    if rules.bust and rules.target_score:
        return _("It ends sooner if a score reaches {target} or falls to 0.", target=rules.target_score)
    if rules.target_score:
        return _("It ends sooner if a score reaches {target}.", target=rules.target_score)
    return _("It ends sooner if a score falls to 0.") if rules.bust else ""


def contradiction(error: RuleError) -> str:
    titles = {key: _(HOUSE_RULES[key].title) for key in error.keys}
    return _(_CONTRADICTIONS.get(error.keys, error.template), **(titles | error.fields))


def outline(rules: Rules, name: str = "") -> str:
    """The rules of a match in a line, under their own name if they have one."""
    preset = rules.nearest_preset
    if not name:
        only_length = rules.replace(rounds=1) == Rules.preset(preset, rounds=1)
        name = words.preset(preset) if only_length else origin(rules)
    return f"{name} · {words.months(rules.rounds)}"


def first_deal(rules: Rules, names: PlayerNames) -> str:
    if rules.first_dealer == "cut":
        return _("You cut for the first deal")
    return names.say(int(rules.first_dealer == "opponent"), N_("You deal first"), N_("{name} deals first"))
