"""The names of two players at one computer."""

from ....engine import Rules
from ....locale import _
from ....play.names import LONGEST_NAME
from ....play.players import Person
from ....play.setup import MatchSetup
from ...common.backdrop import draw_backdrop
from ...common.navigator import Navigator
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.scene import Scene
from ...core.widgets.buttons import Action, button_row
from ...core.widgets.surfaces import sheet
from ...core.widgets.text_field import TextField


class TwoPlayers(Scene):
    def __init__(self, nav: Navigator, own_name: str, rules: Rules) -> None:
        super().__init__(nav.stack)
        self._nav, self._rules = nav, rules
        self._names = [
            TextField(f"player:{seat}", name, LONGEST_NAME, submit=self._start)
            for seat, name in enumerate((own_name, ""))
        ]

    def _start(self) -> None:
        first, second = (Person(field.text.strip()) for field in self._names)
        self._nav.start(MatchSetup(self._rules, (first, second)))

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
