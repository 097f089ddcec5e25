"""Every rule in force, with what differs from the preset marked, under a payout worked by them."""

from typing import NamedTuple

from ...engine import Card, Kind, Rules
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
from ..core.layout import Column, share
from ..text import rule_effects, rule_words, words
from .arithmetic import HEIGHT as ARITHMETIC_HEIGHT
from .arithmetic import arithmetic_width, draw_arithmetic
from .diagram import PLUS, SPACE, Heap, diagram_height, draw_diagram
from .page import columns_for, grid, section

_EXAMPLE_SETS = ("blue_ribbons", "boar_deer_butterfly", "red_ribbons", "three_brights", "ribbons")
_PRESET_CRESTS = {"quick": "11-2", "classic": "8-1", "traditional": "1-1", "arena": "7-1"}
_GROUP_CRESTS = {Group.DEAL: "2-1", Group.YAKU: "12-1", Group.COUNTING: "6-1", Group.PAYOUT: "10-1"}
_PICTURES_WIDTH = 500


class _Entry(NamedTuple):
    title: str
    value: str
    about: str
    changed: bool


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
    rules, across = scorer.rules, columns_for(column.w, 380)
    preset = rules.nearest_preset
    changed = rules.differences(Rules.preset(preset))
    section(canvas, column, rule_words.origin(rules), preset_crest(preset))
    if changed:
        effects = rule_effects.effects(rules, settings, preset)
        # Those with an effect go together, so that their height leaves no gaps beside them.
        changes = [
            _entry(scorer, key, f"→ {effects[key]}" if key in effects else "", True, settings)
            for key in sorted(changed, key=lambda key: key not in effects)
        ]
        _draw_entries(canvas, column, across, changes)
    else:
        column.paragraph(canvas, words.preset_help(preset), gap=0)
    column.take(theme.L)
    _draw_worked_stop(canvas, column, scorer, settings)
    for group in Group:
        column.take(theme.L)
        section(canvas, column, _(group.value), Card(_GROUP_CRESTS.get(group, "1-1")))
        entries = [
            _entry(scorer, key, _about(preset, key, key in changed), key in changed, settings)
            for key, rule in HOUSE_RULES.items()
            if rule.group is group
        ]
        _draw_entries(canvas, column, across, entries)


def preset_crest(preset: str) -> Card:
    return Card(_PRESET_CRESTS.get(preset, "1-1"))


def _entry(scorer: Scorer, key: str, about: str, changed: bool, settings: Settings) -> _Entry:
    return _Entry(rule_words.title(key, settings), _in_force(scorer, key), about, changed)


def _in_force(scorer: Scorer, key: str) -> str:
    value = getattr(scorer.rules, key)
    if HOUSE_RULES[key].group is not Group.YAKU or not value:
        return rule_words.value(key, value)
    return words.points(value) if key in scorer.points else _("Only in 12 rounds")


def _about(preset: str, key: str, changed: bool) -> str:
    usual = "\n" + rule_words.usual(key, preset) if changed else ""
    return _(HOUSE_RULES[key].help) + usual


def _draw_entries(canvas: Canvas, column: Column, across: int, entries: list[_Entry]) -> None:
    for entry, cell in grid(canvas, column, across, entries, _entry_height, theme.M):
        canvas.memo(_draw_entry, cell, entry)


def _heading(canvas: Canvas, cell: Box, entry: _Entry) -> tuple[Box, Box]:
    """The places of the title and of the value, which goes under a title that leaves it no room."""
    title = cell.cut_left(theme.L * entry.changed)[1]
    height = canvas.paragraph_height(entry.title, title.w)
    crowded = canvas.text_width(entry.title) + canvas.text_width(entry.value) + theme.M > title.w
    return title._replace(h=height), title._replace(y=title.y + height * crowded, h=theme.BODY.line)


def _entry_height(canvas: Canvas, width: float, entry: _Entry) -> float:
    about = canvas.paragraph_height(entry.about, width, theme.SMALL) if entry.about else 0
    return _heading(canvas, Box(0, 0, width, 0), entry)[1].bottom + about


def _draw_entry(canvas: Canvas, cell: Box, entry: _Entry) -> None:
    title, value = _heading(canvas, cell, entry)
    if entry.changed:
        canvas.icon(icons.DIAMOND, (cell.x + 6, cell.y + theme.BODY.line / 2), 12, theme.ACCENT)
    canvas.paragraph(entry.title, title)
    canvas.text(entry.value, value, theme.BODY, theme.ACCENT, "right")
    canvas.paragraph(entry.about, cell.cut_top(value.bottom - cell.y)[1], theme.SMALL, theme.MUTED)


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
    section(canvas, column, _("What a stop pays"), Card("9-1"))
    column.paragraph(canvas, " ".join(story))
    first, second = (
        heap._replace(caption=words.yaku(key, settings), seal=str(worked.yaku[key]))
        for key, heap in worked.heaps.items()
    )
    parts = first, PLUS if rules.yaku_stack == "all" else SPACE, second
    play_on = _("A base of {base}: play on", base=worked.payout.base)
    needed = (
        canvas.text_width(play_on, theme.HEADING) if short else arithmetic_width(canvas, rules, worked.payout)
    )
    pictures = column.take(diagram_height(parts))
    if needed + _PICTURES_WIDTH <= column.w:
        pictures, sum_box = share(pictures, [_PICTURES_WIDTH, needed])
    else:
        sum_box = column.take(ARITHMETIC_HEIGHT + theme.L)
    canvas.memo(draw_diagram, pictures, parts)
    if short:
        canvas.text(play_on, sum_box, theme.HEADING, theme.ACCENT, "centre")
    else:
        draw_arithmetic(canvas, sum_box, rules, worked.payout, worked.payout.points)
