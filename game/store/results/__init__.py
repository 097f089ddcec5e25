"""Every match that has ended, in SQLite."""

from .archive import Archive
from .database import Damaged
from .figures import HOUSE, STUDIES, Calls, Figures, Outcome, Point, Scope, Streaks, Tally, outcome, rule_set

__all__ = [
    "HOUSE",
    "STUDIES",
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
