"""The yaku in force, with their cards, their points and whatever the rules do to them."""

from typing import NamedTuple

from ....engine.cards import SAKE_CUP, Cards
from ....engine.scoring import Scorer
from ....engine.yaku import BOTH_VIEWINGS, YAKU, Family
from ....locale import _
from ....store.settings import Settings
from ...common.cards import card_row, draw_seal
from ...common.page import columns_for, grid
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column, grown
from ...core.widgets.surfaces import ornament
from ...table.paintings import draw_yaku_name
from ...text import rule_words, words

_CARD_HEIGHT, _LETTERING = 88, 88


class _Entry(NamedTuple):
    key: str
    name: str
    cards: Cards
    seal: str
    notes: str


def notes(scorer: Scorer, key: str) -> list[str]:
    """What spoils or changes the yaku under these rules."""
    rules, found = scorer.rules, []
    if YAKU[key].family is Family.VIEWING:
        if (later := rules.viewing_after_koikoi) and key != BOTH_VIEWINGS:
            found.append(_("Worth {points} once you have called koi-koi.", points=words.points(later)))
        if rules.rain_spoils_viewing:
            found.append(_("Spoiled if you hold the rain man."))
        if rules.fog_spoils_viewing:
            found.append(_("Spoiled if you hold the phoenix."))
        if not rules.viewing_alone:
            found.append(_("Counts only beside a yaku that is not a viewing."))
    elif YAKU[key].family is Family.DEALT:
        found.append(_("Wins the round at once."))
    elif key == "month_cards":
        found.append(_("In this round: {month}.", month=words.month(scorer.month)))
    elif key in ("animals", "chaff") and rules.sake_cup == "either":
        found.append(_("The sake cup is an animal or a chaff, whichever scores more."))
    elif key == "chaff" and SAKE_CUP in scorer.cards(key):
        found.append(_("The sake cup counts as one too."))
    elif rules.sets_grow and key == "boar_deer_butterfly":
        found.append(
            _("Each further animal is then a point, on top of the usual count.")
            if rules.sets_grow_stacks
            else _("Each further animal is then a point, in place of the usual count.")
        )
    elif rules.sets_grow and key in ("red_ribbons", "blue_ribbons"):
        found.append(
            _("Each ribbon outside a set is then a point, on top of the usual count.")
            if rules.sets_grow_stacks
            else _("Each ribbon outside a set is then a point, in place of the usual count.")
        )
    return found


def draw_yaku(canvas: Canvas, column: Column, scorer: Scorer, settings: Settings) -> None:
    entries = [
        _Entry(
            key,
            words.yaku_in_full(key, settings),
            rule_words.example(key, scorer.month),
            "1+" if YAKU[key].family is Family.COUNT else str(points),
            "\n".join(notes(scorer, key)),
        )
        for key, points in scorer.points.items()
    ]
    for entry, cell in grid(canvas, column, columns_for(column.w, 270), entries, _height, theme.M):
        canvas.memo(_draw_entry, cell, entry)
    if scorer.rules.yaku_stack == "best":
        sum_up = _("Under these rules only the highest yaku counts.")
    else:
        sum_up = _("Yaku add up, and a card may serve in several. Of the yaku of brights, only one counts.")
    ornament(canvas, column.take(theme.XL))
    column.paragraph(canvas, f"{_('The red seal gives the points.')} {sum_up}", align="centre")


def _height(canvas: Canvas, width: float, entry: _Entry) -> float:
    texts = filter(None, (_(YAKU[entry.key].help), entry.notes))
    below = sum(canvas.paragraph_height(text, width, theme.SMALL) for text in texts)
    return (
        canvas.paragraph_height(entry.name, width, theme.LABEL) + grown(_CARD_HEIGHT) + 2 * theme.XS + below
    )


def _draw_entry(canvas: Canvas, cell: Box, entry: _Entry) -> None:
    column = Column(cell)
    column.paragraph(canvas, entry.name, theme.LABEL, gap=2)
    lettering, row = column.take(grown(_CARD_HEIGHT), 6).cut_right(grown(_LETTERING), theme.L)
    draw_seal(canvas, card_row(canvas, row, entry.cards)[-1], entry.seal)
    draw_yaku_name(canvas, entry.key, lettering)
    column.paragraph(canvas, _(YAKU[entry.key].help), theme.SMALL, theme.MUTED, gap=0)
    column.paragraph(canvas, entry.notes, theme.SMALL, theme.ACCENT)
