"""The rules of a match in a line."""

from ....engine import Rules
from ....locale import N_, _
from ... import rule_words, words
from ...words import Company


def outline(rules: Rules) -> str:
    name = rules.nearest_preset
    changes = rules.differences(Rules.preset(name)).keys() - {"rounds"}
    origin = rule_words.changed_from(name, len(changes)) if changes else words.preset(name)
    return f"{origin} · {words.months(rules.rounds)}"


def opening(rules: Rules, company: Company) -> str:
    if rules.first_dealer == "cut":
        return _("You cut for the first deal")
    return company.say(int(rules.first_dealer == "opponent"), N_("You deal first"), N_("{name} deals first"))
