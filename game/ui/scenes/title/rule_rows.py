"""The title screen's rows for the rules, the length and the viewings."""

from collections.abc import Callable

from ....locale import _
from ....store import rule_sets
from ....store.rule_choice import VIEWINGS, RuleChoice
from ....store.settings import Settings
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.widgets.choices import segments, stepper
from ...text import rule_effects, rule_words, words

_LENGTHS = (3, 6, 12)
_OWN = "own"

Row = Callable[[str, str], Box]
"""Draws a label and an explanation, and gives the room for the control."""


def draw_rule_rows(canvas: Canvas, settings: Settings, choice: RuleChoice, row: Row) -> None:
    _draw_source(canvas, settings, choice, row)
    rules, change = choice.rules, settings.change

    lengths = sorted({*_LENGTHS, choice.written.rounds, rules.rounds})
    months = {count: words.months(count) for count in lengths}
    place = row(
        _("Length"), rule_effects.of_length(rules, settings) or _("A match has one round for each month.")
    )
    segments(canvas, "rounds", place, months, rules.rounds, lambda rounds: change(rounds=rounds))

    about = _("The sake cup with the curtain or the moon: quick, lucky yaku.")
    counted = [key for key in VIEWINGS if getattr(rules, key)]
    if len(counted) == 1:
        about = _("Under these rules only {yaku} counts.", yaku=words.yaku(counted[0], settings))
    place, options = row(_("Viewings"), about), {True: _("Count"), False: _("Do not count")}
    segments(canvas, "viewings", place, options, bool(counted), lambda viewings: change(viewings=viewings))


def _draw_source(canvas: Canvas, settings: Settings, choice: RuleChoice, row: Row) -> None:
    """The presets and, if there are any, the player's sets, which step by in place of the explanation."""
    own, sets = choice.own_set, choice.sets
    options = {key: words.preset(key) for key in words.PRESETS} | ({_OWN: _("Yours")} if sets else {})

    def pick(option: str) -> None:
        if option != _OWN:
            choice.choose(option)
        elif not own:
            step_to(sets[0], 1)

    def step_to(chosen: rule_sets.RuleSet, way: int) -> None:
        """Past any set that cannot be read, each with its notice."""
        start = sets.index(chosen)
        for offset in range(len(sets)):
            if choice.choose(sets[(start + way * offset) % len(sets)]):
                return

    place = row(_("Rules"), "" if own else words.preset_help(settings.preset))
    segments(canvas, "preset", place, options, _OWN if own else settings.preset, pick)
    if own:
        line = Box(place.x, place.bottom + theme.XS, place.w, 24)
        if len(sets) > 1 and own in sets:
            at = sets.index(own)
            ways = {-1: sets[at - 1], 0: own, 1: sets[(at + 1) % len(sets)]}
            line = stepper(canvas, "own", line, list(ways), 0, lambda way: step_to(ways[way], way))
        origin = rule_words.origin(choice.written)
        about, name = line.cut_right(min(canvas.text_width(origin, theme.SMALL), line.w * 0.55), theme.S)
        canvas.text(own.name, name.inset(theme.XS, 0), theme.SMALL, theme.ACCENT)
        canvas.text(origin, about, theme.SMALL, theme.MUTED, "right")
