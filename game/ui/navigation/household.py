"""The players who share this computer."""

from ..common.player_tags import draw_player_tags
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from .tables import TableNavigation


class HouseholdNavigation(TableNavigation):
    def open_household(self) -> None:
        from ..scenes.household import HouseholdSheet

        self.stack.push(HouseholdSheet(self.stack, self._household, self._switch_player))

    def draw_players(self, canvas: Canvas, room: Box) -> None:
        """For the title. The present player's own tag opens the list."""
        draw_player_tags(canvas, room, self._household, self._press_tag)

    def _press_tag(self, number: int) -> None:
        if number == self._household.present:
            self.open_household()
        else:
            self._switch_player(number)
