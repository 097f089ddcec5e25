"""The guest gives an address and a code."""

from contextlib import suppress
from functools import partial

from ....engine.errors import Translatable
from ....locale import _
from ....net.address import Address, read_address, read_code, shown_code
from ....net.guest import Guest
from ....net.link import Status
from ....store.settings import Settings
from ...common.backdrop import draw_backdrop
from ...common.navigator import Navigator
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column
from ...core.scene import Scene
from ...core.widgets.buttons import Action, button, button_row
from ...core.widgets.surfaces import sheet
from ...core.widgets.text_field import TextField
from ...text import connection_words, words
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
        recent = self._recent()
        canvas.controls.suggest("address")
        draw_backdrop(canvas)
        room = sheet(canvas, 760, 340 + 66 * bool(recent), _("Join"), self.back)
        buttons, room = room.cut_bottom(theme.BUTTON_HEIGHT, theme.M)
        column = Column(room)
        canvas.text(
            _("Type or paste what your friend's screen shows."), column.take(30, theme.S), align="centre"
        )
        code, address = column.take(68, theme.S).cut_right(200, theme.M)
        for field, box, caption, example in (
            (self.address, address, _("Address"), "192.168.1.20"),
            (self.code, code, _("Join code"), "K7M-4QX"),
        ):
            above, below = box.cut_top(24)
            canvas.text(caption, above, theme.SMALL, theme.MUTED)
            field.draw(canvas, below, example)
        if recent:
            self._draw_recent(canvas, column.take(58, theme.S), recent)
        said, colour = (_("Calling…"), theme.ACCENT) if self._guest else (self.problem, theme.BAD)
        canvas.paragraph(said, column.take(50).moved(0, theme.M), colour=colour, align="centre")
        join = Action("call", _("Join"), None if self._guest else self.call, primary=True)
        button_row(canvas, buttons, [Action("cancel", _("Cancel"), self.back), join])

    def _draw_recent(self, canvas: Canvas, box: Box, recent: list[str]) -> None:
        above, below = box.cut_top(24)
        canvas.text(_("Recent hosts"), above, theme.SMALL, theme.MUTED)
        for index, (host, place) in enumerate(
            zip(recent, below.columns(_MOST_RECENT, theme.S), strict=False)
        ):
            button(canvas, f"recent:{index}", place, host, partial(self._choose, host), style=theme.SMALL)
