"""Whoever has invited waits here, showing the link, or the address and the code."""

from contextlib import suppress
from functools import partial

import pygame

from ....engine import Match
from ....locale import _
from ....net.address import own_addresses, shown_code
from ....net.client import Client, Stage
from ....net.protocol import Reason, Terms
from ....play.journal import Save
from ....play.players import Person, Remote
from ....play.setup import TEACHING, Aids, MatchSetup, Mode
from ....store.match_store import MatchStore
from ....store.settings import Settings
from ...common.backdrop import draw_backdrop
from ...core import clipboard, theme
from ...core.dialogs.fitted_sheet import FittedSheet
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column
from ...core.widgets.buttons import Action
from ...core.widgets.surfaces import board
from ...text import connection_words
from ...text.rule_words import outline
from .connection import ConnectionScene, Tables
from .pictures import beside_picture
from .status import draw_status

FIREWALL_SECONDS = 45
"""With no caller for this long, a direct host is told what may be in the way."""


class Lobby(ConnectionScene):
    def __init__(
        self, nav: Tables, settings: Settings, matches: MatchStore, client: Client, terms: Terms
    ) -> None:
        super().__init__(nav, client)
        self._settings, self._matches, self._terms = settings, matches, terms
        self._saved = matches.claim(client.ticket.match_id()) is not None
        self._closing_table = False
        self._addresses = own_addresses(client.hosting.address) if client.hosting else []
        self._began, self._waited = client.clock(), 0.0
        self._called = self._told_of_failure = False
        self._sheet = FittedSheet(980, self.back)

    @property
    def invitation(self) -> str:
        """What the friend pastes. Empty until there is a table."""
        if self.client.stage is not Stage.WAITING:
            return ""
        if hosting := self.client.hosting:
            return f"{self._addresses[0]} {shown_code(hosting.code)}"
        return str(self.client.invitation)

    def wait(self) -> None:
        client = self.client
        self._waited = client.clock() - self._began
        self._called |= bool(client.opponent or (client.hosting and client.hosting.turned_away))
        if client.stage is Stage.CLOSED and self.stack.top is not self and not self._told_of_failure:
            self._told_of_failure = True
            self.stack.notify(self.failure)
        if client.invitation and not self._saved:
            self._saved = True
            self._matches.write(self._as_save())

    def _as_save(self) -> Save:
        """Under the id of the table's first match, whose save then takes its place."""
        terms, ticket = self._terms, self.client.ticket
        players, aids = (Person(self.client.you.name), Remote()), TEACHING if terms.teaching else Aids()
        setup = MatchSetup(terms.rules, players, aids, mode=Mode.INVITATION, rule_set=terms.rule_set)
        return Save(setup, Match(terms.rules, 0, setup.names), id=ticket.match_id(), ticket=ticket.to_json())

    def _close_table(self) -> None:
        self._closing_table = True
        self.back()

    def close(self) -> None:
        """A table on a server stays open, unless the player has said otherwise."""
        client, match_id = self.client, self.client.ticket.match_id()
        if self._at_table or not self._saved:
            super().close()
        elif self._closing_table or client.reason is Reason.NO_SUCH_TABLE:
            client.leave()
            self._matches.discard(match_id)
        else:
            client.close()
            self._matches.release(match_id)

    def _copy(self) -> None:
        said = _("The clipboard cannot be used here.")
        with suppress(pygame.error):
            clipboard.copy(self.invitation)
            said = _("Copied. Your friend can paste it into “Join a friend”.")
        self.stack.notify(said)

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        direct = bool(self.client.hosting)
        bot = partial(self.nav.play_while_waiting, self._terms.rules)
        copy = _("Copy both") if direct else _("Copy the link")
        actions = [
            Action("stop_hosting", _("Close the table"), self._close_table),
            Action("bot", _("Play against bot"), bot),
            Action("copy", copy, self._copy if self.invitation else None, True),
        ]
        if self.client.stage is Stage.CLOSED:
            actions = [Action("stop_hosting", _("Back"), self.back, True)]
        picture, title = ("host", _("Host directly")) if direct else ("invite", _("Invite a friend"))
        content = partial(beside_picture, canvas, picture, partial(self._draw_content, canvas))
        self._sheet.draw(canvas, title, content, actions)

    def _draw_content(self, canvas: Canvas, column: Column) -> None:
        client, terms = self.client, self._terms
        if client.hosting:
            self._draw_address(canvas, column, client.hosting.code)
        elif self.invitation:
            self._draw_link(canvas, column)
        if client.stage is not Stage.CLOSED:
            status = _("Waiting for your friend…") if client.connected else _("Calling…")
            if friend := client.opponent:
                status = _("{name} is here, and is reading the rules.", name=connection_words.name(friend))
            turning = 0 if self._settings.reduced_motion else self._waited
            draw_status(canvas, column, status, turning, bool(friend))
            said = [outline(terms.rules, terms.rule_set), *[_("Teaching game")] * terms.teaching]
            column.paragraph(canvas, " · ".join(said), theme.SMALL, theme.MUTED, theme.M)
        if trouble := self.failure or self._trouble_at_the_door():
            column.paragraph(canvas, trouble, colour=theme.BAD)

    def _trouble_at_the_door(self) -> str:
        if not (hosting := self.client.hosting) or self.client.opponent:
            return ""
        if self._waited > FIREWALL_SECONDS and not self._called:
            return _(
                "No call has arrived. If your friend is trying, this computer's firewall may be in the way: "
                "let Koi-Koi accept connections on port {port}.",
                port=hosting.address.port,
            )
        return connection_words.of_caller(hosting.turned_away)

    def _draw_link(self, canvas: Canvas, column: Column) -> None:
        column.paragraph(canvas, _("Send this link to your friend. It is all that they need."), gap=theme.M)
        height = canvas.paragraph_height(self.invitation, column.w - 2 * theme.L)
        plaque = column.take(max(height, 64) + 2 * theme.L, theme.M)
        _draw_wood(canvas, plaque)
        canvas.middle_paragraph(self.invitation, plaque.inset(theme.L, theme.M))
        note = _(
            "Whoever opens it first takes the seat. If you leave this screen or quit, the table waits under "
            "Continue."
        )
        column.paragraph(canvas, note, theme.SMALL, theme.MUTED, theme.XL)

    def _draw_address(self, canvas: Canvas, column: Column, code: str) -> None:
        column.paragraph(canvas, _("Give your friend this address and code."), gap=theme.M)
        plaques = column.take(theme.BODY.line + 80, theme.M)
        right, left = plaques.cut_right(plaques.w * 0.38, theme.M)
        first, *others = self._addresses
        for box, caption, text in (
            (left, _("Address"), str(first)),
            (right, _("Join code"), shown_code(code)),
        ):
            _draw_wood(canvas, box)
            above, below = box.inset(theme.M).cut_top(theme.BODY.line)
            canvas.text(caption, above, align="centre")
            canvas.text(text, below, theme.Type(40), align="centre")
        notes = [_("For a friend on another network, forward port {port} or share a VPN.", port=first.port)]
        if others:
            notes.insert(
                0, _("This computer is also at {addresses}", addresses=", ".join(map(str, others[:2])))
            )
        column.paragraph(canvas, "\n".join(notes), theme.SMALL, theme.MUTED, theme.L)


def _draw_wood(canvas: Canvas, box: Box) -> None:
    board(canvas, box, "wood", 3)
    canvas.outline(box.inset(4), theme.HAIRLINE)
