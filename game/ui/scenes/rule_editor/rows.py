"""A row for each house rule: its title, its sentence, its cards and its control."""

from functools import partial

from ....engine.declaration import Group
from ....engine.rules import HOUSE_RULES
from ....locale import _, ngettext
from ....store.settings import Settings
from ...common.cards import card_row
from ...core import theme
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.geometry import CARD_ASPECT, Box
from ...core.layout import Column
from ...core.widgets.buttons import icon_button
from ...core.widgets.choices import segments, stepper, switch
from ...core.widgets.surfaces import badge
from ...text import rule_effects, rule_words, words
from .draft import Draft
from .number_field import NumberField

_UNDO: icons.Icon = (
    ((0.02, 0.34), (0.38, 0.04), (0.38, 0.64)),
    *icons.stroke(
        (0.3, 0.34), (0.62, 0.34), (0.8, 0.42), (0.88, 0.6), (0.8, 0.78), (0.62, 0.86), (0.34, 0.86)
    ),
)
_CONTROL_HEIGHT, _CARD_HEIGHT = 32, 54
_NUMBER_WIDTH, _CHOICE_WIDTH, _CARDS_WIDTH = 150, 380, 216


def control_key(rule: str) -> str:
    return f"rule:{rule}"


class Rows:
    def __init__(self, draft: Draft, settings: Settings) -> None:
        self._draft, self._settings = draft, settings
        self._numbers = {
            key: NumberField(key, partial(draft.values.__getitem__, key), partial(draft.set, key))
            for key, rule in HOUSE_RULES.items()
            if rule.span
        }

    def refusal(self) -> str:
        """Why the number being typed is not taken, if it is not."""
        for key, field in self._numbers.items():
            if field.refused:
                low, high = words.score(field.span[0]), words.score(field.span[-1])
                rule = rule_words.title(key, self._settings)
                return _("“{rule}” takes a whole number from {low} to {high}.", rule=rule, low=low, high=high)
        return ""

    def draw_group(self, canvas: Canvas, column: Column, group: Group) -> None:
        if group is Group.YAKU:
            advice = _("The points of each yaku; 0 switches it off. Animals, Ribbons and Chaff always count.")
            column.paragraph(canvas, advice, theme.BODY, theme.MUTED)
        self._draw_rows(canvas, column, [key for key, rule in HOUSE_RULES.items() if rule.group is group])

    def draw_found(self, canvas: Canvas, column: Column, keys: list[str]) -> None:
        count = ngettext("{n} rule found", "{n} rules found", len(keys))
        advice = _("No rule has these words. Try a card or a yaku, such as “sake cup”.")
        column.paragraph(canvas, count if keys else advice, theme.BODY, theme.MUTED)
        self._draw_rows(canvas, column, keys)

    def _draw_rows(self, canvas: Canvas, column: Column, keys: list[str]) -> None:
        draft = self._draft
        changed, contradiction = draft.changed, draft.contradiction
        at_odds = contradiction.keys if contradiction else ()
        effects = {} if contradiction else rule_effects.effects(draft.rules(), self._settings, draft.preset)
        for key in keys:
            self._draw_row(canvas, column, key, key in changed, key in at_odds, effects.get(key, ""))
        for key in self._numbers.keys() - keys:
            self._numbers[key].settle()

    def _draw_row(
        self, canvas: Canvas, column: Column, key: str, changed: bool, at_odds: bool, effect: str
    ) -> None:
        rule, cards = HOUSE_RULES[key], rule_words.example(key)
        control_width = _CHOICE_WIDTH if rule.choices else _NUMBER_WIDTH
        cards_width = min(len(cards) * (_CARD_HEIGHT * CARD_ASPECT + 3), _CARDS_WIDTH)
        if rule.group is Group.YAKU:
            cards_width = _CARDS_WIDTH
        elif rule.choices:
            cards_width = min(cards_width, 140)
        text_width = column.w - control_width - cards_width - 112
        effect, line = effect and f"→ {effect}", theme.BODY.line + 2
        help_height = canvas.paragraph_height(_(rule.help), text_width, theme.SMALL)
        effect_height = canvas.paragraph_height(effect, text_width, theme.SMALL) if effect else 0
        # The controls keep their place when an effect appears, so that a second click lands on them too.
        height = max(line + help_height + theme.M, 62)
        row = column.take(height + effect_height, theme.XS)
        canvas.rounded(
            row, theme.faded(theme.ACCENT, 24) if changed else theme.STRIPE, theme.BAD if at_odds else None
        )

        mark, rest = row._replace(h=height).cut_left(28)
        text = Box.around((rest.x + text_width / 2, rest.cy), text_width, line + help_height)
        heading, sentence = text.cut_top(line)
        if at_odds:
            canvas.text("!", mark._replace(y=heading.y, h=line), theme.LABEL, theme.BAD, "centre")
        elif changed:
            canvas.icon(icons.DIAMOND, (mark.cx, heading.cy), 10, theme.ACCENT)
        self._draw_heading(canvas, heading, key, changed)
        canvas.paragraph(_(rule.help), sentence, theme.SMALL, theme.MUTED)
        if effect:
            canvas.paragraph(effect, text._replace(y=text.bottom, h=effect_height), theme.SMALL, theme.ACCENT)

        middle = Box.around(rest.centre, rest.w - 2 * theme.M, _CONTROL_HEIGHT)
        undo, middle = middle.cut_right(_CONTROL_HEIGHT, theme.S)
        control, middle = middle.cut_right(control_width, theme.M)
        pictures = Box(middle.right - cards_width, rest.cy - _CARD_HEIGHT / 2, cards_width, _CARD_HEIGHT)
        off = rule.group is Group.YAKU and not self._draft.values[key]
        card_row(canvas, pictures, cards, dimmed=cards if off else ())
        self._draw_control(canvas, control, key)
        if changed:
            icon_button(canvas, f"reset:{key}", undo, _UNDO, partial(self._reset, canvas, key))

    def _draw_heading(self, canvas: Canvas, box: Box, key: str, changed: bool) -> None:
        title = rule_words.title(key, self._settings)
        if changed:
            usual = rule_words.usual(key, self._draft.preset)
            reach = canvas.text_width(title) + canvas.text_width(usual, theme.CAPTION) + 26
            pill = badge(canvas, box.x + min(reach, box.w), box.cy, usual, theme.WELL, theme.ACCENT)
            box = box._replace(w=pill.x - box.x - theme.XS)
        canvas.text(title, box)

    def _draw_control(self, canvas: Canvas, box: Box, key: str) -> None:
        rule, value, choose = HOUSE_RULES[key], self._draft.values[key], partial(self._draft.set, key)
        if rule.span:
            self._numbers[key].draw(canvas, control_key(key), box)
        elif rule.choices:
            options = {choice.value: _(choice.title) for choice in rule.choices}
            if sum(canvas.text_width(label, theme.SMALL) + theme.L for label in options.values()) <= box.w:
                segments(canvas, control_key(key), box, options, value, choose)
            else:
                middle = stepper(canvas, control_key(key), box, list(options), value, choose, wrap=True)
                canvas.text(options[value], middle, theme.BODY, theme.ACCENT, "centre")
        else:
            switch(canvas, control_key(key), box, value, choose, rule_words.value(key, value))

    def _reset(self, canvas: Canvas, key: str) -> None:
        self._draft.reset(key)
        # The button goes with the difference, so the focus needs another place.
        canvas.controls.focus = control_key(key)
