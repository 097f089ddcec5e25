"""A view as a request of the bot protocol."""

from dataclasses import fields
from typing import Any

from .cards import Card, Cards, matches
from .errors import InvalidInput, quoted
from .rules import Rules
from .shapes import bounded, card_list, card_lists, expect, member, pair
from .standing import SUDDEN_DEATH_ROUNDS
from .view import KOIKOI, STOP, Phase, Turn, View

_MOST_POINTS = 10**9


def to_request(view: View) -> dict[str, Any]:
    """The bot request for a view, ready for `json.dumps`."""
    return {"rounds": view.rules.rounds} | {f.name: _plain(getattr(view, f.name)) for f in fields(view)}


def _plain(value: object) -> Any:
    if isinstance(value, Rules):
        return value.as_dict()
    if isinstance(value, Turn):
        return {name: _plain(part) for name, part in value._asdict().items()}
    if isinstance(value, tuple):
        return [_plain(part) for part in value]
    return str(value) if isinstance(value, str) else value


def from_request(data: object) -> View:
    """The view that a bot request describes. A house rule that it lacks has its default."""
    request = expect(data, dict, "a request")
    rules = Rules.from_json(member(request, "rules", dict))
    if (phase := member(request, "phase", str)) not in (Phase.PLAY, Phase.PICK, Phase.DECIDE):
        raise InvalidInput(f'"phase" must be play, pick or decide, not {quoted(phase)}')
    picking = phase == Phase.PICK
    view = View(
        rules=rules,
        round=bounded(request, "round", 1, rules.rounds + SUDDEN_DEATH_ROUNDS),
        scores=_counts(request, "scores", -_MOST_POINTS, _MOST_POINTS),
        first_dealer=bounded(request, "first_dealer", 0, 1),
        rounds_won=_counts(request, "rounds_won", 0, rules.rounds + SUDDEN_DEATH_ROUNDS),
        seat=bounded(request, "seat", 0, 1),
        dealer=bounded(request, "dealer", 0, 1),
        hand=card_list(request, "hand"),
        field=card_list(request, "field"),
        captured=card_lists(request, "captured"),
        koikoi=_counts(request, "koikoi", 0, 7),
        opponent_hand_size=bounded(request, "opponent_hand_size", 0, 8),
        stock_size=bounded(request, "stock_size", 0, 24),
        phase=Phase(phase),
        pending=Card(member(request, "pending", str)) if picking else None,
        pending_from=member(request, "pending_from", str) if picking else None,
        legal=tuple(
            move if move in (KOIKOI, STOP) else Card(move) for move in member(request, "legal", list)
        ),
        opening_field=card_list(request, "opening_field"),
        history=tuple(_turn(turn, finished=True) for turn in member(request, "history", list)),
        turn=_turn(member(request, "turn", dict), finished=False),
    )
    _check_agreement(view)
    return view


def _counts(request: dict[str, Any], key: str, low: int, high: int) -> tuple[int, int]:
    first, second = (bounded({key: count}, key, low, high) for count in pair(request, key, int))
    return first, second


def _turn(data: object, finished: bool) -> Turn:
    turn = expect(data, dict, "a turn")

    def card(key: str) -> Card | None:
        return Card(member(turn, key, str)) if finished or turn.get(key) is not None else None

    def takes(key: str) -> Cards | None:
        return card_list(turn, key) if finished or turn.get(key) is not None else None

    call = KOIKOI if turn.get("call") else None
    seat = bounded(turn, "seat", 0, 1)
    return Turn(seat, card("play"), takes("play_takes"), card("draw"), takes("draw_takes"), call)


def _check_agreement(view: View) -> None:
    seen = [*view.hand, *view.field, *view.captured[0], *view.captured[1]]
    seen += [view.pending] if view.pending else []
    if len(set(seen)) != len(seen):
        raise InvalidInput(f"{next(card for card in seen if seen.count(card) > 1)} is in two places")
    if (total := len(seen) + view.opponent_hand_size + view.stock_size) != 48:
        raise InvalidInput(f"the request accounts for {total} cards, not 48")
    if len(view.hand) > 8 or len(view.history) > 15:
        raise InvalidInput("a hand has at most 8 cards and a round at most 16 turns")
    if view.pending_from not in (None, "hand", "stock"):
        raise InvalidInput(f'"pending_from" must be hand or stock, not {quoted(view.pending_from)}')
    allowed: tuple[str, ...] = (KOIKOI, STOP) if view.phase is Phase.DECIDE else view.hand
    if view.pending:
        allowed = matches(view.pending, view.field)
    if not view.legal or not set(view.legal) <= set(allowed):
        raise InvalidInput(f'"legal" does not fit the phase {view.phase}')
