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
from ....store.settings import Settings
from ...common.backdrop import draw_backdrop
from ...common.navigator import Navigator
from ...core import clipboard, theme
from ...core.dialogs.fitted_sheet import FittedSheet
from ...core.dialogs.question import Question
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column
from ...core.widgets.buttons import Action
from ...core.widgets.surfaces import board
from ...text import connection_words, words
from ...text.player_names import PlayerNames
from ...text.rule_words import outline
from .connection import ConnectionScene


def host_game(nav: Navigator, settings: Settings, rules: Rules, address: Address) -> None:
    try:
        host = Host(rules, settings.name, address, nav.next_seed(), nav.rule_set_name(rules))
        nav.stack.push(Lobby(nav, settings, host))
    except CannotListen as error:
        elsewhere = partial(host_game, nav, settings, rules, address._replace(port=0))
        answers = [
            Action("cancel", _("Cancel"), None),
            Action("other", _("Use another port"), elsewhere, True),
        ]
        nav.stack.push(Question(nav.stack, _("The game cannot be hosted"), words.refusal(error), answers))


class Lobby(ConnectionScene):
    def __init__(self, nav: Navigator, settings: Settings, host: Host) -> None:
        super().__init__(nav, settings, host)
        self.host = host
        self._addresses = own_addresses(host.listener.address)
        self._sheet = FittedSheet(800, self.back)

    def _copy(self) -> None:
        invitation = f"{self._addresses[0]} {shown_code(self.host.listener.code)}"
        said = _("The clipboard cannot be used here.")
        with suppress(pygame.error):
            clipboard.copy(invitation)
            said = _("Copied. Your friend can paste it into Join.")
        self.stack.notify(said)

    def _play_bot(self) -> None:
        self.nav.start_match(self.host.rules, self.settings.level)

    def _status_text(self) -> str:
        host = self.host
        if host.status is Status.CONNECTED:
            name = PlayerNames(host.seated).name(GUEST)
            return _("{name} is here, and is reading the rules.", name=name)
        return _("Waiting for your friend…")

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        actions = [
            Action("stop_hosting", _("Stop hosting"), self.back),
            Action("bot", _("Play against bot"), self._play_bot),
            Action("copy", _("Copy both"), self._copy, primary=True),
        ]
        self._sheet.draw(canvas, _("Host a game"), partial(self._draw_invitation, canvas), actions)

    def _draw_invitation(self, canvas: Canvas, column: Column) -> None:
        listener = self.host.listener
        column.paragraph(canvas, _("Give your friend this address and code."), gap=theme.M, align="centre")
        plaques = column.take(theme.BODY.line + 96, theme.L).inset(theme.S, 0)
        code, address = plaques.cut_right(plaques.w * 0.38, theme.L)
        _draw_plaque(canvas, address, _("Address"), str(self._addresses[0]))
        _draw_plaque(canvas, code, _("Join code"), shown_code(listener.code))
        notes = [
            _(
                "For a friend on another network, forward port {port} or share a VPN.",
                port=listener.address.port,
            )
        ]
        if others := ", ".join(map(str, self._addresses[1:3])):
            notes.insert(0, _("This computer is also at {addresses}", addresses=others))
        column.paragraph(canvas, "\n".join(notes), theme.SMALL, theme.MUTED, theme.L, "centre")
        self._draw_status(canvas, column.take(theme.LABEL.line, theme.XS))
        refusal = connection_words.of_caller(listener.turned_away)
        terms = outline(self.host.rules, self.host.rule_set)
        column.paragraph(
            canvas, refusal or terms, theme.SMALL, theme.BAD if refusal else theme.MUTED, 0, "centre"
        )

    def _draw_status(self, canvas: Canvas, box: Box) -> None:
        status, here = self._status_text(), self.host.status is Status.CONNECTED
        width = min(canvas.text_width(status, theme.LABEL) + 28, box.w)
        mark, line = Box.around(box.centre, width, box.h).cut_left(20, theme.S)
        canvas.icon(
            icons.CHECK if here else icons.BLOSSOM, mark.centre, 18, theme.GOOD if here else theme.ACCENT
        )
        canvas.text(status, line, theme.LABEL)


def _draw_plaque(canvas: Canvas, box: Box, caption: str, text: str) -> None:
    board(canvas, box, "wood", 6)
    canvas.outline(box.inset(4), theme.HAIRLINE)
    above, below = box.inset(theme.L, theme.M).cut_top(theme.BODY.line)
    canvas.text(caption, above, align="centre")
    canvas.text(text, below, theme.Type(44), align="centre")
