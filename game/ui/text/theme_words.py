"""The themes of decisions, by the values of `cpu.themes.Theme`."""

from ...engine import Card
from ...locale import N_

TITLES = {
    "take": N_("Which to take"),
    "discard": N_("What to discard"),
    "deny": N_("Denying a yaku"),
    "call": N_("Koi-koi or stop"),
    "score": N_("Playing to the score"),
}
ADVICE = {
    "take": N_("Take first what could be gone by your next turn."),
    "discard": N_("Before you lay a card down, count what is left of its month."),
    "deny": N_("Look at their captures as often as at your own."),
    "call": N_("Weigh your next yaku against theirs, and count the turns left."),
    "score": N_("Ahead, end the round safely. Behind, a small win may not be enough."),
}
CARDS = {
    "take": Card("1-1"),
    "discard": Card("4-1"),
    "deny": Card("7-1"),
    "call": Card("9-1"),
    "score": Card("8-1"),
}
"""An emblem for each."""
