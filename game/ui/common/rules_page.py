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
from ..core.widgets.scroll import Column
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
    canvas.text(rule_words.origin(rules), column.take(30, theme.XS), theme.LABEL, theme.ACCENT)
    for_changed = [f"◆ {rule_words.title(key, settings)}: {_in_force(scorer, key)}" for key in changed]
    summary = "     ".join(line.replace(" ", "\u00a0") for line in for_changed)
    column.paragraph(canvas, summary or words.preset_help(rules.nearest_preset), theme.BODY)
    for effect in rule_effects.effects(rules, settings).values():
        column.paragraph(canvas, f"→ {effect}", theme.BODY, theme.MUTED)
    _draw_worked_stop(canvas, column, scorer, settings)
    for group in Group:
        canvas.text(_(group.value), column.take(40).moved(0, theme.XS), theme.LABEL, theme.ACCENT)
        keys = [key for key, rule in HOUSE_RULES.items() if rule.group is group]
        for start in range(0, len(keys), 3):
            row, width = keys[start : start + 3], column.w / 3 - 2 * theme.M - theme.XS
            texts = [_about(rules, key, key in changed) for key in row]
            height = max(canvas.paragraph_height(text, width, theme.CAPTION) for text in texts)
            cells = column.take(height + 38, 6).columns(3, 6)
            for key, text, cell in zip(row, texts, cells, strict=False):
                _draw_rule(
                    canvas,
                    cell,
                    rule_words.title(key, settings),
                    _in_force(scorer, key),
                    text,
                    key in changed,
                )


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
    heading, rest = cell.inset(theme.M, 6).cut_top(24)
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
    box = column.take(height + 156, theme.XS)
    canvas.rounded(box, theme.WELL, theme.HAIRLINE)
    heading, rest = box.inset(theme.M, theme.S).cut_top(28)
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
