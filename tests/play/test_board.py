import pytest

from game.play.board import Board
from tests.support import positions


@pytest.mark.parametrize("seed", range(8))
def test_a_board_that_follows_the_events_agrees_with_the_view(seed):
    board, read, seat = None, 0, seed % 2
    for match in positions(seed):
        board = board or Board(match.rules)
        places = dict(board.field)
        for event in (fresh := match.events(seat, read)):
            board.apply(event)
        read += len(fresh)
        view = match.view(seat)
        assert (tuple(board.hands[seat]), tuple(board.field)) == (view.hand, view.field)
        assert tuple(map(tuple, board.captured)) == view.captured
        assert (board.pending, board.stock_size, board.to_move) == (
            view.pending,
            view.stock_size,
            match.to_move,
        )
        assert (board.payout(0), board.payout(1)) == (view.payout(0), view.payout(1))
        assert board.scores == match.result.scores
        assert len(set(board.field.values())) == len(board.field)
        if view.turn.play or view.history:
            assert all(places[card] == place for card, place in board.field.items() if card in places)
        if match.to_move is not None:
            assert board.hands[1 - seat] == [None] * view.opponent_hand_size
