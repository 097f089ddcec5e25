"""The sum that turns a base into a payout."""

from typing import NamedTuple

from ...engine import Rules
from ...engine.scoring import Payout
from ...locale import N_, _
from ..core import theme
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from ..core.layout import share
from ..text import words

HEIGHT = 66
_FIGURES = theme.HEADING._replace(scales=False)
_SIGN = 34
_FOOT = 3
"""Under the captions, to keep them off the edge of the paper."""
_FACTORS = {
    "koikoi_scoring": N_("koi-koi"),
    "double_from": N_("{base} or more"),
    "double_against_koikoi": N_("against a call"),
    "bright_multiplier": N_("field brights"),
}


class _Term(NamedTuple):
    sign: str
    """The one before it."""
    figure: str
    caption: str


def _terms(rules: Rules, payout: Payout | None) -> list[_Term]:
    if not payout or not (payout.bonus or payout.factors):
        return []
    opening, closing = "()" if payout.bonus and payout.factors else ("", "")
    terms = [_Term("", f"{opening}{payout.base}", _("base"))]
    if payout.bonus:
        terms.append(_Term("+", f"{payout.bonus}{closing}", _("koi-koi")))
    for rule, factor in payout.factors.items():
        terms.append(_Term("×", str(factor), _(_FACTORS[rule], base=rules.double_from)))
    return terms


def _widths(
    canvas: Canvas, terms: list[_Term], points: int, small: theme.Type, large: theme.Type
) -> list[float]:
    """Each term's, and then the total's."""
    widths = [
        max(canvas.text_width(caption, small) + small.size * 1.8, canvas.text_width(figure, _FIGURES) + _SIGN)
        for _sign, figure, caption in terms
    ]
    return [*widths, canvas.text_width(words.points(points), large) + _SIGN * bool(terms) + 2]


def arithmetic_width(canvas: Canvas, rules: Rules, payout: Payout) -> float:
    return sum(_widths(canvas, _terms(rules, payout), payout.points, theme.SMALL, theme.DISPLAY))


def draw_arithmetic(
    canvas: Canvas, box: Box, rules: Rules, payout: Payout | None, points: int, counted: int | None = None
) -> None:
    """Without a payout, the points alone. `counted` is shown in their place while they are counted up."""
    terms = _terms(rules, payout)
    # In a narrow box the total gives way first, and then the captions.
    least = theme.SMALL._replace(scales=False)
    for small, large in ((theme.SMALL, theme.DISPLAY), (theme.SMALL, theme.FIGURE), (least, theme.FIGURE)):
        widths = _widths(canvas, terms, points, small, large)
        if sum(widths) <= box.w:
            break
    *places, total = share(Box.around(box.centre, min(sum(widths), box.w), HEIGHT), widths)
    end = 0.0
    for (sign, figure, caption), place in zip(terms, places, strict=True):
        below, above = place.moved(0, -_FOOT).cut_bottom(small.size + 6)
        half = canvas.text_width(figure, _FIGURES) / 2
        between = Box.around(((end + place.cx - half) / 2, above.cy), _SIGN, above.h)
        canvas.text(sign, between, _FIGURES, theme.MUTED, "centre")
        canvas.text(figure, above, _FIGURES, align="centre")
        canvas.text(caption, below, small, theme.MUTED, "centre")
        end = place.cx + half
    if terms:
        equals, total = total.cut_left(_SIGN)
        canvas.text(
            "=", equals.cut_bottom(small.size + 6)[1].moved(-4, -_FOOT), _FIGURES, theme.MUTED, "centre"
        )
        total = total.cut_bottom(theme.L)[1].moved(0, -_FOOT)
    said = words.points(points if counted is None else counted)
    canvas.text(said, total, large, theme.ACCENT, "left" if terms else "centre")
