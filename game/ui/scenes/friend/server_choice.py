"""The player gives a server's address. The game comes with none."""

from collections.abc import Callable
from functools import partial

from ....engine.errors import Translatable
from ....locale import _
from ....net.server_address import read_server
from ....store.settings import Settings
from ...common.backdrop import draw_backdrop
from ...core import theme
from ...core.dialogs.fitted_sheet import FittedSheet
from ...core.draw.canvas import Canvas
from ...core.layout import Column
from ...core.scene import Scene, SceneStack
from ...core.widgets.buttons import Action
from ...core.widgets.text_field import TextField
from ...text import words
from .fields import LONGEST_PASTE, Captioned, draw_fields, paste_action
from .pictures import beside_picture


class ServerChoice(Scene):
    def __init__(self, stack: SceneStack, settings: Settings, then: Callable[[], object] | None) -> None:
        super().__init__(stack)
        self._settings, self._then = settings, then
        self.field = TextField("server_address", settings.server, LONGEST_PASTE, self._edited, self._use)
        self.problem = ""
        self._sheet = FittedSheet(880, self.back)

    def _edited(self, text: str) -> None:
        self.problem = ""

    def _use(self) -> None:
        try:
            self._settings.change(server=str(read_server(self.field.text)))
        except Translatable as error:
            self.problem = words.refusal(error)
            return
        self.stack.pop()
        if self._then:
            self._then()

    def _forget(self) -> None:
        self._settings.change(server="")
        self.stack.pop()

    def draw(self, canvas: Canvas) -> None:
        canvas.controls.suggest(self.field.key)
        draw_backdrop(canvas)
        actions = [
            *[Action("forget", _("Forget it"), self._forget)] * bool(self._settings.server),
            paste_action(self.field, self._edited),
            Action("use_server", _("Use this server"), self._use, True),
        ]
        content = partial(beside_picture, canvas, "find", partial(self._draw_form, canvas))
        self._sheet.draw(canvas, _("Your server"), content, actions)

    def _draw_form(self, canvas: Canvas, column: Column) -> None:
        about = _(
            "Players meet on a server that a club or a friend runs. The game comes with none, and calls "
            "nobody until you give it one."
        )
        column.paragraph(canvas, about, gap=theme.L)
        draw_fields(canvas, column, [Captioned(self.field, _("Address"), "wss://koikoi.example.org")])
        if self.problem:
            column.paragraph(canvas, self.problem, colour=theme.BAD, gap=theme.M)
        notes = (
            _("There is no account: the game keeps a secret by which the server knows you."),
            _("To run a server of your own, use the command “koikoi serve”."),
        )
        for note in notes:
            column.paragraph(canvas, note, colour=theme.MUTED)
