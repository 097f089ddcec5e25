"""A painting for each theme, put together from the cut-ins' pictures."""

from ....cpu.themes import Theme
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...table.cut_ins.pictures import Picture, prepare

_HEIGHT = 300
_LAYERS = {
    Theme.TAKE: (
        ("sky-gold", 1, 0, 150),
        ("sun", 0.42, 34, 100),
        ("crane", 0.8, -16, 160),
        ("plant-1", 0.5, 62, 240),
    ),
    Theme.DISCARD: (
        ("sky-night", 1, 0, 150),
        ("moon", 0.5, -18, 104),
        ("hill", 0.62, 20, 260),
        ("goose", 0.86, 26, 150),
    ),
    Theme.DENY: (("sky-spring", 1, 0, 150), ("plant-7", 0.9, 10, 172), ("boar", 0.76, 0, 214)),
    Theme.CALL: (("sky-dusk", 1, 0, 150), ("plant-9", 0.6, 0, 224), ("cup", 0.64, 0, 82)),
    Theme.SCORE: (("sky-red", 1, 0, 150), ("mountain", 0.52, 0, 240), ("phoenix", 0.6, 6, 122)),
}
"""From the back: a picture, its size, and its centre from the middle of the top edge."""


def draw_theme(canvas: Canvas, box: Box, of: Theme) -> None:
    scale = box.h / _HEIGHT
    pictures = [Picture(name, round(size * scale + 0.005, 2)) for name, size, _x, _y in _LAYERS[of]]
    loading = prepare(pictures, canvas.scale)
    with canvas.clipped(box):
        for picture, (_name, _size, x, y) in zip(pictures, _LAYERS[of], strict=True):
            canvas.centred(loading[picture].result()[0], (box.cx + x * scale, box.y + y * scale))
