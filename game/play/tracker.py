"""What the player can work out from a board: the yaku within reach, a discard's risk, where a card is."""

from ..cpu.progress import Threat, turn_threat
from ..cpu.reach import Reach
from ..engine import DECK, Card, events
from ..engine.cards import bits, matches
from ..engine.view import KOIKOI, Turn
from .board import Board


def turns(board: Board) -> list[Turn]:
    """This round's, as far as they have been shown."""
    found: list[Turn] = []
    for event in board.log:
        match event:
            case events.TurnBegan(seat):
                found.append(Turn(seat))
            case events.Played(_, card):
                found[-1] = found[-1]._replace(play=card)
            case events.Drew(_, card):
                found[-1] = found[-1]._replace(draw=card)
            case events.Laid() | events.Captured():
                turn, taken = found[-1], event.taken if isinstance(event, events.Captured) else ()
                found[-1] = turn._replace(draw_takes=taken) if turn.draw else turn._replace(play_takes=taken)
            case events.Called():
                found[-1] = found[-1]._replace(call=KOIKOI)
    return found


def reach_of(board: Board) -> Reach:
    over = board.dealer is None or board.round_result
    turn = None if over else [Turn(board.dealer or 0), *turns(board)][-1]
    return Reach(board.scorer, board.hands, board.field, board.captured, board.calls, turn)


def discard_threat(board: Board, seat: int, card: Card) -> Threat | None:
    """None too if the card would not be a discard, or the other seat has no turn left."""
    other = 1 - seat
    if matches(card, board.field) or not board.hands[other]:
        return None
    seen = {*board.hands[seat], *board.field, *board.captured[0], *board.captured[1]}
    hidden, held = tuple(each for each in DECK if each not in seen), bits(board.captured[other])
    return turn_threat(board.scorer, held, board.calls[other] > 0, card, hidden, tuple(board.field))
