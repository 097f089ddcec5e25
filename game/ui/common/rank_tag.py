"""A rank, written on a wooden tag."""

from ...locale import _
from ...play.rank import Rank
from ..core import theme
from ..core.controls import Control
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from ..core.widgets.buttons import Press, button_face
from ..text import year_words

_WOOD = (226, 184, 120)


def draw_rank_seal(canvas: Canvas, box: Box, step: int | None) -> None:
    """Its two letters, one over the other."""
    canvas.rounded(box, theme.FAINT if step is None else theme.VERMILION, theme.INK, 3, 1.5)
    letters = "無級" if step is None else year_words.rank_letters(step)
    style = theme.Type(max(min(box.w * 0.72, box.h * 0.42), theme.SMALLEST_TEXT), True, False)
    for letter, place in zip(letters, box.inset(0, box.h / 16).rows(2), strict=True):
        canvas.text(letter, place, style, theme.ON_ACCENT, "centre")


def rank_button(canvas: Canvas, box: Box, rank: Rank | None, press: Press) -> None:
    face = button_face(canvas, box, canvas.control(Control("rank", box, press)), _WOOD)
    canvas.memo(_draw_rank, face, rank)


def _draw_rank(canvas: Canvas, face: Box, rank: Rank | None) -> None:
    seal, text = face.inset(6, 5).cut_left(28, theme.S)
    draw_rank_seal(canvas, seal, rank.step if rank else None)
    if rank:
        note, text = text.cut_bottom(19)
        canvas.text(year_words.certainty(rank), note, theme.SMALL, theme.INK)
    canvas.text(year_words.rank(rank.step) if rank else _("Unranked"), text, theme.LABEL, theme.INK)
