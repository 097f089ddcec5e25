"""A row for each house rule: its title, its sentence, its cards and its control."""

from functools import partial

from ....engine.cards import Cards
from ....engine.declaration import Group
from ....engine.rules import HOUSE_RULES
from ....locale import _, ngettext
from ....store.settings import Settings
from ...common.cards import card_row
from ...common.page import draw_divider
from ...core import theme
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.geometry import CARD_ASPECT, Box
from ...core.layout import Column, grown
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
_MARK, _CARD_HEIGHT, _NUMBER_WIDTH = 24, 60, 150


def control_key(rule: str) -> str:
    return f"rule:{rule}"


def _segments_width(canvas: Canvas, key: str) -> float:
    return sum(canvas.text_width(_(choice.title), theme.SMALL) + 28 for choice in HOUSE_RULES[key].choices)


def _control_width(canvas: Canvas, key: str, room: float) -> float:
    """Choices stand side by side if they take about half of the room at most, or else are stepped through."""
    if not (choices := HOUSE_RULES[key].choices):
        return grown(_NUMBER_WIDTH)
    if (side_by_side := _segments_width(canvas, key)) <= room * 0.55:
        return side_by_side
    return max(canvas.text_width(_(choice.title)) for choice in choices) + 2 * (theme.BODY.line + theme.L)


def _draw_cards(canvas: Canvas, box: Box, cards: Cards, off: bool) -> None:
    with canvas.faded(0.4 if off else 1):
        card_row(canvas, box, cards)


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
        rule, cards, side = HOUSE_RULES[key], rule_words.example(key), theme.BODY.line + theme.S
        title, usual = rule_words.title(key, self._settings), rule_words.usual(key, self._draft.preset)
        undo, inside = Box(column.x + _MARK, column.y + 6, column.w - _MARK - 6, side).cut_right(
            side, theme.S
        )
        control, heading = inside.cut_right(_control_width(canvas, key, inside.w), theme.M)
        fan = _CARD_HEIGHT * CARD_ASPECT + 3
        cards_width = 5 * fan if rule.group is Group.YAKU else min(len(cards), 4) * fan
        # A wide control keeps to the title's line, and the rest goes under it.
        if wide := bool(rule.choices) and control.w + cards_width > inside.w * 0.4:
            heading = heading._replace(h=max(canvas.paragraph_height(title, heading.w, theme.LABEL), side))
            pictures, sentence = inside.moved(0, heading.h + theme.XS).cut_right(cards_width, theme.M)
        else:
            pictures, heading = heading.cut_right(cards_width, theme.M)
            heading = heading._replace(h=canvas.paragraph_height(title, heading.w, theme.LABEL))
            sentence = heading.moved(0, heading.h)
        sentence = sentence._replace(h=canvas.paragraph_height(_(rule.help), sentence.w, theme.SMALL))
        pictures = pictures._replace(h=_CARD_HEIGHT * bool(cards))
        foot = max(sentence.bottom, pictures.bottom)
        if not wide:
            middle = (inside.y + foot) / 2
            undo, control, pictures = (box.moved(0, middle - box.cy) for box in (undo, control, pictures))

        # What a change adds goes below, so that the controls keep their place for a second click.
        reach = canvas.text_width(title, theme.LABEL) + canvas.text_width(usual, theme.SMALL) + 26
        badged = changed and reach <= heading.w
        note = "\n".join(filter(None, (usual * (changed and not badged), effect and f"→ {effect}")))
        below = sentence._replace(y=sentence.bottom, h=canvas.paragraph_height(note, sentence.w, theme.SMALL))
        row = column.take(max(foot, below.bottom if note else foot) + 6 - column.y, 1)
        if canvas.shows(row):
            draw_divider(canvas, row.moved(0, row.h))
            if changed or at_odds:
                canvas.rounded(row, theme.faded(theme.ACCENT, 20), theme.BAD if at_odds else None, line=2)
            mark = Box(row.x, heading.y, _MARK, min(heading.h, side))
            if at_odds:
                canvas.text("!", mark, theme.LABEL, theme.BAD, "centre")
            elif changed:
                canvas.icon(icons.DIAMOND, mark.centre, 12, theme.ACCENT)
            canvas.middle_paragraph(title, heading, theme.LABEL)
            if badged:
                badge(canvas, heading.x + reach, heading.cy, usual, theme.RAISED, theme.ACCENT)
            canvas.paragraph(_(rule.help), sentence, theme.SMALL, theme.MUTED)
            canvas.paragraph(note, below, theme.SMALL, theme.ACCENT)
            off = rule.group is Group.YAKU and not self._draft.values[key]
            canvas.memo(_draw_cards, pictures, cards, off)
        # Even out of sight, so that the keyboard can reach them.
        self._draw_control(canvas, control, key)
        if changed:
            icon_button(canvas, f"reset:{key}", undo, _UNDO, partial(self._reset, canvas, key))

    def _draw_control(self, canvas: Canvas, box: Box, key: str) -> None:
        rule, value, choose = HOUSE_RULES[key], self._draft.values[key], partial(self._draft.set, key)
        if rule.span:
            self._numbers[key].draw(canvas, control_key(key), box)
        elif rule.choices:
            options = {choice.value: _(choice.title) for choice in rule.choices}
            if _segments_width(canvas, key) <= box.w:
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
