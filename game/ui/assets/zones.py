"""Where things lie on the table. A pair is the near player's zone, then the far player's."""

from dataclasses import dataclass
from functools import cached_property

from ..core.geometry import Box

FIELD_PLACES = 17


@dataclass(frozen=True, eq=False)
class Zones:
    hands: tuple[Box, Box]
    captures: tuple[Box, Box]
    readouts: tuple[Box, Box]
    field: tuple[Box, ...]
    stock: Box
    display: Box
    lid: Box
    toolbar: Box
    side_panel: Box
    portrait: Box | None = None
    choice: Box | None = None
    """Where the lid lies open, while the field has made room for it."""

    @cached_property
    def usual_field(self) -> Box:
        """The places that a field usually needs."""
        return Box.enclosing(self.field[:14])

    @cached_property
    def middle(self) -> Box:
        """The field and the stock."""
        return Box.enclosing([*self.field, self.stock])
