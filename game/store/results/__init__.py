"""Every match that has ended, in SQLite."""

from .analyses import Analyses
from .archive import Archive
from .database import Damaged
from .figures import HOUSE, STUDIES, Calls, Figures, Outcome, Point, Scope, Streaks, Tally, outcome, rule_set
from .summaries import Summary

__all__ = [
    "HOUSE",
    "STUDIES",
    "Analyses",
    "Archive",
    "Calls",
    "Damaged",
    "Figures",
    "Outcome",
    "Point",
    "Scope",
    "Streaks",
    "Summary",
    "Tally",
    "outcome",
    "rule_set",
]
