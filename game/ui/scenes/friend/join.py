"""The guest pastes a link, or gives an address and a code. Nobody is called until they say so."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ....engine.errors import Translatable
from ....locale import _
from ....net.address import Address, read_address, read_code, shown_code
from ....net.client import Client, Stage
from ....net.identity import Identity
from ....net.server_address import Invitation, is_invitation, read_invitation
from ....store.settings import Settings
from ...common.backdrop import draw_backdrop
from ...common.name_field import name_field
from ...core import theme
from ...core.dialogs.fitted_sheet import FittedSheet
from ...core.draw.canvas import Canvas
from ...core.layout import Column
from ...core.scene import Scene, SceneStack
from ...core.widgets.buttons import Action, button
from ...core.widgets.text_field import TextField
from ...text import connection_words, words
from .fields import LONGEST_PASTE, Captioned, draw_fields, paste_action
from .pictures import beside_picture

_MOST_RECENT = 3


class Join(Scene):
    def __init__(
        self,
        stack: SceneStack,
        settings: Settings,
        identity: Callable[[], Identity],
        answered: Callable[[Client], object],
    ) -> None:
        super().__init__(stack)
        self._settings, self._identity, self._answered = settings, identity, answered
        self.address = TextField("address", "", LONGEST_PASTE, self._edited, self.call)
        self.code = TextField("code", "", LONGEST_PASTE, self._edited, self.call)
        self._name = name_field(settings)
        self.problem = ""
        self._link: Invitation | None = None
        self._client: Client | None = None
        self._sheet = FittedSheet(1000, self.back)

    def fill_in(self, address: Address | Invitation, code: str | None = None) -> None:
        """With a code it calls at once. A link waits for the player, since any web page can open one."""
        self._choose(str(address))
        if code:
            self.code.text = shown_code(code)
            self.call()

    def _recent(self) -> list[str]:
        return self._settings.recent_hosts.split()[:_MOST_RECENT]

    def _edited(self, text: str) -> None:
        """A link, or an address and a code together as the host copies them, may go into either field."""
        self.problem, self._link = "", None
        with suppress(ValueError):
            self._link = read_invitation(text)
            self.address.text, self.code.text = str(self._link), ""
        with suppress(ValueError):
            address, code = text.split()
            read_address(address)
            self.address.text, self.code.text = address, shown_code(read_code(code))

    def _choose(self, address: str) -> None:
        self.address.text = address
        self._edited(address)
        self.stack.controls.focus = "call" if self._link else "code"

    def call(self) -> None:
        self.close()
        field, self.problem = self.address, ""
        try:
            if is_invitation(field.text):
                link = read_invitation(field.text)
                self._client = Client.join(self._identity(), link)
            else:
                address, field = read_address(field.text), self.code
                code = read_code(field.text)
                self._client = Client.join_host(self._identity(), address, code)
        except Translatable as error:
            self.problem, self.stack.controls.focus = words.refusal(error), field.key

    def poll(self) -> None:
        if client := self._client:
            client.poll()
            if client.stage is Stage.CONNECTING:
                return
            self._client, ticket = None, client.ticket
            if client.stage is Stage.CLOSED:
                self.problem = connection_words.failure(client.reason, ticket.direct)
                return
            if ticket.direct:
                hosts = [str(Address(ticket.server.host, ticket.server.port)), *self._recent()]
                self._settings.change(recent_hosts=" ".join(list(dict.fromkeys(hosts))[:_MOST_RECENT]))
            self._answered(client)

    def close(self) -> None:
        if self._client:
            self._client.close()
        self._client = None

    def draw(self, canvas: Canvas) -> None:
        canvas.controls.suggest("address")
        draw_backdrop(canvas)
        join = Action("call", _("Join"), None if self._client else self.call, primary=True)
        actions = [Action("cancel", _("Cancel"), self.back), paste_action(self.address, self._edited), join]
        content = partial(beside_picture, canvas, "join", partial(self._draw_form, canvas))
        self._sheet.draw(canvas, _("Join a friend"), content, actions)

    def _draw_form(self, canvas: Canvas, column: Column) -> None:
        said, colour = (_("Calling…"), theme.ACCENT) if self._client else (self.problem, theme.BAD)
        if not said:
            said, colour = _("Paste your friend's link, or type what their screen shows."), theme.TEXT
            if self._link:
                server = self._link.server.authority
                said = _("This is an invitation to a table at {server}. Call it?", server=server)
        # Room for two lines, so that the fields stay put when a problem is told.
        height = max(canvas.paragraph_height(said, column.w), 2 * theme.BODY.line)
        canvas.middle_paragraph(said, column.take(height, theme.M), colour=colour)
        fields = [Captioned(self.address, _("Link or address"), "192.168.1.20", 2.5)]
        draw_fields(
            canvas, column, fields + [Captioned(self.code, _("Join code"), "K7M-4QX")] * (not self._link)
        )
        draw_fields(canvas, column, [Captioned(self._name, _("Your name"), _("No name"))])
        if self._link:
            told = _(
                "The server learns your name and your network address. You see the rules before you play."
            )
            column.paragraph(canvas, told, theme.SMALL, theme.MUTED)
        elif recent := self._recent():
            column.line(canvas, _("Recent hosts"), theme.SMALL, theme.MUTED, theme.XS)
            places = column.take(theme.SMALL.line + theme.M, theme.S).columns(_MOST_RECENT, theme.S)
            for index, (host, place) in enumerate(zip(recent, places, strict=False)):
                button(canvas, f"recent:{index}", place, host, partial(self._choose, host), style=theme.SMALL)
