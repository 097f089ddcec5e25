"""Taking a move back, in practice."""

from ..engine import Match, Record
from .session import Session


def before_last_move(record: Record, seat: int) -> Record | None:
    """The record up to that seat's latest move. A hand card and its pick count as one move."""
    match, latest = Match(record.rules, record.first_dealer), None
    for number, recorded in enumerate(record.rounds, 1):
        match.deal(recorded.deal)
        for count, move in enumerate(recorded.moves):
            if match.to_move == seat and match.view(seat).pending_from != "hand":
                latest = number, count
            match.play(move)
    return latest and record.until(*latest)


def take_back(session: Session, seat: int) -> None:
    if earlier := before_last_move(session.match.record, seat):
        session.note_aid("take_back")
        session.rewind(earlier)
