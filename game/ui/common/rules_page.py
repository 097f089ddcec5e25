"""Every rule in force, with what differs from the preset marked, under a payout worked by them."""

from typing import NamedTuple

from ...engine import Kind, Rules
from ...engine.cards import bits, of_kind
from ...engine.declaration import Group
from ...engine.rules import HOUSE_RULES
from ...engine.scoring import Payout, Scorer, at_call_limit, payout
from ...locale import _
from ...store.settings import Settings
from ..core import theme
from ..core.draw import icons
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from ..core.layout import Column
from ..text import rule_effects, rule_words, words
from .arithmetic import draw_arithmetic
from .diagram import PLUS, SPACE, Heap, Part, draw_diagram

_EXAMPLE_SETS = ("blue_ribbons", "boar_deer_butterfly", "red_ribbons", "three_brights", "ribbons")


class Worked(NamedTuple):
    heaps: dict[str, Heap]
    """By yaku, each with no caption yet."""
    yaku: dict[str, int]
    payout: Payout


def worked_stop(scorer: Scorer) -> Worked:
    """A set and twelve chaff, after the calls of `_calls`, with enough brights on the field to double."""
    key = next(key for key in _EXAMPLE_SETS if key in scorer.points)
    held = {key: rule_words.example(key), "chaff": of_kind(Kind.CHAFF)[::2]}
    yaku = scorer.yaku(bits(card for some in held.values() for card in some), called=True)
    heaps = {key: Heap(some, fanned=key == "chaff") for key, some in held.items()}
    field = of_kind(Kind.BRIGHT)[: 2 - scorer.rules.bright_multiplier_from]
    return Worked(heaps, yaku, payout(scorer.rules, scorer.total(yaku), *_calls(scorer.rules), field))


def _calls(rules: Rules) -> tuple[int, int]:
    """One by each player, if the rules allow that."""
    return 1, int(not at_call_limit(rules, 0, 1))


def draw_rules(canvas: Canvas, column: Column, scorer: Scorer, settings: Settings) -> None:
    rules = scorer.rules
    changed = rules.differences(Rules.preset(rules.nearest_preset))
    column.paragraph(canvas, rule_words.origin(rules), theme.LABEL, theme.ACCENT)
    if changed:
        _draw_changes(canvas, column, scorer, list(changed), settings)
    else:
        column.paragraph(canvas, words.preset_help(rules.nearest_preset), theme.BODY)
    _draw_worked_stop(canvas, column, scorer, settings)
    for group in Group:
        column.take(theme.S)
        column.paragraph(canvas, _(group.value), theme.LABEL, theme.ACCENT)
        keys = [key for key, rule in HOUSE_RULES.items() if rule.group is group]
        for start in range(0, len(keys), 3):
            row, width = keys[start : start + 3], column.w / 3 - 2 * theme.M - theme.XS
            texts = [_about(rules, key, key in changed) for key in row]
            height = max(canvas.paragraph_height(text, width, theme.CAPTION) for text in texts)
            cells = column.take(height + theme.BODY.line + 16, 6).columns(3, 6)
            for key, text, cell in zip(row, texts, cells, strict=False):
                title = rule_words.title(key, settings)
                _draw_rule(canvas, cell, title, _in_force(scorer, key), text, key in changed)


def _draw_changes(
    canvas: Canvas, column: Column, scorer: Scorer, keys: list[str], settings: Settings
) -> None:
    """Each changed rule, above what follows from it."""
    effects = rule_effects.effects(scorer.rules, settings)
    across = min(len(keys), 3)
    width = column.w / across - theme.L - theme.M

    def texts(key: str) -> list[tuple[str, theme.Colour]]:
        change = _("{rule}: {value}", rule=rule_words.title(key, settings), value=_in_force(scorer, key))
        return [(change, theme.TEXT), *([(f"→ {effects[key]}", theme.ACCENT)] if key in effects else [])]

    # Those with an effect go together, so that their height leaves no gaps beside them.
    keys = sorted(keys, key=lambda key: key not in effects)
    for start in range(0, len(keys), across):
        row = [texts(key) for key in keys[start : start + across]]
        height = max(sum(canvas.paragraph_height(text, width) for text, _colour in each) for each in row)
        for each, cell in zip(row, column.take(height, theme.XS).columns(across), strict=False):
            canvas.icon(icons.DIAMOND, (cell.x + 6, cell.y + theme.BODY.line / 2), 10, theme.ACCENT)
            lines = Column(cell._replace(x=cell.x + theme.L, w=width))
            for text, colour in each:
                lines.paragraph(canvas, text, theme.BODY, colour, gap=0)
    column.take(theme.S)


def _in_force(scorer: Scorer, key: str) -> str:
    value = getattr(scorer.rules, key)
    if HOUSE_RULES[key].group is not Group.YAKU or not value:
        return rule_words.value(key, value)
    return words.points(value) if key in scorer.points else _("Only in 12 rounds")


def _about(rules: Rules, key: str, changed: bool) -> str:
    usual = "\n" + rule_words.usual(key, rules.nearest_preset) if changed else ""
    return _(HOUSE_RULES[key].help) + usual


def _draw_rule(canvas: Canvas, cell: Box, title: str, value: str, about: str, changed: bool) -> None:
    canvas.rounded(
        cell, theme.faded(theme.ACCENT, 24) if changed else theme.STRIPE, theme.HAIRLINE if changed else None
    )
    heading, rest = cell.inset(theme.M, 6).cut_top(theme.BODY.line + 2)
    if changed:
        mark, heading = heading.cut_left(10, 6)
        canvas.icon(icons.DIAMOND, mark.centre, 10, theme.ACCENT)
    figure, name = heading.cut_right(canvas.text_width(value), theme.S)
    canvas.text(title, name)
    canvas.text(value, figure, theme.BODY, theme.ACCENT, "right")
    canvas.paragraph(about, rest, theme.CAPTION, theme.MUTED)


def _draw_worked_stop(canvas: Canvas, column: Column, scorer: Scorer, settings: Settings) -> None:
    rules, worked = scorer.rules, worked_stop(scorer)
    story = [
        _("You hold these cards, and each player has called koi-koi once.")
        if all(_calls(rules))
        else _("You hold these cards, and you have called koi-koi once.")
    ]
    if rules.bright_multiplier and rules.bright_multiplier_from:
        story.append(_("One bright was dealt to the field."))
    elif rules.bright_multiplier:
        story.append(_("Two brights were dealt to the field."))
    if rules.yaku_stack == "best":
        story.append(_("Under these rules only the highest yaku counts."))
    if short := worked.payout.base < rules.minimum_to_stop:
        story.append(
            _(
                "Under these rules you need {points} before you may stop.",
                points=words.points(rules.minimum_to_stop),
            )
        )
    elif rules.payment == "transfer":
        story.append(_("The loser pays as much as you gain."))
    text = " ".join(story)
    height = canvas.paragraph_height(text, column.w - 2 * theme.M, theme.SMALL)
    box = column.take(height + theme.LABEL.line + 130, theme.XS)
    canvas.rounded(box, theme.WELL, theme.HAIRLINE)
    heading, rest = box.inset(theme.M, theme.S).cut_top(theme.LABEL.line)
    canvas.text(_("What a stop pays"), heading, theme.LABEL)
    line, rest = rest.cut_top(height, theme.S)
    canvas.paragraph(text, line, theme.SMALL, theme.MUTED)
    pictures, sum_box = rest.cut_left(rest.w * (0.3 if len(worked.payout.factors) > 1 else 0.45))
    first, second = (
        heap._replace(caption=f"{words.yaku(key, settings)}  {worked.yaku[key]}")
        for key, heap in worked.heaps.items()
    )
    parts: list[Part] = [first, PLUS if rules.yaku_stack == "all" else SPACE, second]
    draw_diagram(canvas, pictures, parts)
    if short:
        canvas.text(
            _("A base of {base}: play on", base=worked.payout.base),
            sum_box,
            theme.HEADING,
            theme.ACCENT,
            "centre",
        )
    else:
        draw_arithmetic(canvas, sum_box.moved(0, -theme.M), rules, worked.payout, worked.payout.points)
