"""The guest reads the host's rules, and accepts or declines."""

from collections.abc import Callable

from ....engine.scoring import scorer
from ....locale import _
from ....net.guest import Guest
from ....net.link import Status
from ....net.messages import HOST
from ....store.settings import Settings
from ...common.backdrop import draw_backdrop
from ...common.navigator import Navigator
from ...common.rules_page import draw_rules
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.layout import Column
from ...core.widgets.buttons import Action, button_row
from ...core.widgets.scroll import Scroll, bar_beside
from ...core.widgets.surfaces import sheet
from ...text import connection_words
from ...text.player_names import PlayerNames
from ...text.rule_words import first_deal, outline
from .connection import ConnectionScene


class Offer(ConnectionScene):
    def __init__(
        self, nav: Navigator, settings: Settings, guest: Guest, turned_away: Callable[[str], None]
    ) -> None:
        super().__init__(nav, settings, guest)
        self.guest = guest
        self._turned_away = turned_away
        self._accepted = False
        self._scroll = Scroll("terms")

    def _accept(self) -> None:
        self._accepted = True
        if not self.guest.rejoined:
            self.guest.next_round()

    def after_poll(self) -> None:
        guest = self.guest
        if self._accepted and guest.matches and guest.up_to_date:
            self.open_table(resumed=guest.rejoined)
        elif guest.status is Status.ENDED and guest.reason:
            self.stack.pop_to(self)
            self.stack.pop()
            self._turned_away(connection_words.of_joining(guest.reason))

    def draw(self, canvas: Canvas) -> None:
        guest = self.guest
        names = PlayerNames(guest.seated)
        draw_backdrop(canvas)
        room = sheet(canvas, 1220, 700, _("{name} invites you", name=names.name(HOST)), self.back)
        buttons, room = room.cut_bottom(theme.BODY.line + theme.L, theme.M)
        head = Column(room)
        if guest.status is Status.DROPPED:
            terms, colour = _("The connection has dropped. Calling again…"), theme.BAD
        else:
            terms = f"{outline(guest.rules, guest.rule_set)} · {first_deal(guest.rules, names)}"
            colour = theme.TEXT
        head.paragraph(canvas, terms, theme.LABEL, colour, 0, "centre")
        seats = _("Under “First dealer” and “Handicap”, “you” means the host.")
        head.paragraph(canvas, seats, theme.SMALL, theme.MUTED, align="centre")
        with self._scroll.area(canvas, bar_beside(room.cut_top(head.y - room.y)[1])) as column:
            draw_rules(canvas, column, scorer(guest.rules, 1), self.settings)
        label = _("Back to the table") if guest.rejoined else _("Accept and play")
        accept = Action("accept", label, None if self._accepted else self._accept, primary=True)
        button_row(canvas, buttons, [Action("decline", _("Decline"), self.back), accept])
