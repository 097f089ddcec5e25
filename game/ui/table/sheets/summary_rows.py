"""What a round's summary pictures: the winner's yaku, or else how near each player came."""

from typing import NamedTuple

from ....cpu.goals import Goal, goals, in_play
from ....engine.cards import Cards, bits
from ....engine.result import RoundResult
from ....engine.yaku import YAKU, Family
from ....locale import _, ngettext
from ...text import words
from ..stage import Stage


class Row(NamedTuple):
    title: str
    cards: Cards
    figure: str = ""
    whose: str = ""
    note: str = ""
    missing: Cards = ()


def summary_rows(stage: Stage, result: RoundResult) -> list[Row]:
    board, winner = stage.board, result.winner
    if result.end == "exhausted" and not result.yaku:
        return [row for seat in stage.seats[::-1] if (row := _unpaid(stage, seat) or _nearest(stage, seat))]
    if winner is None:
        return [
            Row(stage.names.name(seat), tuple(sorted(card for card in board.hands[seat] if card)))
            for seat in stage.seats[::-1]
        ]
    return [
        Row(
            words.held_yaku(key, result.yaku, board.rules, stage.settings),
            board.yaku_cards(winner, key),
            str(points),
        )
        for key, points in result.yaku.items()
    ]


def _unpaid(stage: Stage, seat: int) -> Row | None:
    """The best yaku of a seat that had one and never stopped."""
    board = stage.board
    if not (held := board.yaku(seat)):
        return None
    key = max(held, key=held.__getitem__)
    why = _("Called, and added nothing") if board.calls[seat] else _("Too little to stop on")
    name = words.held_yaku(key, held, board.rules, stage.settings)
    return Row(name, board.yaku_cards(seat, key), whose=stage.names.name(seat), note=why)


def _nearest(stage: Stage, seat: int) -> Row | None:
    board = stage.board
    scorer, held, lost = board.scorer, bits(board.captured[seat]), bits(board.captured[1 - seat])

    def lacking(goal: Goal) -> int:
        return max((goal.required & ~held).bit_count(), goal.needed - (goal.counted & held).bit_count())

    near = [
        (lacking(goal), -scorer.points[key], key, goal)
        for key in in_play(scorer)
        for goal in goals(scorer, key, held)
        if lacking(goal) and goal.cards & held and not (goal.forbidden & held or goal.required & lost)
    ]
    if not near:
        return None
    short, _points, key, goal = min(near)
    wanted = 0 if YAKU[key].family is Family.COUNT else goal.required & ~held
    missing = tuple(card for card in scorer.cards(key) if card.bit & wanted)
    return Row(
        words.yaku(key, stage.settings),
        tuple(card for card in board.captured[seat] if card.bit & goal.cards) + missing,
        whose=stage.names.name(seat),
        note=ngettext("{n} card short", "{n} cards short", short),
        missing=missing,
    )
