"""The title screen's rows for the rules, the length and the viewings."""

from collections.abc import Callable

from ...locale import _
from ...store import rule_sets
from .. import rule_choice, rule_words, theme, words
from ..app import App
from ..draw.canvas import Canvas
from ..geometry import Box
from ..widgets.choices import segments, stepper

_LENGTHS = (3, 6, 12)
_OWN = "own"

Row = Callable[[str, str], Box]
"""Draws a label and an explanation, and gives the room for the control."""


def draw_rule_rows(canvas: Canvas, app: App, row: Row) -> None:
    rule_choice.check_choice(app)
    _draw_source(canvas, app, row)
    rules, change = rule_choice.chosen_rules(app.settings), app.change_settings

    lengths = sorted({*_LENGTHS, rule_choice.written_rules(app.settings).rounds, rules.rounds})
    months = {count: words.months(count) for count in lengths}
    place = row(_("Length"), rule_words.early_end(rules) or _("A match has one round for each month."))
    segments(canvas, "rounds", place, months, rules.rounds, lambda rounds: change(rounds=rounds))

    about = _("The sake cup with the curtain or the moon: quick, lucky yaku.")
    counted = [key for key in rule_choice.VIEWINGS if getattr(rules, key)]
    if len(counted) == 1:
        about = _("Under these rules only {yaku} counts.", yaku=words.yaku(counted[0], app.settings))
    place, options = row(_("Viewings"), about), {True: _("Count"), False: _("Do not count")}
    segments(canvas, "viewings", place, options, bool(counted), lambda viewings: change(viewings=viewings))


def _draw_source(canvas: Canvas, app: App, row: Row) -> None:
    """The presets and, if there are any, the player's sets, which step by in place of the explanation."""
    own, sets = rule_choice.chosen_set(app.settings), rule_sets.listed()
    options = {key: words.preset(key) for key in words.PRESETS} | ({_OWN: _("Yours")} if sets else {})

    def pick(option: str) -> None:
        if option != _OWN:
            rule_choice.choose(app, option)
        elif not own:
            step_to(sets[0], 1)

    def step_to(chosen: rule_sets.RuleSet, way: int) -> None:
        """Past any set that cannot be read, each with its notice."""
        start = sets.index(chosen)
        for offset in range(len(sets)):
            rule_choice.choose(app, sets[(start + way * offset) % len(sets)])
            if rule_choice.check_choice(app):
                return

    place = row(_("Rules"), "" if own else words.preset_help(app.settings.preset))
    segments(canvas, "preset", place, options, _OWN if own else app.settings.preset, pick)
    if own:
        line = Box(place.x, place.bottom + theme.XS, place.w, 24)
        if len(sets) > 1 and own in sets:
            at = sets.index(own)
            ways = {-1: sets[at - 1], 0: own, 1: sets[(at + 1) % len(sets)]}
            line = stepper(canvas, "own", line, list(ways), 0, lambda way: step_to(ways[way], way))
        origin = rule_words.origin(rule_choice.written_rules(app.settings))
        about, name = line.cut_right(min(canvas.text_width(origin, theme.CAPTION), line.w * 0.55), theme.S)
        canvas.text(own.name, name.inset(theme.XS, 0), theme.SMALL, theme.GOLD)
        canvas.text(origin, about, theme.CAPTION, theme.MUTED, "right")
