"""The title screen, the year and today's deal."""

from ..scenes.title import Title
from .tables import TableNavigation


class YearNavigation(TableNavigation):
    def open_title(self) -> None:
        self.stack.push(Title(self, self._settings, self.rule_choice, self._matches))
        self.rule_choice.follow_default()
