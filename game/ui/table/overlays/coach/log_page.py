"""This round's moves, the latest on top."""

from .....engine import Card, events
from .....engine.cards import Cards
from .....engine.view import Turn
from .....locale import _
from .....play.board import Board
from .....play.tracker import turns
from ....common.cards import card_row
from ....core import theme
from ....core.draw import icons
from ....core.draw.canvas import Canvas
from ....core.geometry import CARD_ASPECT, Box
from ....core.layout import Column
from ....core.widgets.scroll import Scroll
from ....text import words
from ...stage import Stage

_CARD = 62


class LogPage:
    latest_first = True

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.scroll = Scroll("log")

    def board(self) -> Board:
        return self._stage.board

    def decorate(self, canvas: Canvas, box: Box, window: Box, turn: int) -> None:
        """For a subclass: called with each turn's box, in sight or not. Turns count from 0."""

    def draw(self, canvas: Canvas, box: Box) -> None:
        played = [each for each in zip(turns(self.board()), self._news(), strict=True) if each[0].play]
        if not played:
            canvas.text(_("No moves yet."), box, theme.SMALL, theme.MUTED, "centre")
            return
        heading, rest = box._replace(w=box.w + theme.XS).cut_top(theme.SMALL.line + 2)
        halves = heading.cut_right(14)[1].inset(6, 0).columns(2, theme.S)
        for label, place in zip((_("Played"), _("Drew")), halves, strict=True):
            canvas.text(label, place, theme.SMALL, theme.ACCENT)
        with self.scroll.area(canvas, rest) as column:
            for number, (turn, news) in list(enumerate(played, 1))[:: -1 if self.latest_first else 1]:
                room = column.w - 12
                lines = tuple(line for each in news for line in canvas.lines(each, room, theme.SMALL))
                place = column.take(theme.SMALL.line * (1 + len(lines)) + _CARD + theme.S, 2)
                if place.overlaps(rest):
                    name, near = self._stage.names.name(turn.seat), not self._stage.side(turn.seat)
                    canvas.memo(_draw_turn, place, number, name, near, turn, lines)
                self.decorate(canvas, place, rest, number - 1)

    def _news(self) -> list[list[str]]:
        """For each turn: its yaku, and its call or stop."""
        news: list[list[str]] = []
        board, held = self.board(), [dict[str, int](), dict[str, int]()]
        for event in board.log:
            match event:
                case events.TurnBegan():
                    news.append([])
                case events.YakuMade(seat, yaku):
                    held[seat] |= yaku
                    news[-1] += [
                        f"{words.held_yaku(key, held[seat], board.rules, self._stage.settings)}  {yaku[key]}"
                        for key in yaku
                    ]
                case events.Called():
                    news[-1].append(_("Koi-Koi!"))
                case events.RoundOver(result) if result.end == "stop":
                    news[-1].append(_("Stop!"))
        return news


def _draw_turn(
    canvas: Canvas, box: Box, number: int, name: str, near: bool, turn: Turn, news: tuple[str, ...]
) -> None:
    if near:
        canvas.rounded(box, theme.STRIPE)
    lines = Column(box.inset(6, 2))
    lines.pair(canvas, name, str(number), theme.SMALL, theme.MUTED)
    first, second = lines.take(_CARD, 2).columns(2, theme.S)
    for place, card, taken in ((first, turn.play, turn.play_takes), (second, turn.draw, turn.draw_takes)):
        if card:
            draw_capture(canvas, place, card, taken or ())
    for line in news:
        lines.line(canvas, line, theme.SMALL, theme.ACCENT)


def draw_capture(canvas: Canvas, box: Box, card: Card, taken: Cards) -> None:
    """A card, and what it takes."""
    place, rest = box.cut_left(box.h * CARD_ASPECT, 1)
    canvas.card(card, place)
    if taken:
        sign, rest = rest.cut_left(box.h * 0.3, 1)
        canvas.icon(icons.PLUS, sign.centre, box.h * 0.26, theme.MUTED)
        card_row(canvas, rest, taken)
