"""Every match that has ended, in SQLite."""

from .archive import Archive, Damaged
from .figures import HOUSE, Calls, Figures, Outcome, Point, Scope, Streaks, Tally, outcome, rule_set

__all__ = [
    "HOUSE",
    "Archive",
    "Calls",
    "Damaged",
    "Figures",
    "Outcome",
    "Point",
    "Scope",
    "Streaks",
    "Tally",
    "outcome",
    "rule_set",
]
