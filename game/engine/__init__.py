"""The rules of Koi-Koi. Standard library only, no input or output; start at `Match`."""

from . import events
from .cards import DECK, Card, Kind
from .completion import complete
from .deal import Deal
from .errors import IllegalMove, InvalidInput, RuleError
from .match import Match
from .record import Record
from .request import from_request, to_request
from .result import Result
from .rules import Rules
from .view import Phase, View

__all__ = [
    "DECK",
    "Card",
    "Deal",
    "IllegalMove",
    "InvalidInput",
    "Kind",
    "Match",
    "Phase",
    "Record",
    "Result",
    "RuleError",
    "Rules",
    "View",
    "complete",
    "events",
    "from_request",
    "to_request",
]
