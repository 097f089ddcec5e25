"""The yaku in force, with their cards, their points and whatever the rules do to them."""

from ....engine.cards import SAKE_CUP
from ....engine.scoring import Scorer
from ....engine.yaku import BOTH_VIEWINGS, YAKU, Family
from ....locale import _
from ....store.settings import Settings
from ...common.cards import card_row
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import CARD_ASPECT, Box
from ...core.layout import Column
from ...text import rule_words, words

_WIDEST_CARDS = 190


def _worth(scorer: Scorer, key: str) -> str:
    return _("1 point and up") if YAKU[key].family is Family.COUNT else words.points(scorer.points[key])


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
    keys = list(scorer.points)
    card_height = 82 if len(keys) <= 12 else 58
    width = Box(0, 0, column.w, 0).columns(3, 6)[0].w - 2 * theme.M
    for start in range(0, len(keys), 3):
        row = keys[start : start + 3]
        height = max(card_height, *(_text_height(canvas, width, scorer, key, card_height) for key in row))
        for key, cell in zip(row, column.take(height + 38, 6).columns(3, 6), strict=False):
            _draw_cell(canvas, cell, scorer, key, card_height, settings)
    if scorer.rules.yaku_stack == "best":
        sum_up = _("Under these rules only the highest yaku counts.")
    else:
        sum_up = _("Yaku add up, and a card may serve in several. Of the yaku of brights, only one counts.")
    canvas.text(sum_up, column.take(22), theme.SMALL, theme.ACCENT, "centre")


def _cards_width(key: str, card_height: float) -> float:
    return min(YAKU[key].needed * card_height * (CARD_ASPECT + 0.05), _WIDEST_CARDS)


def _text_height(canvas: Canvas, width: float, scorer: Scorer, key: str, card_height: float) -> float:
    text = "\n".join([_(YAKU[key].help), *notes(scorer, key)])
    return canvas.paragraph_height(text, width - _cards_width(key, card_height) - theme.S, theme.CAPTION)


def _draw_cell(
    canvas: Canvas, cell: Box, scorer: Scorer, key: str, card_height: float, settings: Settings
) -> None:
    canvas.rounded(cell, theme.STRIPE)
    heading, rest = cell.inset(theme.M, theme.XS).cut_top(26, 2)
    worth, name = heading.cut_right(canvas.text_width(_worth(scorer, key)), theme.S)
    canvas.text(words.yaku_in_full(key, settings), name, theme.LABEL)
    canvas.text(_worth(scorer, key), worth, theme.BODY, theme.ACCENT, "right")
    row, side = rest.cut_left(_cards_width(key, card_height), theme.S)
    card_row(canvas, row._replace(h=card_height), rule_words.example(key, scorer.month))
    text = Column(side)
    text.paragraph(canvas, _(YAKU[key].help), theme.CAPTION, theme.MUTED, gap=0)
    for note in notes(scorer, key):
        text.paragraph(canvas, note, theme.CAPTION, theme.ACCENT, gap=0)
