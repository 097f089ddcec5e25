"""The guest reads the host's rules, and accepts or declines."""

from collections.abc import Callable

from ....engine.scoring import scorer
from ....locale import _
from ....net.guest import Guest
from ....net.link import Status
from ....net.messages import HOST
from ... import theme
from ...app import App
from ...draw.canvas import Canvas
from ...widgets.buttons import Action, button_row
from ...widgets.scroll import Scroll, bar_beside
from ...widgets.surfaces import sheet
from ...words import Company
from ..guide.rules import draw_rules
from ..title import draw_backdrop
from . import reasons
from .reception import Reception
from .terms import opening, outline


class Offer(Reception):
    def __init__(self, app: App, guest: Guest, turned_away: Callable[[str], None]) -> None:
        super().__init__(app, guest)
        self.guest = guest
        self._turned_away = turned_away
        self._accepted = False
        self._scroll = Scroll("terms", app.redraw)

    def _accept(self) -> None:
        self._accepted = True
        if not self.guest.rejoined:
            self.guest.next_round()

    def act_on_news(self) -> None:
        guest = self.guest
        if self._accepted and guest.matches and guest.up_to_date:
            self.open_table(resumed=guest.rejoined)
        elif guest.status is Status.ENDED and guest.reason:
            self.app.unwind(self)
            self.app.pop()
            self._turned_away(reasons.of_joining(guest.reason))

    def draw(self, canvas: Canvas) -> None:
        guest = self.guest
        company = Company(guest.players, guest.kinds)
        draw_backdrop(canvas)
        room = sheet(canvas, 1220, 700, _("{name} invites you", name=company.name(HOST)), self.back)
        buttons, room = room.cut_bottom(theme.BUTTON_HEIGHT, theme.M)
        line, room = room.cut_top(30)
        note, room = room.cut_top(20, theme.S)
        seats = _("Under “First dealer” and “Handicap”, “you” means the host.")
        canvas.text(seats, note, theme.SMALL, theme.MUTED, "centre")
        if guest.status is Status.DROPPED:
            canvas.text(
                _("The connection has dropped. Calling again…"), line, theme.LABEL, theme.BAD, "centre"
            )
        else:
            terms = f"{outline(guest.rules)} · {opening(guest.rules, company)}"
            canvas.text(terms, line, theme.LABEL, align="centre")
        with self._scroll.area(canvas, bar_beside(room)) as column:
            draw_rules(canvas, column, scorer(guest.rules, 1), self.app.settings)
        label = _("Back to the table") if guest.rejoined else _("Accept and play")
        accept = Action("accept", label, None if self._accepted else self._accept, primary=True)
        button_row(canvas, buttons, [Action("decline", _("Decline"), self.back), accept])
