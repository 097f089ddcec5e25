"""The guest gives an address and a code."""

from contextlib import suppress
from functools import partial

from ....engine.cards import cards
from ....engine.errors import Translatable
from ....locale import _
from ....net.address import Address, read_address, read_code, shown_code
from ....net.guest import Guest
from ....net.link import Status
from ....store.settings import Settings
from ...common.backdrop import draw_backdrop
from ...common.cards import card_row
from ...common.navigator import Navigator
from ...core import theme
from ...core.dialogs.fitted_sheet import FittedSheet
from ...core.draw.canvas import Canvas
from ...core.layout import Column
from ...core.scene import Scene
from ...core.widgets.buttons import Action, button
from ...core.widgets.text_field import TextField
from ...text import connection_words, words
from .fields import Captioned, draw_fields
from .offer import Offer

_MOST_RECENT = 3


class Join(Scene):
    def __init__(self, nav: Navigator, settings: Settings) -> None:
        super().__init__(nav.stack)
        self._nav, self._settings = nav, settings
        self.address = TextField("address", "", 280, self._take_invitation, self.call)
        self.code = TextField("code", "", 280, self._take_invitation, self.call)
        self.problem = ""
        self._guest: Guest | None = None
        self._sheet = FittedSheet(760, self.back)

    def fill_in(self, address: Address, code: str | None) -> None:
        """Calls at once if there is a code, and else asks for it."""
        self._choose(str(address))
        if code:
            self.code.text = shown_code(code)
            self.call()

    def _recent(self) -> list[str]:
        return self._settings.recent_hosts.split()[:_MOST_RECENT]

    def _take_invitation(self, text: str) -> None:
        """An address and a code together, as the host copies them, fill both fields."""
        self.problem = ""
        with suppress(ValueError):
            address, code = text.split()
            read_address(address)
            self.address.text, self.code.text = address, shown_code(read_code(code))

    def _choose(self, address: str) -> None:
        self.address.text, self.problem, self.stack.controls.focus = address, "", "code"

    def call(self) -> None:
        self.close()
        field = self.address
        try:
            address = read_address(field.text)
            field = self.code
            self._guest, self.problem = Guest(address, read_code(field.text), self._settings.name), ""
        except Translatable as error:
            self.problem, self.stack.controls.focus = words.refusal(error), field.key

    def poll(self) -> None:
        if guest := self._guest:
            guest.poll()
            if guest.status is Status.WAITING:
                return
            self._guest = None
            if guest.status is Status.ENDED and guest.reason:
                self.turned_away(connection_words.of_joining(guest.reason))
            else:
                self._remember(guest.address)
                self.stack.push(Offer(self._nav, self._settings, guest, self.turned_away))

    def turned_away(self, problem: str) -> None:
        self.problem = problem

    def _remember(self, address: Address) -> None:
        hosts = list(dict.fromkeys([str(address), *self._recent()]))
        self._settings.change(recent_hosts=" ".join(hosts[:_MOST_RECENT]))

    def close(self) -> None:
        if self._guest:
            self._guest.close()
        self._guest = None

    def draw(self, canvas: Canvas) -> None:
        canvas.controls.suggest("address")
        draw_backdrop(canvas)
        join = Action("call", _("Join"), None if self._guest else self.call, primary=True)
        actions = [Action("cancel", _("Cancel"), self.back), join]
        self._sheet.draw(canvas, _("Join"), partial(self._draw_form, canvas), actions)

    def _draw_form(self, canvas: Canvas, column: Column) -> None:
        card_row(canvas, column.take(116, theme.XS).inset(0, theme.S), cards("8-2 5-1"), centred=True)
        said, colour = (_("Calling…"), theme.ACCENT) if self._guest else (self.problem, theme.BAD)
        if not said:
            said, colour = _("Type or paste what your friend's screen shows."), theme.TEXT
        # Room for two lines, so that the fields stay put when a problem is told.
        height = max(canvas.paragraph_height(said, column.w), 2 * theme.BODY.line)
        canvas.middle_paragraph(said, column.take(height, theme.XS), colour=colour, align="centre")
        address = Captioned(self.address, _("Address"), "192.168.1.20", 2.5)
        draw_fields(canvas, column, [address, Captioned(self.code, _("Join code"), "K7M-4QX")])
        if recent := self._recent():
            column.line(canvas, _("Recent hosts"), theme.SMALL, theme.MUTED, theme.XS)
            places = column.take(theme.SMALL.line + theme.M, theme.S).columns(_MOST_RECENT, theme.S)
            for index, (host, place) in enumerate(zip(recent, places, strict=False)):
                button(canvas, f"recent:{index}", place, host, partial(self._choose, host), style=theme.SMALL)
