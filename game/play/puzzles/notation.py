"""A record's rounds at one character a card or call, so that hundreds of positions take little room."""

from collections.abc import Iterable
from string import ascii_letters

from ...engine import DECK, Card, Deal, InvalidInput
from ...engine.errors import quoted
from ...engine.record import RoundRecord
from ...engine.view import KOIKOI, STOP

_MOVES: dict[str, str] = dict(zip(ascii_letters, DECK, strict=False)) | {"+": KOIKOI, ".": STOP}
_LETTERS = {move: letter for letter, move in _MOVES.items()}


def encode_moves(moves: Iterable[str]) -> str:
    return "".join(_LETTERS[move] for move in moves)


def decode_moves(text: str) -> tuple[str, ...]:
    if not _MOVES.keys() >= set(text):
        raise InvalidInput(f"{quoted(text)} is not a list of moves")
    return tuple(_MOVES[letter] for letter in text)


def encode_rounds(rounds: Iterable[RoundRecord]) -> str:
    """A word a round: seat 0's hand, seat 1's, the field, the stock, and then the moves."""
    return " ".join(
        encode_moves(
            (*each.deal.hands[0], *each.deal.hands[1], *each.deal.field, *each.deal.stock, *each.moves)
        )
        for each in rounds
    )


def decode_rounds(text: str) -> tuple[RoundRecord, ...]:
    return tuple(
        RoundRecord(Deal.of([Card(each) for each in moves[: len(DECK)]]), moves[len(DECK) :])
        for moves in map(decode_moves, text.split())
    )
