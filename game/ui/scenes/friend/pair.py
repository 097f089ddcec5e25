"""The names of two players at one computer."""

from ....engine import Rules
from ....locale import _
from ....play.names import LONGEST_NAME
from ....play.seats import PERSON
from ... import theme
from ...app import App
from ...draw.canvas import Canvas
from ...matches import start_local
from ...scene import Scene
from ...widgets.buttons import Action, button_row
from ...widgets.surfaces import sheet
from ...widgets.text_field import TextField
from ..title import draw_backdrop


class Pair(Scene):
    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self._rules = rules
        self._names = [
            TextField(f"player:{seat}", name, LONGEST_NAME, submit=self._start)
            for seat, name in enumerate((app.settings.name, ""))
        ]

    def _start(self) -> None:
        first, second = (field.text.strip() for field in self._names)
        start_local(self.app, self._rules, (PERSON, PERSON), (first, second))

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        room = sheet(canvas, 680, 310, _("Two players at one computer"), self.back)
        buttons, room = room.cut_bottom(theme.BUTTON_HEIGHT, theme.L)
        advice, room = room.cut_top(60)
        said = _("Look away while the other plays.\nWhen your turn comes, you are shown their move.")
        canvas.paragraph(said, advice.moved(0, theme.XS), align="centre")
        for number, (field, box) in enumerate(zip(self._names, room.columns(2, theme.M), strict=True), 1):
            above, below = box.cut_top(68)[0].cut_top(24)
            canvas.text(_("Name"), above, theme.SMALL, theme.MUTED)
            field.draw(canvas, below, _("Player {number}", number=number))
        actions = [Action("cancel", _("Cancel"), self.back), Action("start", _("Play"), self._start, True)]
        button_row(canvas, buttons, actions)
