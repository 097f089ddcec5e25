"""The move clock of a rated match."""

from .....locale import _
from .....net.port import RemotePort
from ....core import theme
from ....core.draw import icons
from ....core.draw.canvas import Canvas
from ....core.geometry import Box, Point
from ...overlay import Overlay
from ...scene import Table

_URGENT_SECONDS, _SIDE = 15, 40


class Clock(Overlay):
    """A seal with the seconds, on the tally of whoever is to move."""

    def __init__(self, table: Table, port: RemotePort) -> None:
        self._table, self._stage, self._port = table, table.stage, port
        self._warned = False

    @property
    def _seconds(self) -> int | None:
        return None if self._port.match.ending else self._port.client.seconds_left

    def poll(self) -> None:
        seconds, port = self._seconds, self._port
        urgent = seconds is not None and seconds <= _URGENT_SECONDS and port.match.to_move == port.seat
        if urgent and not self._warned:
            self._stage.audio.play("suspense")
            if self._table.stack.top is not self._table:
                self._table.stack.notify(_("It is your move, and your time is running out."))
        self._warned = urgent

    def prompt(self, usual: str) -> str:
        if self._seconds is not None and self._port.match.to_move is None and self._stage.board.round_result:
            return _("Next deal in {seconds} s", seconds=self._seconds)
        return usual

    def draw(self, canvas: Canvas) -> None:
        seconds, seat = self._seconds, self._port.match.to_move
        if seconds is not None and seat is not None:
            tally = self._stage.zones.readouts[self._stage.side(seat)]
            # Beside the dealer's seal.
            canvas.memo(_draw_seal, (tally.right - 58, tally.y + 14), seconds)


def _draw_seal(canvas: Canvas, centre: Point, seconds: int) -> None:
    urgent = seconds <= _URGENT_SECONDS
    side = _SIDE + 6 * urgent
    canvas.icon(icons.DISC, centre, side + 4, theme.INK)
    canvas.icon(icons.DISC, centre, side, theme.GOLD)
    canvas.icon(icons.DISC, centre, side - 7, theme.VERMILION if urgent else theme.PAPER)
    style = theme.Type(23 if urgent else 18, serif=True, scales=False)
    colour = theme.ON_ACCENT if urgent else theme.INK
    canvas.text(str(seconds), Box.around(centre, side - 8, side), style, colour, "centre")
