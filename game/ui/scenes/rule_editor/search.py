"""Finds house rules by what the player types."""

from ....engine.rules import HOUSE_RULES
from ....engine.yaku import YAKU
from ....locale import _
from ....store.rule_names import folded, key_named, names, nearest_name
from ...text import words


def found_rules(text: str) -> list[str]:
    """The rules that have every word: first those named so in any language, then those about it."""
    wanted = [folded(word) for word in text.split()]

    def has_all(texts: list[str]) -> bool:
        known = [folded(each) for each in texts]
        return all(any(word in each for each in known) for word in wanted)

    named = [key for key in HOUSE_RULES if has_all([*names(key)])]
    about = [key for key in HOUSE_RULES if key not in named and has_all([*names(key), *_description(key)])]
    misspelt = key_named(nearest_name(text, 0.75) or "")
    return named + about or [key for key in HOUSE_RULES if key == misspelt]


def _description(key: str) -> list[str]:
    rule = HOUSE_RULES[key]
    values = [text for choice in rule.choices for text in (choice.value, _(choice.title))]
    is_about_cards = key in YAKU and YAKU[key].needed == len(YAKU[key].cards)
    return [_(rule.help), *values, *map(words.card, YAKU[key].cards if is_about_cards else ())]
