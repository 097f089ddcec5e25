"""The host waits here, showing the address and the code."""

from contextlib import suppress
from functools import partial

import pygame

from ....engine import Rules
from ....locale import _
from ....net.address import Address, own_addresses, shown_code
from ....net.host import Host
from ....net.link import Status
from ....net.messages import GUEST
from ....net.wire import CannotListen
from ... import clipboard, theme, words
from ...app import App
from ...draw import icons
from ...draw.canvas import Canvas
from ...geometry import Box
from ...matches import start_match
from ...widgets.buttons import Action, button_row
from ...widgets.scroll import Column
from ...widgets.surfaces import sheet
from ..question import Question
from ..title import draw_backdrop
from . import reasons
from .reception import Reception
from .terms import outline


def host_game(app: App, rules: Rules, address: Address) -> None:
    try:
        app.push(Lobby(app, Host(rules, app.settings.name, address, app.next_seed())))
    except CannotListen as error:
        elsewhere = partial(host_game, app, rules, address._replace(port=0))
        answers = [
            Action("cancel", _("Cancel"), None),
            Action("other", _("Use another port"), elsewhere, True),
        ]
        app.push(Question(app, _("The game cannot be hosted"), words.refusal(error), answers))


class Lobby(Reception):
    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, host)
        self.host = host
        self._addresses = own_addresses(host.door.address)

    def news(self) -> object:
        return super().news(), self.host.door.turned_away

    def _copy(self) -> None:
        invitation = f"{self._addresses[0]} {shown_code(self.host.door.code)}"
        said = _("The clipboard cannot be used here.")
        with suppress(pygame.error):
            clipboard.copy(invitation)
            said = _("Copied. Your friend can paste it into Join.")
        self.app.notify(said)

    def _play_bot(self) -> None:
        start_match(self.app, self.host.rules, self.app.settings.level)

    def _status(self) -> str:
        host = self.host
        if host.status is Status.CONNECTED:
            name = words.Company(host.players, host.kinds).name(GUEST)
            return _("{name} is here, and is reading the rules.", name=name)
        return _("Waiting for your friend…")

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        room = sheet(canvas, 760, 470, _("Host a game"), self.back)
        buttons, room = room.cut_bottom(theme.BUTTON_HEIGHT, theme.M)
        column = Column(room)
        advice = _("Give your friend this address and code.")
        canvas.text(advice, column.take(30, theme.M), align="centre")
        code, address = column.take(116, theme.S).cut_right(260, theme.M)
        _draw_plaque(canvas, address, _("Address"), str(self._addresses[0]))
        _draw_plaque(canvas, code, _("Join code"), shown_code(self.host.door.code))
        notes = [
            _(
                "For a friend on another network, forward port {port} or share a VPN.",
                port=self.host.door.address.port,
            )
        ]
        if others := ", ".join(map(str, self._addresses[1:3])):
            notes.insert(0, _("This computer is also at {addresses}", addresses=others))
        canvas.paragraph("\n".join(notes), column.take(40, theme.S), theme.SMALL, theme.MUTED, "centre")
        self._draw_status(canvas, column.take(32))
        refusal = reasons.of_caller(self.host.door.turned_away)
        colour = theme.BAD if refusal else theme.MUTED
        canvas.text(refusal or outline(self.host.rules), column.take(24), theme.SMALL, colour, "centre")
        actions = [
            Action("stop_hosting", _("Stop hosting"), self.back),
            Action("bot", _("Play against bot"), self._play_bot),
            Action("copy", _("Copy both"), self._copy, primary=True),
        ]
        button_row(canvas, buttons, actions)

    def _draw_status(self, canvas: Canvas, box: Box) -> None:
        status, here = self._status(), self.host.status is Status.CONNECTED
        width = min(canvas.text_width(status, theme.LABEL) + 28, box.w)
        mark, line = Box.around(box.centre, width, box.h).cut_left(20, theme.S)
        canvas.icon(
            icons.CHECK if here else icons.BLOSSOM, mark.centre, 18, theme.GOOD if here else theme.GOLD
        )
        canvas.text(status, line, theme.LABEL)


def _draw_plaque(canvas: Canvas, box: Box, caption: str, text: str) -> None:
    canvas.rounded(box, theme.WELL, theme.HAIRLINE)
    above, below = box.inset(theme.M).cut_top(22)
    canvas.text(caption, above, theme.SMALL, theme.MUTED, "centre")
    size = min(40, 40 * below.w / max(canvas.text_width(text, theme.Type(40)), 1))
    canvas.text(text, below, theme.Type(size), theme.GOLD, "centre")
