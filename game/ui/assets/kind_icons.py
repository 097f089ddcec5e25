"""The mark of each type of card."""

from ...engine import Kind
from ..core.draw.icons import Icon, curve, disc, polar, stroke

KIND_ICONS: dict[Kind, Icon] = {
    Kind.BRIGHT: (
        disc(0.25),
        *((polar(i / 8 - 0.04, 0.32), polar(i / 8, 0.52), polar(i / 8 + 0.04, 0.32)) for i in range(8)),
    ),
    Kind.ANIMAL: (
        curve((0, 0.36), (0.08, 0.33), (0.13, 0.27), (0.24, 0.1), (0.4, 0.22), (0.52, 0.42), (0.74, 0.44),
              (0.88, 0.42), (1, 0.3), (0.96, 0.82), (0.5, 0.86), (0.16, 0.82), (0.14, 0.44)),
    ),
    Kind.RIBBON: (
        curve((0.4, 0.02), (0.22, 0.55), (0.36, 0.98), (0.5, 0.95), (0.72, 0.88), (0.58, 0.5), (0.76, 0.08)),
    ),
    Kind.CHAFF: (
        curve((0.2, 0.8), (0.04, 0.2), (0.92, 0.08), (0.84, 0.94), (0.2, 0.8)),
        *stroke((0.08, 0.93), (0.3, 0.7), width=0.08),
    ),
}  # fmt: skip
