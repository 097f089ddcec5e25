"""The sum that turns a base into a payout."""

from ...engine import Rules
from ...engine.scoring import Payout
from ...locale import N_, _
from ..core import theme
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from ..text import words

_FACTORS = {
    "koikoi_scoring": N_("koi-koi"),
    "double_from": N_("{base} or more"),
    "double_against_koikoi": N_("against a call"),
    "bright_multiplier": N_("field brights"),
}


def _terms(rules: Rules, payout: Payout) -> list[tuple[str, str]]:
    """Each figure with its caption, and the signs between them."""
    terms = [(str(payout.base), _("base"))]
    if payout.bonus:
        terms += [("+", ""), (str(payout.bonus), _("koi-koi"))]
        terms = [("(", ""), *terms, (")", "")] if payout.factors else terms
    for rule, factor in payout.factors.items():
        terms += [("×", ""), (str(factor), _(_FACTORS[rule], base=rules.double_from))]
    return [*terms, ("=", "")] if len(terms) > 1 else []


def draw_arithmetic(
    canvas: Canvas, box: Box, rules: Rules, payout: Payout | None, points: int, counted: int | None = None
) -> None:
    """Without a payout, the points alone. `counted` is shown in their place while they are counted up."""
    terms = _terms(rules, payout) if payout else []
    widths = [
        max(canvas.text_width(caption, theme.CAPTION) + theme.XS, 44) if caption else 26
        for _figure, caption in terms
    ]
    total_width = canvas.text_width(words.points(points), theme.DISPLAY) + theme.L
    x = box.cx - (sum(widths) + total_width) / 2
    for (figure, caption), width in zip(terms, widths, strict=True):
        canvas.text(figure, Box(x, box.cy - 20, width, 40), theme.HEADING, align="centre")
        canvas.text(caption, Box(x, box.cy + 18, width, 18), theme.CAPTION, theme.MUTED, "centre")
        x += width
    total = words.points(points if counted is None else counted)
    canvas.text(
        total, Box(x, box.cy - 30, total_width, 56).inset(-theme.L, 0), theme.DISPLAY, theme.ACCENT, "centre"
    )
