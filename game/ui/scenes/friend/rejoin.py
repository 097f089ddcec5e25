"""On the way back to a network match that was saved."""

from collections.abc import Callable
from functools import partial

from ....engine.errors import Translatable
from ....locale import _
from ....net.address import Address, read_address
from ....net.client import Client, Stage
from ....net.ticket import Ticket
from ....play.journal import Save
from ...common.backdrop import draw_backdrop
from ...core import theme
from ...core.dialogs.fitted_sheet import FittedSheet
from ...core.draw.canvas import Canvas
from ...core.layout import Column
from ...core.widgets.buttons import Action
from ...core.widgets.text_field import TextField
from ...text import match_words, words
from ...text.player_names import score_line
from .connection import ConnectionScene, Tables
from .fields import Captioned, draw_fields
from .pictures import beside_picture
from .status import draw_status


class Rejoin(ConnectionScene):
    def __init__(
        self,
        nav: Tables,
        client: Client,
        save: Save,
        resume: Callable[[Ticket], Client],
        end: Callable[[], object],
        release: Callable[[], object],
    ) -> None:
        """`end` offers to do without the other player. `release` lets go of the save."""
        super().__init__(nav, client)
        self._save, self._resume, self._end, self._release = save, resume, end, release
        server = client.ticket.server
        self.address = TextField("address", str(Address(server.host, server.port)), 280, submit=self._move)
        self._problem = ""
        self._sheet = FittedSheet(1000, self.back)

    def _move(self) -> None:
        try:
            ticket, self._problem = self.client.ticket.moved_to(read_address(self.address.text)), ""
        except Translatable as error:
            self._problem = words.refusal(error)
        else:
            self.client.close()
            self.client = self._resume(ticket)

    def close(self) -> None:
        if not self.client.match:
            self.client.close()
        super().close()
        self._release()

    @property
    def _movable(self) -> bool:
        ticket = self.client.ticket
        return ticket.direct and not ticket.hosting

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        actions = [Action("later", _("Later"), self.back)]
        if self.failure:
            actions.append(Action("end", _("End the match"), self._end))
            actions += [Action("call", _("Call"), self._move, True)] * self._movable
        content = partial(beside_picture, canvas, "join", partial(self._draw_content, canvas))
        self._sheet.draw(canvas, _("Back to the table"), content, actions)

    def _draw_content(self, canvas: Canvas, column: Column) -> None:
        save = self._save
        column.paragraph(canvas, score_line(save), theme.HEADING, gap=0)
        where = words.round_of(save.round, save.match.rules.rounds)
        column.paragraph(canvas, f"{where} · {match_words.rules(save)}", colour=theme.MUTED, gap=theme.L)
        if self.client.stage is not Stage.CLOSED:
            draw_status(canvas, column, _("Calling {server}…", server=self.client.ticket.server.authority), 0)
        if self.failure:
            column.paragraph(canvas, self._problem or self.failure, colour=theme.BAD, gap=theme.M)
            if self._movable:
                advice = _("Your friend has to choose Continue too. Their table shows their present address.")
                column.paragraph(canvas, advice, theme.SMALL, theme.MUTED, theme.M)
                draw_fields(canvas, column, [Captioned(self.address, _("Address"), "192.168.1.20")])
