"""One short row a match, for whatever is derived from many matches and cannot replay them all."""

import json
from functools import lru_cache
from typing import Any, NamedTuple

from ...engine import InvalidInput
from ...play.feats import FEATS, has_feat
from ...play.findings import JUDGE, Rating, stored_rating
from ...play.journal import Save
from ...play.players import Person, own_seat
from ...play.rows import from_rows, to_rows
from ...play.setup import Mode
from ..json_text import decode
from .database import Damaged
from .figures import Outcome, opponent


class Summary(NamedTuple):
    id: str
    time: int
    outcome: Outcome | None
    """None for a study, and between two people at one computer."""
    margin: int | None
    """The player's score less the opponent's."""
    score: int | None
    """The player's. None between two people, and for a match of version 1 until it is graded."""
    mode: Mode
    opponent: str
    """A CPU level, `remote` or `person`."""
    practice: bool
    aids_used: tuple[str, ...]
    rating: Rating | None
    """The player's. None until the present judge has graded the match."""
    feat: bool
    """It is of the year, and the player did the host's feat in it."""

    @property
    def aided(self) -> bool:
        return self.practice or bool(self.aids_used)


def to_row(save: Save) -> tuple[object, ...]:
    seat, setup = own_seat(save.setup.players), save.setup
    rating = None if seat is None else stored_rating(save.analysis, seat)
    against = Person.kind if seat is None else opponent(save, seat)
    return (
        save.id,
        None if seat is None else save.match.result.scores[seat],
        setup.mode,
        against,
        setup.aids.take_backs,
        json.dumps(sorted(save.aids_used)),
        rating and JUDGE,
        rating and json.dumps(to_rows(rating), separators=(",", ":")),
        setup.mode is Mode.YEAR and against in FEATS and has_feat(against, save.match),
    )


@lru_cache(maxsize=512)  # Each menu reads the same rows again, and checking a hundred takes a frame.
def from_row(row: tuple[Any, ...]) -> Summary:
    """Of a listing's `id`, `time`, `outcome` and `margin`, and then the rest of `to_row`."""
    match_id, time, outcome, margin, score, mode, against, practice, aids, judge, rating, feat = row
    try:
        return Summary(
            match_id,
            time,
            None if outcome is None else Outcome(outcome),
            margin,
            score,
            Mode(mode),
            against,
            bool(practice),
            from_rows(tuple[str, ...], decode(aids)),
            from_rows(Rating, decode(rating or "")) if judge == JUDGE else None,
            bool(feat),
        )
    except (InvalidInput, ValueError) as error:
        raise Damaged("a match's summary is not readable") from error
