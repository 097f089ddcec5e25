"""What must hold after every gesture."""

from game.engine import Card
from game.net.port import RemotePort
from game.play.lesson_port import LessonPort
from game.play.local_port import LocalPort
from game.play.puzzles.port import PuzzlePort
from game.ui.app import App
from game.ui.table.scene import Table


def check_agreement(app: App) -> None:
    """Once a table has shown everything, its cards are the engine's, each in its place."""
    table = app.stack.top
    if not isinstance(table, Table):
        return
    stage, port, view = table.stage, table.flow.port, table.flow.port.view
    if view is None or not table.flow.caught_up:
        return
    # A lesson may stop in the middle of a move that the engine has already finished.
    if isinstance(port, LessonPort) and not table.flow.allowed:
        return
    board = stage.board
    if board.to_move is not None:
        # Two people at one screen see no hand while the curtain is up.
        assert tuple(card for card in board.hands[view.seat] if card) == view.hand
        hidden = {*view.unseen} - ({*board.hands[1 - view.seat]} if port.allows.open_hands else set())
        assert {key for key in stage.sprites.all if isinstance(key, Card)}.isdisjoint(hidden)
        assert board.scores == view.scores
    assert tuple(board.field) == view.field
    assert (tuple(map(tuple, board.captured)), tuple(board.calls)) == (view.captured, view.koikoi)
    if isinstance(port, LocalPort):
        assert board.scores == port.session.match.result.scores
    assert len(stage.sprites.all) == 48 - view.stock_size
    # A guest's card that is to take one of two stays lifted until the host has answered the pick.
    lifted = (*view.hand, board.pending if isinstance(port, RemotePort) and port.client.moving else None)
    answered = stage.pinned if isinstance(port, PuzzlePort) else ()
    for key, sprite in stage.sprites.all.items():
        in_place = sprite.target == stage.resting(key) or key in lifted or key in answered
        assert in_place, f"{key} is out of place at a {type(port).__name__}, after {board.log[-3:]}"


def check_memos(app: App) -> None:
    """What a frame repeats from the last is what it would draw afresh."""

    def places() -> list[object]:
        app.opening.forget()
        app._compose()
        return [
            (picture if isinstance(picture, tuple) else picture.get_size(), *rest)
            for picture, *rest in app.canvas.frame
        ]

    places()
    repeated = places()
    app.canvas.forget_memos()
    assert places() == repeated
