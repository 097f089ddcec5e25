"""Layout by measured text, so that a screen holds in every language and at every text size."""

from collections.abc import Callable, Sequence

from . import theme
from .draw.canvas import Align, Canvas
from .geometry import Box
from .theme import Colour, Type


class Column:
    """Hands out boxes from the top down."""

    def __init__(self, box: Box) -> None:
        self.x, self.y, self.w = box.x, box.y, box.w

    def take(self, height: float, gap: float = 0) -> Box:
        box = Box(self.x, self.y, self.w, height)
        self.y += height + gap
        return box

    def line(
        self,
        canvas: Canvas,
        text: str,
        style: Type = theme.BODY,
        colour: Colour = theme.TEXT,
        gap: float = 0,
        align: Align = "left",
    ) -> None:
        canvas.text(text, self.take(style.line, gap), style, colour, align)

    def paragraph(
        self,
        canvas: Canvas,
        text: str,
        style: Type = theme.BODY,
        colour: Colour = theme.TEXT,
        gap: float = theme.S,
        align: Align = "left",
    ) -> None:
        canvas.paragraph(
            text, self.take(canvas.paragraph_height(text, self.w, style), gap), style, colour, align
        )

    def pair(
        self, canvas: Canvas, label: str, figure: str, style: Type = theme.BODY, colour: Colour = theme.TEXT
    ) -> None:
        """A label at the left and its figure at the right."""
        right, left = self.take(style.line).cut_right(canvas.text_width(figure, style), theme.S)
        canvas.text(label, left, style)
        canvas.text(figure, right, style, colour, "right")


def grown(length: float) -> float:
    """A length that keeps its proportion to body text."""
    return length * theme.BODY.size / theme.BODY.base


def height_of(canvas: Canvas, width: float, content: Callable[[Column], None]) -> float:
    """How much of a column that wide the content takes."""
    column = Column(Box(0, 0, width, 0))
    with canvas.discarded():
        content(column)
    return column.y


def share(box: Box, needs: Sequence[float], gap: float = 0) -> list[Box]:
    """Side by side, filling the box: spare room is shared equally, and a lack of it in proportion."""
    room, boxes, x = box.w - gap * (len(needs) - 1), [], box.x
    for need in needs:
        width = need + (room - sum(needs)) / len(needs) if room >= sum(needs) else need * room / sum(needs)
        boxes.append(Box(x, box.y, width, box.h))
        x += width + gap
    return boxes
