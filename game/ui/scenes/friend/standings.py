"""A server's list of the best, and the player's own rating, on a wooden board."""

from ....locale import _
from ....net.client import Client
from ....net.protocol import Profile
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column
from ...core.widgets.surfaces import board, ornament
from ...text import connection_words

HEIGHT = 340
"""The least."""
_LISTED = 10


class Standings:
    def __init__(self) -> None:
        self.known: tuple[tuple[Profile, ...], Profile, int | None] | None = None
        """The best, the player, and the player's rank."""

    def follow(self, client: Client) -> None:
        """The last that were heard stay while a new call is under way."""
        if client.best is not None:
            self.known = tuple(client.best[:_LISTED]), client.you, client.rank

    def draw(self, canvas: Canvas, column: Column) -> None:
        if self.known:
            rows = len(self.known[0]) + 1
            height = theme.LABEL.line + rows * theme.BODY.line + 2 * theme.M + theme.L + theme.M
            canvas.memo(_draw_board, column.take(max(height, HEIGHT)), *self.known)


def _draw_board(canvas: Canvas, box: Box, best: tuple[Profile, ...], you: Profile, rank: int | None) -> None:
    board(canvas, box, "wood", 2)
    canvas.outline(box.inset(4), theme.HAIRLINE)
    own, room = box.inset(theme.M).cut_bottom(theme.BODY.line + theme.XS, theme.XS)
    column = Column(room)
    column.line(canvas, _("The best here"), theme.LABEL, align="centre")
    ornament(canvas, column.take(theme.L))
    for place, player in enumerate(best, 1):
        row = column.take(theme.BODY.line)
        _draw_row(canvas, row, place, connection_words.name(player), player.rating, place == rank)
    if not best:
        empty = room.cut_top(column.y - room.y)[1].inset(theme.M)
        canvas.middle_paragraph(_("Nobody yet. You could be the first."), empty, align="centre")
    canvas.rounded(own.inset(-2, 0), theme.RAISED, theme.INK, 3)
    if you.rating is None:
        canvas.text(_("You are not rated yet"), own.inset(theme.XS, 0), theme.SMALL, align="centre")
    else:
        _draw_row(canvas, own, rank, _("You"), you.rating, True)


def _draw_row(canvas: Canvas, box: Box, place: int | None, name: str, rating: int | None, own: bool) -> None:
    colour, figure = theme.ACCENT if own else theme.TEXT, "" if rating is None else str(rating)
    number, rest = box.inset(theme.XS, 0).cut_left(canvas.text_width(str(max(place or 0, 10))), theme.S)
    right, left = rest.cut_right(canvas.text_width(figure), theme.S)
    canvas.text(str(place or ""), number, colour=colour, align="right")
    canvas.text(name, left, colour=colour)
    canvas.text(figure, right, colour=colour, align="right")
